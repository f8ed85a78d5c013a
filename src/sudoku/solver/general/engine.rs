//! The search loop: deduce, guess, learn from dead ends, and now and then start over.
//!
//! To go on past a solution, the last guess is turned into its opposite. Such a guess has no other
//! branch left, so nothing may jump back over it: it is the *floor* until all above it is searched.
//! That yields each solution once without remembering any.

use alloc::vec;
use alloc::vec::Vec;

use super::assignment::Assignment;
use super::checks::Checks;
use super::clauses::Clauses;
use super::fact::{DeadEnd, Fact, Reason};
use super::guess::Guesser;
use super::hall::houses_can_be_filled;
use super::learn::{History, Learner};
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::sudoku::grid::{Geometry, Layout, PrimitiveRoom};

/// The dead ends in the shortest run between two restarts.
const RUN: u64 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Searching,
    AtSolution,
    Finished,
}

#[derive(Clone, Copy, Debug)]
struct Guess {
    fact: Fact,
    /// Whether its opposite is yet to be searched.
    has_alternative: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Engine {
    geometry: Geometry,
    checks: Checks,
    room: PrimitiveRoom,
    assignment: Assignment,
    clauses: Clauses,
    learner: Learner,
    guesser: Guesser,
    stage: Stage,
    guesses: Vec<Guess>,
    /// The level of the last guess that has no alternative.
    floor: usize,
    /// How much of the trail has been shown to the groups, the clauses and the checks.
    seen_by_groups: usize,
    seen_by_clauses: usize,
    seen_by_checks: usize,
    /// A bit for each check whose cells have changed.
    stale_checks: Vec<u64>,
    restarts: u64,
    dead_ends_in_run: u64,
}

impl Engine {
    /// An engine with nothing to search until it is [loaded](Self::load).
    pub fn new(layout: &Layout) -> Self {
        let geometry = layout.geometry_with_implied_houses().into_owned();
        let checks = Checks::new(layout, &geometry);
        Self {
            assignment: Assignment::new(&geometry),
            clauses: Clauses::new(&geometry),
            room: PrimitiveRoom::default(),
            learner: Learner::default(),
            guesser: Guesser::new(geometry.cell_count()),
            stage: Stage::Finished,
            guesses: Vec::new(),
            floor: 0,
            seen_by_groups: 0,
            seen_by_clauses: 0,
            seen_by_checks: 0,
            stale_checks: vec![0; checks.len().div_ceil(64)],
            restarts: 0,
            dead_ends_in_run: 0,
            geometry,
            checks,
        }
    }

    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// Starts a new search from the digits that each cell may hold.
    pub fn load(&mut self, digits: &[u32]) {
        self.retreat(0);
        let is_open = self.assignment.load(&self.geometry, digits);
        self.stage = if is_open {
            Stage::Searching
        } else {
            Stage::Finished
        };
        self.clauses.clear();
        self.guesser.forget_blame();
        (self.floor, self.restarts, self.dead_ends_in_run) = (0, 0, 0);
        (self.seen_by_groups, self.seen_by_clauses) = (0, 0);
        self.seen_by_checks = self.assignment.trail().len();
        for number in 0..self.checks.len() {
            self.stale_checks[number / 64] |= 1 << (number % 64);
        }
    }

    /// Has the digit of this placement tried first in its cell.
    pub fn hint(&mut self, placement: Fact) {
        self.guesser.hint(placement);
    }

    /// The digits of the solution that the search stands at, counted from 1.
    pub fn solution(&self) -> impl Iterator<Item = u8> {
        (self.assignment.all_digits()).map(|digits| digits.trailing_zeros() as u8 + 1)
    }

    /// Moves on to the next solution, and says whether there is one. Each guess costs a step.
    pub fn advance(&mut self, meter: &Meter<'_>) -> Result<bool, OutOfBudget> {
        if self.stage == Stage::AtSolution {
            self.take_alternative();
        }
        while self.stage == Stage::Searching {
            if let Err(dead_end) = self.deduce() {
                self.recover(dead_end);
            } else if let Some(fact) = self.guesser.choose(&self.assignment) {
                meter.spend(1)?;
                self.guess(fact, true);
            } else {
                self.stage = Stage::AtSolution;
            }
        }
        Ok(self.stage == Stage::AtSolution)
    }

    /// Whether `fact` is so in every solution of a search that has made no guess yet. If it is,
    /// the search keeps it and all that it has learnt, and can be asked again.
    pub fn prove(&mut self, fact: Fact, meter: &Meter<'_>) -> Result<bool, OutOfBudget> {
        if self.stage == Stage::Finished || self.deduce().is_err() {
            self.stage = Stage::Finished;
            return Ok(true);
        } else if self.assignment.is_true(fact) {
            return Ok(true);
        } else if !self.assignment.is_true(!fact) {
            self.guess(!fact, false);
        }
        if self.advance(meter)? {
            return Ok(false);
        }
        let assumed = self
            .assignment
            .assert(&self.geometry, fact, Reason::Assumed);
        if assumed.is_ok() {
            self.stage = Stage::Searching;
        }
        Ok(true)
    }

    /// Gives away the other side of its earliest guess that has one. It must have run out of budget.
    #[cfg(feature = "std")]
    pub fn split_off(&mut self) -> Option<Self> {
        let level = self
            .guesses
            .iter()
            .position(|guess| guess.has_alternative)?;
        let mut other = self.clone();
        other.retreat(level + 1);
        other.take_alternative();
        self.guesses[level].has_alternative = false;
        self.floor = self.floor.max(level + 1);
        Some(other)
    }

    /// Draws all conclusions, the cheap ones first.
    fn deduce(&mut self) -> Result<(), DeadEnd> {
        loop {
            while let Some(&fact) = self.assignment.trail().get(self.seen_by_groups) {
                self.seen_by_groups += 1;
                if fact.is_placement() {
                    self.assignment.strike_rivals(&self.geometry, fact)?;
                }
            }
            if self.clauses.is_empty() {
                self.seen_by_clauses = self.seen_by_groups;
            }
            if let Some(&fact) = self.assignment.trail().get(self.seen_by_clauses) {
                self.seen_by_clauses += 1;
                self.clauses
                    .react(&self.geometry, &mut self.assignment, !fact)?;
            } else if let Some(number) = self.next_stale_check() {
                let reason = Reason::Check(number as u16);
                self.checks.get(number).enforce(
                    &self.geometry,
                    &mut self.assignment,
                    reason,
                    &mut self.room,
                )?;
            } else {
                return Ok(());
            }
        }
    }

    /// The cheapest of the checks whose cells have changed since they were last enforced.
    #[inline]
    fn next_stale_check(&mut self) -> Option<usize> {
        if self.stale_checks.is_empty() {
            return None;
        }
        let news = &self.assignment.trail()[self.seen_by_checks..];
        self.seen_by_checks += news.len();
        for facts in news.chunk_by(|one, other| one.cell() == other.cell()) {
            let checks = self.checks.of_cell(facts[0].cell());
            for (stale, checks) in self.stale_checks.iter_mut().zip(checks) {
                *stale |= checks;
            }
        }
        let word = self.stale_checks.iter().position(|&bits| bits != 0)?;
        let bit = self.stale_checks[word].trailing_zeros() as usize;
        self.stale_checks[word] ^= 1 << bit;
        Some(word * 64 + bit)
    }

    fn guess(&mut self, fact: Fact, has_alternative: bool) {
        self.assignment.guess(&self.geometry, fact);
        self.guesses.push(Guess {
            fact,
            has_alternative,
        });
        if !has_alternative {
            self.floor = self.guesses.len();
        }
    }

    /// Learns from a dead end, and goes back to the first level at which that tells something new.
    fn recover(&mut self, dead_end: DeadEnd) {
        let history = History {
            geometry: &self.geometry,
            checks: &self.checks,
            assignment: &self.assignment,
            clauses: &self.clauses,
        };
        let lesson = (self.learner).learn(history, dead_end, self.floor, &mut self.guesser);
        let Some(lesson) = lesson else {
            self.retreat(self.floor);
            return self.take_alternative();
        };
        let (fact, level) = (lesson.clause[0], lesson.level.max(self.floor));
        let reason = match lesson.clause {
            [_] => Reason::Assumed,
            facts => Reason::Clause(self.clauses.add(facts, lesson.levels)),
        };
        self.retreat(level);
        let outcome = self.assignment.assert(&self.geometry, fact, reason);
        debug_assert!(outcome.is_ok());
        self.dead_ends_in_run += 1;
        if self.clauses.is_full() || self.dead_ends_in_run >= RUN * run_length(self.restarts) {
            self.restart();
        }
    }

    /// Takes back every guess that may be, so that an early mistake can't hold the search for long.
    fn restart(&mut self) {
        self.retreat(self.floor);
        self.restarts += 1;
        self.dead_ends_in_run = 0;
        if self.clauses.is_full() {
            self.assignment.forget_reasons();
            self.clauses.thin();
        }
        if !houses_can_be_filled(&self.geometry, &self.assignment) {
            self.take_alternative();
        }
    }

    /// Leaves a branch that has no more solutions for the other side of the latest guess with one.
    fn take_alternative(&mut self) {
        let level = self.guesses.iter().rposition(|guess| guess.has_alternative);
        let Some(level) = level else {
            self.retreat(0);
            self.floor = 0;
            self.stage = Stage::Finished;
            return;
        };
        let fact = self.guesses[level].fact;
        self.retreat(level);
        self.guess(!fact, false);
        self.stage = Stage::Searching;
    }

    fn retreat(&mut self, level: usize) {
        if level >= self.guesses.len() {
            return;
        }
        (self.assignment).retreat(&self.geometry, level, |fact| self.guesser.hint(fact));
        self.guesses.truncate(level);
        // All conclusions had been drawn before the guess that went.
        let known = self.assignment.trail().len();
        (
            self.seen_by_groups,
            self.seen_by_clauses,
            self.seen_by_checks,
        ) = (known, known, known);
        if !self.stale_checks.is_empty() {
            self.stale_checks.fill(0);
        }
    }
}

/// Luby's sequence 1, 1, 2, 1, 1, 2, 4, ..., which gives each length of run an equal share of time.
fn run_length(restarts: u64) -> u64 {
    let mut place = restarts + 1;
    while !(place + 1).is_power_of_two() {
        place -= (1 << place.ilog2()) - 1;
    }
    place.div_ceil(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_follow_lubys_sequence() {
        let lengths: Vec<_> = (0..15).map(run_length).collect();
        assert_eq!(lengths, [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
    }
}
