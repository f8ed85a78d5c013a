//! Arguments on almost locked sets.

use alloc::string::String;
use alloc::vec::Vec;

use super::Words;
use crate::sudoku::grid::{Cell, Digit, DigitSet};
use crate::sudoku::logic::Mark;
use crate::sudoku::logic::reason::{AlmostLockedSet, Cut, Petal, StrongLink, SueDeCoqWing};

impl Words {
    /// `r1c1 and r1c2 (1, 2 and 3)`.
    fn set(&self, set: &AlmostLockedSet) -> String {
        self.aside(self.and(&set.cells), [self.all_digits(set.digits)])
    }

    /// Introduces sets, which go by their numbers from then on.
    fn numbered_sets<'a>(&self, sets: impl IntoIterator<Item = &'a AlmostLockedSet>) -> String {
        let numbered = |(number, set)| say!(self, "set-numbered", number, set = self.set(set));
        say!(
            self,
            "sets",
            sets = self.clauses((1..).zip(sets).map(numbered))
        )
    }

    pub(super) fn why_set(&self, set: &AlmostLockedSet) -> String {
        let (cells, digits) = (self.and(&set.cells), self.all_digits(set.digits));
        say!(self, "why-set", cells, digits)
    }

    pub(super) fn linked_sets(
        &self,
        sets: &[AlmostLockedSet],
        links: &[Digit],
        victims: &[Mark],
    ) -> String {
        let link = |(number, &link): (usize, _)| {
            say!(
                self,
                "set-link",
                number,
                next = number + 1,
                link = self.digit(link)
            )
        };
        let last = sets.len();
        let ends = |digit: Digit| {
            let seers = victims.iter().filter(|mark| mark.digit == digit);
            let cells = self.and(seers.map(|mark| mark.cell));
            say!(self, "set-ends", last, digit = self.digit(digit), cells)
        };
        let digits: DigitSet = victims.iter().map(|mark| mark.digit).collect();
        let first: DigitSet = digits.iter().take(1).collect();
        let start = say!(
            self,
            "linked-sets",
            start = self.numbered_sets(sets),
            links = self.clauses((1..).zip(links).map(link)),
            digit = self.any_digit(first),
            last,
            ends = self.clauses(first.iter().map(ends))
        );
        (digits - first).iter().fold(start, |start, digit| {
            say!(self, "linked-sets-also", start, ends = ends(digit))
        })
    }

    pub(super) fn doubly_linked_sets(
        &self,
        sets: &[AlmostLockedSet; 2],
        links: [Digit; 2],
    ) -> String {
        let [x, y] = links.map(|link| self.digit(link));
        say!(
            self,
            "doubly-linked-sets",
            start = self.numbered_sets(sets),
            x,
            y
        )
    }

    pub(super) fn death_blossom(&self, stem: Cell, petals: &[Petal], digits: DigitSet) -> String {
        let digit = self.all_digits(digits);
        let case = |(number, petal): (usize, &Petal)| {
            say!(
                self,
                "petal",
                stem,
                trigger = self.digit(petal.trigger),
                number,
                digit
            )
        };
        say!(
            self,
            "death-blossom",
            start = self.numbered_sets(petals.iter().map(|petal| &petal.set)),
            cases = self.clauses((1..).zip(petals).map(case))
        )
    }

    pub(super) fn sue_de_coq(
        &self,
        core: &[Cell],
        digits: DigitSet,
        wings: &[SueDeCoqWing; 2],
    ) -> String {
        let wing = |wing: &SueDeCoqWing| {
            let (cells, digits) = (self.and(&wing.cells), self.all_digits(wing.digits));
            say!(
                self,
                "sue-de-coq-wing",
                house = self.house(wing.house),
                cells,
                digits
            )
        };
        let used = [0, 1].map(|side| {
            let digits = self.all_digits(wings[side].digits | (digits - wings[1 - side].digits));
            say!(
                self,
                "sue-de-coq-used",
                digits,
                house = self.house(wings[side].house)
            )
        });
        say!(
            self,
            "sue-de-coq",
            core = self.and(core),
            digits = self.all_digits(digits),
            wings = self.clauses(wings.iter().map(wing)),
            count = core.len() + wings[0].cells.len() + wings[1].cells.len(),
            used = self.clauses(used)
        )
    }

    pub(super) fn set_loop(
        &self,
        links: &[StrongLink],
        sets: &[AlmostLockedSet],
        cuts: &[Cut],
        victims: &[Mark],
    ) -> String {
        let start = self.closed_chain(links, sets, cuts);
        let is_uncut = |mark: &&Mark| !cuts.iter().any(|cut| cut.removes.contains(mark));
        match Vec::from_iter(victims.iter().filter(is_uncut).map(|&it| self.mark(it))) {
            marks if marks.is_empty() => start,
            marks => say!(self, "set-loop", start, marks = self.and(marks)),
        }
    }
}
