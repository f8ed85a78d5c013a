//! Sets of the places of one digit.

use core::ops::{BitAnd, BitOr, Sub};

use crate::sudoku::bits::wide_ones;

/// Some places of one digit, by their numbers on its [`DigitMap`](super::DigitMap). Numbering only
/// the cells that have the digit lets one word serve grids of every size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spots(u128);

impl Spots {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(!0);
    pub const CAPACITY: usize = u128::BITS as usize;

    #[inline]
    pub fn only(spot: usize) -> Self {
        Self(1 << spot)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        wide_ones(self.0)
    }

    /// Its spots, if they are just two.
    pub fn pair(self) -> Option<[usize; 2]> {
        let mut spots = self.iter();
        let pair = [spots.next()?, spots.next()?];
        spots.next().is_none().then_some(pair)
    }
}

impl BitOr for Spots {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Spots {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Spots {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
