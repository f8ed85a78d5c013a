//! Almost locked sets: so many cells of a house with one more candidate between them. Such a set
//! lacks just one of its digits, so if it loses any, it holds all the others.

use alloc::vec::Vec;

use super::{DigitMap, Group, Spots};
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{CellId, Digit, DigitSet, Geometry, HouseId, Seats};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::AlmostLockedSet;
use crate::sudoku::logic::story::Story;

/// The most digits of a subset on a grid larger than 9x9, whose houses have too many to try all.
const MOST_DIGITS_IF_LARGE: usize = 5;

/// Some blanks of a house, and their candidates.
#[derive(Clone, Copy, Debug, Default)]
pub struct Subset {
    pub seats: Seats,
    pub digits: DigitSet,
    /// The number of seats.
    pub size: usize,
}

/// The subsets of `house` that have no more than `spare` digits beyond one for each cell.
pub fn subsets(
    position: Position<'_>,
    house: HouseId,
    spare: usize,
    meter: &Meter<'_>,
) -> Result<Vec<Subset>, OutOfBudget> {
    let most_digits = match position.geometry.size() {
        size @ ..=9 => size,
        _ => MOST_DIGITS_IF_LARGE,
    };
    let mut all = Vec::with_capacity(64);
    all.push(Subset::default());
    for (seat, &cell) in position.geometry.members(house).iter().enumerate() {
        let own = position.digits(cell);
        for smaller in 0..if own.is_empty() { 0 } else { all.len() } {
            let Subset {
                seats,
                digits,
                size,
            } = all[smaller];
            if (digits | own).len() <= most_digits {
                all.push(Subset {
                    seats: seats | Seats::from_bits(1 << seat),
                    digits: digits | own,
                    size: size + 1,
                });
            }
        }
    }
    meter.spend(all.len() as u64)?;
    all.retain(|it| (it.size + 1..=it.size + spare).contains(&it.digits.len()));
    Ok(all)
}

/// An almost locked set.
#[derive(Debug)]
pub struct Set {
    house: HouseId,
    seats: Seats,
    pub size: usize,
    pub digits: DigitSet,
    /// For each digit of the grid, its places in the set.
    groups: Vec<Group>,
}

impl Set {
    /// From the smallest. One that lies in two houses comes once.
    pub(super) fn all(
        position: Position<'_>,
        maps: &[DigitMap],
        meter: &Meter<'_>,
    ) -> Result<Vec<Self>, OutOfBudget> {
        let geometry = position.geometry;
        let mapped = maps.iter().filter(|map| !map.is_empty());
        let mapped: DigitSet = mapped.map(|map| map.digit).collect();
        let mut found = Vec::new();
        for house in geometry.houses() {
            for subset in subsets(position, house, 1, meter)? {
                let homes = geometry.shared_houses(geometry.cells_at(house, subset.seats));
                if homes.first() == Some(house) && subset.digits.is_subset(mapped) {
                    found.push((house, subset));
                }
            }
        }
        found.sort_by_key(|(_, subset)| subset.size);
        let set = |(house, subset)| Self::new(position, maps, house, subset);
        Ok(found.into_iter().map(set).collect())
    }

    fn new(position: Position<'_>, maps: &[DigitMap], house: HouseId, subset: Subset) -> Self {
        let absent = Group {
            spots: Spots::NONE,
            seen: Spots::ALL,
        };
        let mut groups = alloc::vec![absent; maps.len()];
        for cell in position.geometry.cells_at(house, subset.seats) {
            for digit in position.digits(cell) {
                let (map, group) = (&maps[digit.index()], &mut groups[digit.index()]);
                if let Some(spot) = map.spot(cell) {
                    group.spots = group.spots | Spots::only(spot);
                    group.seen = group.seen & map.peers(spot);
                }
            }
        }
        Self {
            house,
            seats: subset.seats,
            size: subset.size,
            digits: subset.digits,
            groups,
        }
    }

    /// The places in it of one of its digits.
    #[inline]
    pub fn group(&self, digit: Digit) -> &Group {
        &self.groups[digit.index()]
    }

    pub fn cells(&self, geometry: &Geometry) -> impl Iterator<Item = CellId> {
        geometry.cells_at(self.house, self.seats)
    }

    /// The digits of both sets that only one of them can hold: their *restricted commons*.
    #[inline]
    pub fn links_to(&self, other: &Self) -> DigitSet {
        let common = (self.digits & other.digits).iter();
        (common.filter(|&digit| self.group(digit).excludes(other.group(digit)))).collect()
    }

    pub fn tell(&self, story: &mut Story<'_>) -> AlmostLockedSet {
        AlmostLockedSet {
            house: story.position.geometry.house(self.house),
            cells: story.cells(self.cells(story.position.geometry), self.digits),
            digits: self.digits,
        }
    }
}
