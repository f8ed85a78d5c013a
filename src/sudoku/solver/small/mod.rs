//! The engine for grids up to 9x9 that have cages or constraints: a search that learns nothing but
//! where to guess.
//!
//! A sum explains a dead end badly, so on these puzzles a learnt clause costs more than it saves.
//! This engine keeps no reasons. Its whole [`position`] is a few hundred bytes, which it copies at
//! each guess, and its [`rules`] are looked up or worked out in vectors. It adds the equations that
//! are [`implied`] by the puzzle's own, and it guesses where the trouble has been ([`guess`]).
//!
//! One step of a budget is one guess. All arithmetic is on integers, so a search takes the same
//! steps on every CPU.

mod board;
mod deducer;
mod equation;
mod guess;
mod implied;
mod position;
mod rules;
mod units;

use alloc::vec::Vec;

use super::tally::Engine;
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::sudoku::grid::{Candidates, Grid, Layout, Test};
use deducer::Deducer;
use equation::Equation;
use guess::{Guess, Guesser};
use implied::Equations;
use position::Position;
use units::{MOST_DIGITS, Units};

/// The first guesses are blind. So until it has a solution, the search starts over, with what it
/// now knows of the trouble, after so many dead ends.
const RESTARTS: [u64; 4] = [100, 400, 2000, 10_000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// All conclusions are drawn, and no rule is broken.
    Open,
    /// At a dead end, or at a solution that has been given.
    Closed,
}

#[derive(Clone, Debug)]
pub(super) struct SmallSearch {
    layout: Layout,
    equations: Equations,
    deducer: Deducer,
    guesser: Guesser,
    stage: Stage,
    /// The opposite of each guess that stands, and the position in which it was made.
    alternatives: Vec<(Position, Guess)>,
    dead_ends: u64,
    has_solution: bool,
}

impl SmallSearch {
    /// Whether this is the better engine for `layout`. Learning pays where the rules only keep
    /// cells apart, or limit single ones.
    pub fn suits(layout: &Layout) -> bool {
        let mut tests = layout.primitives().iter().map(|it| &it.test);
        usize::from(layout.size()) <= MOST_DIGITS
            && (!layout.cages().is_empty()
                || tests.any(|it| !matches!(it, Test::Differ | Test::Digits(_))))
    }

    /// The board's layout [suits](Self::suits) it.
    pub fn new(board: &Candidates) -> Self {
        let layout = board.layout();
        let geometry = layout.geometry_with_implied_houses();
        let units = Units::new(&geometry);
        let cages = Vec::from_iter(
            layout
                .cages()
                .iter()
                .map(|cage| Equation::of_cage(cage, &geometry)),
        );
        let others = layout
            .primitives()
            .iter()
            .filter_map(Equation::of_primitive);
        let mut equations = Equations::new(cages.iter().copied().chain(others).collect());

        let mut rules = rules::gather(layout.primitives(), &cages, &units);
        rules.extend(rules::gather(&[], equations.add_areas(&units), &units));
        let mut search = Self {
            layout: layout.clone(),
            equations,
            guesser: Guesser::new(rules.iter().map(|rule| rule.cells)),
            deducer: Deducer::new(units, rules),
            stage: Stage::Closed,
            alternatives: Vec::new(),
            dead_ends: 0,
            has_solution: false,
        };
        search.start_over(board);
        search
    }

    /// Turns to another board of the same layout.
    pub fn start_over(&mut self, board: &Candidates) {
        (self.dead_ends, self.has_solution) = (0, false);
        self.start_from(Position::new(board.sets()));
    }

    /// Gives away the other side of its earliest guess that has one.
    #[cfg(feature = "std")]
    pub fn split_off(&mut self) -> Option<Self> {
        let spare = self.alternatives.len() > usize::from(self.stage == Stage::Closed);
        spare.then(|| Self {
            alternatives: [self.alternatives.remove(0)].into(),
            stage: Stage::Closed,
            ..self.clone()
        })
    }

    fn start_from(&mut self, position: Position) {
        self.alternatives.clear();
        self.stage = self
            .deducer
            .load(position)
            .map_or(Stage::Closed, |()| Stage::Open);
    }

    fn try_guess(&mut self, position: &Position, guess: Guess) {
        let outcome = self.deducer.suppose(position, guess.cell, guess.digits);
        self.stage = outcome.map_or(Stage::Closed, |()| Stage::Open);
        if outcome.is_err() {
            self.guesser.blame(guess, self.deducer.board.suspects);
            self.dead_ends += 1;
            if RESTARTS.contains(&self.dead_ends) {
                self.try_harder();
            }
        }
    }

    /// Most puzzles are solved in less time than it takes to combine their equations, so that waits until now.
    fn try_harder(&mut self) {
        let units = &self.deducer.board.units;
        let rules = rules::gather(&[], self.equations.add_combinations(units), units);
        self.deducer.add(rules);
        if let (false, Some(&(root, _))) = (self.has_solution, self.alternatives.first()) {
            self.start_from(root);
        }
    }
}

impl Engine for SmallSearch {
    fn advance(&mut self, meter: &Meter<'_>) -> Result<bool, OutOfBudget> {
        loop {
            if self.stage == Stage::Closed {
                let Some((position, guess)) = self.alternatives.pop() else {
                    return Ok(false);
                };
                self.try_guess(&position, guess);
            } else if let Some(guess) = self.guesser.choose(&self.deducer.board) {
                meter.spend(1)?;
                let position = self.deducer.board.position;
                self.alternatives.push((position, guess.opposite()));
                self.try_guess(&position, guess);
            } else {
                (self.stage, self.has_solution) = (Stage::Closed, true);
                return Ok(true);
            }
        }
    }

    fn solution(&self) -> Grid {
        let mut grid = Grid::empty(self.layout.clone());
        for (cell, value) in grid.values_mut().iter_mut().enumerate() {
            *value = self.deducer.board.digits(cell).trailing_zeros() as u8 + 1;
        }
        grid
    }
}
