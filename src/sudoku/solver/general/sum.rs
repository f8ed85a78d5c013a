//! Sums over cells: which digits they rule out, and why.
//!
//! Where the cells all see each other, the sets of digits that make the total are listed once and
//! each is tried against the candidates. Any other sum is followed as a bit set of partial totals.

use alloc::vec::Vec;

use super::combinations::Combinations;
use super::fact::{DeadEnd, Fact, Reason};
use super::position::Position;
use super::rules::Rules;
use crate::sudoku::bits::{has_several, ones};

/// A set of digits for each term of a sum, which has no more terms than a house has cells.
pub(super) type Sets = [u32; 25];

/// A cell whose digit is added or taken away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Term {
    cell: u16,
    is_negative: bool,
}

impl Term {
    pub fn plus(cell: usize) -> Self {
        Self {
            cell: cell as u16,
            is_negative: false,
        }
    }

    pub fn negated(self) -> Self {
        Self {
            is_negative: !self.is_negative,
            ..self
        }
    }

    #[inline]
    pub fn cell(self) -> usize {
        self.cell.into()
    }

    pub fn is_negative(self) -> bool {
        self.is_negative
    }

    /// Turns digits into what they add to a sum, and back. Taking away a digit is the same, but
    /// for a constant, as adding its mirror image.
    #[inline]
    fn mirror(self, set: u32, size: usize) -> u32 {
        if self.is_negative {
            set.reverse_bits() >> (32 - size)
        } else {
            set
        }
    }
}

/// Terms, in the order of their cells, and what their digits come to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    pub terms: Vec<Term>,
    pub total: i32,
}

#[derive(Clone, Debug)]
pub(super) struct Sum {
    terms: Vec<Term>,
    /// What the terms come to when each is mirrored and counted from 0.
    target: i32,
    combinations: Option<Combinations>,
}

impl Sum {
    pub fn new(Equation { terms, total }: Equation, rules: &Rules) -> Self {
        let size = rules.size as i32;
        let shift = |term: &Term| if term.is_negative { size } else { -1 };
        let target = total + terms.iter().map(shift).sum::<i32>();
        let all_differ = terms.iter().enumerate().all(|(place, term)| {
            let sees = |other: &Term| rules.sees(term.cell(), other.cell());
            !term.is_negative && terms[..place].iter().all(sees)
        });
        let list = || Combinations::new(terms.len() as i32, target, size);
        Self {
            combinations: all_differ.then(list).flatten(),
            terms,
            target,
        }
    }

    /// Strikes out the digits that can't be part of the total.
    pub fn enforce(
        &self,
        rules: &Rules,
        position: &mut Position,
        reason: Reason,
    ) -> Result<(), DeadEnd> {
        let (mut before, mut kept): (Sets, Sets) = Default::default();
        for (set, term) in before.iter_mut().zip(&self.terms) {
            *set = position.digits(term.cell());
        }
        let before = &before[..self.terms.len()];
        let mut needed = 0;
        match &self.combinations {
            Some(list) => needed = list.keep(before, &mut kept),
            None => self.keep_totals(rules.size, before, &mut kept),
        }
        for ((term, &before), &kept) in self.terms.iter().zip(before).zip(&kept) {
            for digit in ones(before & !kept) {
                position.strike(rules, term.cell(), digit, reason)?;
            }
            if !has_several(kept) {
                needed &= !kept;
            }
        }
        ones(needed).try_for_each(|digit| self.claim(rules, position, digit, reason))
    }

    /// Strikes a digit that the sum needs from the rest of each house that has all its places.
    #[inline(never)]
    fn claim(
        &self,
        rules: &Rules,
        position: &mut Position,
        digit: usize,
        reason: Reason,
    ) -> Result<(), DeadEnd> {
        let cells = || self.terms.iter().map(|term| term.cell());
        let has_digit = |position: &Position, cell| position.digits(cell) >> digit & 1 != 0;
        let Some(first) = cells().find(|&cell| has_digit(position, cell)) else {
            return Ok(());
        };
        for seat in rules.house_seats(first) {
            let own = (cells().filter(|&cell| has_digit(position, cell)))
                .try_fold(0, |own, cell| {
                    Some(own | 1 << rules.slot_in(seat.row, cell)?)
                });
            let others = own.map_or(0, |own: u32| position.places(seat.row, digit) & !own);
            for slot in ones(others) {
                position.strike(rules, rules.cell_in(seat.row, slot), digit, reason)?;
            }
        }
        Ok(())
    }

    /// Keeps each digit that lies on a path of partial totals from nothing to the target.
    #[inline(never)]
    fn keep_totals(&self, size: usize, before: &[u32], kept: &mut Sets) {
        let mut values = Sets::default();
        let (mut above_least, mut below_most) = (self.target, -self.target);
        for ((set, term), &digits) in values.iter_mut().zip(&self.terms).zip(before) {
            *set = term.mirror(digits, size);
            above_least -= set.trailing_zeros() as i32;
            below_most += set.ilog2() as i32;
        }
        let values = &values[..before.len()];
        if above_least.min(below_most) < 0 {
            return;
        }
        if above_least < 64 {
            keep_paths(values, above_least as usize, kept);
        } else {
            for (kept, &set) in kept.iter_mut().zip(values) {
                *kept = set & u32::MAX << (set.ilog2() as i32 - below_most).max(0);
            }
        }
        for (kept, term) in kept.iter_mut().zip(&self.terms) {
            *kept = term.mirror(*kept, size);
        }
    }

    /// Adds to `causes` facts from before `time` for which the sum ruled out `struck`.
    pub fn explain(
        &self,
        rules: &Rules,
        position: &Position,
        struck: Fact,
        time: usize,
        causes: &mut Vec<Fact>,
    ) {
        let mut digits = Sets::default();
        for (set, term) in digits.iter_mut().zip(&self.terms) {
            *set = position.digits_at(term.cell(), time);
        }
        let own = (self.terms.iter()).position(|term| term.cell() == struck.cell());
        let relevant = match (own, &self.combinations) {
            (None, _) => [rules.all(); 25],
            (Some(_), Some(list)) => [list.partners(struck.digit()); 25],
            (Some(own), None) => {
                digits[own] = 1 << struck.digit();
                self.relevant_to_totals(rules, &digits)
            }
        };
        for (place, term) in self.terms.iter().enumerate() {
            if Some(place) != own {
                let gone = relevant[place] & !digits[place];
                position.explain_lack(term.cell(), gone, time, causes);
            }
        }
    }

    /// The digits whose lack keeps these sets from making the target. If they overshoot it, only
    /// the lack of lower values matters, and if they fall short, only that of higher ones.
    fn relevant_to_totals(&self, rules: &Rules, digits: &Sets) -> Sets {
        let (mut lower, mut higher): (Sets, Sets) = Default::default();
        let (mut least, mut most) = (0, 0);
        for (place, term) in self.terms.iter().enumerate() {
            let values = term.mirror(digits[place], rules.size);
            let (low, high) = (values.trailing_zeros(), values.ilog2());
            least += low as i32;
            most += high as i32;
            lower[place] = term.mirror((1 << low) - 1, rules.size);
            higher[place] = term.mirror(rules.all() & !1 << high, rules.size);
        }
        if least > self.target {
            lower
        } else if most < self.target {
            higher
        } else {
            [rules.all(); 25]
        }
    }
}

/// Keeps the values that are in a choice, one from each set, which is `excess` above the least.
fn keep_paths(values: &[u32], excess: usize, kept: &mut Sets) {
    let mut reached = [1_u64; 25];
    for (place, &set) in values[..values.len() - 1].iter().enumerate() {
        let steps = ones(set >> set.trailing_zeros());
        reached[place + 1] = steps.fold(0, |totals, step| totals | reached[place] << step);
    }
    let mut wanted = 1_u64 << excess;
    for (place, &set) in values.iter().enumerate().rev() {
        let least = set.trailing_zeros();
        let mut wanted_before = 0;
        for step in ones(set >> least) {
            let origins = wanted >> step & reached[place];
            kept[place] |= u32::from(origins != 0) << step << least;
            wanted_before |= origins;
        }
        wanted = wanted_before;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_values_on_a_path_to_the_total_are_kept() {
        // From {1, 4}, {0, 2} and {2, 3}, only 4 + 0 + 3 makes 7, which is 4 above the least.
        let mut kept = Sets::default();
        keep_paths(&[0b10010, 0b101, 0b1100], 4, &mut kept);
        assert_eq!(kept[..3], [0b10000, 0b1, 0b1000]);
    }
}
