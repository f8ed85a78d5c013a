//! Taking givens away while the solution stays unique.

use super::Solver;
use crate::budget::OutOfBudget;
use crate::sudoku::grid::{Cell, Grid};

impl Solver {
    /// Whether `puzzle`, which has one solution, keeps it alone without the givens in `cells`.
    pub(crate) fn can_remove(&self, puzzle: &Grid, cells: &[Cell]) -> Result<bool, OutOfBudget> {
        Ok(self.count(&without(puzzle, cells), 2)? == 1)
    }

    /// Takes each group of givens in turn out of `puzzle`, which has one solution, and puts it back
    /// if that lets in another. The result depends on the order alone, never on the engine.
    pub(crate) fn dig(&self, puzzle: &mut Grid, groups: &[&[Cell]]) -> Result<(), OutOfBudget> {
        for cells in groups {
            if self.can_remove(puzzle, cells)? {
                *puzzle = without(puzzle, cells);
            }
        }
        Ok(())
    }
}

fn without(puzzle: &Grid, cells: &[Cell]) -> Grid {
    let mut rest = puzzle.clone();
    for &cell in cells {
        rest.values_mut()[puzzle.layout().index(cell)] = 0;
    }
    rest
}
