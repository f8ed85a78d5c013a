//! Filtering a list in a hot loop.

use alloc::vec::Vec;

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

/// Makes `items` those of the `count` offered that come with `true`, likewise.
#[inline(always)]
pub(super) fn sift_into<T: Copy + Default>(
    items: &mut Vec<T>,
    offered: impl Iterator<Item = (T, bool)>,
    count: usize,
) {
    items.resize(count, T::default());
    let mut kept = 0;
    for (item, is_kept) in offered {
        items[kept] = item;
        kept += usize::from(is_kept);
    }
    items.truncate(kept);
}
