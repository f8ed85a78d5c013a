//! The search that takes over where pencil marks leave too much open for guesses in cells.

use alloc::vec::Vec;
use core::mem::take;

use super::backtracker::{PATIENCE, Stop};
use super::packed::Packed;
use super::weighing::weigh;
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::vector::Cpu;

/// About as many guesses as take the time of one weighing.
const FIRST_WEIGHING: u64 = 4 * PATIENCE;

/// It guesses in triads, and weighs what is left each time that it has gone on for twice as long.
#[derive(Clone, Debug)]
pub(super) struct SparseSearch {
    /// The branches that it has yet to try.
    open: Vec<Packed>,
    guesses: u64,
    next_weighing: u64,
}

impl SparseSearch {
    pub fn new(open: Vec<Packed>) -> Self {
        Self {
            open,
            guesses: 0,
            next_weighing: FIRST_WEIGHING,
        }
    }

    /// The next solution. After running out of budget it can be called again with more.
    pub fn next(&mut self, cpu: Cpu, meter: &Meter<'_>) -> Result<Option<Packed>, OutOfBudget> {
        loop {
            let allowed = meter.left().min(PATIENCE);
            let (stop, unused) = cpu.vectorize(
                #[inline(always)]
                || self.explore(allowed),
            );
            self.guesses += allowed - unused;
            meter.spend(allowed - unused)?;
            match stop {
                Stop::Solved => return Ok(self.open.pop()),
                Stop::Exhausted => return Ok(None),
                Stop::OutOfGuesses if allowed < PATIENCE => return Err(OutOfBudget),
                Stop::OutOfGuesses if self.guesses >= self.next_weighing => self.weigh_branches(),
                Stop::OutOfGuesses => {}
            }
        }
    }

    /// Gives away the largest branch, unless it is the only one.
    #[cfg(feature = "std")]
    pub fn split_off(&mut self) -> Option<Self> {
        (self.open.len() > 1).then(|| Self {
            open: [self.open.remove(0)].into(),
            ..*self
        })
    }

    /// Says why it came back, and how many of the `guesses` are left. A solution is left on top.
    #[inline(always)]
    fn explore(&mut self, mut guesses: u64) -> (Stop, u64) {
        while let Some(branch) = self.open.last_mut() {
            if !branch.settle() {
                self.open.pop();
                continue;
            }
            let Some([inside, outside]) = branch.split() else {
                return (Stop::Solved, guesses);
            };
            if guesses == 0 {
                return (Stop::OutOfGuesses, 0);
            }
            guesses -= 1;
            *branch = outside;
            self.open.push(inside);
        }
        (Stop::Exhausted, guesses)
    }

    /// Strikes from all its branches what weighing rules out.
    pub fn weigh_branches(&mut self) {
        self.next_weighing = 2 * self.guesses;
        let branches = take(&mut self.open);
        if let Some(kept) = Packed::covering(&branches).and_then(weigh) {
            self.open = branches.iter().map(|it| it.within(&kept)).collect();
        }
    }
}
