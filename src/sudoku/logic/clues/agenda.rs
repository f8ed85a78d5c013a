//! Which parts are worth another look: those with a cell that has changed since the last one.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::{Clues, Depth, Form, Narrower, Part};
use crate::sudoku::grid::{CellId, DigitSet};
use crate::sudoku::logic::position::Position;

/// A part with more cases that fit is not read at a glance.
const PLAIN_CASES: usize = 3;

/// The ways to look at a part. Each keeps its own track of what has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sudoku::logic) enum Look {
    // These heed only the filled cells.
    Reading,
    PlainDigits,
    PlainBounds,
    PlainCases,
    // These heed the candidates too.
    Single,
    Pairs,
    Bounds,
    FewWays,
    ManyWays,
    ShortRule,
    LongRule,
    ShortTotal,
    LongTotal,
    Lock,
    Outside,
    InBranch,
}

impl Look {
    const WITH_CANDIDATES: u32 = !0 << Self::Single as u32;

    #[inline]
    pub fn heeds_candidates(self) -> bool {
        self.bit() & Self::WITH_CANDIDATES != 0
    }

    #[inline]
    fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// A search keeps it from one position to the next. It changes no finding, but only spares work.
#[derive(Clone, Debug, Default)]
pub(in crate::sudoku::logic) struct Agenda {
    /// The candidates of each cell when it was last brought up to date.
    known: Vec<DigitSet>,
    /// For each part, a bit for each look that is due.
    due: Vec<u32>,
    /// The readings of one part after the other.
    readings: Vec<DigitSet>,
    spans: Vec<Range<usize>>,
    pub narrower: Narrower,
    /// Room for a set for each cell of a part, and for a copy.
    pub sets: Vec<DigitSet>,
    trial: Vec<DigitSet>,
}

impl Agenda {
    pub fn update(&mut self, clues: &Clues, position: Position<'_>) {
        let digits = position.marks.digits();
        if self.known.is_empty() {
            let mut end = 0;
            self.spans.extend(clues.parts.iter().map(|part| {
                end += part.cells.len();
                end - part.cells.len()..end
            }));
            self.readings = vec![DigitSet::EMPTY; end];
            self.due = vec![!0; clues.parts.len()];
            self.known = digits.into();
        }
        // Few cells change at a time, and a run of them is compared at once.
        for (run, (known, now)) in self.known.chunks_mut(16).zip(digits.chunks(16)).enumerate() {
            let pairs = known.iter().zip(now);
            if pairs.fold(0, |any, (one, other)| any | (one.bits() ^ other.bits())) == 0 {
                continue;
            }
            for (place, (known, &now)) in known.iter_mut().zip(now).enumerate() {
                if core::mem::replace(known, now) != now {
                    let looks = if now.is_empty() {
                        !0
                    } else {
                        Look::WITH_CANDIDATES
                    };
                    for &part in clues.parts_of.of(CellId::new(16 * run + place)) {
                        self.due[part as usize] |= looks;
                    }
                }
            }
        }
    }

    /// The first part from `start` on that is due for `look`.
    #[inline]
    pub fn next_due(&self, look: Look, start: usize) -> Option<usize> {
        let later = self.due[start..].iter().position(|it| it & look.bit() != 0);
        later.map(|it| start + it)
    }

    /// For when candidates have come back. A lock may then have victims again, though its part is the same.
    pub fn reopen_locks(&mut self) {
        self.due.iter_mut().for_each(|due| *due |= Look::Lock.bit());
    }

    /// Notes that `look` finds nothing in the part at `place`.
    #[inline]
    pub fn settle(&mut self, look: Look, place: usize) {
        self.due[place] &= !look.bit();
    }

    /// Puts into `sets` what each cell of `part` can hold, with or without regard to its candidates.
    #[inline]
    pub fn load(&mut self, position: Position<'_>, part: &Part, heeds_candidates: bool) {
        self.sets.clear();
        self.sets.extend(part.options(position, heeds_candidates));
    }

    /// Puts into `sets` what a player sees at a glance: the digits that a part leaves its cells, given
    /// those that are filled.
    pub fn load_reading(&mut self, clues: &Clues, position: Position<'_>, place: usize) {
        let (part, sets) = (
            &clues.parts[place],
            &mut self.readings[self.spans[place].clone()],
        );
        if self.due[place] & Look::Reading.bit() != 0 {
            self.due[place] &= !Look::Reading.bit();
            (sets.iter_mut().zip(part.options(position, false))).for_each(|(set, own)| *set = own);
            let is_plain = match part.form {
                Form::Cases => clues.breadth(part, sets) <= PLAIN_CASES,
                _ => !clues.is_long_sum(part, sets),
            };
            if !(is_plain && self.narrower.narrow(clues, part, Depth::Bounds, sets)) {
                sets.fill(position.geometry.digits());
            }
        }
        self.sets.clear();
        self.sets.extend_from_slice(sets);
    }

    /// Whether `part` can't be met from `sets` once `digits` are taken from the cells that `lose` them.
    pub fn needs(
        &mut self,
        clues: &Clues,
        part: &Part,
        digits: DigitSet,
        loses: impl Fn(CellId) -> bool,
    ) -> bool {
        let left =
            |(&cell, &set): (&CellId, &DigitSet)| if loses(cell) { set - digits } else { set };
        self.trial.clear();
        self.trial
            .extend(part.cells.iter().zip(&self.sets).map(left));
        !self.narrower.is_possible(clues, part, &mut self.trial)
    }
}

impl Part {
    /// The digit of each filled cell, and for each blank its candidates or else all digits.
    #[inline]
    pub fn options(
        &self,
        position: Position<'_>,
        heeds_candidates: bool,
    ) -> impl Iterator<Item = DigitSet> {
        (self.cells.iter()).map(move |&cell| match position.value(cell) {
            Some(digit) => digit.into(),
            None if heeds_candidates => position.digits(cell),
            None => position.geometry.digits(),
        })
    }
}
