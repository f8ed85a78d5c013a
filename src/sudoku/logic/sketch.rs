//! Tiny positions for tests: an empty grid with just the pencil marks that show one technique.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::path::{Limits, Path};
use super::{Rating, Scale, Technique};
use crate::budget::Budget;
use crate::meter::Meter;
use crate::sudoku::grid::{AsBoard, Cage, Candidates, Cell, Digit, Grid, House, Layout};

pub(super) struct Sketch(Candidates);

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

fn digit(digit: u8) -> Digit {
    Digit::new(digit).unwrap()
}

impl Sketch {
    pub fn new() -> Self {
        Self::killer(&[])
    }

    pub fn killer(cages: &[(u16, &str)]) -> Self {
        let cages = cages.iter().map(|&(sum, at)| Cage::new(sum, cells(at)));
        Self(Grid::empty(Layout::CLASSIC.with_cages(cages).unwrap()).candidates())
    }

    /// Fills cells with one digit each.
    pub fn fill(mut self, names: &str, digits: &[u8]) -> Self {
        for (cell, &value) in cells(names).into_iter().zip(digits) {
            self.0.place(cell, digit(value)).unwrap();
        }
        self
    }

    /// Leaves cells only these candidates.
    pub fn marks(mut self, names: &str, digits: &[u8]) -> Self {
        for cell in cells(names) {
            let digits = digits.iter().copied().map(digit).collect();
            self.0.set(cell, digits).unwrap();
        }
        self
    }

    /// Leaves a digit only these places in a house.
    pub fn places(mut self, house: House, value: u8, names: &str) -> Self {
        for &cell in Layout::CLASSIC.cells_of(house) {
            if !cells(names).contains(&cell) {
                self.0.remove(cell, digit(value));
            }
        }
        self
    }

    /// The first step of a technique, in words.
    pub fn tell(&self, technique: Technique) -> String {
        let limits = Limits {
            techniques: [technique].into(),
            scale: Scale::of(technique.into()),
            ceiling: Rating::MAX,
        };
        let step =
            Path::new(self.0.board(), limits).explain_step(&Meter::silent(Budget::UNLIMITED));
        step.map_or_else(|error| error.to_string(), |step| step.to_string())
    }
}
