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
use crate::sudoku::logic::sift::sift;
use crate::sudoku::logic::story::Story;

/// The most digits of a subset on a grid larger than 9x9, whose houses have too many to try all.
const MOST_DIGITS_IF_LARGE: usize = 5;

/// The most digits that a subset has beyond one for each cell. A Sue de Coq has use for two.
const MOST_SPARE: usize = 2;

/// Some blanks of a house, and their candidates.
#[derive(Clone, Copy, Debug, Default)]
pub struct Subset {
    pub seats: Seats,
    pub digits: DigitSet,
    /// The number of seats.
    pub size: usize,
}

/// For each house, the subsets that have one or two digits to spare.
pub fn subsets(position: Position<'_>, meter: &Meter<'_>) -> Result<Vec<Vec<Subset>>, OutOfBudget> {
    let (geometry, mut all) = (position.geometry, Vec::with_capacity(256));
    let fits = |digits: DigitSet| geometry.size() <= 9 || digits.has_at_most(MOST_DIGITS_IF_LARGE);
    let of_house = |house| {
        all.clear();
        all.push(Subset::default());
        let blanks = geometry.members(house).iter().enumerate();
        for (seat, &cell) in blanks.filter(|it| position.value(*it.1).is_none()) {
            for smaller in 0..all.len() {
                let grown = Subset {
                    seats: all[smaller].seats | Seats::from_bits(1 << seat),
                    digits: all[smaller].digits | position.digits(cell),
                    size: all[smaller].size + 1,
                };
                if fits(grown.digits) {
                    all.push(grown);
                }
            }
        }
        meter.spend(all.len() as u64)?;
        sift(&mut all, |it| {
            (1..=MOST_SPARE).contains(&it.digits.len().wrapping_sub(it.size))
        });
        Ok(all.clone())
    };
    geometry.houses().map(of_house).collect()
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
        subsets: &[Vec<Subset>],
    ) -> Vec<Self> {
        let geometry = position.geometry;
        let mapped = maps.iter().filter(|map| !map.is_empty());
        let mapped: DigitSet = mapped.map(|map| map.digit).collect();
        let mut found = Vec::new();
        for (house, subsets) in geometry.houses().zip(subsets) {
            for &subset in subsets.iter().filter(|it| it.digits.len() == it.size + 1) {
                let homes = geometry.shared_houses(geometry.cells_at(house, subset.seats));
                if homes.first() == Some(house) && subset.digits.is_subset(mapped) {
                    found.push((house, subset));
                }
            }
        }
        found.sort_by_key(|(_, subset)| subset.size);
        let set = |(house, subset)| Self::new(position, maps, house, subset);
        found.into_iter().map(set).collect()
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
