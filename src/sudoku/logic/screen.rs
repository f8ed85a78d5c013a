//! Quick tests on a classic grid, each of which spares several searches where they would find nothing.
//! Most searches of a rating do find nothing. The tests work on bare bits, with few branches.

use core::array::from_fn;

use super::Technique::*;
use super::TechniqueSet;
use super::position::Position;
use crate::sudoku::bits::{SmallSet, wide_ones};
use crate::sudoku::classic_houses::PEERS;
use crate::sudoku::grid::{Digit, DigitSet};

const LOCKS: TechniqueSet = TechniqueSet::of(&[DirectPointing, DirectClaiming, Pointing, Claiming]);
const WINGS: TechniqueSet = TechniqueSet::of(&[XyWing, XyzWing, AlignedPairExclusion]);

/// What the tests have shown of one position.
#[derive(Default)]
pub(super) struct Screen {
    locked: Option<DigitSet>,
    has_wing: Option<bool>,
}

impl Screen {
    /// The digits that a search for `techniques` may find something on, if all easier ones have failed.
    #[inline]
    pub fn digits_for(&mut self, techniques: TechniqueSet, position: Position<'_>) -> DigitSet {
        if !position.geometry.is_classic() {
            DigitSet::ALL
        } else if techniques.meets(LOCKS) {
            *self.locked.get_or_insert_with(|| locked_digits(position))
        } else if techniques.meets(WINGS)
            && !*self.has_wing.get_or_insert_with(|| has_wing(position))
        {
            DigitSet::EMPTY
        } else {
            DigitSet::ALL
        }
    }
}

/// The digits that are confined to where a line meets a box, within one of the two but not the other.
fn locked_digits(position: Position<'_>) -> DigitSet {
    let mut locks = [0; 9];
    for chute in position.marks.places()[..18 * 9].chunks_exact(3 * 9) {
        for (digit, locks) in locks.iter_mut().enumerate() {
            // For each of three lines, a bit for each box in which it has the digit.
            let [a, b, c] = [0, 9, 18].map(|line| {
                let seats = chute[line + digit].bits();
                (seats | seats >> 1 | seats >> 2) & 0b001_001_001
            });
            let shared = a & b | (a | b) & c;
            let lock = |boxes: u32| boxes & if boxes.has_several() { !shared } else { shared };
            *locks |= lock(a) | lock(b) | lock(c);
        }
    }
    DigitSet::from_bits((locks.iter().rev()).fold(0, |all, &it| all << 1 | u32::from(it != 0)))
}

fn has_wing(position: Position<'_>) -> bool {
    let rows = &position.marks.places()[..9 * 9];
    let with_digit = from_fn(|digit| {
        (0..9).fold(0, |cells, row| {
            cells | u128::from(rows[9 * row + digit].bits()) << (9 * row)
        })
    });
    wing_victim(position.marks.digits(), &with_digit).is_some()
}

/// A cell and a digit that see two cells or more with that digit and one other. Were it true, they
/// would take those others, and leave a further cell none. With fewer it would be a naked pair.
pub(super) fn wing_victim(digits: &[DigitSet], with_digit: &[u128; 9]) -> Option<(usize, usize)> {
    let [blanks, two_or_more, three_or_more] = tally(with_digit.iter().copied());
    let pairs = two_or_more & !three_or_more;
    (0..9).find_map(|digit| {
        let pincers = with_digit[digit] & pairs;
        let [_, seeing_two, _] = tally(wide_ones(pincers).map(|cell| PEERS[cell]));
        let victim = wide_ones(with_digit[digit] & seeing_two).find(|&victim| {
            let mut left = *with_digit;
            left[digit] &= !PEERS[victim];
            for pincer in wide_ones(pincers & PEERS[victim]) {
                let other = digits[pincer] - Digit::from_index(digit);
                left[other.lowest().index()] &= !PEERS[pincer];
            }
            left.iter().fold(0, |all, cells| all | cells) != blanks
        });
        Some((victim?, digit))
    })
}

/// The cells that are in one of `sets` at least, in two, and in three.
#[inline]
fn tally(sets: impl Iterator<Item = u128>) -> [u128; 3] {
    sets.fold([0; 3], |[one, two, three], set| {
        [one | set, two | one & set, three | two & set]
    })
}
