//! A layout as the techniques look it up. Cells, houses and digits are indices from 0, and a
//! cell's place within a house is its *seat*.

use alloc::borrow::Cow;
use alloc::vec;
use alloc::vec::Vec;

use super::bits::{ones, wide_ones};
use crate::sudoku::grid::{Cell, House, Layout};

/// A bit for each house. The largest layout, 25x25 with diagonals and windows, has 93.
pub(super) type HouseSet = u128;

/// Where a cell sits in one of its houses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seat {
    house: u8,
    seat: u8,
}

impl Seat {
    #[inline]
    pub fn house(self) -> usize {
        self.house.into()
    }

    /// The seat as a set of one.
    #[inline]
    pub fn bit(self) -> u32 {
        1 << (self.seat % 32)
    }
}

/// All that a cell belongs to.
#[derive(Clone, Copy, Debug)]
struct Site {
    houses: HouseSet,
    /// Box, row and column, then any diagonals and window.
    seats: [Seat; 6],
    seat_count: u8,
    cage: Option<core::num::NonZeroU16>,
}

impl Site {
    const NOWHERE: Self = Self {
        houses: 0,
        seats: [Seat { house: 0, seat: 0 }; 6],
        seat_count: 0,
        cage: None,
    };
}

/// Cells whose digits differ and add up to `sum`.
#[derive(Clone, Debug)]
pub(super) struct CageCells {
    pub cells: Vec<usize>,
    pub sum: usize,
}

/// Cells whose sum follows from the total of some houses and the cages there.
#[derive(Clone, Debug)]
pub(super) struct Overhang {
    pub houses: HouseSet,
    pub cells: Vec<usize>,
    pub sum: usize,
    /// Whether the cells are inside the houses or outside.
    pub is_inside: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Geometry {
    pub layout: Layout,
    pub size: usize,
    /// Boxes, regions and windows.
    pub boxes: HouseSet,
    /// Rows, columns and diagonals.
    pub lines: HouseSet,
    pub cages: Vec<CageCells>,
    /// Empty until the rule of 45 has been asked for.
    pub overhangs: Vec<Overhang>,
    house_count: usize,
    /// The cell in each seat of each house.
    members: Cow<'static, [u16]>,
    sites: Cow<'static, [Site]>,
}

static CLASSIC: ([u16; 27 * 9], [Site; 81]) = {
    let mut members = [0; 27 * 9];
    let mut index = 0;
    while index < 81 {
        let (house, seat) = (index as u16 / 9, index as u16 % 9);
        members[index] = house * 9 + seat;
        members[index + 81] = seat * 9 + house;
        members[index + 162] = (house / 3 * 3 + seat / 3) * 9 + house % 3 * 3 + seat % 3;
        index += 1;
    }
    let mut sites = [Site::NOWHERE; 81];
    seat_cells(&members, 9, &mut sites);
    (members, sites)
};

const fn seat_cells(members: &[u16], size: usize, sites: &mut [Site]) {
    let mut index = 0;
    while index < members.len() {
        let (house, seat) = ((index / size) as u8, (index % size) as u8);
        let site = &mut sites[members[index] as usize];
        // The box moves ahead of the row and the column: players look there first.
        let slot = [1, 2, 0, 3, 4, 5][site.seat_count as usize];
        site.seats[slot] = Seat { house, seat };
        site.seat_count += 1;
        site.houses |= 1 << house;
        index += 1;
    }
}

impl Geometry {
    pub fn new(layout: &Layout) -> Self {
        let mut geometry = Self {
            layout: layout.clone(),
            size: layout.size().into(),
            boxes: 0x1FF << 18,
            lines: (1 << 18) - 1,
            cages: Vec::new(),
            overhangs: Vec::new(),
            house_count: layout.houses().len(),
            members: Cow::Borrowed(&CLASSIC.0),
            sites: Cow::Borrowed(&CLASSIC.1),
        };
        if !layout.is_classic() {
            geometry.survey(layout);
        }
        geometry
    }

    fn survey(&mut self, layout: &Layout) {
        (self.boxes, self.lines) = (0, 0);
        for (index, house) in layout.houses().iter().enumerate() {
            match house {
                House::Row(_) | House::Column(_) | House::Diagonal(_) => self.lines |= 1 << index,
                _ => self.boxes |= 1 << index,
            }
        }
        let members = layout.house_indices();
        let mut sites = vec![Site::NOWHERE; layout.cell_count()];
        seat_cells(&members, self.size, &mut sites);
        for (number, cage) in (1..).zip(layout.cages()) {
            let cells: Vec<_> = cage.cells().iter().map(|&at| layout.index(at)).collect();
            for &cell in &cells {
                sites[cell].cage = core::num::NonZeroU16::new(number);
            }
            let sum = cage.sum().into();
            self.cages.push(CageCells { cells, sum });
        }
        (self.members, self.sites) = (members.into(), sites.into());
    }

    #[inline]
    pub fn cell_count(&self) -> usize {
        self.sites.len()
    }

    #[inline]
    pub fn house_count(&self) -> usize {
        self.house_count
    }

    /// Every digit, or every seat of a house.
    #[inline]
    pub fn full_set(&self) -> u32 {
        (1 << self.size) - 1
    }

    /// Those of `houses` that exist, boxes first.
    #[inline]
    pub fn boxes_first(&self, houses: HouseSet) -> impl Iterator<Item = usize> + use<> {
        let (mut left, mut later) = (houses & self.boxes, houses & self.lines);
        core::iter::from_fn(move || {
            if left == 0 {
                (left, later) = (later, 0);
            }
            let house = wide_ones(left).next()?;
            left &= left - 1;
            Some(house)
        })
    }

    #[inline]
    pub fn is_box(&self, house: usize) -> bool {
        self.boxes >> house & 1 != 0
    }

    /// The cell in each seat of `house`.
    #[inline]
    pub fn members(&self, house: usize) -> &[u16] {
        &self.members[house * self.size..][..self.size]
    }

    #[inline]
    pub fn member(&self, house: usize, seat: usize) -> usize {
        self.members[house * self.size + seat].into()
    }

    /// The cells in some `seats` of a house.
    #[inline]
    pub fn cells_at(&self, house: usize, seats: u32) -> impl Iterator<Item = usize> + Clone {
        ones(seats).map(move |seat| self.member(house, seat))
    }

    #[inline]
    pub fn seats(&self, cell: usize) -> &[Seat] {
        let site = &self.sites[cell];
        &site.seats[..site.seat_count.into()]
    }

    /// Visits the [`seats`](Self::seats) of a cell, with no loop for the three that every cell has.
    #[inline(always)]
    pub fn each_seat(&self, cell: usize, mut visit: impl FnMut(Seat)) {
        let site = &self.sites[cell];
        visit(site.seats[0]);
        visit(site.seats[1]);
        visit(site.seats[2]);
        for &seat in &site.seats[3..site.seat_count.into()] {
            visit(seat);
        }
    }

    /// The seat of `cell` in `house` as a set, which is empty if the cell is elsewhere.
    #[inline]
    pub fn seat_in(&self, house: usize, cell: usize) -> u32 {
        let seat = self.seats(cell).iter().find(|seat| seat.house() == house);
        seat.map_or(0, |seat| seat.bit())
    }

    #[inline]
    pub fn houses_of(&self, cell: usize) -> HouseSet {
        self.sites[cell].houses
    }

    /// The houses that hold all of `cells`.
    #[inline]
    pub fn shared_houses(&self, cells: impl Iterator<Item = usize>) -> HouseSet {
        cells.fold(!0, |shared, cell| shared & self.houses_of(cell))
    }

    #[inline]
    pub fn is_in(&self, cell: usize, house: usize) -> bool {
        self.houses_of(cell) >> house & 1 != 0
    }

    /// The index of the cage that `cell` is in.
    #[inline]
    pub fn cage_of(&self, cell: usize) -> Option<usize> {
        self.sites[cell]
            .cage
            .map(|number| usize::from(number.get() - 1))
    }

    /// The cells of the cage that `cell` is in, itself included.
    #[inline]
    pub fn cage_mates(&self, cell: usize) -> &[usize] {
        self.cage_of(cell)
            .map_or(&[], |cage| &self.cages[cage].cells)
    }

    /// A *group* is a house or a cage: cells whose digits differ. The houses come first.
    #[inline]
    pub fn group_count(&self) -> usize {
        self.house_count + self.cages.len()
    }

    #[inline(always)]
    pub fn each_group(&self, cell: usize, mut visit: impl FnMut(usize)) {
        self.each_seat(cell, |seat| visit(seat.house()));
        if let Some(cage) = self.cage_of(cell) {
            visit(self.house_count + cage);
        }
    }

    /// Whether two different cells share a house or a cage.
    #[inline]
    pub fn sees(&self, one: usize, other: usize) -> bool {
        let (a, b) = (&self.sites[one], &self.sites[other]);
        (one != other) & ((a.houses & b.houses != 0) | (a.cage.is_some() & (a.cage == b.cage)))
    }

    #[inline(never)]
    pub fn cell(&self, cell: usize) -> Cell {
        self.layout.cell_at(cell)
    }

    pub fn house(&self, house: usize) -> House {
        self.layout.houses()[house]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_constant_classic_tables_equal_the_surveyed_ones() {
        let constant = Geometry::new(&Layout::CLASSIC);
        let mut surveyed = constant.clone();
        surveyed.survey(&Layout::CLASSIC);
        assert_eq!(
            alloc::format!("{surveyed:?}"),
            alloc::format!("{constant:?}")
        );
    }
}
