//! Full grids, with no puzzle cut from them.

use rand::Rng;

use super::meters::Meters;
use super::source::GridSource;
use super::{GenerateError, Generator, search};
use crate::sudoku::grid::Grid;

impl Generator {
    /// A random full grid of the size and the variants. The options for puzzles play no part.
    ///
    /// ```
    /// let grid = pencilmark::Generator::new().full_grid(&mut pencilmark::seeded(7))?;
    /// assert!(grid.is_solved());
    /// # Ok::<(), pencilmark::sudoku::GenerateError>(())
    /// ```
    ///
    /// # Errors
    /// The options make no layout or one that no grid fits, or the budget ran out.
    pub fn full_grid<R: Rng + ?Sized>(&self, mut rng: &mut R) -> Result<Grid, GenerateError> {
        self.full_grid_from(&mut rng)
    }

    fn full_grid_from(&self, rng: &mut dyn Rng) -> Result<Grid, GenerateError> {
        let source = GridSource::new(self)?;
        if source.kinds().next().is_some() {
            // Clues and their grid are found together.
            let rules_alone = Self {
                size: Some(source.sample().size()),
                layout: self.layout.clone(),
                variants: self.variants.clone(),
                solution: self.solution.clone(),
                budget: self.budget,
                ..Self::new()
            };
            return Ok(rules_alone.generate(rng)?.solution().clone());
        }
        let grid = Meters::run(self.steps(), &|_| Ok(()), |meters| source.fill(rng, meters))?;
        Ok(if source.draws_cages {
            search::with_cages(&grid, rng)
        } else {
            grid
        })
    }
}
