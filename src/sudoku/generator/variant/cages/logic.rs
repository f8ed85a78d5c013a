//! How far everyday killer logic gets, without the tutor's care for order and wording.
//!
//! The steps are singles, cage combinations, digits that a cage needs, and the rule of 45 where it
//! leaves one blank. None is rated above Medium. A step that is open stays open, so where they end
//! does not depend on their order: this file can be retuned without changing what a seed gives, as
//! long as it knows the same steps.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::fillings::{each_of, has_several, support};
use crate::sudoku::grid::{Cell, Grid};

/// A row, a column and a box or region: the houses that the rule of 45 is used on.
type Lines = [u8; 3];

/// Pencil marks for cages over a known solution.
pub(super) struct CageLogic<'a> {
    solution: &'a Grid,
    size: usize,
    house_cells: Vec<usize>,
    /// The set of the houses that each cell is in.
    houses_of: Vec<u128>,
    lines_of: Vec<Lines>,
    /// The digits of each cell, with bit 0 for 1.
    marks: Vec<u32>,
    /// The houses, and the cells, whose marks have changed since they were last looked at.
    stale_houses: u128,
    is_stale: Vec<bool>,
}

impl<'a> CageLogic<'a> {
    pub fn new(solution: &'a Grid) -> Self {
        let layout = solution.layout();
        let (size, count) = (usize::from(layout.size()), layout.cell_count());
        let cells = layout.houses_with_cells().flat_map(|(_, cells)| cells);
        let house_cells: Vec<_> = cells.map(|&cell| layout.index(cell)).collect();
        let (mut houses_of, mut lines_of) = (vec![0; count], vec![Lines::default(); count]);
        for (house, cells) in house_cells.chunks_exact(size).enumerate() {
            for &cell in cells {
                houses_of[cell] |= 1 << house;
                if let Some(line) = lines_of[cell].get_mut(house / size) {
                    *line = (house % size) as u8;
                }
            }
        }
        Self {
            solution,
            size,
            house_cells,
            houses_of,
            lines_of,
            marks: vec![0; count],
            stale_houses: 0,
            is_stale: vec![false; count],
        }
    }

    /// The cells that the steps leave blank, with these cages and givens.
    pub fn blanks_left(&mut self, cages: &[&[usize]], givens: &[Cell]) -> Vec<Cell> {
        let layout = self.solution.layout();
        self.marks.fill(layout.digits().bits());
        for &cell in givens {
            self.reveal(layout.index(cell));
        }
        self.take_all_steps(cages);
        self.blanks().map(|cell| layout.cell_at(cell)).collect()
    }

    fn take_all_steps(&mut self, cages: &[&[usize]]) {
        self.is_stale.fill(true);
        loop {
            for cage in cages {
                if cage.iter().any(|&cell| self.is_stale[cell]) {
                    self.combine(cage);
                }
            }
            if self.stale_houses == 0 && !self.add_up_houses(cages) {
                return;
            }
            while self.stale_houses != 0 {
                self.find_singles(self.stale_houses.trailing_zeros() as usize);
            }
        }
    }

    fn blanks(&self) -> impl Iterator<Item = usize> {
        (0..self.marks.len()).filter(|&cell| self.is_blank(cell))
    }

    #[inline]
    fn is_blank(&self, cell: usize) -> bool {
        has_several(self.marks[cell])
    }

    #[inline]
    fn keep(&mut self, cell: usize, digits: u32) {
        if self.marks[cell] & !digits != 0 {
            self.marks[cell] &= digits;
            self.stale_houses |= self.houses_of[cell];
            self.is_stale[cell] = true;
        }
    }

    fn reveal(&mut self, cell: usize) {
        self.keep(cell, 1 << (self.solution.values()[cell] - 1));
    }

    fn find_singles(&mut self, house: usize) {
        self.stale_houses &= !(1 << house);
        let places = house * self.size..(house + 1) * self.size;
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for &cell in &self.house_cells[places.clone()] {
            let marks = self.marks[cell];
            placed |= if has_several(marks) { 0 } else { marks };
            twice |= once & marks;
            once |= marks;
        }
        let hidden = once & !twice & !placed;
        if hidden | placed & twice == 0 {
            return;
        }
        for place in places {
            let cell = self.house_cells[place];
            if self.marks[cell] & hidden != 0 {
                self.keep(cell, hidden);
            } else if self.is_blank(cell) {
                self.keep(cell, !placed);
            }
        }
    }

    /// Keeps the marks that are in a filling of `cage`. A digit that all fillings have is struck
    /// from the rest of each house that has all its places in the cage.
    fn combine(&mut self, cage: &[usize]) {
        let (mut marks, mut kept, mut total) = ([0; 25], [0; 25], 0);
        for (marks, &cell) in marks.iter_mut().zip(cage) {
            *marks = self.marks[cell];
            total += u32::from(self.solution.values()[cell] - 1);
        }
        let mut needed = support(&marks[..cage.len()], total, 0, &mut kept).unwrap_or(0);
        for (&cell, &kept) in cage.iter().zip(&kept) {
            self.keep(cell, kept);
            self.is_stale[cell] = false;
            needed &= if has_several(kept) { !0 } else { !kept };
        }
        for digit in each_of(needed) {
            let places = cage.iter().filter(|&&cell| self.marks[cell] & digit != 0);
            let mut houses = places.fold(!0, |houses, &cell| houses & self.houses_of[cell]);
            while houses != 0 {
                let start = houses.trailing_zeros() as usize * self.size;
                houses &= houses - 1;
                for place in start..start + self.size {
                    let cell = self.house_cells[place];
                    if self.marks[cell] & digit != 0 && !cage.contains(&cell) {
                        self.keep(cell, !digit);
                    }
                }
            }
        }
    }

    /// Uses the rule of 45 on each box and each run of rows or columns. Says whether that helped.
    fn add_up_houses(&mut self, cages: &[&[usize]]) -> bool {
        if self.blanks().next().is_none() {
            return false;
        }
        let size = self.size as u8;
        let mut straddling = Vec::with_capacity(cages.len());
        for (kind, longest) in [size - 1, size - 1, 1].into_iter().enumerate() {
            let lines = |cage: &[usize]| {
                (cage.iter()).fold(0_u32, |set, &cell| set | 1 << self.lines_of[cell][kind])
            };
            straddling.clear();
            straddling.extend(cages.iter().map(|&cage| (lines(cage), cage)));
            straddling.retain(|&(lines, _)| has_several(lines));
            for first in 0..size {
                for last in first..size.min(first + longest) {
                    self.add_up(&straddling, kind, first..=last);
                }
            }
        }
        self.stale_houses != 0
    }

    /// Of the cages that cross the edge of an area, the cells inside have a known sum, and so have
    /// those outside. Reveals the only blank of either, unless they are more than a house holds.
    fn add_up(&mut self, cages: &[(u32, &[usize])], kind: usize, run: RangeInclusive<u8>) {
        let area = (2 << run.end()) - (1_u32 << run.start());
        let crossing = |&&(lines, _): &&(u32, _)| lines & area != 0 && lines & !area != 0;
        let (mut cells, mut blanks, mut last_blank) = ([0; 2], [0; 2], [0; 2]);
        for (_, cage) in cages.iter().filter(crossing) {
            for &cell in *cage {
                let side = usize::from(run.contains(&self.lines_of[cell][kind]));
                cells[side] += 1;
                if self.is_blank(cell) {
                    blanks[side] += 1;
                    last_blank[side] = cell;
                }
            }
            if blanks[0] > 1 && blanks[1] > 1 {
                return;
            }
        }
        for side in (0..2).filter(|&side| blanks[side] == 1) {
            if cells[side] <= self.size {
                self.reveal(last_blank[side]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Cages;
    use crate::budget::Budget;
    use crate::rng::seeded;
    use crate::sudoku::generator::variant::random_grid;
    use crate::sudoku::grid::Layout;
    use crate::sudoku::logic::{Difficulty, Tutor};

    #[test]
    fn what_these_steps_solve_the_tutor_finds_no_harder_than_medium() {
        let rng = &mut seeded(1);
        let layouts = [6, 9, 12].map(|size| Layout::sized(size).unwrap());
        for layout in layouts.iter().chain([&Layout::CLASSIC.with_diagonals()]) {
            for largest in [3, 4, 4, 5, 5] {
                let solution = random_grid(layout, rng, &mut { Budget::UNLIMITED });
                let mut cages = Cages::random(&solution.unwrap().unwrap(), largest, rng);
                cages.make_simple(&[], rng);
                let grade = Tutor::new().rate(&cages.puzzle()).unwrap();
                assert!(
                    grade.difficulty() <= Difficulty::Medium,
                    "{}",
                    cages.puzzle()
                );
            }
        }
    }
}
