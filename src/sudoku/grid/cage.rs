//! The dashed groups of Killer Sudoku.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::Cell;
use crate::order::Order;

/// Cells of a Killer Sudoku whose digits all differ and add up to a given sum.
///
/// [`Layout::with_cages`](super::Layout::with_cages) checks that it fits a grid.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cage {
    cells: Vec<Cell>,
    sum: u16,
}

impl Cage {
    /// A cage of those cells, given in any order.
    pub fn new(sum: u16, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::of_list(sum, cells.into_iter().collect())
    }

    #[inline(never)]
    fn of_list(sum: u16, mut cells: Vec<Cell>) -> Self {
        cells.order();
        Self { cells, sum }
    }

    /// What its digits add up to.
    pub fn sum(&self) -> u16 {
        self.sum
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

/// The sums that `count` different digits from 1 to `size` can make; there are no gaps.
pub(super) fn possible_sums(count: usize, size: u8) -> RangeInclusive<u16> {
    let count = count.min(size.into()) as u16;
    let least = count * (count + 1) / 2;
    least..=least + count * (u16::from(size) - count)
}
