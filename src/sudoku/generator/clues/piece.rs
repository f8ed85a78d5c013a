//! Clues that come and go together: one, and its mirror images.

use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use alloc::vec::Vec;

use super::form::{Form, touches};
use super::kind::Kind;
use crate::sudoku::grid::{Cell, Clue, Layout};
use crate::sudoku::logic::MediumRule;

/// The rules of the clues that have come up on one layout, for the forms that have few clues.
#[derive(Default)]
pub struct KnownRules(BTreeMap<Clue, Vec<Rc<MediumRule>>>);

#[derive(Debug)]
pub struct Piece {
    pub kind: &'static Kind,
    pub places: Vec<Vec<Cell>>,
    pub clues: Vec<Clue>,
    pub rules: Vec<Rc<MediumRule>>,
}

impl Piece {
    pub fn new(
        kind: &'static Kind,
        places: Vec<Vec<Cell>>,
        clues: Vec<Clue>,
        layout: &Layout,
        known: &mut KnownRules,
    ) -> Self {
        let rules_of = |clue: &Clue| {
            let primitives = clue.primitives(layout).into_iter();
            Vec::from_iter(primitives.map(|it| Rc::new(MediumRule::new(it, layout.geometry()))))
        };
        let mut rules = Vec::new();
        for clue in &clues {
            match kind.form {
                Form::Line { .. } | Form::Patch | Form::Corner => rules.extend(rules_of(clue)),
                _ => rules
                    .extend_from_slice(known.0.entry(clue.clone()).or_insert_with_key(rules_of)),
            }
        }
        Self {
            kind,
            places,
            clues,
            rules,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.places.iter().flatten().copied()
    }

    /// Whether a cell of it shares a side or a corner with one of `other`.
    pub fn touches(&self, other: &Self) -> bool {
        self.cells()
            .any(|cell| other.cells().any(|it| touches(cell, it)))
    }

    /// How much the digits of `other` hide of it, from 1 for nothing. The tip of a line that starts in
    /// a bulb shows which kind it is.
    pub fn hidden_by(&self, other: &Self) -> usize {
        let can_hide = other.kind.form == Form::Digit
            && matches!(self.kind.form, Form::Line { .. } | Form::Cell);
        let is_given = |cell| other.cells().any(|it| it == cell);
        let mut tips = self.places.iter().filter_map(|place| place.last().copied());
        match can_hide && self.cells().any(is_given) {
            false => 1,
            true if self.kind.has_bulb() && tips.any(is_given) => 100,
            true => 2,
        }
    }

    /// How much of its kind's share it takes.
    pub fn load(&self) -> usize {
        self.places.iter().map(|it| self.kind.form.load(it)).sum()
    }
}
