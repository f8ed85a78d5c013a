//! Solving many boards in the lanes of one vector.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

use super::backtracker::PATIENCE;
use super::lanes::{Feed, search_all};
use super::packed::{Packed, unpack_solution};
use crate::budget::Budget;
use crate::sudoku::grid::{BoardRef, Grid};
use crate::vector::{Cpu, MOST_QUADS};

/// What the lanes made of a board.
#[derive(Clone, Debug)]
pub(crate) enum LaneResult {
    NoSolution,
    Unique(Grid),
    Multiple,
    /// It is not classic, or took more guesses than a lane may. It needs a search of its own.
    Undecided,
}

/// A result for each board.
pub(crate) fn solve_batch(cpu: Cpu, boards: &[BoardRef<'_>], budget: Budget) -> Vec<LaneResult> {
    let mut batch = Batch {
        boards,
        results: vec![LaneResult::Undecided; boards.len()],
        waiting: 0..boards.len(),
        in_lanes: [0; _],
    };
    search_all(cpu, &mut batch, budget.get().min(PATIENCE));
    batch.results
}

struct Batch<'a> {
    boards: &'a [BoardRef<'a>],
    /// For a board in a lane: the result if its search were to find nothing more.
    results: Vec<LaneResult>,
    waiting: Range<usize>,
    /// The index of the board in each lane.
    in_lanes: [usize; MOST_QUADS],
}

impl Feed for Batch<'_> {
    #[inline(always)]
    fn next(&mut self, lane: usize) -> Option<Packed> {
        for board in &mut self.waiting {
            if let Some(start) = Packed::of(self.boards[board]) {
                (self.in_lanes[lane], self.results[board]) = (board, LaneResult::NoSolution);
                return Some(start);
            }
        }
        None
    }

    #[inline(always)]
    fn solved(&mut self, lane: usize, solution: &Packed) -> ControlFlow<()> {
        let result = &mut self.results[self.in_lanes[lane]];
        if let LaneResult::NoSolution = result {
            *result = LaneResult::Unique(unpack_solution(&solution.cells));
            return ControlFlow::Continue(());
        }
        *result = LaneResult::Multiple;
        ControlFlow::Break(())
    }

    #[inline(always)]
    fn gave_up(&mut self, lane: usize) {
        self.results[self.in_lanes[lane]] = LaneResult::Undecided;
    }
}
