//! Makes a step of a finding.
//!
//! A technique names the roles in its [`Reason`] through the story, which also highlights them, so
//! reason and picture can't drift apart.

use alloc::vec::Vec;

use super::candidate::{Candidate, Effect, Unit};
use super::known_sums::KnownSum;
use super::position::Position;
use super::reason::{self, Reason};
use super::{Claim, Link, Mark, Rating, Step, Technique};
use crate::sudoku::grid::{Cage, Cell, CellId, Digit, DigitSet, House, HouseId, HouseSet, Seats};

/// A step in the making.
pub(super) struct Story<'a> {
    pub position: Position<'a>,
    cells: Vec<Cell>,
    houses: Vec<House>,
    candidates: Vec<Mark>,
    links: Vec<Link>,
    lemmas: Vec<Step>,
}

impl<'a> Story<'a> {
    pub fn new(position: Position<'a>) -> Self {
        Self {
            position,
            cells: Vec::new(),
            houses: Vec::new(),
            candidates: Vec::new(),
            links: Vec::new(),
            lemmas: Vec::new(),
        }
    }

    /// Names and highlights a cell.
    pub fn cell(&mut self, cell: CellId) -> Cell {
        let cell = self.position.geometry.cell(cell);
        self.cells.push(cell);
        cell
    }

    /// The same, with its candidates among `digits`.
    pub fn cell_with(&mut self, cell: CellId, digits: DigitSet) -> Cell {
        for candidate in self.position.candidates_in(cell, digits) {
            self.mark(candidate);
        }
        self.cell(cell)
    }

    /// Names and highlights cells, with their candidates among `digits`.
    pub fn cells(
        &mut self,
        cells: impl IntoIterator<Item = CellId>,
        digits: DigitSet,
    ) -> Vec<Cell> {
        cells
            .into_iter()
            .map(|cell| self.cell_with(cell, digits))
            .collect()
    }

    /// [`cells`](Self::cells) for some `seats` of a house.
    pub fn seats(&mut self, house: HouseId, seats: Seats, digits: DigitSet) -> Vec<Cell> {
        self.cells(self.position.geometry.cells_at(house, seats), digits)
    }

    /// Names and highlights the places of a digit in a house.
    pub fn places(&mut self, house: HouseId, digit: Digit) -> Vec<Cell> {
        self.cells(self.position.cells_for(house, digit), digit.into())
    }

    /// Names and highlights a house.
    pub fn house(&mut self, house: HouseId) -> House {
        let house = self.position.geometry.house(house);
        self.houses.push(house);
        house
    }

    pub fn houses(&mut self, houses: HouseSet) -> Vec<House> {
        houses.iter().map(|house| self.house(house)).collect()
    }

    /// Names and highlights a cage.
    pub fn cage(&mut self, cage: &KnownSum) -> Cage {
        Cage::new(
            cage.sum as u16,
            cage.cells.iter().map(|&cell| self.cell(cell)),
        )
    }

    /// Names a unit, and highlights its cell or its house.
    pub fn unit(&mut self, unit: Unit) -> reason::Unit {
        match unit {
            Unit::Cell(cell) => reason::Unit::Cell(self.cell(cell)),
            Unit::Places { house, digit } => reason::Unit::Places {
                house: self.house(house),
                digit,
            },
        }
    }

    /// Names a unit without highlighting it.
    pub fn name_unit(&self, unit: Unit) -> reason::Unit {
        Story::new(self.position).unit(unit)
    }

    /// Names and highlights a candidate.
    pub fn mark(&mut self, candidate: Candidate) -> Mark {
        let mark = self.name(candidate);
        self.candidates.push(mark);
        mark
    }

    /// Names a candidate without highlighting it.
    pub fn name(&self, candidate: Candidate) -> Mark {
        Mark {
            cell: self.position.geometry.cell(candidate.cell()),
            digit: candidate.digit(),
        }
    }

    pub fn link(&mut self, from: Claim, to: Claim, branch: usize) {
        let branch = branch as u8;
        self.links.push(Link { from, to, branch });
    }

    /// Takes in a step that a branch needs, and gives its place among the lemmas.
    pub fn lemma(&mut self, step: Step) -> usize {
        self.lemmas.push(step);
        self.lemmas.len() - 1
    }

    pub fn conclude(
        mut self,
        technique: Technique,
        rating: Rating,
        reason: Reason,
        effect: Effect<'_>,
    ) -> Step {
        let (placements, eliminations) = match effect {
            Effect::Place(candidate) => ([self.mark(candidate)].into(), Vec::new()),
            Effect::Remove(victims) => (
                Vec::new(),
                victims.iter().map(|&it| self.name(it)).collect(),
            ),
        };
        self.cells
            .extend(self.candidates.iter().map(|mark| mark.cell));
        Step {
            technique,
            rating,
            placements,
            eliminations: in_order(eliminations),
            cells: in_order(self.cells),
            houses: in_order(self.houses),
            candidates: in_order(self.candidates),
            links: self.links,
            reason,
            lemmas: self.lemmas,
        }
    }
}

/// `items` sorted, and each once.
fn in_order<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
