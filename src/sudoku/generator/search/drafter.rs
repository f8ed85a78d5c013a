//! The tools of a search, each with its price in steps.

use alloc::vec::Vec;

use rand::Rng;

use super::{Draft, Miss, Stop};
use crate::budget::{Budget, OutOfBudget};
use crate::meter::Meter;
use crate::rng::{SeededRng, below, seeded_stream, shuffle};
use crate::sudoku::generator::goal::Judgement;
use crate::sudoku::generator::meters::Meters;
use crate::sudoku::generator::plan::Plan;
use crate::sudoku::generator::symmetry::Groups;
use crate::sudoku::grid::{AsBoard, Cell, Grid};
use crate::sudoku::logic::Rating;
use crate::sudoku::solver::{SolveError, Solver};

/// Cells that are given or blank together.
pub(super) type Group<'a> = &'a [Cell];

/// The state of the search for one puzzle.
pub(super) struct Drafter<'a> {
    pub plan: &'a Plan<'a>,
    pub rng: SeededRng,
    pub meters: &'a Meters<'a>,
    /// The guesses that one question to the solver may take. They guard against a hang, and are
    /// ample so that the outcome does not depend on how an engine counts.
    allowance: Budget,
    solver: Solver,
    groups: Vec<Group<'a>>,
    /// The price of work on this layout, where 1 is the classic one.
    scale: u64,
}

impl<'a> Drafter<'a> {
    pub fn new(
        plan: &'a Plan<'a>,
        groups: &'a Groups,
        rng: &mut dyn Rng,
        meters: &'a Meters<'a>,
    ) -> Self {
        let cells = plan.layout.cell_count() as u64;
        let weight = if plan.layout.cages().is_empty() { 1 } else { 4 };
        // The engine's steps are dearer on the largest grids and among cages.
        let is_dear = plan.layout.size() > 16 || weight > 1;
        let per_question = Budget::steps(meters.per_fill.get() / if is_dear { 100 } else { 10 });
        Self {
            plan,
            // The caller's generator may be broken, and the search ends only on good numbers.
            rng: seeded_stream(rng.next_u64(), rng.next_u64() ^ plan.signature()),
            allowance: per_question,
            solver: Solver::new().budget(per_question),
            groups: groups.iter().collect(),
            meters,
            scale: if plan.layout.is_classic() {
                1
            } else {
                weight * (2 + cells * cells / 1000)
            },
        }
    }

    /// Pays for work that would take so many steps on a classic grid.
    pub fn spend(&mut self, steps: usize) -> Result<(), OutOfBudget> {
        self.meters.steps.spend(steps as u64 * self.scale)
    }

    /// The meter for one question to the general engine.
    pub fn question(&self) -> &'a Meter<'a> {
        self.meters.guesses.allow_each(self.allowance);
        &self.meters.guesses
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(below(&mut self.rng, items.len())).copied()
    }

    /// The groups that `grid` gives, in a random order.
    pub fn givens(&mut self, grid: &Grid) -> Vec<Group<'a>> {
        self.shuffled(grid, true)
    }

    /// The groups that `grid` leaves blank, in a random order.
    pub fn blanks(&mut self, grid: &Grid) -> Vec<Group<'a>> {
        self.shuffled(grid, false)
    }

    fn shuffled(&mut self, grid: &Grid, are_given: bool) -> Vec<Group<'a>> {
        let mut groups = self.groups.clone();
        groups.retain(|group| grid.get(group[0]).is_some() == are_given);
        shuffle(&mut self.rng, &mut groups);
        groups
    }

    pub fn fill(&mut self) -> Result<Grid, Stop> {
        self.pay_for_fill()?;
        Ok(self.plan.source.fill(&mut self.rng, self.meters)?)
    }

    pub fn pay_for_fill(&mut self) -> Result<(), OutOfBudget> {
        self.spend(if self.plan.source.draws_regions {
            100
        } else {
            10
        })
    }

    /// The number of solutions, up to `limit`.
    pub fn count(&mut self, grid: &Grid, limit: u64) -> Result<u64, OutOfBudget> {
        let count = self
            .solver
            .count_up_to(grid.board(), limit, &self.meters.guesses)?;
        self.spend(3 + count as usize / 2)?;
        Ok(count)
    }

    /// The solution, if there is exactly one.
    pub fn only_solution(&mut self, grid: &Grid) -> Result<Option<Grid>, OutOfBudget> {
        self.spend(4)?;
        self.solve(grid)
    }

    /// The same at no cost, for a grid whose solutions have just been counted.
    pub fn solve(&self, grid: &Grid) -> Result<Option<Grid>, OutOfBudget> {
        match self
            .solver
            .only_solution(grid.board(), &self.meters.guesses)
        {
            Err(SolveError::OutOfBudget(error)) => Err(error),
            solved => Ok(solved.ok()),
        }
    }

    /// Takes each group in turn out of `grid`, unless that lets in a second solution.
    pub fn dig(&mut self, grid: &mut Grid, groups: &[Group<'_>]) -> Result<(), OutOfBudget> {
        self.pay_for_dig(groups)?;
        self.solver.dig(grid, groups, &self.meters.guesses)
    }

    pub fn pay_for_dig(&mut self, groups: &[Group<'_>]) -> Result<(), OutOfBudget> {
        // On the way to a minimal puzzle, the cost of a question grows exponentially with the size.
        let past_nine = self.plan.layout.size().saturating_sub(9);
        let growth = if self.plan.is_minimal {
            past_nine.min(7)
        } else {
            0
        };
        self.spend((groups.len() + 4) << growth)
    }

    /// How many givens digging takes from `grid`, which has one solution: 0 if it is minimal.
    pub fn spare_givens(&mut self, grid: &Grid) -> Result<usize, OutOfBudget> {
        let (mut rest, givens) = (grid.clone(), self.givens(grid));
        self.dig(&mut rest, &givens)?;
        Ok(grid.filled_count() - rest.filled_count())
    }

    /// Measures `grid`, whose only solution is `solution`, against all of the plan but minimality.
    pub fn assess(&mut self, grid: Grid, solution: Grid) -> Result<Draft, OutOfBudget> {
        let mut draft = self.draft(grid, solution, Judgement::default());
        // Guided digging needs the judgement even while there are too many givens.
        if draft.miss.givens == 0 || self.plan.needs_guide() && !self.plan.is_minimal {
            draft.judgement = self.plan.goal.judge(&draft.grid, &self.meters.inferences)?;
            draft.miss.logic = draft.judgement.distance;
            draft.miss.effort = draft.judgement.effort_gap;
            self.pay_tutor(draft.judgement.depth)?;
        }
        Ok(draft)
    }

    /// The same for a grid that has been judged.
    pub fn draft(&self, grid: Grid, solution: Grid, judgement: Judgement) -> Draft {
        let (plan, givens) = (self.plan, grid.filled_count());
        let padding = plan.least_givens.saturating_sub(givens);
        let excess = givens.saturating_sub(plan.most_givens);
        let miss = Miss {
            givens: if plan.is_minimal {
                excess + padding
            } else {
                excess
            },
            logic: judgement.distance,
            effort: judgement.effort_gap,
            padding,
            flaws: 0,
        };
        Draft {
            grid,
            solution,
            judgement,
            miss,
        }
    }

    /// Pays for solving a grid with steps up to `depth`.
    pub fn pay_tutor(&mut self, depth: Rating) -> Result<(), OutOfBudget> {
        self.spend(match depth.tenths() {
            0 => 0,
            1..=61 => 50,
            62..=75 => 500,
            76..=84 => 2500,
            85..=94 => 10_000,
            95.. => 200_000,
        })
    }
}

/// Writes the digits that `solution` has in `cells` into `grid`.
pub(super) fn reveal(grid: &mut Grid, cells: &[Cell], solution: &Grid) {
    for &cell in cells {
        grid.write(cell, solution.get(cell).map_or(0, u8::from));
    }
}
