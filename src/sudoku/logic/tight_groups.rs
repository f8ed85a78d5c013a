//! Searching small sets for those that have few members between them. This is the search behind
//! naked subsets, hidden subsets and fish alike, so it knows the sets only as bits.

use super::flow::Flow;
use crate::sudoku::bits::{SmallSet, ones};

/// Visits each way to choose `SIZE` of the `sets` so that together they have just `SIZE` members,
/// with the places of those chosen and those members. Sets of fewer than two are left out.
pub(super) fn tight_groups<const SIZE: usize, Places: SmallSet, Set: SmallSet>(
    sets: &[Set],
    mut visit: impl FnMut(Places, Set) -> Flow,
) -> Flow {
    let mut eligible = small_sets(sets, SIZE);
    while !eligible.has_at_most(SIZE - 1) {
        let first = eligible.trailing_zeros() as usize;
        eligible &= eligible - 1;
        let members = sets[first].bits();
        let fits =
            |other: usize| u32::from((members | sets[other].bits()).has_at_most(SIZE)) << other;
        let partners = ones(eligible).fold(0, |all, other| all | fits(other));
        if !partners.has_at_most(SIZE - 2) {
            let mut groups = Groups {
                sets,
                size: SIZE,
                visit: &mut visit,
            };
            groups.extend(partners, SIZE - 1, 1 << first, members)?;
        }
    }
    Ok(())
}

/// The same for groups of `size` that have one `fixed` set from elsewhere, and none of those in the
/// places that are `left_out`.
pub(super) fn tight_groups_with<Places: SmallSet, Set: SmallSet>(
    fixed: Set,
    size: usize,
    sets: &[Set],
    left_out: Places,
    mut visit: impl FnMut(Places, Set) -> Flow,
) -> Flow {
    let eligible = small_sets(sets, size) & !left_out.bits();
    Groups {
        sets,
        size,
        visit: &mut visit,
    }
    .extend(eligible, size - 1, 0, fixed.bits())
}

/// The places of the `sets` that have from two to `limit` members.
#[inline(always)]
fn small_sets<Set: SmallSet>(sets: &[Set], limit: usize) -> u32 {
    let is_small = |set: Set| set.has_several() & set.has_at_most(limit);
    let gather = |sets: &[Set]| {
        (sets.iter().zip(0..)).fold(0, |all, (&set, place)| {
            all | u32::from(is_small(set)) << place
        })
    };
    // The usual length is worth a loop that is unrolled.
    match sets.len() {
        9 => gather(&sets[..9]),
        _ => gather(sets),
    }
}

/// A search for groups of sets that have `size` members between them.
struct Groups<'a, Places, Set> {
    sets: &'a [Set],
    size: usize,
    visit: &'a mut dyn FnMut(Places, Set) -> Flow,
}

impl<Places: SmallSet, Set: SmallSet> Groups<'_, Places, Set> {
    /// Adds `more` of the `eligible` sets to those `chosen`, whose members are `union`.
    fn extend(&mut self, mut eligible: u32, more: usize, chosen: u32, union: u32) -> Flow {
        if more == 0 {
            return match union.count() == self.size {
                true => (self.visit)(Places::from_bits(chosen), Set::from_bits(union)),
                false => Ok(()),
            };
        }
        while !eligible.has_at_most(more - 1) {
            let next = eligible.trailing_zeros() as usize;
            eligible &= eligible - 1;
            let wider = union | self.sets[next].bits();
            if wider.count() <= self.size {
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
        let result = tight_groups::<3, u32, u32>(&sets, |chosen, union| {
            found.push((chosen, union));
            Ok(())
        });
        assert_eq!((result, found), (Ok(()), [(0b10101, 0b111)].into()));
    }
}
