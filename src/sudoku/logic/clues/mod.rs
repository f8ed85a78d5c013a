//! What the tutor knows of a layout's constraints.
//!
//! A clue is taken in *parts*, each of which a player reads at once: a dot, two neighbours on a
//! line, a whole thermometer, one sum. They come from the primitives, so no kind has code here. A
//! `narrower` says what a part leaves of some sets of digits, an `agenda` which parts are worth
//! another look, and `grounds` which few facts a finding rests on. Chains follow the `ties`.

mod agenda;
mod by_cell;
mod equation;
mod fillings;
mod grounds;
mod medium;
mod naming;
mod narrower;
mod peers;
mod ties;
mod totals;
mod whole_line;

use alloc::vec::Vec;

use crate::sudoku::grid::{CellId, Digit, DigitSet, Layout, PairTable, Test};
pub(super) use agenda::{Agenda, Look};
use by_cell::ByCell;
use equation::Equation;
pub(super) use grounds::Grounds;
pub(crate) use medium::{MediumRule, RuleRoom};
pub(super) use narrower::{Depth, Narrower};
use ties::Tie;
use totals::Total;
pub(super) use whole_line::WholeLine;

/// How a part limits its cells. Most are those of the primitives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Digits,
    Pair,
    /// Each digit is higher than the one before it, or if it is not strict, no lower.
    Rising {
        is_strict: bool,
    },
    Sum,
    /// What the sums of clues leave of the total of a house.
    Total,
    OneOf,
    Cases,
    Automaton,
}

#[derive(Clone, Debug)]
pub(super) struct Part {
    pub form: Form,
    pub cells: Vec<CellId>,
    /// The place of its first primitive among those of the layout.
    primitive: usize,
    /// That of a sum or a total.
    equation: Option<Equation>,
}

#[derive(Clone, Debug)]
pub(super) struct Clues {
    layout: Layout,
    /// The totals come last.
    pub parts: Vec<Part>,
    totals: Vec<Total>,
    /// The places among `parts` of those that each cell is in.
    parts_of: ByCell<u32>,
    ties: ByCell<Tie>,
}

impl Clues {
    pub fn new(layout: &Layout, with_totals: bool) -> Self {
        let mut clues = Self {
            layout: layout.clone(),
            parts: Vec::new(),
            totals: Vec::new(),
            parts_of: ByCell::default(),
            ties: ByCell::default(),
        };
        (0..layout.primitives().len()).for_each(|primitive| clues.add(primitive));
        if clues.parts.is_empty() {
            return clues;
        }
        if with_totals {
            clues.add_totals();
        }
        let places = (clues.parts.iter().enumerate())
            .flat_map(|(place, part)| part.cells.iter().map(move |&cell| (cell, place as u32)));
        clues.parts_of = ByCell::new(layout.cell_count(), places);
        clues.ties = ties::of(layout);
        clues
    }

    /// Whether it has no part, as when all constraints only make cells differ.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// Whether the cells of `part` are those of a house.
    pub fn fills_house(&self, part: &Part) -> bool {
        let geometry = self.layout.geometry();
        part.cells.len() == geometry.size()
            && !(geometry.shared_houses(part.cells.iter().copied())).is_empty()
    }

    fn test(&self, part: &Part) -> &Test {
        &self.layout.primitives()[part.primitive].test
    }

    fn add(&mut self, place: usize) {
        let primitives = self.layout.primitives();
        let (primitive, digits) = (&primitives[place], self.layout.digits());
        let (mut is_reversed, mut equation) = (false, None);
        let form = match &primitive.test {
            Test::Differ => return,
            Test::Digits(_) => Form::Digits,
            Test::Pair(table) if is_table_of(table, digits, |it| digits.above(it)) => {
                Form::Rising { is_strict: true }
            }
            Test::Pair(table) if is_table_of(table, digits, |it| digits.above(it) | it) => {
                Form::Rising { is_strict: false }
            }
            Test::Pair(table)
                if is_table_of(table, digits, |it| digits - digits.above(it) - it) =>
            {
                is_reversed = true;
                Form::Rising { is_strict: true }
            }
            Test::Pair(_) => Form::Pair,
            Test::OneOf(_) => Form::OneOf,
            Test::Cases(_) => Form::Cases,
            Test::Automaton(_) => Form::Automaton,
            Test::Sum { weights, total } => {
                let (geometry, cells) = (self.layout.geometry(), &primitive.cells);
                equation = Some(Equation::new(geometry, cells, weights.clone(), total));
                Form::Sum
            }
        };
        if let (Form::Rising { .. }, false, Some(last)) = (form, is_reversed, self.parts.last_mut())
            && last.form == form
            && primitives[last.primitive].constraint == primitive.constraint
            && last.cells.last() == primitive.cells.first()
        {
            return last.cells.push(primitive.cells[1]);
        }
        let mut cells = primitive.cells.clone();
        if is_reversed {
            cells.reverse();
        }
        self.parts.push(Part {
            form,
            cells,
            primitive: place,
            equation,
        });
    }
}

fn is_table_of(table: &PairTable, digits: DigitSet, after: impl Fn(Digit) -> DigitSet) -> bool {
    digits.iter().all(|it| table.after(it) == after(it))
}
