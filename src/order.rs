//! Stable sorting in little code.
//!
//! Each use of the standard sorts compiles to some 10 KB. Over this crate's many short lists, that
//! would be a seventh of its size and of its build time. Here all uses share one copy.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// Up to this length, insertion is the quickest way.
const SHORT: usize = 12;

/// `sort`, `sort_by` and `sort_by_key` under other names.
pub(crate) trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering) {
        if self.len() > 1 {
            sort(self.len(), &mut (self, compare));
        }
    }
}

/// All that sorting needs to know of a list.
trait List {
    fn is_above(&mut self, one: usize, other: usize) -> bool;
    fn swap(&mut self, one: usize, other: usize);
}

impl<T, F: FnMut(&T, &T) -> Ordering> List for (&mut [T], F) {
    fn is_above(&mut self, one: usize, other: usize) -> bool {
        self.1(&self.0[one], &self.0[other]).is_gt()
    }

    fn swap(&mut self, one: usize, other: usize) {
        self.0.swap(one, other);
    }
}

#[inline(never)]
fn sort(len: usize, list: &mut dyn List) {
    if len <= SHORT {
        return insertion_sort(len, list);
    }
    let mut sources: Vec<_> = (0..len).collect();
    merge_sort(&mut sources, &mut Vec::new(), list);
    for place in 0..len {
        // An item that stood before this place has been swapped onwards since.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
        list.swap(place, sources[place]);
    }
}

#[inline]
fn insertion_sort(len: usize, list: &mut (impl List + ?Sized)) {
    for mut place in 1..len {
        while place > 0 && list.is_above(place - 1, place) {
            list.swap(place - 1, place);
            place -= 1;
        }
    }
}

/// Puts `places` in the order of the items that `list` has there.
fn merge_sort(places: &mut [usize], spare: &mut Vec<usize>, list: &mut dyn List) {
    if places.len() < 2 {
        return;
    }
    let half = places.len() / 2;
    merge_sort(&mut places[..half], spare, list);
    merge_sort(&mut places[half..], spare, list);
    spare.clear();
    spare.extend_from_slice(&places[..half]);
    let (mut done, mut right) = (0, half);
    for &left in &*spare {
        while right < places.len() && list.is_above(left, places[right]) {
            places[done] = places[right];
            (done, right) = (done + 1, right + 1);
        }
        places[done] = left;
        done += 1;
    }
}

/// An insertion sort with no call for each comparison: for short lists in a hot loop.
#[inline]
pub(crate) fn order_few_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let compare = |one: &T, other: &T| key(one).cmp(&key(other));
    insertion_sort(items.len(), &mut (items, compare));
}

/// Sorts `items` and drops the repeats.
#[inline(never)]
pub(crate) fn tidy<T: Ord>(items: &mut Vec<T>) {
    items.order();
    items.dedup();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::{below, seeded};

    #[test]
    fn the_order_is_that_of_the_standard_stable_sort() {
        let mut rng = seeded(1);
        for len in 0..300 {
            let mut items: Vec<_> = (0..len).map(|id| (below(&mut rng, 12), id)).collect();
            let (mut expected, mut few) = (items.clone(), items.clone());
            expected.sort_by_key(|item| item.0);
            items.order_by_key(|item| item.0);
            order_few_by_key(&mut few, |item| item.0);
            assert_eq!((&items, &few), (&expected, &expected));
        }
    }
}
