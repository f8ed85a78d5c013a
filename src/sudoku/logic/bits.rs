//! Searching small sets for those that have few members between them.

use alloc::vec::Vec;

use super::finding::Flow;
pub(super) use crate::sudoku::bits::{
    at_most, count, has, has_several, is_pair, is_single, lowest, ones, wide_ones,
};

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
    let is_small = |set| has_several(set) & at_most(set, limit);
    (sets.iter().rev()).fold(0, |small, &set| small << 1 | u32::from(is_small(set)))
}

/// Visits each way to choose `size` of the `sets` so that together they have just `size` members,
/// with the indices chosen and those members. Sets of fewer than two members are left out.
///
/// This is the search behind naked subsets, hidden subsets and fish alike, so `size` is 2, 3 or 4.
pub(super) fn tight_groups(
    size: usize,
    sets: &[u32],
    visit: &mut dyn FnMut(u32, u32) -> Flow,
) -> Flow {
    match size {
        2 => groups_of::<2>(sets, visit),
        3 => groups_of::<3>(sets, visit),
        _ => groups_of::<4>(sets, visit),
    }
}

#[inline(never)]
fn groups_of<const SIZE: usize>(sets: &[u32], visit: &mut dyn FnMut(u32, u32) -> Flow) -> Flow {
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
    #[inline(never)]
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
        let result = tight_groups(3, &sets, &mut |chosen, union| {
            found.push((chosen, union));
            Ok(())
        });
        assert_eq!((result, found), (Ok(()), [(0b10101, 0b111)].into()));
    }
}
