//! Several puzzles in one vector.
//!
//! Each group of the vector is a *lane* with a puzzle and a stack of its own. All lanes take each
//! pass together. A lane that fails, settles or finishes is seen to alone, and takes the next
//! puzzle as soon as it is free, so an easy puzzle never waits for a hard one.

use alloc::vec;
use alloc::vec::Vec;

use super::groups::Groups;
use super::position::{Position, unpack_solution};
use super::search::PATIENCE;
use super::stack::Stack;
use crate::budget::Budget;
use crate::sudoku::grid::{BoardRef, Grid};
use crate::vector::{Cpu, MOST_QUADS, Words, WordsJob};

/// What the lanes made of a board.
#[derive(Clone, Debug)]
pub(crate) enum Verdict {
    NoSolution,
    Unique(Grid),
    Multiple,
    /// It is not classic, or took more guesses than a lane may. It needs a search of its own.
    Undecided,
}

/// A verdict for each board.
pub(crate) fn solve_batch(cpu: Cpu, boards: &[BoardRef<'_>], budget: Budget) -> Vec<Verdict> {
    let mut batch = Batch {
        boards,
        verdicts: vec![Verdict::Undecided; boards.len()],
        waiting: 0..boards.len(),
        guesses_each: budget.get().min(PATIENCE),
    };
    cpu.run_widest(&mut batch);
    batch.verdicts
}

struct Batch<'a> {
    boards: &'a [BoardRef<'a>],
    /// For a board in a lane: the verdict if its search were to find nothing more.
    verdicts: Vec<Verdict>,
    waiting: core::ops::Range<usize>,
    guesses_each: u64,
}

struct Lane {
    /// The index of its board.
    board: usize,
    guesses_left: u64,
    open: Stack,
}

impl WordsJob for &mut Batch<'_> {
    type Output = ();

    #[inline(always)]
    fn run<W: Words>(self, zero: W) {
        let mut position = Position::filled_with(zero);
        let mut lanes: [Lane; MOST_QUADS] = core::array::from_fn(|_| Lane {
            board: 0,
            guesses_left: 0,
            open: Stack::new(),
        });
        let mut busy = Groups::ALL;
        let mut dead_ends = Groups::ALL;
        loop {
            for group in dead_ends {
                if !self.take_next_branch(&mut lanes[group], &mut position, group) {
                    busy = busy - Groups::only(group);
                }
            }
            if !busy.any() {
                return;
            }
            let report = loop {
                let report = position.pass();
                if ((report.failed | report.settled) & busy).any() {
                    break report;
                }
            };
            let solved = report.settled & busy & position.full();
            let stuck = (report.settled & busy) - solved;
            dead_ends = report.failed & busy | solved;
            for group in solved {
                self.record_solution(&mut lanes[group], &position.get(group));
            }
            if stuck.any() {
                let choices = position.choose();
                for group in stuck {
                    let lane = &mut lanes[group];
                    if lane.guesses_left == 0 {
                        self.end(lane, Verdict::Undecided);
                        dead_ends = dead_ends | Groups::only(group);
                    } else {
                        lane.guesses_left -= 1;
                        position.guess(group, choices, lane.open.push());
                    }
                }
            }
        }
    }
}

impl Batch<'_> {
    /// Gives a lane its next open branch, or else the next board. False if there is neither.
    #[inline(always)]
    fn take_next_branch<W: Words>(
        &mut self,
        lane: &mut Lane,
        position: &mut Position<W>,
        group: usize,
    ) -> bool {
        if let Some(branch) = lane.open.pop() {
            position.set(group, branch);
            return true;
        }
        for board in &mut self.waiting {
            if let Some(start) = Position::of(self.boards[board]) {
                position.set(group, &start);
                (lane.board, lane.guesses_left) = (board, self.guesses_each);
                self.verdicts[board] = Verdict::NoSolution;
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn record_solution(&mut self, lane: &mut Lane, solution: &Position) {
        match &mut self.verdicts[lane.board] {
            first @ Verdict::NoSolution => {
                *first = Verdict::Unique(unpack_solution(&solution.cells))
            }
            _ => self.end(lane, Verdict::Multiple),
        }
    }

    fn end(&mut self, lane: &mut Lane, verdict: Verdict) {
        self.verdicts[lane.board] = verdict;
        lane.open.clear();
    }
}
