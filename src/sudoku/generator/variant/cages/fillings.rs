//! Which pencil marks of a cage are in some way to make its sum. Bit 0 of a set is the digit 1.

use crate::sudoku::bits::at_most;

/// Adds to `kept` the marks that are in a choice of different digits, none of them `taken`, that
/// makes `total` when each is counted from 0. Returns the digits that all such choices have, with
/// those taken, or `None` if there is no choice.
pub(super) fn support(marks: &[u32], total: u32, taken: u32, kept: &mut [u32]) -> Option<u32> {
    if let &[one, other] = marks {
        // Each digit goes with its mirror image about half the total, which itself has no partner.
        let partners = |set: u32| (u64::from(set).reverse_bits() >> (63 - total.min(63))) as u32;
        let half = u32::from(total.is_multiple_of(2)) << (total / 2).min(31);
        let ones = one & !taken & !half & partners(other & !taken);
        let others = partners(ones);
        kept[0] |= ones;
        kept[1] |= others;
        let both = ones | others;
        let is_only_pair = at_most(both, 2);
        return (ones != 0).then_some(if is_only_pair { taken | both } else { taken });
    }
    let Some((first, rest)) = marks.split_first() else {
        return (total == 0).then_some(taken);
    };
    let mut needed = None;
    for digit in each_of(first & !taken) {
        let Some(left) = total.checked_sub(digit.trailing_zeros()) else {
            break;
        };
        if let Some(digits) = support(rest, left, taken | digit, &mut kept[1..]) {
            kept[0] |= digit;
            needed = Some(needed.unwrap_or(!0) & digits);
        }
    }
    needed
}

/// Each member of `set` as a set of its own, from the lowest.
#[inline]
pub(super) fn each_of(mut set: u32) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::{below, seeded};
    use alloc::vec;
    use alloc::vec::Vec;

    /// Every choice of one digit from each set.
    fn choices(marks: &[u32]) -> Vec<Vec<u32>> {
        let Some((&last, rest)) = marks.split_last() else {
            return vec![Vec::new()];
        };
        let extended = |start: Vec<u32>| each_of(last).map(move |it| [&start[..], &[it]].concat());
        choices(rest).into_iter().flat_map(extended).collect()
    }

    #[test]
    fn support_agrees_with_trying_every_choice() {
        let rng = &mut seeded(1);
        for round in 0..600 {
            let (cells, size) = (1 + round % 4, [6, 9, 25][round % 3]);
            let mut set = || (below(rng, 1 << size) & below(rng, 1 << size)) as u32;
            let marks: Vec<_> = (0..cells).map(|_| set()).collect();
            let total = below(rng, cells * size) as u32;
            let (mut expected, mut needed) = (vec![0; cells], None);
            for choice in choices(&marks) {
                let digits = choice.iter().fold(0, |all, digit| all | digit);
                let sum: u32 = choice.iter().map(|digit| digit.ilog2()).sum();
                if sum == total && digits.count_ones() as usize == cells {
                    (expected.iter_mut().zip(choice)).for_each(|(kept, digit)| *kept |= digit);
                    needed = Some(needed.unwrap_or(!0) & digits);
                }
            }
            let mut kept = vec![0; cells];
            assert_eq!(support(&marks, total, 0, &mut kept), needed);
            assert_eq!(kept, expected);
        }
    }
}
