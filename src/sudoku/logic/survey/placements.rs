//! A quick test that spares most searches on one digit. A place that is part of some way to give the
//! digit to every house can't be struck out by a fish, a colouring or a chain on that digit.

use alloc::vec::Vec;

use super::{DigitMap, Spots};

/// The choices that are tried for one place, after which it counts as unplaceable.
const MOST_TRIES: u32 = 200;

/// The places for which no such way is found.
pub fn unplaceable(map: &DigitMap) -> Spots {
    let houses: Vec<_> = map.houses().map(|(_, spots)| spots).collect();
    let all = houses.iter().fold(Spots::NONE, |all, &spots| all | spots);
    let mut search = Search {
        map,
        houses: &houses,
        tries_left: 0,
    };
    let mut unplaced = all;
    for spot in all.iter() {
        if unplaced.meets(Spots::only(spot)) {
            search.tries_left = MOST_TRIES;
            let way = search.complete(Spots::only(spot), all - map.peers(spot));
            unplaced = unplaced - way.unwrap_or_default();
        }
    }
    unplaced
}

struct Search<'a> {
    map: &'a DigitMap,
    houses: &'a [Spots],
    tries_left: u32,
}

impl Search<'_> {
    /// Adds to `chosen` from the `open` places, which see none of those, until each house has one.
    fn complete(&mut self, chosen: Spots, open: Spots) -> Option<Spots> {
        self.tries_left = self.tries_left.checked_sub(1)?;
        let unserved = self.houses.iter().filter(|house| !house.meets(chosen));
        let mut choices = unserved.map(|&house| house & open);
        let Some(first) = choices.clone().next() else {
            return Some(chosen);
        };
        let narrowest = choices.find(|spots| !spots.has_several()).unwrap_or(first);
        (narrowest.iter())
            .find_map(|spot| self.complete(chosen | Spots::only(spot), open - self.map.peers(spot)))
    }
}
