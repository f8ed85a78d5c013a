//! Random full classic grids.

use rand::Rng;

use crate::rng::shuffle;
use crate::sudoku::grid::Grid;
use crate::sudoku::solver::Solver;

/// A random full 9x9 grid.
pub(super) fn random_grid(rng: &mut dyn Rng) -> Grid {
    let mut values = [0; 81];
    for corner in [0, 30, 60] {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        shuffle(rng, &mut digits);
        for (place, digit) in digits.into_iter().enumerate() {
            values[corner + place / 3 * 9 + place % 3] = digit;
        }
    }
    Solver::new()
        .solve(&Grid::from_classic(values))
        .unwrap_or_default()
}
