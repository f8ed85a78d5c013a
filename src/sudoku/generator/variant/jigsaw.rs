//! Random jigsaw regions, with a solution.
//!
//! The regions start as compact blocks, and neighbours trade cells along their border. A trade
//! never cuts a region in two or lets it enclose another, and is the less likely the more it
//! lengthens the borders, so the pieces interlock without fraying. Many maps have no solution,
//! above all small ones; a map that the [`walk`] does not soon fill is traded on.

use alloc::vec;
use alloc::vec::Vec;

use rand::Rng;

use super::{sound_rng, walk};
use crate::budget::{Budget, OutOfBudget};
use crate::rng::{SeededRng, below};
use crate::sudoku::bits::count;
use crate::sudoku::grid::{Grid, Layout};

/// The trades that are tried for each cell, at first and after a map is turned down.
const FIRST_TRADES: usize = 24;
const LATER_TRADES: usize = 2;
/// The region of the cells in the frame round the map.
const OUTSIDE: u8 = u8::MAX;

/// A full grid whose layout is a random jigsaw of connected regions. `size` is from 4 to 25.
pub(crate) fn random_jigsaw(
    size: u8,
    diagonals: bool,
    rng: &mut dyn Rng,
    budget: &mut Budget,
) -> Result<Grid, OutOfBudget> {
    let rng = &mut sound_rng(rng);
    let mut map = Map::blocks(size.into(), below(rng, 2) == 0);
    let mut trades = FIRST_TRADES;
    loop {
        budget.spend(1)?;
        for _ in 0..trades * map.size * map.size {
            map.trade(rng);
        }
        trades = LATER_TRADES;
        let Some(mut layout) = map.layout() else {
            continue;
        };
        if diagonals {
            layout = layout.with_diagonals();
        }
        let board = Grid::empty(layout).candidates();
        // That is enough for most maps that have a solution at all.
        let moves = u32::from(size).pow(4);
        if let Some(grid) = walk::complete(&board, moves, rng, budget)? {
            return Ok(grid);
        }
    }
}

/// The region of each cell, in a frame one cell wide so that every cell has eight neighbours.
struct Map {
    size: usize,
    regions: Vec<u8>,
    /// The cells of each region, one region after the other.
    members: Vec<usize>,
}

impl Map {
    /// Cuts the grid into bands about as high as a square region would be, and reads each band
    /// column by column into regions.
    fn blocks(size: usize, is_transposed: bool) -> Self {
        let bands = size / size.isqrt();
        let mut members = Vec::with_capacity(size * size);
        for band in 0..bands {
            for column in 1..=size {
                for row in band * size / bands + 1..=(band + 1) * size / bands {
                    let (row, column) = [(row, column), (column, row)][usize::from(is_transposed)];
                    members.push(row * (size + 2) + column);
                }
            }
        }
        let mut regions = vec![OUTSIDE; (size + 2).pow(2)];
        for (place, &cell) in members.iter().enumerate() {
            regions[cell] = (place / size) as u8;
        }
        Self {
            size,
            regions,
            members,
        }
    }

    /// The layout, unless it hardly looks like a jigsaw: a region is a straight line, or more than
    /// a quarter of them are rectangles.
    fn layout(&self) -> Option<Layout> {
        let width = self.size + 2;
        let mut rectangles = 0;
        for cells in self.members.chunks_exact(self.size) {
            let (mut rows, mut columns) = (0, 0);
            for cell in cells {
                rows |= 1 << (cell / width);
                columns |= 1 << (cell % width);
            }
            let (rows, columns) = (count(rows), count(columns));
            if rows.min(columns) == 1 {
                return None;
            }
            rectangles += usize::from(rows * columns == self.size);
        }
        let mut labels = self.regions.clone();
        labels.retain(|&region| region != OUTSIDE);
        (rectangles <= self.size / 4).then(|| Layout::jigsaw(&labels).ok())?
    }

    /// Tries to move a random cell to the region next to it, in return for one of that region's.
    fn trade(&mut self, rng: &mut SeededRng) {
        let draw = below(rng, self.members.len() * 4);
        let (place, cell) = (draw / 4, self.members[draw / 4]);
        let (giver, taker) = (self.regions[cell], self.regions[self.sides(cell)[draw % 4]]);
        if taker == giver || taker == OUTSIDE || !self.can_move(cell, taker) {
            return;
        }
        let mut growth = self.hand_over(cell, taker);
        let (mut offers, mut offer_count) = ([0; 25], 0);
        for other in (0..self.size).map(|slot| usize::from(taker) * self.size + slot) {
            offers[offer_count] = other;
            offer_count += usize::from(self.can_move(self.members[other], giver));
        }
        if offer_count > 0 {
            let other = offers[below(rng, offer_count)];
            growth += self.hand_over(self.members[other], giver);
            if growth <= 0 || below(rng, self.reluctance(growth.unsigned_abs())) < 16 {
                return self.members.swap(place, other);
            }
            self.regions[self.members[other]] = taker;
        }
        self.regions[cell] = giver;
    }

    /// Sixteen times the odds against a trade that lengthens the borders by `growth` edges. Large
    /// regions have more ways to fray, so they are held back more.
    fn reluctance(&self, growth: u32) -> usize {
        (0..growth).fold(16, |odds, _| odds * (self.size + 36) / 32)
    }

    /// Gives `cell` to `taker`, and returns by how many edges that lengthens the borders.
    #[inline(never)]
    fn hand_over(&mut self, cell: usize, taker: u8) -> i32 {
        let sides = self.sides(cell).map(|side| self.regions[side]);
        let giver = core::mem::replace(&mut self.regions[cell], taker);
        let growth = |&side: &u8| i32::from(side == giver) - i32::from(side == taker);
        sides.iter().map(growth).sum()
    }

    #[inline]
    fn can_move(&self, cell: usize, taker: u8) -> bool {
        self.touches_once(cell, taker) && self.touches_once(cell, self.regions[cell])
    }

    /// Whether the cells of `region` that share a side with `cell` are in one unbroken run of its
    /// eight neighbours. The region then keeps its form with or without the cell.
    #[inline]
    fn touches_once(&self, cell: usize, region: u8) -> bool {
        let is_in = |cell: usize| self.regions[cell] == region;
        let sides = self.sides(cell);
        let starts_run = |&turn: &usize| {
            let (side, before) = (sides[turn], sides[(turn + 3) % 4]);
            is_in(side) && !(is_in(before) && is_in(side + before - cell))
        };
        (0..4).filter(starts_run).count() == 1
    }

    /// The cells that share a side with `cell`, clockwise.
    #[inline]
    fn sides(&self, cell: usize) -> [usize; 4] {
        let width = self.size + 2;
        [cell - width, cell + 1, cell + width, cell - 1]
    }
}
