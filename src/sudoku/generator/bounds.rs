//! Any range of numbers that an option is given, in one form.

use core::ops::{Bound, RangeInclusive};

/// The numbers between two bounds.
pub fn inclusive(start: Bound<usize>, end: Bound<usize>) -> RangeInclusive<usize> {
    let least = match start {
        Bound::Included(least) => least,
        Bound::Excluded(below) => below.saturating_add(1),
        Bound::Unbounded => 0,
    };
    match end {
        Bound::Included(most) => least..=most,
        Bound::Excluded(0) => least.max(1)..=0,
        Bound::Excluded(above) => least..=above - 1,
        Bound::Unbounded => least..=usize::MAX,
    }
}
