//! Fillings with different digits up to 9, found for all sets of digits at once.
//!
//! A *family* has a bit for each of the 512 sets, so adding a digit to all of its sets is one shift.
//! One sweep finds the sets that the first blanks can hold, and one back those that lead to the total.

use core::array::from_fn;

use crate::sudoku::grid::{Digit, DigitSet};

const DIGITS: usize = 9;
const MOST_TOTAL: usize = DIGITS * (DIGITS + 1) / 2;

/// The low six digits of a set choose its bit, and the high three its word.
#[derive(Clone, Copy)]
struct Family([u64; 8]);

/// For each low digit, the bits of a word whose sets lack it.
const WITHOUT: [u64; 6] = {
    let (mut without, mut digit) = ([0; _], 0);
    while digit < 6 {
        without[digit] = u64::MAX / ((1 << (1 << digit)) + 1);
        digit += 1;
    }
    without
};

static BY_TOTAL: [Family; MOST_TOTAL + 1] = {
    let (mut families, mut set) = ([Family::NONE; _], 0_usize);
    while set < 1 << DIGITS {
        let (mut total, mut rest) = (0, set);
        while rest != 0 {
            total += rest.trailing_zeros() as usize + 1;
            rest &= rest - 1;
        }
        families[total].0[set / 64] |= 1 << (set % 64);
        set += 1;
    }
    families
};

impl Family {
    const NONE: Self = Self([0; 8]);
    const OF_THE_EMPTY_SET: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);

    /// Its sets that lack `digit`, each with it.
    #[inline]
    fn with(self, digit: Digit) -> Self {
        Self(match digit.index() {
            low @ ..6 => self.0.map(|word| (word & WITHOUT[low]) << (1 << low)),
            high => self.moved(1 << (high - 6), true),
        })
    }

    /// Its sets that have `digit`, each without it.
    #[inline]
    fn without(self, digit: Digit) -> Self {
        Self(match digit.index() {
            low @ ..6 => self.0.map(|word| word >> (1 << low) & WITHOUT[low]),
            high => self.moved(1 << (high - 6), false),
        })
    }

    #[inline]
    fn moved(self, step: usize, is_up: bool) -> [u64; 8] {
        from_fn(|word| self.0[(word ^ step) % 8] * u64::from((word & step != 0) == is_up))
    }

    #[inline]
    fn or(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        (0..8).fold(0, |all, word| all | self.0[word] & other.0[word]) != 0
    }
}

/// For each blank, those of its `options` that it has in some filling with different digits.
/// `None` if there are more than nine blanks or digits.
pub(crate) fn used_by_different(options: &[DigitSet], total: usize) -> Option<[DigitSet; DIGITS]> {
    let is_small = |digits: &DigitSet| digits.bits() >> DIGITS == 0;
    if options.len() > DIGITS || !options.iter().all(is_small) {
        return None;
    }
    let mut before = [Family::OF_THE_EMPTY_SET; DIGITS];
    for blank in 1..options.len() {
        let grown = options[blank - 1]
            .iter()
            .map(|digit| before[blank - 1].with(digit));
        before[blank] = grown.fold(Family::NONE, Family::or);
    }
    let mut wanted = BY_TOTAL.get(total).copied().unwrap_or(Family::NONE);
    let mut used = [DigitSet::EMPTY; DIGITS];
    for (blank, digits) in options.iter().enumerate().rev() {
        let mut wanted_before = Family::NONE;
        for digit in digits.iter() {
            let sets = wanted.without(digit);
            if sets.meets(before[blank]) {
                used[blank] |= digit;
            }
            wanted_before = wanted_before.or(sets);
        }
        wanted = wanted_before;
    }
    Some(used)
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::rng::{below, seeded};
    use crate::sudoku::sums::Blanks;

    #[test]
    fn it_agrees_with_going_through_all_fillings() {
        let rng = &mut seeded(1);
        for count in (1..=6).cycle().take(1200) {
            let options =
                Vec::from_iter((0..count).map(|_| DigitSet::from_bits(below(rng, 512) as u32)));
            let total = below(rng, 9 * count + 2);
            let blanks = Blanks {
                options: &options,
                total,
                differ: None,
            };
            assert_eq!(
                used_by_different(&options, total).unwrap(),
                blanks.census().used[..DIGITS]
            );
        }
    }
}
