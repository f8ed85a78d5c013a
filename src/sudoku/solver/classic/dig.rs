//! Which givens of a classic puzzle can go.
//!
//! The solution is known, so the only question is whether another one has a different digit in the
//! emptied cell. Most of the time no search is needed. The answer is no if the other givens leave
//! the cell a single. It is yes if two digits can swap along a chain of blanks through the cell.

use super::backtracker::Backtracker;
use super::boxes::ALL_DIGITS;
use crate::sudoku::classic_houses::{CELLS_OF, HOUSES, PEERS};
use super::packed::{Cells, Packed, Place};
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::sudoku::bits::wide_ones;
use crate::sudoku::grid::{AsBoard, Cell, DigitSet, Grid};
use crate::sudoku::solver::tally::Engine;
use crate::vector::{Cpu, Words};

/// [`Solver::dig`](crate::Solver::dig) for a classic puzzle.
pub(crate) fn dig(
    cpu: Cpu,
    puzzle: &mut Grid,
    groups: &[&[Cell]],
    meter: &Meter<'_>,
) -> Result<(), OutOfBudget> {
    let mut search = Backtracker::new(cpu);
    search.start(puzzle.board());
    if !search.advance(meter)? {
        return Ok(());
    }
    let mut digger = Digger::new(&mut search, puzzle.values());
    for group in groups {
        digger.try_remove(group, meter)?;
    }
    for (cell, value) in puzzle.values_mut().iter_mut().enumerate() {
        *value *= u8::from(digger.is_given(cell));
    }
    Ok(())
}

/// A puzzle with one solution, from which givens are taken.
struct Digger<'a> {
    /// The digit of each cell, counted from 0.
    solution: [u8; 81],
    packed_solution: Cells,
    /// The cells that hold each digit in the solution.
    homes: [u128; 9],
    givens: u128,
    /// The puzzle, ready for a search.
    cells: Cells,
    /// The digits that each house has a given of.
    given_in: [u16; 27],
    search: &'a mut Backtracker,
}

impl<'a> Digger<'a> {
    /// `search` has just found the solution of `puzzle`.
    fn new(search: &'a mut Backtracker, puzzle: &[u8]) -> Self {
        let solution = search.solution();
        let mut digger = Self {
            solution: core::array::from_fn(|cell| solution.values()[cell] - 1),
            packed_solution: search.found.cells,
            homes: [0; 9],
            givens: (1 << 81) - 1,
            cells: search.found.cells,
            given_in: [ALL_DIGITS as u16; 27],
            search,
        };
        for (cell, &value) in puzzle.iter().enumerate() {
            digger.homes[usize::from(digger.solution[cell])] |= 1 << cell;
            if value == 0 {
                digger.toggle(cell);
            }
        }
        digger
    }

    /// Takes out the givens in `group` if the solution stays unique. They can all go together
    /// exactly if they can go one after another.
    fn try_remove(&mut self, group: &[Cell], meter: &Meter<'_>) -> Result<(), OutOfBudget> {
        let before = self.givens;
        for cell in group
            .iter()
            .map(|cell| usize::from(cell.row() * 9 + cell.column()))
        {
            if self.is_given(cell) {
                self.toggle(cell);
                if self.allows_another_digit(cell, meter)? {
                    wide_ones(before ^ self.givens).for_each(|cell| self.toggle(cell));
                    break;
                }
            }
        }
        Ok(())
    }

    fn is_given(&self, cell: usize) -> bool {
        self.givens >> cell & 1 != 0
    }

    /// Takes a given out, or puts it back, with no question asked.
    fn toggle(&mut self, cell: usize) {
        self.givens ^= 1 << cell;
        for house in HOUSES[cell] {
            self.given_in[usize::from(house)] ^= 1 << self.solution[cell];
        }
        let place = Place::of(cell);
        let wrong_digits = place
            .mask()
            .without(self.packed_solution[place.row][place.column]);
        let field = &mut self.cells[place.row][place.column];
        *field = *field ^ wrong_digits;
    }

    fn allows_another_digit(
        &mut self,
        cell: usize,
        meter: &Meter<'_>,
    ) -> Result<bool, OutOfBudget> {
        let digit = self.solution[cell];
        let [row, column, of_box] = HOUSES[cell].map(|house| self.given_in[usize::from(house)]);
        let rivals = ALL_DIGITS & !u32::from(row | column | of_box | 1 << digit);
        if rivals == 0 {
            return Ok(false);
        }
        let barred = self.givens | seen_from_any(self.homes[usize::from(digit)] & self.givens);
        let is_alone_in = |house| CELLS_OF[usize::from(house)] & !barred == 1 << cell;
        if HOUSES[cell].into_iter().any(is_alone_in) {
            return Ok(false);
        }
        for rival in DigitSet::from_bits(rivals) {
            let homes = self.homes[rival.index()];
            if homes & PEERS[cell] & barred == 0 && self.can_swap(cell, homes) {
                return Ok(true);
            }
        }
        let place = Place::of(cell);
        let mut cells = self.cells;
        let right_digit = place.mask() & self.packed_solution[place.row][place.column];
        cells[place.row][place.column] = cells[place.row][place.column] ^ right_digit;
        self.search.start_from(Packed::new(cells));
        self.search.advance(meter)
    }

    /// Whether the cell's digit and the one in `rival_homes` can change places without touching a
    /// given. Each cell that swaps takes along the cells of the two digits that it sees.
    fn can_swap(&self, cell: usize, rival_homes: u128) -> bool {
        let both = self.homes[usize::from(self.solution[cell])] | rival_homes;
        let (mut chain, mut newest) = (0, 1 << cell);
        while newest != 0 && newest & self.givens == 0 {
            chain |= newest;
            newest = seen_from_any(newest) & both & !chain;
        }
        newest == 0
    }
}

fn seen_from_any(cells: u128) -> u128 {
    wide_ones(cells).fold(0, |seen, cell| seen | PEERS[cell])
}
