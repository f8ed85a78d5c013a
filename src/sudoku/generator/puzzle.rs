//! A grid that is known to have one solution.

use crate::sudoku::grid::Grid;
use crate::sudoku::solver::{SolveError, Solver};

/// A grid with exactly one solution, and that solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    grid: Grid,
    solution: Grid,
}

impl Puzzle {
    /// Solves `grid` and proves that it has no other solution.
    ///
    /// # Errors
    /// The grid has a clash, no solution or several, or the [`Solver`] ran out of its budget.
    pub fn new(grid: Grid) -> Result<Self, SolveError> {
        let solution = Solver::new().solve_unique(&grid)?;
        Ok(Self::proven(grid, solution))
    }

    /// `solution` must be the only solution of `grid`.
    pub(super) fn proven(grid: Grid, solution: Grid) -> Self {
        Self { grid, solution }
    }

    /// The givens.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The full grid.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }
}
