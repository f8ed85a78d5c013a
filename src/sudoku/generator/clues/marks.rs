//! Bare pencil marks, which are quick to copy.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Index;

use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{Candidates, CellId, Digit, DigitSet, Grid, Layout};

/// For each number of marks, its binary logarithm in sixteenths.
const SIXTEENTHS: [usize; Digit::MAX as usize + 1] = {
    let (mut table, mut count) = ([0; Digit::MAX as usize + 1], 1);
    while count < table.len() {
        table[count] = (count as u128).pow(16).ilog2() as usize;
        count += 1;
    }
    table
};

/// The digits that each cell may hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks(pub(super) Vec<DigitSet>);

impl Marks {
    pub fn open(layout: &Layout) -> Self {
        Self(vec![layout.digits(); layout.cell_count()])
    }

    pub fn is_solved(&self) -> bool {
        self.0.iter().all(|set| set.is_single())
    }

    /// How much is still to be found out, in sixteenths of a bit.
    pub fn doubt(&self) -> usize {
        self.0.iter().map(|set| SIXTEENTHS[set.len()]).sum()
    }

    /// The grid of marks that are [solved](Self::is_solved).
    pub fn solution(&self, layout: &Layout) -> Grid {
        let mut grid = Grid::empty(layout.clone());
        for (value, set) in grid.values_mut().iter_mut().zip(&self.0) {
            *value = set.lowest().get();
        }
        grid
    }
}

impl From<&Candidates> for Marks {
    fn from(board: &Candidates) -> Self {
        Self(board.sets().into())
    }
}

impl Index<CellId> for Marks {
    type Output = DigitSet;

    fn index(&self, cell: CellId) -> &DigitSet {
        &self.0[cell.index()]
    }
}
