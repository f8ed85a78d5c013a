//! Filling a grid by local search.
//!
//! Backtracking drowns in a large, empty jigsaw, but a random walk over partial grids does not.
//! The grid never breaks a rule; it only has *gaps*: cells without a digit, and digits missing from
//! a house. A move picks a gap and closes it with the placement that leaves the fewest gaps, after
//! evicting the digits in its way. Most moves just shift gaps about, until two meet and cancel. A
//! move that makes more gaps is seldom taken, and an evicted digit may not return at once.

use alloc::vec;
use alloc::vec::Vec;

use rand::Rng;

use crate::budget::{Budget, OutOfBudget};
use crate::rng::{Dice, SeededRng};
use crate::sudoku::grid::{Candidates, Grid};
use crate::sudoku::solver::general;

/// One in this many moves that make things worse is taken.
const SETBACK_ODDS: usize = 20;
/// An evicted digit stays out of its cell for this many moves, and up to two more.
const BAN: u32 = 2;
/// The holder of a need that is a gap.
const NOBODY: u16 = u16::MAX;

/// A random solution of `board`, whose cages are ignored, or `None` if `moves` moves find none.
/// Each move costs a step.
pub(super) fn complete(
    board: &Candidates,
    moves: u32,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<Grid>, OutOfBudget> {
    let mut walk = Walk::new(board);
    for now in 0..moves {
        if walk.gaps.is_empty() {
            let mut grid = Grid::empty(board.layout().clone());
            for (value, &digit) in grid.values_mut().iter_mut().zip(&walk.digits) {
                *value = digit + 1;
            }
            return Ok(Some(grid));
        }
        budget.spend(1)?;
        walk.step(now, &mut Dice(rng.next_u64()));
    }
    Ok(None)
}

/// The houses of a cell: a row, a column, a region, and at most two diagonals and a window.
#[derive(Clone, Copy, Default)]
struct Houses {
    /// The number of each one's need for the first digit.
    needs: [u16; 6],
    count: u8,
}

impl Houses {
    #[inline]
    fn needs(&self, digit: usize) -> impl Iterator<Item = usize> {
        let needs = self.needs[..self.count.into()].iter();
        needs.map(move |&first| usize::from(first) + digit)
    }

    /// The same, and then that of the `cell` itself.
    #[inline]
    fn needs_with(self, cell: usize, digit: usize) -> impl Iterator<Item = usize> {
        let count = usize::from(self.count);
        (0..count + 1).map(move |index| {
            if index < count {
                usize::from(self.needs[index]) + digit
            } else {
                cell
            }
        })
    }
}

/// A partial grid. Each cell *needs* a digit, and each house needs every digit. The needs are
/// numbered in that order.
struct Walk {
    size: usize,
    house_cells: Vec<u16>,
    houses: Vec<Houses>,
    /// The digit of each cell that has one, counted from 0.
    digits: Vec<u8>,
    /// The cell that meets each need.
    holders: Vec<u16>,
    gaps: Vec<u16>,
    /// Where each need that is a gap stands in `gaps`.
    gap_places: Vec<u16>,
    /// For each cell and digit, the first move that may place it.
    free_from: Vec<u32>,
}

impl Walk {
    fn new(board: &Candidates) -> Self {
        let size = usize::from(board.layout().size());
        let house_cells = general::houses(board.layout());
        let mut houses = vec![Houses::default(); size * size];
        for (house, cells) in house_cells.chunks_exact(size).enumerate() {
            for &cell in cells {
                let houses = &mut houses[usize::from(cell)];
                houses.needs[usize::from(houses.count)] = ((size + house) * size) as u16;
                houses.count += 1;
            }
        }
        let needs = size * size + house_cells.len();
        let mut free_from = vec![u32::MAX; size.pow(3)];
        for (moves, &digits) in free_from.chunks_exact_mut(size).zip(board.sets()) {
            digits.iter().for_each(|digit| moves[digit.index()] = 0);
        }
        let gaps: Vec<_> = (0..needs as u16).collect();
        Self {
            size,
            house_cells,
            houses,
            digits: vec![0; size * size],
            holders: vec![NOBODY; needs],
            gap_places: gaps.clone(),
            gaps,
            free_from,
        }
    }

    fn step(&mut self, now: u32, dice: &mut Dice) {
        let gap = usize::from(self.gaps[dice.roll(self.gaps.len())]);
        let Some((cell, digit, growth)) = self.best_placement(gap, now, dice) else {
            return;
        };
        if growth > 0 && dice.roll(SETBACK_ODDS) != 0 {
            return;
        }
        let houses = self.houses[cell];
        for need in houses.needs_with(cell, digit) {
            if self.holders[need] != NOBODY {
                self.evict(self.holders[need].into(), now + BAN + dice.roll(3) as u32);
            }
        }
        self.digits[cell] = digit as u8;
        for need in houses.needs_with(cell, digit) {
            self.holders[need] = cell as u16;
            let place = self.gap_places[need];
            self.gaps.swap_remove(place.into());
            if let Some(&moved) = self.gaps.get(usize::from(place)) {
                self.gap_places[usize::from(moved)] = place;
            }
        }
    }

    /// One of the cells and digits that close `gap` with the least growth in the number of gaps.
    fn best_placement(&self, gap: usize, now: u32, dice: &mut Dice) -> Option<(usize, usize, i32)> {
        let size = self.size;
        let in_house = (gap.checked_sub(size * size))
            .map(|need| (&self.house_cells[need - need % size..][..size], need % size));
        let (mut least, mut ties, mut tie_count) = (i32::MAX, [(0, 0); 25], 0);
        for choice in 0..size {
            let (cell, digit) = match in_house {
                Some((cells, digit)) => (cells[choice].into(), digit),
                None => (gap, choice),
            };
            if self.free_from[cell * size + digit] > now {
                continue;
            }
            let growth = self.growth(cell, digit);
            tie_count = if growth < least { 0 } else { tie_count };
            least = least.min(growth);
            ties[tie_count] = (cell as u16, digit as u8);
            tie_count += usize::from(growth == least);
        }
        let (cell, digit) = ties[dice.roll(tie_count)];
        (tie_count > 0).then_some((cell.into(), digit.into(), least))
    }

    /// How many more gaps there would be with `digit` in `cell`.
    #[inline]
    fn growth(&self, cell: usize, digit: usize) -> i32 {
        let needs_met = |cell: u16| {
            let houses = self.houses.get(usize::from(cell));
            houses.map_or(0, |houses| i32::from(houses.count) + 1)
        };
        let mut growth = needs_met(self.holders[cell]) - needs_met(cell as u16);
        let mut evicted = [NOBODY; 6];
        for (place, need) in self.houses[cell].needs(digit).enumerate() {
            let holder = self.holders[need];
            growth += needs_met(holder) * i32::from(!evicted.contains(&holder));
            evicted[place] = holder;
        }
        growth
    }

    #[inline(never)]
    fn evict(&mut self, cell: usize, until: u32) {
        let digit = usize::from(self.digits[cell]);
        self.free_from[cell * self.size + digit] = until;
        for need in self.houses[cell].needs_with(cell, digit) {
            self.holders[need] = NOBODY;
            self.gap_places[need] = self.gaps.len() as u16;
            self.gaps.push(need as u16);
        }
    }
}
