//! Small sets as machine words: digits, seats of a house, houses.

use alloc::vec::Vec;

use super::finding::Flow;
pub(super) use crate::sudoku::bits::{ones, wide_ones};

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
pub(super) fn at_most(set: u32, limit: usize) -> bool {
    (0..limit).fold(set, |rest, _| rest & rest.wrapping_sub(1)) == 0
}

#[inline]
pub(super) fn is_single(set: u32) -> bool {
    (set != 0) & at_most(set, 1)
}

#[inline]
pub(super) fn is_pair(set: u32) -> bool {
    is_single(set & set.wrapping_sub(1))
}

/// `Vec::retain` with no branch on the outcome, for tests that are hard to predict.
#[inline]
pub(super) fn sift<T: Copy>(items: &mut Vec<T>, test: impl Fn(&T) -> bool) {
    let mut kept = 0;
    for index in 0..items.len() {
        let item = items[index];
        items[kept] = item;
        kept += usize::from(test(&item));
    }
    items.truncate(kept);
}

/// The indices of the `sets` that have from two to `limit` members.
#[inline]
pub(super) fn small_sets(sets: &[u32], limit: usize) -> u32 {
    let is_small = |set| !at_most(set, 1) & at_most(set, limit);
    (sets.iter().rev()).fold(0, |small, &set| small << 1 | u32::from(is_small(set)))
}

/// Visits each way to choose `SIZE` of the `sets` so that together they have just `SIZE` members,
/// with the indices chosen and those members. Sets of fewer than two members are left out.
///
/// This is the search behind naked subsets, hidden subsets and fish alike.
#[inline(always)]
pub(super) fn tight_groups<const SIZE: usize>(
    sets: &[u32],
    visit: &mut dyn FnMut(u32, u32) -> Flow,
) -> Flow {
    let mut eligible = small_sets(sets, SIZE);
    while !at_most(eligible, SIZE - 1) {
        let first = lowest(eligible);
        eligible &= eligible - 1;
        let fits = |other: usize| u32::from(at_most(sets[first] | sets[other], SIZE)) << other;
        let partners = ones(eligible).fold(0, |all, other| all | fits(other));
        if !at_most(partners, SIZE - 2) {
            let size = SIZE;
            Groups { sets, size, visit }.extend(partners, SIZE - 1, 1 << first, sets[first])?;
        }
    }
    Ok(())
}

/// A search for groups of sets that have `size` members between them.
pub(super) struct Groups<'a> {
    pub sets: &'a [u32],
    pub size: usize,
    pub visit: &'a mut dyn FnMut(u32, u32) -> Flow,
}

impl Groups<'_> {
    /// Adds `more` of the `eligible` sets to those `chosen`, whose members are `union`.
    pub fn extend(&mut self, mut eligible: u32, more: usize, chosen: u32, union: u32) -> Flow {
        if more == 0 {
            let is_tight = count(union) == self.size;
            return if is_tight {
                (self.visit)(chosen, union)
            } else {
                Ok(())
            };
        }
        while !at_most(eligible, more - 1) {
            let next = lowest(eligible);
            eligible &= eligible - 1;
            let wider = union | self.sets[next];
            if count(wider) <= self.size {
                self.extend(eligible, more - 1, chosen | 1 << next, wider)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec::Vec;

    #[test]
    fn a_tight_group_has_as_many_members_as_sets() {
        let sets = [0b0011, 0b1_1000, 0b0110, 0b0001, 0b0101];
        let mut found = Vec::new();
        let result = tight_groups::<3>(&sets, &mut |chosen, union| {
            found.push((chosen, union));
            Ok(())
        });
        assert_eq!((result, found), (Ok(()), [(0b10101, 0b111)].into()));
    }
}
