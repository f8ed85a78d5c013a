//! The search for when givens may stand anywhere.
//!
//! Most drafts are changed by a shake: a few givens are added, and the grid is dug again. One with
//! too many givens trades a given for another instead, which may leave a third one spare.
//! A minimal one with too few spreads the work of a given over several.

use super::workshop::{Workshop, reveal};
use super::{Draft, Stop, dig};
use crate::budget::OutOfBudget;
use crate::order::Order;
use crate::rng::below;
use crate::sudoku::generator::goal::{CHAINS, Verdict};
use crate::sudoku::grid::Grid;

/// A fresh draft is the best bet for a common rating, so none is shaken until so many have failed.
const BLIND_DRAFTS: usize = 100;

// How many changes in a row may fail to help before a fresh start is the better bet.
const PATIENCE_FOR_GIVENS: usize = 2000;
const PATIENCE_FOR_PADDING: usize = 50;
const PATIENCE_FOR_CHAINS: usize = 100;
const PATIENCE_WHEN_NEAR: usize = 200;

/// The givens that a shake adds.
const SHAKEN_GIVENS: usize = 3;
/// One in so many changes that add a given to the best draft is kept.
const SLIP_ODDS: usize = 8;
/// The replacements that are tried for a group.
const OFFERS: usize = 60;

/// One fresh draft, and what climbing makes of it, after so many `failures`.
pub(super) fn attempt(shop: &mut Workshop<'_>, failures: usize) -> Result<Option<Draft>, Stop> {
    let solution = shop.fill()?;
    let mut draft = dig::first_draft(shop, solution)?;
    let mut best = draft.miss;
    let mut idle = 0;
    while !draft.is_wanted() {
        if idle >= patience(shop, &draft, failures) {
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
        let may_slip = best.givens > 0
            && next.miss.givens <= best.givens + 1
            && below(&mut shop.rng, SLIP_ODDS) == 0;
        if next.miss <= draft.miss || may_slip {
            draft = next;
        }
    }
    Ok(Some(draft))
}

fn patience(shop: &Workshop<'_>, draft: &Draft, failures: usize) -> usize {
    let plan = shop.plan;
    match draft.miss.logic {
        _ if plan.is_large() => 0,
        _ if draft.miss.givens > 0 => PATIENCE_FOR_GIVENS,
        0 => PATIENCE_FOR_PADDING,
        _ if failures < BLIND_DRAFTS && !plan.limits_givens() => 0,
        Verdict::NEAR => PATIENCE_WHEN_NEAR,
        _ if plan.goal.least > CHAINS || plan.limits_givens() => PATIENCE_FOR_CHAINS,
        _ => 0,
    }
}

/// A draft that differs in a few givens, if one turns up.
#[inline(never)]
fn neighbor(shop: &mut Workshop<'_>, draft: &Draft) -> Result<Option<Draft>, OutOfBudget> {
    let plan = shop.plan;
    let lacks_givens = draft.miss.logic == 0 && draft.miss.padding > 0;
    let is_padded = lacks_givens && !plan.is_minimal;
    let (mut grid, solution) = if is_padded || draft.grid.filled_count() > plan.most_givens {
        trade(shop, draft)?
    } else if lacks_givens {
        spread(shop, draft)?
    } else {
        shake(shop, draft)
    };
    // Digging deep would undo the padding, which is what such a draft has won.
    let floor = if is_padded {
        grid.filled_count().saturating_sub(2)
    } else {
        dig::floor(shop)
    };
    // New givens go last, or they would often just come out again.
    let mut order = shop.givens(&grid);
    order.order_by_key(|group| draft.grid.get(group[0]).is_none());
    dig::down_to(shop, &mut grid, &order, floor)?;
    if grid == draft.grid {
        return Ok(None);
    }
    let next = shop.assess(grid, solution)?;
    dig::pad(shop, next).map(Some)
}

/// Takes a group out, and puts in as many others as it takes to do its work.
fn spread(shop: &mut Workshop<'_>, draft: &Draft) -> Result<(Grid, Grid), OutOfBudget> {
    let mut order = shop.givens(&draft.grid);
    order.truncate(1);
    order.append(&mut shop.blanks(&draft.grid));
    let mut grid = draft.solution.clone();
    shop.dig(&mut grid, &order)?;
    Ok((grid, draft.solution.clone()))
}

/// Takes a group out and puts another in, so that there is one solution again. Where the solution
/// is free the new digits are too, which reaches far more puzzles. Returns the grid and its solution.
#[inline(never)]
fn trade(shop: &mut Workshop<'_>, draft: &Draft) -> Result<(Grid, Grid), OutOfBudget> {
    let mut rest = draft.grid.clone();
    let old = shop.givens(&rest).pop().unwrap_or_default();
    old.iter().for_each(|&cell| rest.write(cell, 0));
    let marks = (!shop.plan.rules.has_fixed_solution()).then(|| rest.candidates());
    let blanks = shop.blanks(&rest);
    for &new in blanks.iter().cycle().take(OFFERS) {
        let mut grid = rest.clone();
        reveal(&mut grid, new, &draft.solution);
        if let Some(marks) = &marks {
            let digits = marks.get(new[0]);
            let digit = digits.iter().nth(below(&mut shop.rng, digits.len()));
            grid.write(new[0], digit.map_or(0, u8::from));
        }
        if grid != draft.grid
            && let Some(solution) = shop.only_solution(&grid)?
        {
            return Ok((grid, solution));
        }
    }
    // No one group replaces it, so add some in the hope that others become spare.
    Ok(shake(shop, draft))
}

/// The grid with a few more givens, and its solution.
#[inline(never)]
fn shake(shop: &mut Workshop<'_>, draft: &Draft) -> (Grid, Grid) {
    let mut grid = draft.grid.clone();
    let wanted = grid.filled_count() + SHAKEN_GIVENS;
    for new in shop.blanks(&grid) {
        if grid.filled_count() >= wanted {
            break;
        }
        reveal(&mut grid, new, &draft.solution);
    }
    (grid, draft.solution.clone())
}
