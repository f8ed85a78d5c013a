//! The first drafts of a minimal classic puzzle, of which each is taken or left as it is.
//!
//! [`climb`](super::climb) would make the same ones, at the same prices. Here several are dug at once,
//! and most are turned down without a rating.

use alloc::vec::Vec;

use super::climb::BLIND_DRAFTS;
use super::drafter::Drafter;
use super::{Draft, Stop};
use crate::sudoku::generator::goal::SELF_PROVING;
use crate::sudoku::generator::plan::Plan;
use crate::sudoku::grid::Grid;
use crate::sudoku::logic::{Difficulty, RoughBand, Scale, rough_band};
use crate::sudoku::solver::Solver;

/// Whether the plan turns down drafts for their steps alone, and most of them.
pub(super) fn suits(plan: &Plan<'_>) -> bool {
    let is_free = plan.is_minimal && !plan.limits_givens() && plan.pattern.is_none();
    // The rough bands are those of the standard scale.
    let is_standard = plan.goal.scale == Scale::Standard;
    let is_picky = plan.goal.least.difficulty() >= Difficulty::Hard && plan.goal.efforts.is_none();
    let draws_clues = plan.source.draws_cages || plan.source.is_modern();
    plan.layout.is_classic() && !draws_clues && is_free && is_standard && is_picky
}

/// The first of [`BLIND_DRAFTS`] that meets the plan.
pub(super) fn attempt(drafter: &mut Drafter<'_>) -> Result<Option<Draft>, Stop> {
    let solver = Solver::new();
    for _ in (0..BLIND_DRAFTS).step_by(solver.lanes()) {
        let mut grids = Vec::new();
        for _ in 0..solver.lanes() {
            let solution = drafter.plan.source.fill(&mut drafter.rng, drafter.meters)?;
            let order = drafter.givens(&solution);
            grids.push((solution, order));
        }
        for (dug, (solution, order)) in solver.dig_together(&grids).into_iter().zip(grids) {
            drafter.pay_for_fill()?;
            let mut grid = solution.clone();
            match dug {
                Some(dug) => grid = drafter.pay_for_dig(&order).map(|()| dug)?,
                None => drafter.dig(&mut grid, &order)?,
            }
            if is_sure_to_miss(drafter.plan, &grid, &solution) {
                drafter.pay_tutor(SELF_PROVING)?;
            } else if let draft = drafter.assess(grid, solution)?
                && draft.is_wanted()
            {
                return Ok(Some(draft));
            }
        }
    }
    Ok(None)
}

fn is_sure_to_miss(plan: &Plan<'_>, grid: &Grid, solution: &Grid) -> bool {
    match rough_band(grid, solution) {
        RoughBand::BelowHard => true,
        RoughBand::Unknown => false,
        RoughBand::PastHard => plan.goal.most.difficulty() == Difficulty::Hard,
    }
}
