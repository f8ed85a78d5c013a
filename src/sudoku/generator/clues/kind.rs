//! What a kind of clue has to say of itself.

use alloc::vec::Vec;

use super::form::{Form, direction_of};
use crate::sudoku::grid::{Cell, Clue, Direction, Layout};

/// How to propose a clue on a full grid.
#[derive(Debug)]
pub struct Kind {
    pub form: Form,
    /// How many in a hundred of the places for its form it may take before a grid looks crowded.
    pub share: usize,
    /// Whether the last digit of a run may follow the others, which have passed this test.
    pub fits: fn(&Run<'_>) -> bool,
    /// The clue that is true of a whole run.
    pub clue: fn(&Run<'_>) -> Clue,
}

impl Kind {
    pub fn has_bulb(&self) -> bool {
        matches!(self.form, Form::Line { has_bulb: true, .. })
    }
}

/// Each kind has one static.
impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
    }
}

/// The first cells of a clue, one at least, and their digits.
pub struct Run<'a> {
    pub layout: &'a Layout,
    pub cells: Vec<Cell>,
    pub digits: Vec<u8>,
    /// The cells that it has once it is whole.
    pub length: usize,
}

impl Run<'_> {
    pub fn last(&self) -> u8 {
        self.digits[self.digits.len() - 1]
    }

    pub fn last_two(&self) -> Option<[u8; 2]> {
        self.digits.last_chunk().copied()
    }

    /// All digits but the last.
    pub fn earlier(&self) -> &[u8] {
        &self.digits[..self.digits.len() - 1]
    }

    /// How many cells are still to come.
    pub fn missing(&self) -> u8 {
        (self.length - self.cells.len()) as u8
    }

    /// The way in which it sets out.
    pub fn direction(&self) -> Direction {
        direction_of(&self.cells)
    }
}

pub fn sum(digits: &[u8]) -> u16 {
    digits.iter().copied().map(u16::from).sum()
}
