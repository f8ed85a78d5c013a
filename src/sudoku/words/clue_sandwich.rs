//! What a player works out of the sum of a sandwich: what it is made of, and what is left outside.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use super::Words;
use super::clue_parts::figures;
use crate::sudoku::grid::{Constraint, Digit, DigitSet};
use crate::sudoku::logic::reason::{CluePart, Holding};

/// Of more fillings, only the lengths are told.
const MOST_FILLINGS: usize = 4;
/// More digits have too many sets to go through.
const MOST_DIGITS: usize = 16;

impl Words {
    /// Remarks on `part`, if it is a sandwich with a filling, in the light of what is `given`.
    pub(super) fn sandwich_remarks(&self, part: &CluePart, given: &[Holding]) -> Vec<String> {
        let (&Constraint::Sandwich { sum: sum @ 1.., .. }, ..=MOST_DIGITS) =
            (&part.clue, part.digits.len())
        else {
            return Vec::new();
        };
        let inner = part.digits - part.digits.lowest() - part.digits.highest();
        let mut fillings = sets_that_make(sum, inner);
        keep_fitting(&mut fillings, part, given, inner);
        let lengths = BTreeSet::from_iter(fillings.iter().map(|it| it.len()));
        let filling = match fillings.len() {
            0 => return Vec::new(),
            1..=MOST_FILLINGS => {
                let sums = self.or(fillings.iter().map(|&it| figures(it, "+")));
                say!(self, "part-filling", sums)
            }
            _ => say!(self, "part-filling-length", lengths = self.or(lengths)),
        };
        let rest = inner.iter().map(value).sum::<u16>() - sum;
        [filling, say!(self, "part-outside", rest)].into()
    }
}

fn value(digit: Digit) -> u16 {
    digit.get().into()
}

fn sets_that_make(sum: u16, digits: DigitSet) -> Vec<DigitSet> {
    match digits.iter().next() {
        _ if sum == 0 => [DigitSet::EMPTY].into(),
        Some(lowest) if value(lowest) <= sum => {
            let with = sets_that_make(sum - value(lowest), digits - lowest).into_iter();
            let without = sets_that_make(sum, digits - lowest);
            with.map(|set| set | lowest).chain(without).collect()
        }
        _ => Vec::new(),
    }
}

/// Once both ends are `given`, the length is known, and which given digits lie between them.
fn keep_fitting(fillings: &mut Vec<DigitSet>, part: &CluePart, given: &[Holding], inner: DigitSet) {
    let held = |cell| given.iter().find(|it| it.cell == cell).map(|it| it.digits);
    let line = Vec::from_iter(part.cells.iter().map(|&it| held(it).unwrap_or(part.digits)));
    let ends = Vec::from_iter((0..line.len()).filter(|&it| (line[it] & inner).is_empty()));
    if let [start, end] = ends[..] {
        fillings.retain(|&filling| {
            let fits = |(place, &digits): (usize, &DigitSet)| match start < place && place < end {
                true => !(digits & filling).is_empty(),
                false => !digits.is_subset(filling),
            };
            filling.len() == end - start - 1 && line.iter().enumerate().all(fits)
        });
    }
}
