//! The regions of a jigsaw, and the trades that shape them.
//!
//! The regions start as compact blocks, and neighbours trade cells along their border. A trade
//! never cuts a region in two or lets it enclose another, and is the less likely the more it
//! lengthens the borders, so the pieces interlock without fraying.

use alloc::vec;
use alloc::vec::Vec;

use crate::rng::{SeededRng, below};
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{Cell, Grid};

/// The region of the cells in the frame round the map.
const OUTSIDE: u8 = u8::MAX;
/// From a cell to the one below it.
const WIDTH: usize = 32;

/// For each part of a 3x3 square, as bits in reading order: whether the cells of it that share a
/// side with the middle one are in one unbroken run round that. A region of which this holds keeps
/// its form with or without the middle cell.
static TOUCHES_ONCE: [bool; 512] = {
    const CLOCKWISE: [usize; 8] = [1, 2, 5, 8, 7, 6, 3, 0];
    let (mut table, mut part) = ([false; 512], 0);
    while part < 512 {
        let (mut runs, mut turn) = (0, 0);
        while turn < 8 {
            let goes_on = part >> CLOCKWISE[(turn + 7) % 8] & part >> CLOCKWISE[(turn + 6) % 8];
            runs += part >> CLOCKWISE[turn] & !goes_on & 1;
            turn += 2;
        }
        table[part] = runs == 1;
        part += 1;
    }
    table
};

/// The region of each cell, in a frame one cell wide so that every cell has eight neighbours.
pub(super) struct Map {
    size: usize,
    regions: Vec<u8>,
    /// The cells of each region, one region after the other.
    members: Vec<usize>,
    /// For each region and row, the columns that it has.
    shapes: Vec<[u32; WIDTH]>,
}

impl Map {
    /// Cuts the grid into bands about as high as a square region would be, and reads each band
    /// column by column into regions.
    pub fn blocks(size: usize, is_transposed: bool) -> Self {
        let bands = size / size.isqrt();
        let mut members = Vec::with_capacity(size * size);
        for band in 0..bands {
            for column in 1..=size {
                for row in band * size / bands + 1..=(band + 1) * size / bands {
                    let (row, column) = [(row, column), (column, row)][usize::from(is_transposed)];
                    members.push(row * WIDTH + column);
                }
            }
        }
        let mut map = Self {
            size,
            regions: vec![OUTSIDE; (size + 2) * WIDTH],
            members,
            shapes: vec![[0; WIDTH]; size],
        };
        for place in 0..size * size {
            let (cell, region) = (map.members[place], (place / size) as u8);
            map.regions[cell] = region;
            map.toggle(cell, region);
        }
        map
    }

    /// Whether no region is a straight line, and at most a quarter of them are rectangles.
    pub fn looks_like_a_jigsaw(&self) -> bool {
        let mut rectangles = 0;
        for cells in self.members.chunks_exact(self.size) {
            let (mut rows, mut columns) = (0_u32, 0_u32);
            for cell in cells {
                rows |= 1 << (cell / WIDTH);
                columns |= 1 << (cell % WIDTH);
            }
            let (rows, columns) = (rows.count(), columns.count());
            if rows.min(columns) == 1 {
                return false;
            }
            rectangles += usize::from(rows * columns == self.size);
        }
        rectangles <= self.size / 4
    }

    /// The region of each cell, in reading order.
    pub fn labels(&self) -> Vec<u8> {
        let rows = self.regions.chunks(WIDTH).skip(1).take(self.size);
        rows.flat_map(|row| &row[1..=self.size]).copied().collect()
    }

    /// Tries to move a random cell to the region next to it, in return for one of that region's.
    pub fn trade(&mut self, rng: &mut SeededRng) {
        self.trade_among(|_, _| true, rng);
    }

    /// The same for two cells with one digit in `solution`, which thus stays a solution.
    pub fn trade_alike(&mut self, solution: &Grid, rng: &mut SeededRng) {
        let digit = |cell: usize| {
            solution.get(Cell::new(
                (cell / WIDTH - 1) as u8,
                (cell % WIDTH - 1) as u8,
            ))
        };
        self.trade_among(|one, other| one != other && digit(one) == digit(other), rng);
    }

    fn trade_among(&mut self, may_swap: impl Fn(usize, usize) -> bool, rng: &mut SeededRng) {
        let draw = below(rng, self.members.len() * 4);
        let (place, cell) = (draw / 4, self.members[draw / 4]);
        let (giver, taker) = (self.regions[cell], self.regions[sides(cell)[draw % 4]]);
        if taker == giver || taker == OUTSIDE || !self.can_move(cell, taker) {
            return;
        }
        let mut growth = self.hand_over(cell, taker);
        let (mut offers, mut offer_count) = ([0; 25], 0);
        for other in (0..self.size).map(|slot| usize::from(taker) * self.size + slot) {
            offers[offer_count] = other;
            offer_count += usize::from(
                may_swap(cell, self.members[other]) & self.can_move(self.members[other], giver),
            );
        }
        if offer_count > 0 {
            let other = offers[below(rng, offer_count)];
            growth += self.hand_over(self.members[other], giver);
            if growth <= 0 || below(rng, self.reluctance(growth.unsigned_abs())) < 16 {
                return self.members.swap(place, other);
            }
            self.hand_over(self.members[other], taker);
        }
        self.hand_over(cell, giver);
    }

    /// Sixteen times the odds against a trade that lengthens the borders by `growth` edges. Large
    /// regions have more ways to fray, so they are held back more.
    fn reluctance(&self, growth: u32) -> usize {
        (0..growth).fold(16, |odds, _| odds * (self.size + 36) / 32)
    }

    /// Gives `cell` to `taker`, and returns by how many edges that lengthens the borders.
    fn hand_over(&mut self, cell: usize, taker: u8) -> i32 {
        let sides = sides(cell).map(|side| self.regions[side]);
        let giver = core::mem::replace(&mut self.regions[cell], taker);
        self.toggle(cell, giver);
        self.toggle(cell, taker);
        let growth = |&side: &u8| i32::from(side == giver) - i32::from(side == taker);
        sides.iter().map(growth).sum()
    }

    #[inline]
    fn can_move(&self, cell: usize, taker: u8) -> bool {
        self.touches_once(cell, taker) & self.touches_once(cell, self.regions[cell])
    }

    #[inline]
    fn touches_once(&self, cell: usize, region: u8) -> bool {
        let rows = &self.shapes[usize::from(region)];
        let three = |down| rows[(cell / WIDTH + down - 1) % WIDTH] >> (cell % WIDTH - 1) & 0b111;
        TOUCHES_ONCE[(three(0) | three(1) << 3 | three(2) << 6) as usize]
    }

    /// Adds `cell` to the shape of `region`, or takes it away.
    #[inline]
    fn toggle(&mut self, cell: usize, region: u8) {
        self.shapes[usize::from(region)][cell / WIDTH] ^= 1 << (cell % WIDTH);
    }
}

/// The cells that share a side with `cell`, clockwise.
#[inline]
fn sides(cell: usize) -> [usize; 4] {
    [cell - WIDTH, cell + 1, cell + WIDTH, cell - 1]
}
