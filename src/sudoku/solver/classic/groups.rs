//! A choice among the puzzles that share a vector.

use core::marker::PhantomData;
use core::ops::{BitAnd, BitOr, Sub};

use crate::vector::Words;

/// A set of the groups of `W`, and an iterator over their indices. Bit `4 * group` stands for a
/// group, since that is where a test of the vector's words leaves it.
#[derive(Clone, Copy)]
pub(super) struct Groups<W>(u32, PhantomData<W>);

impl<W: Words> Groups<W> {
    pub const ALL: Self = Self(((1 << (4 * W::QUADS)) - 1) / 0xF, PhantomData);

    #[inline(always)]
    pub fn only(group: usize) -> Self {
        Self(1 << (4 * group), PhantomData)
    }

    /// The groups in which no box has a bit set.
    #[inline(always)]
    pub fn where_empty(boxes: W) -> Self {
        let zero = boxes.zero_words();
        let all_zero = match W::QUADS {
            1 => u32::from(zero == 0xF),
            _ => zero & zero >> 1 & zero >> 2,
        };
        Self(all_zero, PhantomData) & Self::ALL
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0 != 0
    }
}

impl<W> BitAnd for Groups<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, PhantomData)
    }
}

impl<W> BitOr for Groups<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, PhantomData)
    }
}

impl<W> Sub for Groups<W> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0, PhantomData)
    }
}

impl<W: Words> Iterator for Groups<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        // The remainder changes nothing, but spares the callers their bounds checks.
        let group = (self.0 != 0).then_some(self.0.trailing_zeros() as usize / 4 % W::QUADS)?;
        self.0 &= self.0 - 1;
        Some(group)
    }
}
