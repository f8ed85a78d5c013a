//! One small field for each of the nine boxes, and arithmetic on all of them at once.
//!
//! A word holds a stack of three boxes, and a group of four words the three stacks:
//!
//! ```text
//!                    bit 29  28 ... 20   19  18 ... 10   9   8 ... 0
//! word 0, left stack      g    box 7      g    box 4     g    box 1
//! word 1, middle stack    g    box 8      g    box 5     g    box 2
//! word 2, right stack     g    box 9      g    box 6     g    box 3
//! word 3                  always 0
//! ```
//!
//! A field is nine bits, usually one for each digit. The guard bit `g` above it is 0 at rest. It
//! catches a carry or a borrow, which tells whether the field was empty.

use crate::vector::{Quad, Words};

/// From one field to the next.
pub(super) const FIELD_STRIDE: u8 = 10;
/// From a field's lowest bit to its guard.
pub(super) const GUARD_SHIFT: u8 = 9;
/// A field with every digit.
pub(super) const ALL_DIGITS: u32 = 0x1FF;

/// `value` in every field.
pub(super) const fn each_field(value: u32) -> Quad {
    let word = value | value << FIELD_STRIDE | value << (2 * FIELD_STRIDE);
    Quad::new([word, word, word, 0])
}

/// [`Words`] seen as fields.
pub(super) trait Boxes: Words {
    /// `value` in every field of a vector as wide as this one.
    #[inline(always)]
    fn each(self, value: u32) -> Self {
        self.splat(each_field(value))
    }

    /// The guards of the fields that are not empty.
    #[inline(always)]
    fn guard_if_any(self) -> Self {
        (self + self.each(ALL_DIGITS)) & self.each(1 << GUARD_SHIFT)
    }

    /// Every digit in the fields that are empty, and none in the others.
    #[inline(always)]
    fn all_if_empty(self) -> Self {
        let guards = self.each(1 << GUARD_SHIFT);
        let if_empty = (guards - self) & guards;
        if_empty - (if_empty >> GUARD_SHIFT)
    }

    /// Each field without its lowest digit. An empty field spoils the result.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - self.each(1))
    }

    /// Each field without its `count` lowest digits, or empty if it has no more.
    #[inline(always)]
    fn without_lowest_few(mut self, count: usize) -> Self {
        for _ in 0..count {
            self = self & (self + self.each(ALL_DIGITS));
        }
        self
    }

    /// Gives each box the field of the one `steps` to its right, going round.
    #[inline(always)]
    fn across(self, steps: u8) -> Self {
        match steps {
            1 => self.rotate_three(),
            _ => self.rotate_three().rotate_three(),
        }
    }

    /// Gives each box the field of the one `steps` below it, going round. Bits 30 and 31 are left
    /// with rubbish, for the next AND to clear.
    #[inline(always)]
    fn down(self, steps: u8) -> Self {
        self >> (steps * FIELD_STRIDE) | self << ((3 - steps) * FIELD_STRIDE)
    }
}

impl<W: Words> Boxes for W {}

/// The bits that any of the three has.
#[inline(always)]
pub(super) fn union<W: Words>([a, b, c]: [W; 3]) -> W {
    a | b | c
}

/// The bits that two or all of the three have.
#[inline(always)]
pub(super) fn at_least_two<W: Words>([a, b, c]: [W; 3]) -> W {
    a & b | (a | b) & c
}

/// The two that are not at `index`.
#[inline(always)]
pub(super) fn others<W: Words>(three: &[W; 3], index: usize) -> (W, W) {
    (three[(index + 1) % 3], three[(index + 2) % 3])
}

#[inline(always)]
pub(super) fn transposed<W: Words>(cells: &[[W; 3]; 3]) -> [[W; 3]; 3] {
    three!(|column| three!(|row| cells[row][column]))
}
