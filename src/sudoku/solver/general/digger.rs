//! Asking whether a puzzle fixes the digits of some cells.
//!
//! Whoever digs knows a solution, so there is no need to find it again or to count. The only
//! question is whether another one exists with a different digit in one of the cells at stake.

use alloc::vec;
use alloc::vec::Vec;

use super::engine::Engine;
use super::fact::Fact;
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::sudoku::grid::{Cell, CellId, Grid, Layout};

/// Answers any number of questions about puzzles of one layout, whose tables it builds once.
#[derive(Clone, Debug)]
pub(crate) struct Digger {
    engine: Engine,
    /// The givens of the puzzle in question, with 0 for a blank.
    givens: Vec<u8>,
    /// The digit last seen in each cell, or 0. Another solution mostly agrees with the known one.
    known: Vec<u8>,
    /// The digits that are given in each group.
    taken: Vec<u32>,
    digits: Vec<u32>,
}

impl Digger {
    pub(crate) fn new(layout: &Layout) -> Self {
        let engine = Engine::new(layout);
        Self {
            givens: vec![0; layout.cell_count()],
            known: vec![0; layout.cell_count()],
            taken: vec![0; engine.geometry().group_count()],
            digits: vec![0; layout.cell_count()],
            engine,
        }
    }

    /// Whether `puzzle`, which has one solution, keeps it alone without the givens in `cells`.
    pub(crate) fn can_remove(
        &mut self,
        puzzle: &Grid,
        cells: &[Cell],
        meter: &Meter<'_>,
    ) -> Result<bool, OutOfBudget> {
        self.set_puzzle(puzzle);
        let indices = || cells.iter().map(|&cell| puzzle.layout().index(cell));
        for cell in indices() {
            self.set_given(cell, 0);
        }
        // Each cell is given back once it is proven, which makes the next question easier.
        for cell in indices().filter(|&cell| puzzle.values()[cell] != 0) {
            let value = puzzle.values()[cell];
            let digit = usize::from(value - 1);
            if self.givens[cell] == 0 && !self.is_single(cell, digit) {
                self.load(Some(Fact::lacks(cell, digit)));
                if self.engine.advance(meter)? {
                    return Ok(false);
                }
            }
            self.set_given(cell, value);
        }
        Ok(true)
    }

    /// Takes each group of givens in turn out of `puzzle`, which has one solution, unless that
    /// lets in another. Each group is a question.
    pub(crate) fn dig(
        &mut self,
        puzzle: &mut Grid,
        groups: &[&[Cell]],
        meter: &Meter<'_>,
    ) -> Result<(), OutOfBudget> {
        for &cells in groups {
            meter.next_question();
            if self.can_remove(puzzle, cells, meter)? {
                cells.iter().for_each(|&cell| puzzle.write(cell, 0));
            }
        }
        Ok(())
    }

    /// The first of `cells` in which some solution of `puzzle` differs from `solution`.
    pub(crate) fn first_open(
        &mut self,
        puzzle: &Grid,
        solution: &[u8],
        cells: &[CellId],
        meter: &Meter<'_>,
    ) -> Result<Option<CellId>, OutOfBudget> {
        self.set_puzzle(puzzle);
        self.known.copy_from_slice(solution);
        self.load(None);
        for &cell in cells {
            let placement = Fact::holds(cell.index(), usize::from(solution[cell.index()] - 1));
            if !self.engine.prove(placement, meter)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// From one question to the next few givens change, so only those are looked at.
    fn set_puzzle(&mut self, puzzle: &Grid) {
        // Blanking comes first, so that a digit that moves within a group is not lost from it.
        for (cell, &value) in puzzle.values().iter().enumerate() {
            if self.givens[cell] != value {
                self.set_given(cell, 0);
            }
        }
        for (cell, &value) in puzzle.values().iter().enumerate() {
            if self.givens[cell] != value {
                self.set_given(cell, value);
            }
        }
    }

    fn set_given(&mut self, cell: usize, value: u8) {
        let change = set_of(self.givens[cell]) ^ set_of(value);
        for seat in self.engine.geometry().seats(CellId::new(cell)) {
            self.taken[seat.group()] ^= change;
        }
        self.givens[cell] = value;
        if value != 0 {
            self.known[cell] = value;
        }
    }

    /// The given of `cell`, or else the digits that it does not see.
    #[inline]
    fn digits_of(&self, cell: usize) -> u32 {
        if self.givens[cell] != 0 {
            return set_of(self.givens[cell]);
        }
        let geometry = self.engine.geometry();
        let seen = (geometry.seats(CellId::new(cell)).iter()).map(|seat| self.taken[seat.group()]);
        seen.fold(geometry.digits().bits(), |digits, taken| digits & !taken)
    }

    /// Whether the givens alone make `digit` a naked or hidden single in `cell`. Most are.
    fn is_single(&self, cell: usize, digit: usize) -> bool {
        let geometry = self.engine.geometry();
        let is_rival = |other: usize| other != cell && self.digits_of(other) >> digit & 1 != 0;
        let has_rival = |house| {
            geometry
                .members(house)
                .iter()
                .any(|it| is_rival(it.index()))
        };
        self.digits_of(cell) == 1 << digit
            || !(geometry.house_seats(CellId::new(cell)).iter()).all(|seat| has_rival(seat.house()))
    }

    fn load(&mut self, struck: Option<Fact>) {
        for cell in 0..self.digits.len() {
            self.digits[cell] = self.digits_of(cell);
        }
        if let Some(fact) = struck {
            self.digits[fact.cell()] &= !(1 << fact.digit());
        }
        self.engine.load(&self.digits);
        for (cell, &value) in self.known.iter().enumerate() {
            (self.engine).hint(Fact::holds(cell, value.saturating_sub(1).into()));
        }
    }
}

/// The set that has just this value's digit, or the empty set for a blank.
#[inline]
fn set_of(value: u8) -> u32 {
    1 << value >> 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use crate::rng::{seeded, shuffle};
    use crate::sudoku::grid::Cage;
    use crate::sudoku::solver::general::LearningSearch;
    use crate::sudoku::solver::tally::Engine as _;

    fn no_limit() -> Meter<'static> {
        Meter::silent(Budget::UNLIMITED)
    }

    fn solutions(puzzle: &Grid) -> impl Iterator<Item = Grid> + use<> {
        let mut search = LearningSearch::new(&puzzle.candidates());
        core::iter::from_fn(move || search.next(&no_limit()).unwrap())
    }

    fn full_grids() -> [Grid; 3] {
        let pairs = (0..4).map(|row| Cage::new(7, [Cell::new(row, 2), Cell::new(row, 3)]));
        let layouts = [
            Layout::sized(6).unwrap().with_cages(pairs).unwrap(),
            Layout::sized(8).unwrap(),
            Layout::CLASSIC.with_diagonals(),
        ];
        layouts.map(|layout| solutions(&Grid::empty(layout)).next().unwrap())
    }

    fn without(puzzle: &Grid, cells: &[Cell]) -> Grid {
        let mut rest = puzzle.clone();
        cells.iter().for_each(|&cell| rest.set(cell, None).unwrap());
        rest
    }

    #[test]
    fn digging_removes_just_the_groups_that_leave_one_solution() {
        let rng = &mut seeded(1);
        for solution in full_grids() {
            let mut digger = Digger::new(solution.layout());
            let mut cells: Vec<_> = solution.layout().cells().collect();
            for group_size in [1, 1, 2, 2, 4] {
                shuffle(rng, &mut cells);
                let groups: Vec<_> = cells.chunks(group_size).collect();
                let mut expected = solution.clone();
                for cells in &groups {
                    let rest = without(&expected, cells);
                    if solutions(&rest).nth(1).is_none() {
                        expected = rest;
                    }
                }
                let mut puzzle = solution.clone();
                digger.dig(&mut puzzle, &groups, &no_limit()).unwrap();
                assert_eq!(puzzle, expected);
            }
        }
    }

    #[test]
    fn the_first_open_cell_is_the_first_in_which_any_solution_differs() {
        let rng = &mut seeded(2);
        for solution in full_grids() {
            let (layout, digits) = (solution.layout(), solution.values());
            let mut digger = Digger::new(layout);
            let mut cells: Vec<_> = layout.cells().collect();
            let order: Vec<_> = layout.geometry().cells().collect();
            for _ in 0..30 {
                shuffle(rng, &mut cells);
                let puzzle = without(&solution, &cells[..cells.len() * 2 / 3]);
                let difference = |other: Grid| {
                    (order.iter().copied()).find(|&cell| other.at(cell) != solution.at(cell))
                };
                let expected = solutions(&puzzle).filter_map(difference).min();
                let found = digger.first_open(&puzzle, digits, &order, &no_limit());
                assert_eq!(found, Ok(expected));
            }
        }
    }
}
