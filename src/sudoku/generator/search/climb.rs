//! The search for when givens may stand anywhere.
//!
//! Most drafts are changed by a shake: a few givens are added, and the grid is dug again. One with
//! too many givens trades a given for another instead, which may leave a third one spare.
//! A minimal one with too few spreads the work of a given over several.

use super::drafter::{Drafter, reveal};
use super::{Draft, Stop, dig};
use crate::budget::OutOfBudget;
use crate::rng::below;
use crate::sudoku::generator::goal::{CHAINS, Judgement};
use crate::sudoku::grid::Grid;

/// A fresh draft is the best bet for a common rating, so none is shaken until so many have failed.
pub(super) const BLIND_DRAFTS: usize = 100;

// How many changes in a row may fail to help before a fresh start is the better bet.
const PATIENCE_FOR_GIVENS: usize = 2000;
const PATIENCE_FOR_PADDING: usize = 50;
const PATIENCE_FOR_CHAINS: usize = 100;
const PATIENCE_FOR_EFFORT: usize = 100;
const PATIENCE_WHEN_NEAR: usize = 200;

/// The givens that a shake adds.
const SHAKEN_GIVENS: usize = 3;
/// One in so many changes that add a given to the best draft is kept.
const SLIP_ODDS: usize = 8;
/// The replacements that are tried for a group.
const OFFERS: usize = 60;

/// One fresh draft, and what climbing makes of it, after so many `failures`.
pub(super) fn attempt(drafter: &mut Drafter<'_>, failures: usize) -> Result<Option<Draft>, Stop> {
    let solution = drafter.fill()?;
    let mut draft = dig::first_draft(drafter, solution)?;
    let mut best = draft.miss;
    let mut idle = 0;
    while !draft.is_wanted() {
        if idle >= patience(drafter, &draft, failures) {
            return Ok(None);
        }
        idle += 1;
        let Some(next) = neighbor(drafter, &draft)? else {
            continue;
        };
        if next.miss < best {
            (best, idle) = (next.miss, 0);
        }
        // Puzzles with very few givens lie on small islands, so a step back is sometimes needed.
        let may_slip = best.givens > 0
            && next.miss.givens <= best.givens + 1
            && below(&mut drafter.rng, SLIP_ODDS) == 0;
        if next.miss <= draft.miss || may_slip {
            draft = next;
        }
    }
    Ok(Some(draft))
}

fn patience(drafter: &Drafter<'_>, draft: &Draft, failures: usize) -> usize {
    let plan = drafter.plan;
    match draft.miss.logic {
        _ if plan.is_large() => 0,
        _ if draft.miss.givens > 0 => PATIENCE_FOR_GIVENS,
        0 if draft.miss.effort > 0 => PATIENCE_FOR_EFFORT,
        0 => PATIENCE_FOR_PADDING,
        _ if failures < BLIND_DRAFTS && !plan.limits_givens() => 0,
        Judgement::NEAR => PATIENCE_WHEN_NEAR,
        _ if plan.goal.least > CHAINS || plan.limits_givens() => PATIENCE_FOR_CHAINS,
        _ => 0,
    }
}

/// A draft that differs in a few givens, if one turns up.
fn neighbor(drafter: &mut Drafter<'_>, draft: &Draft) -> Result<Option<Draft>, OutOfBudget> {
    let plan = drafter.plan;
    let lacks_givens = draft.miss.logic == 0 && draft.miss.padding > 0;
    let is_padded = lacks_givens && !plan.is_minimal;
    let (mut grid, solution) = if is_padded || draft.grid.filled_count() > plan.most_givens {
        trade(drafter, draft)?
    } else if lacks_givens {
        spread(drafter, draft)?
    } else {
        shake(drafter, draft)
    };
    // Digging deep would undo the padding, which is what such a draft has won.
    let floor = if is_padded {
        grid.filled_count().saturating_sub(2)
    } else {
        dig::floor(drafter)
    };
    // New givens go last, or they would often just come out again.
    let mut order = drafter.givens(&grid);
    order.sort_by_key(|group| draft.grid.get(group[0]).is_none());
    dig::down_to(drafter, &mut grid, &order, floor)?;
    if grid == draft.grid {
        return Ok(None);
    }
    let next = drafter.assess(grid, solution)?;
    dig::pad(drafter, next).map(Some)
}

/// Takes a group out, and puts in as many others as it takes to do its work.
fn spread(drafter: &mut Drafter<'_>, draft: &Draft) -> Result<(Grid, Grid), OutOfBudget> {
    let mut order = drafter.givens(&draft.grid);
    order.truncate(1);
    order.append(&mut drafter.blanks(&draft.grid));
    let mut grid = draft.solution.clone();
    drafter.dig(&mut grid, &order)?;
    Ok((grid, draft.solution.clone()))
}

/// Takes a group out and puts another in, so that there is one solution again. Where the solution
/// is free the new digits are too, which reaches far more puzzles. Returns the grid and its solution.
fn trade(drafter: &mut Drafter<'_>, draft: &Draft) -> Result<(Grid, Grid), OutOfBudget> {
    let mut rest = draft.grid.clone();
    let old = drafter.givens(&rest).pop().unwrap_or_default();
    old.iter().for_each(|&cell| rest.write(cell, 0));
    let marks = (!drafter.plan.source.has_fixed_solution()).then(|| rest.candidates());
    let blanks = drafter.blanks(&rest);
    for &new in blanks.iter().cycle().take(OFFERS) {
        let mut grid = rest.clone();
        reveal(&mut grid, new, &draft.solution);
        if let Some(marks) = &marks {
            let digits = marks.get(new[0]);
            let digit = digits.iter().nth(below(&mut drafter.rng, digits.len()));
            grid.write(new[0], digit.map_or(0, u8::from));
        }
        if grid != draft.grid
            && let Some(solution) = drafter.only_solution(&grid)?
        {
            return Ok((grid, solution));
        }
    }
    // No one group replaces it, so add some in the hope that others become spare.
    Ok(shake(drafter, draft))
}

/// The grid with a few more givens, and its solution.
fn shake(drafter: &mut Drafter<'_>, draft: &Draft) -> (Grid, Grid) {
    let mut grid = draft.grid.clone();
    let wanted = grid.filled_count() + SHAKEN_GIVENS;
    for new in drafter.blanks(&grid) {
        if grid.filled_count() >= wanted {
            break;
        }
        reveal(&mut grid, new, &draft.solution);
    }
    (grid, draft.solution.clone())
}
