//! Where a box and a line meet, which is where a digit can be locked.

use alloc::vec::Vec;

use crate::sudoku::grid::{CellId, HouseId, HouseSet, Layout};

/// Two houses that share several cells.
pub struct Crossing {
    pub houses: HouseSet,
    pub shared: Vec<CellId>,
    /// The other cells of each.
    pub rests: [Vec<CellId>; 2],
}

pub fn crossings(layout: &Layout) -> Vec<Crossing> {
    let geometry = layout.geometry();
    let split = |house: HouseId, other: HouseId| -> (Vec<_>, Vec<_>) {
        (geometry.members(house).iter()).partition(|&&cell| geometry.is_in(cell, other))
    };
    let pairs = (geometry.boxes().iter())
        .flat_map(|one| geometry.lines().iter().map(move |other| (one, other)));
    let shares_several = |&(one, other): &(HouseId, HouseId)| {
        let cells = geometry.members(one).iter();
        cells.filter(|&&cell| geometry.is_in(cell, other)).count() > 1
    };
    let crossing = |(one, other)| {
        let (shared, rest) = split(one, other);
        Crossing {
            houses: HouseSet::from(one).with(other),
            shared,
            rests: [rest, split(other, one).1],
        }
    };
    pairs.filter(shares_several).map(crossing).collect()
}
