//! Several searches in one vector.
//!
//! Each group of the vector is a *lane* with a puzzle and a stack of its own. All lanes take each
//! pass together. A lane that fails, settles or finishes is seen to alone, and takes the next
//! puzzle as soon as it is free, so an easy puzzle never waits for a hard one.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::groups::Groups;
use super::packed::Packed;
use crate::vector::{Cpu, MOST_QUADS, Quad, Words, WordsJob};

/// Where the lanes get their puzzles, and leave what they find. Mark its methods `#[inline(always)]`.
pub(super) trait Feed {
    /// A puzzle for a lane that is free, or `None` to leave it idle for good.
    fn next(&mut self, lane: usize) -> Option<Packed>;

    /// Takes a solution of the lane's puzzle, and says whether to look for another.
    fn solved(&mut self, lane: usize, solution: &Packed) -> ControlFlow<()>;

    /// The lane has left its puzzle, for want of guesses.
    fn gave_up(&mut self, lane: usize);
}

/// Searches all the puzzles of `feed`, with so many guesses for each.
pub(super) fn search_all(cpu: Cpu, feed: &mut impl Feed, guesses_each: u64) {
    cpu.run_widest(Lanes { feed, guesses_each });
}

struct Lanes<'a, F> {
    feed: &'a mut F,
    guesses_each: u64,
}

struct Lane {
    guesses_left: u64,
    open: Vec<Packed>,
}

impl<F: Feed> WordsJob for Lanes<'_, F> {
    type Output = ();

    #[inline(always)]
    fn run<W: Words>(self, zero: W) {
        let mut packed = Packed::filled_with(zero);
        let mut lanes: [Lane; MOST_QUADS] = core::array::from_fn(|_| Lane {
            guesses_left: 0,
            open: Vec::with_capacity(16),
        });
        let mut busy = Groups::ALL;
        let mut dead_ends = Groups::ALL;
        loop {
            for group in dead_ends {
                let lane = &mut lanes[group];
                if let Some(branch) = lane.open.last() {
                    packed.set(group, branch);
                    lane.open.truncate(lane.open.len() - 1);
                } else if let Some(puzzle) = self.feed.next(group) {
                    packed.set(group, &puzzle);
                    lane.guesses_left = self.guesses_each;
                } else {
                    busy = busy - Groups::only(group);
                }
            }
            if !busy.any() {
                return;
            }
            let report = loop {
                let report = packed.pass();
                if ((report.failed | report.settled) & busy).any() {
                    break report;
                }
            };
            let solved = report.settled & busy & packed.full();
            let stuck = (report.settled & busy) - solved;
            dead_ends = report.failed & busy | solved;
            for group in solved {
                if self.feed.solved(group, &packed.get(group)).is_break() {
                    lanes[group].open.clear();
                }
            }
            if stuck.any() {
                let choices = packed.choose();
                for group in stuck {
                    let lane = &mut lanes[group];
                    if lane.guesses_left == 0 {
                        self.feed.gave_up(group);
                        lane.open.clear();
                        dead_ends = dead_ends | Groups::only(group);
                    } else {
                        lane.guesses_left -= 1;
                        let depth = lane.open.len();
                        lane.open.push(Packed::filled_with(Quad::ZERO));
                        packed.guess(group, choices, &mut lane.open[depth]);
                    }
                }
            }
        }
    }
}
