//! Solving by search.

mod dig;
mod error;
pub(super) mod general;

pub use error::SolveError;

use crate::budget::{Budget, OutOfBudget};
use crate::sudoku::grid::{Board, Grid};

/// Finds, proves and counts solutions.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    budget: Budget,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// The fastest solver for this CPU.
    pub fn new() -> Self {
        Self {
            budget: Budget::steps(10_000_000),
        }
    }

    /// The steps allowed from one solution to the next.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget }
    }

    /// One solution.
    pub fn solve(&self, board: &impl Board) -> Result<Grid, SolveError> {
        let none = || {
            board
                .board()
                .grid
                .first_conflict()
                .map_or(SolveError::NoSolution, SolveError::Conflict)
        };
        Ok(self.solutions(board).next().ok_or_else(none)??)
    }

    /// The only solution.
    pub fn solve_unique(&self, board: &impl Board) -> Result<Grid, SolveError> {
        match self.count(board, 2)? {
            2 => Err(SolveError::MultipleSolutions),
            _ => self.solve(board),
        }
    }

    /// `solve_unique` for each board, lazily and in order.
    pub fn solve_unique_batch<I: IntoIterator<Item: Board>>(
        &self,
        boards: I,
    ) -> impl Iterator<Item = Result<Grid, SolveError>> + use<I> {
        let solver = *self;
        boards
            .into_iter()
            .map(move |board| solver.solve_unique(&board))
    }

    /// The number of solutions, up to `limit`.
    pub fn count(&self, board: &impl Board, limit: u64) -> Result<u64, OutOfBudget> {
        general::Search::new(&board.board().candidates()).count(limit, self.budget)
    }

    /// All solutions, lazily.
    pub fn solutions(&self, board: &impl Board) -> Solutions {
        Solutions {
            search: general::Search::new(&board.board().candidates()),
            budget: self.budget,
        }
    }
}

/// The solutions of a board.
#[derive(Clone, Debug)]
pub struct Solutions {
    search: general::Search,
    budget: Budget,
}

impl Iterator for Solutions {
    type Item = Result<Grid, OutOfBudget>;

    fn next(&mut self) -> Option<Self::Item> {
        self.search.next(&mut { self.budget }).transpose()
    }
}
