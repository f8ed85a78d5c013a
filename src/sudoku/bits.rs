//! Small sets as machine words: digits, seats of a house, cells, houses.

use core::ops::RangeInclusive;

/// The places of the ones in `set`, from the lowest.
#[inline]
pub(super) fn ones(set: u32) -> Ones<u32> {
    Ones(set)
}

/// The same for a wide set.
#[inline]
pub(super) fn wide_ones(set: u128) -> Ones<u128> {
    Ones(set)
}

#[derive(Clone)]
pub(super) struct Ones<T>(T);

macro_rules! iterate {
    ($word:ty) => {
        impl Iterator for Ones<$word> {
            type Item = usize;

            #[inline]
            fn next(&mut self) -> Option<usize> {
                if self.0 == 0 {
                    return None;
                }
                let member = self.0.trailing_zeros() as usize;
                self.0 &= self.0 - 1;
                Some(member)
            }
        }
    };
}

iterate!(u32);
iterate!(u128);

#[inline]
pub(super) fn lowest(set: u32) -> usize {
    set.trailing_zeros() as usize
}

#[inline]
pub(super) fn has(set: u32, member: usize) -> bool {
    set >> member & 1 != 0
}

#[inline]
pub(super) fn count(set: u32) -> usize {
    set.count_ones() as usize
}

/// For a small `limit` this beats counting, for which baseline x86-64 has no instruction.
#[inline]
pub(super) fn at_most(mut set: u32, limit: usize) -> bool {
    for _ in 0..limit {
        set = without_lowest(set);
    }
    set == 0
}

#[inline]
pub(super) fn has_several(set: u32) -> bool {
    without_lowest(set) != 0
}

#[inline]
pub(super) fn is_single(set: u32) -> bool {
    (set != 0) & !has_several(set)
}

#[inline]
pub(super) fn is_pair(set: u32) -> bool {
    is_single(without_lowest(set))
}

/// From the least to the most that `count` different digits of a set make. Bit 0 is the digit 1.
#[inline]
pub(super) fn sums_of_different(digits: u32, count: usize) -> RangeInclusive<usize> {
    let (mut from_below, mut from_above, mut least, mut most) = (digits, digits, 0, 0);
    for _ in 0..count {
        let Some(highest) = from_above.checked_ilog2() else {
            return RangeInclusive::new(1, 0);
        };
        least += lowest(from_below) + 1;
        most += highest as usize + 1;
        from_below = without_lowest(from_below);
        from_above ^= 1 << highest;
    }
    least..=most
}

#[inline]
fn without_lowest(set: u32) -> u32 {
    set & set.wrapping_sub(1)
}
