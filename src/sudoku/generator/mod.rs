//! Puzzles made to order.

mod classic_fill;
mod puzzle;
mod variant;

pub use puzzle::Puzzle;

use rand::Rng;

use crate::budget::OutOfBudget;
use crate::rng::shuffle;
use crate::sudoku::grid::Cell;
use crate::sudoku::solver::Solver;

/// Makes puzzles.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Generator {}

impl Generator {
    /// A generator of minimal classic puzzles of any rating.
    pub fn new() -> Self {
        Self {}
    }

    /// A random puzzle.
    ///
    /// # Errors
    /// The search gave up.
    pub fn generate<R: Rng + ?Sized>(&self, mut rng: &mut R) -> Result<Puzzle, OutOfBudget> {
        let solution = classic_fill::random_grid(&mut rng);
        let mut cells: [Cell; 81] = core::array::from_fn(|i| Cell::new(i as u8 / 9, i as u8 % 9));
        shuffle(rng, &mut cells);
        let mut grid = solution.clone();
        Solver::new().dig(&mut grid, &cells.each_ref().map(core::slice::from_ref))?;
        Ok(Puzzle::proven(grid, solution))
    }
}
