//! The lazy list of a board's solutions.

use core::fmt;
use core::iter::FusedIterator;

use super::Solver;
use super::search::Search;
use super::tally::Engine;
use crate::budget::{Budget, OutOfBudget};
use crate::meter::Meter;
use crate::sudoku::grid::{BoardRef, Grid};

/// The iterator of [`Solver::solutions`]. Each solution has the whole budget. If that runs
/// out, the error is its last item.
#[derive(Clone)]
#[must_use = "no solution is looked for until the iterator is advanced"]
pub struct Solutions {
    /// `None` once it has ended.
    search: Option<Search>,
    budget: Budget,
}

impl Solutions {
    pub(super) fn new(solver: &Solver, board: BoardRef<'_>) -> Self {
        Self {
            search: Some(Search::new(solver.cpu, board)),
            budget: solver.allowance(),
        }
    }
}

impl Iterator for Solutions {
    type Item = Result<Grid, OutOfBudget>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.search.as_mut()?.next(&Meter::silent(self.budget));
        if !matches!(next, Ok(Some(_))) {
            self.search = None;
        }
        next.transpose()
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
