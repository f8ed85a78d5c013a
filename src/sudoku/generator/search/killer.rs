//! The search for a killer, where the cages do the work of the givens.
//!
//! Random cages are first eased until the puzzle is proven and not too hard: redrawn or split where
//! the tutor gets stuck. Then, if it is too easy, they are merged one by one.

use alloc::vec::Vec;

use rand::Rng;

use super::drafter::{Drafter, reveal};
use super::{Draft, Stop};
use crate::budget::OutOfBudget;
use crate::rng::below;
use crate::sudoku::generator::effort_range::EffortRange;
use crate::sudoku::generator::goal::SELF_PROVING;
use crate::sudoku::generator::variant::Cages;
use crate::sudoku::grid::{Cell, Grid};
use crate::sudoku::logic::{Difficulty, Tutor};

/// The most cells in a cage, unless a difficulty calls for another limit.
const USUAL_CAGE: usize = 4;

/// Cages over a solution, and the cells that are given besides.
#[derive(Clone)]
struct Killer {
    cages: Cages,
    solution: Grid,
    givens: Vec<Cell>,
}

impl Killer {
    fn grid(&self) -> Grid {
        let mut grid = self.cages.puzzle();
        reveal(&mut grid, &self.givens, &self.solution);
        grid
    }

    /// The solution, on the layout that `grid` has.
    fn solution_of(&self, grid: &Grid) -> Grid {
        self.solution.on(grid.layout())
    }
}

/// The full grid with random cages over it.
pub(in super::super) fn with_cages(solution: &Grid, rng: &mut dyn Rng) -> Grid {
    Cages::random(solution, USUAL_CAGE, rng).solution()
}

/// One fresh set of cages, and what changing them makes of it.
pub(super) fn attempt(drafter: &mut Drafter<'_>) -> Result<Option<Draft>, Stop> {
    let plan = drafter.plan;
    let solution = drafter.fill()?;
    let largest = match plan.goal.least.difficulty() {
        Difficulty::Expert | Difficulty::Extreme => USUAL_CAGE + 1,
        _ => USUAL_CAGE,
    };
    let mut killer = Killer {
        cages: Cages::random(&solution, largest, &mut drafter.rng),
        givens: choose_givens(drafter, &solution),
        solution,
    };
    let must_be_quick =
        plan.goal.least <= SELF_PROVING && plan.goal.efforts.is_some_and(EffortRange::has_top);
    let eased = if plan.is_large() || plan.goal.most <= SELF_PROVING || must_be_quick {
        ease_by_logic(drafter, &mut killer)?
    } else {
        ease_by_search(drafter, &mut killer)?
    };
    let Some(draft) = eased else {
        return Ok(None);
    };
    let draft = harden(drafter, killer, draft)?;
    let is_wanted = draft.is_wanted()
        && (!plan.is_minimal || plan.least_givens == 0 || drafter.spare_givens(&draft.grid)? == 0);
    Ok(is_wanted.then_some(draft))
}

/// The pattern, or else random groups that just reach the least number of givens.
fn choose_givens(drafter: &mut Drafter<'_>, solution: &Grid) -> Vec<Cell> {
    let plan = drafter.plan;
    if let Some(pattern) = plan.pattern {
        return pattern.cells().to_vec();
    }
    let mut givens = Vec::new();
    for group in drafter.givens(solution) {
        if givens.len() < plan.least_givens && givens.len() + group.len() <= plan.most_givens {
            givens.extend(group);
        }
    }
    givens
}

/// Changes cages until the tutor solves the puzzle, which proves that it has one solution.
fn ease_by_logic(
    drafter: &mut Drafter<'_>,
    killer: &mut Killer,
) -> Result<Option<Draft>, OutOfBudget> {
    let (goal, inferences) = (&drafter.plan.goal, &drafter.meters.inferences);
    let tutor = Tutor::on(goal.scale).ceiling(goal.most.min(SELF_PROVING));
    let medium = *Difficulty::Medium.ratings().end();
    if goal.least > medium && !drafter.plan.is_large() {
        let meter = drafter.question();
        killer.cages.make_unique(&mut drafter.rng, meter)?;
    } else if goal.most >= medium {
        killer.cages.make_simple(&killer.givens, &mut drafter.rng);
        let grid = killer.grid();
        if let Some(judgement) = goal.judge_below(&grid, medium, inferences) {
            drafter.pay_tutor(SELF_PROVING)?;
            let solution = killer.solution_of(&grid);
            return Ok(Some(drafter.draft(grid, solution, judgement?)));
        }
    }
    for round in 0..killer.solution.layout().cell_count() * 2 {
        drafter.pay_tutor(SELF_PROVING)?;
        let grid = killer.grid();
        let (grade, reached) = tutor.attempt(&grid, inferences)?;
        let mut stuck = reached.blank_cells();
        if stuck.is_empty() {
            let solution = killer.solution_of(&grid);
            let judgement = goal.judgement(&grid, grade, inferences)?;
            if !judgement.is_too_hard {
                return Ok(Some(drafter.draft(grid, solution, judgement)));
            }
            stuck = grid.blank_cells();
        }
        killer.cages.loosen(&stuck, round, &mut drafter.rng);
    }
    Ok(None)
}

/// Changes cages until the solver finds one solution, and the puzzle is not too hard.
fn ease_by_search(
    drafter: &mut Drafter<'_>,
    killer: &mut Killer,
) -> Result<Option<Draft>, OutOfBudget> {
    for round in 0..killer.solution.layout().size().into() {
        drafter.spend(200)?;
        let meter = drafter.question();
        killer.cages.make_unique(&mut drafter.rng, meter)?;
        let grid = killer.grid();
        let solution = killer.solution_of(&grid);
        let draft = drafter.assess(grid, solution)?;
        if !draft.judgement.is_too_hard {
            return Ok(Some(draft));
        }
        let blanks = draft.grid.blank_cells();
        killer.cages.loosen(&blanks, round, &mut drafter.rng);
    }
    Ok(None)
}

/// Merges or redraws cages, and keeps each change that leaves one solution and misses no further.
fn harden(
    drafter: &mut Drafter<'_>,
    mut killer: Killer,
    mut draft: Draft,
) -> Result<Draft, OutOfBudget> {
    let layout = &drafter.plan.layout;
    for _ in 0..layout.cell_count() {
        if draft.is_wanted() || draft.miss.padding > 0 {
            break;
        }
        let cell = layout.cell_at(below(&mut drafter.rng, layout.cell_count()));
        let mut next = killer.clone();
        if !next.cages.merge(cell, &mut drafter.rng) {
            next.cages.recut(cell, &mut drafter.rng);
        }
        let grid = next.grid();
        drafter.spend(20)?;
        if drafter.count(&grid, 2)? == 1 {
            let solution = next.solution_of(&grid);
            let harder = drafter.assess(grid, solution)?;
            if !harder.judgement.is_too_hard && harder.miss <= draft.miss {
                (killer, draft) = (next, harder);
            }
        }
    }
    Ok(draft)
}
