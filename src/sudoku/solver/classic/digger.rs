//! Which givens of a classic puzzle can go.
//!
//! The solution is known, so the only question is whether another one has a different digit in the
//! emptied cell. Most of the time no search is needed. The answer is no if the other givens leave
//! the cell a single. It is yes if two digits can swap along a chain of blanks through the cell.

use core::array::from_fn;
use core::slice::Iter;

use super::boxes::ALL_DIGITS;
use super::packed::{Cells, Packed, Place, pack_values};
use crate::sudoku::bits::{ones, wide_ones};
use crate::sudoku::classic_houses::{CELLS_OF, HOUSES, PEERS};
use crate::sudoku::grid::{Cell, Grid};
use crate::vector::Words;

/// A puzzle with one solution, from which groups of givens are taken in turn. The givens of a
/// group can all go together exactly if they can go one after another.
pub(super) struct Digger<'a> {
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
    /// For each digit, the cells of the rows, of the columns and of the boxes that have it given.
    crossed: [[u128; 3]; 9],
    later_groups: Iter<'a, &'a [Cell]>,
    /// What is left of the group in hand, and the givens before it.
    group: Iter<'a, Cell>,
    before_group: u128,
}

impl<'a> Digger<'a> {
    pub fn new(puzzle: &Grid, solution: &Grid, groups: &'a [&'a [Cell]]) -> Self {
        let values: [u8; 81] = from_fn(|cell| solution.values()[cell]);
        let packed_solution = pack_values(&values);
        let mut digger = Self {
            solution: values.map(|value| value - 1),
            packed_solution,
            homes: [0; 9],
            givens: (1 << 81) - 1,
            cells: packed_solution,
            given_in: [ALL_DIGITS as u16; 27],
            crossed: [[(1 << 81) - 1; 3]; 9],
            later_groups: groups.iter(),
            group: [].iter(),
            before_group: 0,
        };
        for (cell, &value) in puzzle.values().iter().enumerate() {
            digger.homes[usize::from(digger.solution[cell])] |= 1 << cell;
            if value == 0 {
                digger.toggle(cell);
            }
        }
        digger
    }

    /// Digs on until a given needs a search, and gives the puzzle with any other digit in its cell.
    /// If that has a solution, the given must be [put back](Self::put_back).
    #[inline]
    pub fn next_question(&mut self) -> Option<Packed> {
        loop {
            let Some(cell) = self.group.next() else {
                (self.group, self.before_group) = (self.later_groups.next()?.iter(), self.givens);
                continue;
            };
            let cell = usize::from(cell.row() * 9 + cell.column());
            if !self.is_given(cell) {
                continue;
            }
            self.toggle(cell);
            match self.allows_another_digit(cell) {
                Some(false) => {}
                Some(true) => self.put_back(),
                None => return Some(self.with_another_digit(cell)),
            }
        }
    }

    /// Restores the group in hand.
    pub fn put_back(&mut self) {
        wide_ones(self.before_group ^ self.givens).for_each(|cell| self.toggle(cell));
        self.group = [].iter();
    }

    pub fn puzzle(&self) -> Grid {
        Grid::from_classic(from_fn(|cell| {
            (self.solution[cell] + 1) * u8::from(self.is_given(cell))
        }))
    }

    fn is_given(&self, cell: usize) -> bool {
        self.givens >> cell & 1 != 0
    }

    /// Takes a given out, or puts it back, with no question asked.
    fn toggle(&mut self, cell: usize) {
        self.givens ^= 1 << cell;
        let digit = usize::from(self.solution[cell]);
        for (crossed, house) in self.crossed[digit].iter_mut().zip(HOUSES[cell]) {
            self.given_in[usize::from(house)] ^= 1 << digit;
            *crossed ^= CELLS_OF[usize::from(house)];
        }
        let place = Place::of(cell);
        let wrong_digits = place
            .mask()
            .without(self.packed_solution[place.row][place.column]);
        let field = &mut self.cells[place.row][place.column];
        *field = *field ^ wrong_digits;
    }

    /// `None` if it takes a search to tell.
    fn allows_another_digit(&self, cell: usize) -> Option<bool> {
        let digit = self.solution[cell];
        let [row, column, of_box] = HOUSES[cell].map(|house| self.given_in[usize::from(house)]);
        let rivals = ALL_DIGITS & !u32::from(row | column | of_box | 1 << digit);
        let [rows, columns, boxes] = self.crossed[usize::from(digit)];
        let barred = self.givens | rows | columns | boxes;
        let is_alone_in = |house| CELLS_OF[usize::from(house)] & !barred == 1 << cell;
        if (HOUSES[cell].into_iter()).fold(rivals == 0, |any, house| any | is_alone_in(house)) {
            return Some(false);
        }
        // A digit can't swap with this one if a place of it that the cell sees is barred.
        let is_free = |&homes: &u128| u32::from(homes & PEERS[cell] & barred == 0);
        let free = (self.homes.iter().rev()).fold(0, |all, homes| all << 1 | is_free(homes));
        if ones(rivals & free).any(|rival| self.can_swap(cell, self.homes[rival])) {
            return Some(true);
        }
        None
    }

    #[inline]
    fn with_another_digit(&self, cell: usize) -> Packed {
        let place = Place::of(cell);
        let mut cells = self.cells;
        let right_digit = place.mask() & self.packed_solution[place.row][place.column];
        cells[place.row][place.column] = cells[place.row][place.column] ^ right_digit;
        Packed::new(cells)
    }

    /// Whether the cell's digit and the one in `rival_homes` can change places without touching a
    /// given. Each cell that swaps takes along the cells of the two digits that it sees.
    fn can_swap(&self, cell: usize, rival_homes: u128) -> bool {
        let both = self.homes[usize::from(self.solution[cell])] | rival_homes;
        let (mut chain, mut newest) = (1 << cell, PEERS[cell] & rival_homes);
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
