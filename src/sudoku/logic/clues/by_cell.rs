//! A list for each cell, all in one allocation.

use alloc::vec;
use alloc::vec::Vec;

use crate::sudoku::grid::CellId;

#[derive(Clone, Debug, Default)]
pub(super) struct ByCell<T> {
    items: Vec<T>,
    /// Where the list of each cell starts, and the end.
    starts: Vec<u32>,
}

impl<T: Copy + Default> ByCell<T> {
    pub fn new(cell_count: usize, entries: impl Iterator<Item = (CellId, T)> + Clone) -> Self {
        let mut starts = vec![0; cell_count + 1];
        (entries.clone()).for_each(|(cell, _)| starts[cell.index()] += 1);
        for cell in 0..cell_count {
            starts[cell + 1] += starts[cell];
        }
        // Each list is filled from its end.
        let mut items = vec![T::default(); starts[cell_count] as usize];
        entries.for_each(|(cell, item)| {
            starts[cell.index()] -= 1;
            items[starts[cell.index()] as usize] = item;
        });
        Self { items, starts }
    }

    #[inline]
    pub fn of(&self, cell: CellId) -> &[T] {
        match self.starts.get(cell.index()..cell.index() + 2) {
            Some(&[start, end]) => &self.items[start as usize..end as usize],
            _ => &[],
        }
    }
}
