//! A layout's rules as flat tables.

use alloc::vec;
use alloc::vec::Vec;

use super::fact::STRIDE;
use super::implied;
use super::sum::Sum;
use crate::sudoku::grid::Layout;

/// A cell's place in a group: a house or a cage.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seat {
    /// Where the group's row starts in tables that are `STRIDE` wide.
    pub row: u16,
    /// Which of the group's cells it is.
    pub slot: u8,
}

/// A cell is in a row, a column and a region, and at most two diagonals, a window and a cage.
#[derive(Clone, Copy, Debug, Default)]
struct Seats {
    list: [Seat; 7],
    count: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Rules {
    pub size: usize,
    /// The number of groups that are houses. They come before the cages.
    pub house_count: usize,
    /// A row of cells for each group.
    group_cells: Vec<u16>,
    seats: Vec<Seats>,
    pub sums: Vec<Sum>,
    /// For each cell, a row of words with a bit for each sum that it is in.
    sums_of: Vec<u64>,
}

impl Rules {
    pub fn new(layout: &Layout) -> Self {
        let size = usize::from(layout.size());
        let houses = implied::houses(layout);
        let house_count = houses.len() / size;
        let mut rules = Self {
            size,
            house_count,
            group_cells: Vec::with_capacity((house_count + layout.cages().len()) * STRIDE),
            seats: vec![Seats::default(); layout.cell_count()],
            sums: Vec::new(),
            sums_of: Vec::new(),
        };
        for cells in houses.chunks_exact(size) {
            rules.add_group(cells);
        }
        let mut cells = Vec::new();
        for cage in layout.cages() {
            cells.clear();
            for &cell in cage.cells() {
                cells.push(layout.index(cell) as u16);
            }
            rules.add_group(&cells);
        }
        if !layout.cages().is_empty() {
            rules.add_sums(layout, &houses);
        }
        rules
    }

    #[inline(never)]
    fn add_group(&mut self, cells: &[u16]) {
        let row = self.group_cells.len() as u16;
        for (slot, &cell) in (0..).zip(cells) {
            let seats = &mut self.seats[usize::from(cell)];
            seats.list[usize::from(seats.count)] = Seat { row, slot };
            seats.count += 1;
            self.group_cells.push(cell);
        }
        self.group_cells.resize(usize::from(row) + STRIDE, 0);
    }

    fn add_sums(&mut self, layout: &Layout, houses: &[u16]) {
        let equations = implied::equations(layout, houses);
        let words = equations.len().div_ceil(64);
        self.sums_of = vec![0; self.cell_count() * words];
        self.sums.reserve_exact(equations.len());
        for (number, equation) in equations.into_iter().enumerate() {
            for term in &equation.terms {
                self.sums_of[term.cell() * words + number / 64] |= 1 << (number % 64);
            }
            let sum = Sum::new(equation, self);
            self.sums.push(sum);
        }
    }

    /// A bit for each sum that `cell` is in.
    #[inline]
    pub fn sums_of(&self, cell: usize) -> &[u64] {
        let words = self.sums.len().div_ceil(64);
        &self.sums_of[cell * words..][..words]
    }

    #[inline]
    pub fn cell_count(&self) -> usize {
        self.seats.len()
    }

    #[inline]
    pub fn group_count(&self) -> usize {
        self.group_cells.len() / STRIDE
    }

    /// The set of all digits, which is also that of all slots of a house.
    #[inline]
    pub fn all(&self) -> u32 {
        (1 << self.size) - 1
    }

    #[inline]
    pub fn seats(&self, cell: usize) -> &[Seat] {
        let seats = &self.seats[cell];
        &seats.list[..usize::from(seats.count)]
    }

    /// The seats of `cell` in houses, without that in a cage.
    #[inline]
    pub fn house_seats(&self, cell: usize) -> impl Iterator<Item = Seat> {
        let seats = self.seats(cell).iter().copied();
        seats.filter(|seat| usize::from(seat.row) < self.house_count * STRIDE)
    }

    #[inline]
    pub fn cell_in(&self, row: u16, slot: usize) -> usize {
        usize::from(self.group_cells[usize::from(row) + slot])
    }

    /// The slot of `cell` in the group at `row`, if it has one.
    #[inline(never)]
    pub fn slot_in(&self, row: u16, cell: usize) -> Option<u8> {
        let seat = self.seats(cell).iter().find(|seat| seat.row == row)?;
        Some(seat.slot)
    }

    pub fn sees(&self, one: usize, other: usize) -> bool {
        let shared = |seat: &Seat| self.slot_in(seat.row, other).is_some();
        self.seats(one).iter().any(shared)
    }
}
