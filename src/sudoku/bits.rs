//! Walking the members of a set that is kept as a machine word.

/// The places of the ones in `set`, from the lowest.
#[inline]
pub(super) fn ones(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

/// The same for a wide set.
#[inline]
pub(super) fn wide_ones(mut set: u128) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}
