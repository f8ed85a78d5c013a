//! The search for when givens may stand anywhere: dig a full grid, then trade givens for others.

use super::workshop::{Group, Workshop, reveal, write};
use super::{Draft, Stop};
use crate::budget::OutOfBudget;
use crate::rng::below;
use crate::sudoku::generator::goal::{HIDDEN_SINGLES, Verdict};
use crate::sudoku::generator::singles::{Kind, Singles};
use crate::sudoku::grid::Grid;
use crate::sudoku::logic::Difficulty;

/// One fresh draft, and what climbing makes of it.
pub(super) fn attempt(shop: &mut Workshop<'_>) -> Result<Option<Draft>, Stop> {
    let solution = shop.fill()?;
    let mut draft = first_draft(shop, solution)?;
    let mut best = draft.miss;
    let mut idle = 0;
    while !draft.is_wanted() {
        if idle >= patience(shop, &draft) {
            return Ok(None);
        }
        idle += 1;
        let Some(next) = neighbor(shop, &draft)? else {
            continue;
        };
        if next.miss < best {
            (best, idle) = (next.miss, 0);
        }
        // Puzzles with very few givens lie on small islands, so a step back is sometimes needed.
        let may_slip =
            best.givens > 0 && next.miss.givens <= best.givens + 1 && below(&mut shop.rng, 8) == 0;
        if next.miss <= draft.miss || may_slip {
            draft = next;
        }
    }
    Ok(Some(draft))
}

/// How many changes in a row may fail to help before a fresh start is the better bet.
fn patience(shop: &Workshop<'_>, draft: &Draft) -> usize {
    if shop.plan.is_large() {
        0
    } else if draft.miss.givens > 0 {
        2000
    } else if draft.miss.logic == 0 {
        50
    } else if draft.miss.logic == Verdict::NEAR {
        10
    } else if draft.miss.logic == Verdict::NEAR + 1 {
        10
    } else if shop.plan.goal.least.tenths() > 65 || shop.plan.limits_givens() {
        100
    } else {
        0
    }
}

fn first_draft(shop: &mut Workshop<'_>, solution: Grid) -> Result<Draft, OutOfBudget> {
    let plan = shop.plan;
    let mut grid = solution.clone();
    let order = shop.givens(&grid);
    // A puzzle that must be hard is dug out first, and filled up to its least givens later.
    let stops_early = !plan.is_minimal && plan.goal.least <= HIDDEN_SINGLES;
    let floor = if stops_early { plan.least_givens } else { 0 };
    let is_by_logic = plan.is_large() && !plan.is_minimal;
    let is_mild = plan.goal.most <= *Difficulty::Hard.ratings().end();
    if is_by_logic || is_mild && !plan.layout.is_classic() {
        let kind = if plan.goal.most <= HIDDEN_SINGLES {
            Kind::Hidden
        } else {
            Kind::Any
        };
        shop.spend(order.len() / 4)?;
        Singles::new(grid.layout(), kind).dig(&mut grid, &order, floor);
        if plan.is_minimal {
            let rest = shop.givens(&grid);
            shop.dig(&mut grid, &rest)?;
        }
    } else {
        dig_down_to(shop, &mut grid, &order, floor)?;
    }
    let draft = shop.assess(grid, solution)?;
    let draft = if is_by_logic {
        harden(shop, draft)?
    } else {
        draft
    };
    pad(shop, draft)
}

/// Digs in that order, but passes over groups that would leave fewer than `floor` givens.
fn dig_down_to(
    shop: &mut Workshop<'_>,
    grid: &mut Grid,
    mut order: &[Group<'_>],
    floor: usize,
) -> Result<(), OutOfBudget> {
    while !order.is_empty() && grid.filled_count() > floor {
        let mut spare = grid.filled_count() - floor;
        let fits = |group: &&Group<'_>| {
            spare
                .checked_sub(group.len())
                .map(|left| spare = left)
                .is_some()
        };
        let safe = order.iter().take_while(fits).count();
        shop.dig(grid, &order[..safe])?;
        order = &order[safe.max(1)..];
    }
    Ok(())
}

/// Takes out one group after another, as long as the draft is too easy or too full.
fn harden(shop: &mut Workshop<'_>, mut draft: Draft) -> Result<Draft, OutOfBudget> {
    for group in shop.givens(&draft.grid) {
        if draft.verdict.is_too_hard || (draft.miss.givens, draft.miss.logic) == (0, 0) {
            break;
        }
        let mut grid = draft.grid.clone();
        shop.dig(&mut grid, &[group])?;
        if grid != draft.grid {
            let next = shop.assess(grid, draft.solution.clone())?;
            if !next.verdict.is_too_hard {
                draft = next;
            }
        }
    }
    Ok(draft)
}

/// Fills in one group after another, as long as the draft is a little too hard or too sparse.
fn pad(shop: &mut Workshop<'_>, mut draft: Draft) -> Result<Draft, OutOfBudget> {
    let plan = shop.plan;
    let is_promising =
        draft.miss.logic <= Verdict::NEAR || plan.is_large() && draft.verdict.is_too_hard;
    if plan.is_minimal || draft.is_wanted() || draft.miss.givens > 0 || !is_promising {
        return Ok(draft);
    }
    for group in shop.blanks(&draft.grid) {
        if draft.grid.filled_count() + group.len() > plan.most_givens {
            continue;
        }
        let mut grid = draft.grid.clone();
        reveal(&mut grid, group, &draft.solution);
        let next = shop.assess(grid, draft.solution.clone())?;
        if next.miss <= draft.miss && !next.verdict.is_too_easy {
            draft = next;
        }
        if draft.is_wanted() {
            break;
        }
    }
    Ok(draft)
}

/// A draft that differs in a few givens, if one turns up.
fn neighbor(shop: &mut Workshop<'_>, draft: &Draft) -> Result<Option<Draft>, OutOfBudget> {
    let Some((mut grid, solution)) = trade(shop, draft)? else {
        return Ok(None);
    };
    let plan = shop.plan;
    let floor = match () {
        () if plan.is_minimal => 0,
        // Digging deep would undo the padding, which is what a draft that lacks givens has won.
        () if draft.miss.logic == 0 && draft.miss.padding > 0 => {
            grid.filled_count().saturating_sub(2)
        }
        () if plan.goal.least <= HIDDEN_SINGLES => plan.least_givens,
        () => 0,
    };
    let order = shop.givens(&grid);
    dig_down_to(shop, &mut grid, &order, floor)?;
    if grid == draft.grid {
        return Ok(None);
    }
    let next = shop.assess(grid, solution)?;
    pad(shop, next).map(Some)
}

/// Takes a group out and puts another in, so that there is one solution again. Where the solution
/// is free the new digits are too, which reaches far more puzzles. Returns the grid and its solution.
fn trade(shop: &mut Workshop<'_>, draft: &Draft) -> Result<Option<(Grid, Grid)>, OutOfBudget> {
    let mut rest = draft.grid.clone();
    let Some(&old) = shop.givens(&rest).first() else {
        return Ok(None);
    };
    old.iter().for_each(|&cell| write(&mut rest, cell, 0));
    let is_free = !shop.plan.rules.has_fixed_solution();
    let marks = is_free.then(|| rest.candidates());
    let blanks = shop.blanks(&rest);
    for &new in blanks.iter().cycle().take(60) {
        let mut grid = rest.clone();
        reveal(&mut grid, new, &draft.solution);
        if let Some(marks) = &marks {
            let digits = marks.get(new[0]);
            let digit = digits.iter().nth(below(&mut shop.rng, digits.len()));
            write(&mut grid, new[0], digit.map_or(0, u8::from));
        }
        if grid != draft.grid && shop.count(&grid, 2)? == 1 {
            let solution = shop.solver.solve(&grid).ok();
            return Ok(solution.map(|solution| (grid, solution)));
        }
    }
    // No one group replaces it, so add some in the hope that others become spare.
    let mut grid = draft.grid.clone();
    for new in blanks.iter().take(2) {
        reveal(&mut grid, new, &draft.solution);
    }
    Ok(Some((grid, draft.solution.clone())))
}
