//! The places of one digit, and which of them see each other.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::OnceCell;

use super::Spots;
use super::placements::unplaceable;
use crate::sudoku::grid::{CellId, Digit, HouseId};
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::position::Position;

/// Where a digit may go. One with more than [`Spots::CAPACITY`] places, which only a large and nearly
/// empty grid has, gets an empty map and so takes no part in a pattern.
pub struct DigitMap {
    pub digit: Digit,
    /// The cell of each spot.
    cells: Vec<CellId>,
    /// The spot of each cell that is one.
    spots: Vec<Option<u8>>,
    /// The spots that each spot sees.
    peers: Vec<Spots>,
    /// The spots of each house.
    houses: Vec<Spots>,
    suspects: OnceCell<Spots>,
}

/// Places of one digit that are taken together: it is true if one of them is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub spots: Spots,
    /// The places that see all of them.
    pub seen: Spots,
}

impl Group {
    /// Whether two groups of one digit can't both be true.
    #[inline]
    pub fn excludes(&self, other: &Self) -> bool {
        other.spots.is_within(self.seen)
    }
}

impl DigitMap {
    pub fn new(position: Position<'_>, digit: Digit) -> Self {
        let geometry = position.geometry;
        let mut cells = Vec::with_capacity(4 * geometry.size());
        cells.extend(position.cells_where(|digits| digits.contains(digit)));
        if cells.len() > Spots::CAPACITY {
            cells.clear();
        }
        let mut map = Self {
            digit,
            spots: vec![None; geometry.cell_count()],
            peers: Vec::with_capacity(cells.len()),
            houses: vec![Spots::NONE; geometry.house_count()],
            suspects: OnceCell::new(),
            cells,
        };
        for (spot, &cell) in map.cells.iter().enumerate() {
            map.spots[cell.index()] = Some(spot as u8);
            for seat in geometry.house_seats(cell) {
                map.houses[seat.group()] = map.houses[seat.group()] | Spots::only(spot);
            }
        }
        for (spot, &cell) in map.cells.iter().enumerate() {
            let houses = geometry.house_seats(cell).iter();
            let mut peers = houses.fold(Spots::NONE, |all, it| all | map.houses[it.group()]);
            geometry.each_mate(cell, |mate| peers = peers | map.at(mate));
            map.peers.push(peers - Spots::only(spot));
        }
        map
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    #[inline]
    pub fn spot(&self, cell: CellId) -> Option<usize> {
        self.spots[cell.index()].map(usize::from)
    }

    /// The spot of `cell` as a set, which is empty if the digit can't go there.
    #[inline]
    pub fn at(&self, cell: CellId) -> Spots {
        self.spot(cell).map_or(Spots::NONE, Spots::only)
    }

    #[inline]
    pub fn cell(&self, spot: usize) -> CellId {
        self.cells[spot]
    }

    pub fn cells(&self, spots: Spots) -> impl Iterator<Item = CellId> + Clone {
        spots.iter().map(|spot| self.cell(spot))
    }

    #[inline]
    pub fn candidate(&self, spot: usize) -> Candidate {
        Candidate::new(self.cell(spot), self.digit)
    }

    pub fn candidates(&self, spots: Spots) -> impl Iterator<Item = Candidate> + Clone {
        spots.iter().map(|spot| self.candidate(spot))
    }

    #[inline]
    pub fn in_house(&self, house: HouseId) -> Spots {
        self.houses[house.index()]
    }

    /// The houses that lack the digit, with its places there.
    pub fn houses(&self) -> impl Iterator<Item = (HouseId, Spots)> + Clone {
        let all = self.houses.iter().enumerate();
        all.filter(|(_, spots)| !spots.is_empty())
            .map(|(house, &spots)| (HouseId::new(house), spots))
    }

    /// The houses in which it has just two places, with those.
    pub fn conjugate_pairs(&self) -> impl Iterator<Item = (HouseId, [usize; 2])> + Clone {
        (self.houses()).filter_map(|(house, spots)| Some((house, spots.pair()?)))
    }

    #[inline]
    pub fn peers(&self, spot: usize) -> Spots {
        self.peers[spot]
    }

    /// The places that see all of `spots`.
    #[inline]
    pub fn seen_by_all(&self, spots: Spots) -> Spots {
        (spots.iter()).fold(Spots::ALL, |seen, spot| seen & self.peers(spot))
    }

    #[inline]
    pub fn group(&self, spots: Spots) -> Group {
        let seen = self.seen_by_all(spots);
        Group { spots, seen }
    }

    /// No argument on this digit alone strikes out any other place.
    pub fn suspects(&self) -> Spots {
        *self.suspects.get_or_init(|| unplaceable(self))
    }
}
