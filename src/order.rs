//! Stable sorting in little code.
//!
//! Each use of the standard sorts compiles to some 10 KB. Over this crate's many short lists, that
//! would be a seventh of its size and of its build time. Here all uses share one copy.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// Up to this length, insertion is the quickest way.
const SHORT: usize = 20;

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
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if self.len() > SHORT {
            let swaps = swaps(self.len(), &mut |a, b| compare(&self[a], &self[b]));
            return (swaps.iter().enumerate()).for_each(|(place, &other)| self.swap(place, other));
        }
        for mut place in 1..self.len() {
            while place > 0 && compare(&self[place - 1], &self[place]).is_gt() {
                self.swap(place - 1, place);
                place -= 1;
            }
        }
    }
}

/// For each place in turn, the one to swap it with so that the items end up in order.
fn swaps(len: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<_> = (0..len).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..len {
        // An item that stood before this place has been swapped onwards since.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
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
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            items.order_by_key(|item| item.0);
            assert_eq!(items, expected);
        }
    }
}
