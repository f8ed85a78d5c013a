//! Cutting a first draft from a full grid.

use super::Draft;
use super::workshop::{Group, Workshop, reveal};
use crate::budget::OutOfBudget;
use crate::sudoku::generator::goal::{HIDDEN_SINGLES, SELF_PROVING, Verdict};
use crate::sudoku::generator::singles::{Kind, Singles};
use crate::sudoku::grid::Grid;
use crate::sudoku::logic::Technique;

pub(super) fn first_draft(shop: &mut Workshop<'_>, solution: Grid) -> Result<Draft, OutOfBudget> {
    let plan = shop.plan;
    let mut grid = solution.clone();
    let is_guided = plan.needs_guide();
    if is_guided {
        let allows_naked = plan.goal.most >= Technique::NakedSingle.rating();
        let kind = if allows_naked {
            Kind::Any
        } else {
            Kind::Hidden
        };
        let order = shop.givens(&grid);
        shop.spend(order.len() / 4)?;
        Singles::new(grid.layout(), kind).dig(&mut grid, &order, floor(shop));
    }
    if plan.is_minimal || !is_guided {
        let order = shop.givens(&grid);
        down_to(shop, &mut grid, &order, floor(shop))?;
    }
    let mut draft = shop.assess(grid, solution)?;
    if is_guided && !plan.is_minimal {
        draft = harden(shop, draft)?;
    }
    pad(shop, draft)
}

/// The number of givens at which digging stops. A puzzle that must be hard is dug right out, and
/// filled up to its least givens later.
pub(super) fn floor(shop: &Workshop<'_>) -> usize {
    let plan = shop.plan;
    let stops_early = !plan.is_minimal && plan.goal.least <= HIDDEN_SINGLES;
    if stops_early { plan.least_givens } else { 0 }
}

/// Digs in that order, but passes over groups that would leave fewer than `floor` givens.
#[inline(never)]
pub(super) fn down_to(
    shop: &mut Workshop<'_>,
    grid: &mut Grid,
    mut order: &[Group<'_>],
    floor: usize,
) -> Result<(), OutOfBudget> {
    while !order.is_empty() && grid.filled_count() > floor {
        let mut left = grid.filled_count();
        let fits = |group: &&Group<'_>| {
            left = left.saturating_sub(group.len());
            left >= floor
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
        if shop.plan.goal.most <= SELF_PROVING {
            // With a second solution the tutor gets stuck, and the draft counts as too hard.
            group.iter().for_each(|&cell| grid.write(cell, 0));
        } else {
            shop.dig(&mut grid, &[group])?;
        }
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
#[inline(never)]
pub(super) fn pad(shop: &mut Workshop<'_>, mut draft: Draft) -> Result<Draft, OutOfBudget> {
    let plan = shop.plan;
    let is_promising = draft.miss.givens == 0 && draft.miss.logic <= Verdict::NEAR;
    if plan.is_minimal || !is_promising {
        return Ok(draft);
    }
    for group in shop.blanks(&draft.grid) {
        if draft.is_wanted() {
            break;
        }
        if draft.grid.filled_count() + group.len() <= plan.most_givens {
            let mut grid = draft.grid.clone();
            reveal(&mut grid, group, &draft.solution);
            let next = shop.assess(grid, draft.solution.clone())?;
            if next.miss <= draft.miss && !next.verdict.is_too_easy {
                draft = next;
            }
        }
    }
    Ok(draft)
}
