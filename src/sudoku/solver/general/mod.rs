//! The engine for every layout.

use alloc::vec;
use alloc::vec::Vec;

use crate::budget::{Budget, OutOfBudget};
use crate::sudoku::grid::{Candidates, Grid};

/// A search that yields each solution of a board once, in an order that depends on the board alone.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    open: Vec<Candidates>,
}

impl Search {
    pub(crate) fn new(board: &Candidates) -> Self {
        Self {
            open: vec![board.clone()],
        }
    }

    /// The next solution. After running out of budget it can be called again with more.
    pub(crate) fn next(&mut self, budget: &mut Budget) -> Result<Option<Grid>, OutOfBudget> {
        while !self.open.is_empty() {
            budget.spend(1)?;
            let Some(board) = self
                .open
                .pop()
                .filter(|board| board.grid().first_conflict().is_none())
            else {
                continue;
            };
            let Some(cell) = board
                .grid()
                .blanks()
                .min_by_key(|&cell| board.get(cell).len())
            else {
                return Ok(Some(board.grid().clone()));
            };
            for digit in board.get(cell) {
                let mut next = board.clone();
                if next.place(cell, digit).is_ok() {
                    self.open.push(next);
                }
            }
        }
        Ok(None)
    }

    /// How many more solutions there are, up to `limit`. Each gets the whole `budget` afresh.
    pub(crate) fn count(&mut self, limit: u64, budget: Budget) -> Result<u64, OutOfBudget> {
        let mut count = 0;
        while count < limit && self.next(&mut { budget })?.is_some() {
            count += 1;
        }
        Ok(count)
    }
}
