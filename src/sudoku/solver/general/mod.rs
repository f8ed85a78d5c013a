//! The engine for every layout: a search over houses and cages that learns from its dead ends.
//!
//! Plain backtracking has a heavy tail on large grids: after one early mistake it meets the same
//! contradiction over and over. This engine works as a SAT solver does. It notes why each candidate
//! went ([`assignment`]), turns each dead end into a clause ([`learn`], [`clauses`]), guesses where
//! the trouble has been ([`guess`]) and restarts now and then ([`engine`]). The rules themselves
//! are never spelt out as clauses: groups are bit sets, and cages have their own
//! arithmetic ([`sum`]), helped by the sums that the rule of 45 gives ([`equation`]).
//!
//! One step of a budget is one guess. There are never more dead ends than guesses. All arithmetic
//! is on integers, so a search takes the same steps on every CPU.

mod assignment;
mod checks;
mod clauses;
mod digger;
mod engine;
mod equation;
mod fact;
mod guess;
mod hall;
mod learn;
mod sum;

pub(crate) use digger::Digger;

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::tally;
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::sudoku::grid::{Candidates, Grid, Layout};
use engine::Engine;

#[derive(Clone, Debug)]
pub(crate) struct LearningSearch {
    layout: Layout,
    engine: Box<Engine>,
}

impl LearningSearch {
    /// A board whose digits clash has no solution.
    pub(crate) fn new(board: &Candidates) -> Self {
        let mut search = Self {
            layout: board.layout().clone(),
            engine: Box::new(Engine::new(board.layout())),
        };
        search.start_over(board);
        search
    }

    /// Turns to another board of the same layout. The digits that were last tried are tried first,
    /// so a solution close to the last one is soon found.
    pub(crate) fn start_over(&mut self, board: &Candidates) {
        debug_assert_eq!(board.layout(), &self.layout);
        let digits: Vec<_> = board.sets().iter().map(|set| set.bits()).collect();
        self.engine.load(&digits);
    }

    /// Gives away the other side of its earliest guess that has one.
    #[cfg(feature = "std")]
    pub(super) fn split_off(&mut self) -> Option<Self> {
        Some(Self {
            engine: self.engine.split_off()?.into(),
            layout: self.layout.clone(),
        })
    }
}

impl tally::Engine for LearningSearch {
    fn advance(&mut self, meter: &Meter<'_>) -> Result<bool, OutOfBudget> {
        self.engine.advance(meter)
    }

    fn solution(&self) -> Grid {
        let mut grid = Grid::empty(self.layout.clone());
        for (value, digit) in grid.values_mut().iter_mut().zip(self.engine.solution()) {
            *value = digit;
        }
        grid
    }
}

#[cfg(test)]
mod tests {
    use super::tally::Engine as _;
    use super::*;
    use crate::budget::Budget;

    #[test]
    fn a_search_that_runs_out_of_budget_goes_on_where_it_stopped() {
        let board = Grid::empty(Layout::sized(6).unwrap().with_diagonals()).candidates();
        let (mut steady, mut halting) = (LearningSearch::new(&board), LearningSearch::new(&board));
        let mut halts = 0;
        for _ in 0..500 {
            let found = loop {
                match halting.next(&Meter::silent(Budget::steps(1))) {
                    Ok(found) => break found,
                    Err(OutOfBudget) => halts += 1,
                }
            };
            assert_eq!(Ok(found), steady.next(&Meter::silent(Budget::UNLIMITED)));
        }
        assert!(halts > 100);
    }
}
