//! The small parts of sentences: lists, digits, houses, cages and claims.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use super::Words;
use crate::sudoku::grid::{Cage, Cell, Diagonal, Digit, DigitSet, House};
use crate::sudoku::logic::{Claim, Mark};

impl Words {
    /// The name of a house, as it stands within a sentence.
    pub fn house(&self, house: House) -> String {
        let (id, index) = match house {
            House::Row(index) => ("house-row", index),
            House::Column(index) => ("house-column", index),
            House::Box(index) => ("house-box", index),
            House::Region(index) => ("house-region", index),
            House::Window(index) => ("house-window", index),
            House::Disjoint(index) => ("house-disjoint", index),
            House::Extra(index) => ("house-extra", index),
            House::Diagonal(Diagonal::Falling) => return say!(self, "house-falling-diagonal"),
            House::Diagonal(Diagonal::Rising) => return say!(self, "house-rising-diagonal"),
        };
        say!(self, id, number = u16::from(index) + 1)
    }

    pub(super) fn houses(&self, houses: &[House]) -> String {
        self.and(houses.iter().map(|&house| self.house(house)))
    }

    /// A cage goes by its sum and its first cell, in the message `id`.
    pub(super) fn cage_as(&self, id: &str, cage: &Cage) -> String {
        say!(
            self,
            id,
            sum = cage.sum(),
            cell = self.and(cage.cells().first())
        )
    }

    pub(super) fn cage(&self, cage: &Cage) -> String {
        self.cage_as("cage", cage)
    }

    pub(super) fn digit(&self, digit: Digit) -> String {
        let symbol = self.symbols.spell(digit).to_string();
        match self.shows_values && symbol != digit.get().to_string() {
            true => say!(
                self,
                "digit-with-value",
                digit = symbol,
                value = digit.get()
            ),
            false => symbol,
        }
    }

    pub(super) fn all_digits(&self, digits: DigitSet) -> String {
        self.and(digits.iter().map(|digit| self.digit(digit)))
    }

    pub(super) fn any_digit(&self, digits: DigitSet) -> String {
        self.or(digits.iter().map(|digit| self.digit(digit)))
    }

    /// The digits after "not".
    pub(super) fn no_digit(&self, digits: DigitSet) -> String {
        let list = self.list("list-nor", digits.iter().map(|digit| self.digit(digit)));
        match digits.len() {
            1 => say!(self, "list-nor-one", only = list),
            _ => list,
        }
    }

    pub(super) fn mark(&self, Mark { cell, digit }: Mark) -> String {
        say!(self, "mark", digit = self.digit(digit), cell)
    }

    pub(super) fn claim(&self, Claim { mark, holds }: Claim) -> String {
        let id = if holds { "claim-true" } else { "claim-false" };
        say!(self, id, cell = mark.cell, digit = self.digit(mark.digit))
    }

    /// `r1c1 is 3 or 4, or r1c2 is 3`: that one of `marks` is true.
    pub(super) fn one_of(&self, marks: &[Mark]) -> String {
        let case = |(cell, digits)| say!(self, "claim-true", cell, digit = self.any_digit(digits));
        self.either(by_cell(marks).map(case))
    }

    /// `r1c1 and r1c2 can't be 3; r5c5 can't be 3 or 4`: cells that lose the same digits go together.
    pub(super) fn none_of(&self, marks: &[Mark]) -> String {
        let mut losses: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
        for (cell, lost) in by_cell(marks) {
            match losses.iter_mut().find(|(digits, _)| *digits == lost) {
                Some((_, cells)) => cells.push(cell),
                None => losses.push((lost, [cell].into())),
            }
        }
        self.clauses(losses.into_iter().map(|(digits, cells)| {
            say!(
                self,
                "eliminated",
                count = cells.len(),
                cells = self.and(&cells),
                digits = self.no_digit(digits)
            )
        }))
    }

    /// `text`, with `remarks` in brackets if there are any.
    pub(super) fn aside(&self, text: String, remarks: impl IntoIterator<Item = String>) -> String {
        match self.clauses(remarks) {
            aside if aside.is_empty() => text,
            aside => say!(self, "with-aside", text, aside),
        }
    }

    /// `a`, `a and b`, or `a, b and c`.
    pub(super) fn and(&self, items: impl IntoIterator<Item: Display>) -> String {
        self.list("list-and", items)
    }

    pub(super) fn or(&self, items: impl IntoIterator<Item: Display>) -> String {
        self.list("list-or", items)
    }

    /// The same for whole clauses.
    pub(super) fn either(&self, clauses: impl IntoIterator<Item: Display>) -> String {
        self.list("list-either", clauses)
    }

    pub(super) fn commas(&self, items: impl IntoIterator<Item: Display>) -> String {
        self.joined("list-comma", items)
    }

    pub(super) fn clauses(&self, items: impl IntoIterator<Item: Display>) -> String {
        self.joined("list-semicolon", items)
    }

    /// `items` with the message `id` between them.
    pub(super) fn joined(&self, id: &str, items: impl IntoIterator<Item: Display>) -> String {
        self.language.joined(id, items)
    }

    pub(super) fn list(&self, id: &str, items: impl IntoIterator<Item: Display>) -> String {
        self.language.list(id, items)
    }
}

/// Each run of marks in one cell, as that cell and its digits.
fn by_cell(marks: &[Mark]) -> impl Iterator<Item = (Cell, DigitSet)> {
    let runs = marks.chunk_by(|one, other| one.cell == other.cell);
    runs.map(|run| (run[0].cell, run.iter().map(|mark| mark.digit).collect()))
}
