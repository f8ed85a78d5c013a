//! Why a board has no single solution.

use crate::budget::OutOfBudget;
use crate::sudoku::grid::{Conflict, Grid};

/// Why the [`Solver`](super::Solver) has no solution to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The digits on the board already break a rule. This is the first of its
    /// [`conflicts`](crate::Grid::conflicts).
    #[error(transparent)]
    Conflict(#[from] Conflict),
    /// No digits clash, yet the grid can't be completed.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The grid can be completed in more than one way.
    #[error("the puzzle has multiple solutions")]
    MultipleSolutions,
    /// The search gave up.
    #[error(transparent)]
    OutOfBudget(#[from] OutOfBudget),
}

impl SolveError {
    /// The cause, for a grid that has proved to have no solution.
    #[cold]
    pub(super) fn unsolvable(grid: &Grid) -> Self {
        grid.first_conflict()
            .map_or(Self::NoSolution, Self::Conflict)
    }
}
