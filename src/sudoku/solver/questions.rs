//! What the generator asks of the solver, beside solving, counting and digging. Each question has one
//! right answer, so that an engine can be retuned without changing what a seed gives.

use alloc::vec::Vec;

use super::general::{Digger, LearningSearch};
use super::tally::Engine;
use super::{Solver, classic};
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::sudoku::grid::{Candidates, Cell, CellId, Digit, DigitSet, Grid};

/// The first of `cells` in which some solution of `puzzle` differs from `solution`.
pub(crate) fn first_open_cell(
    puzzle: &Grid,
    solution: &Grid,
    cells: &[CellId],
    meter: &Meter<'_>,
) -> Result<Option<CellId>, OutOfBudget> {
    Digger::new(puzzle.layout()).first_open(puzzle, solution.values(), cells, meter)
}

impl Solver {
    /// How many grids [`dig_together`](Self::dig_together) takes: 1, 2 or 4.
    pub(crate) fn lanes(&self) -> usize {
        self.cpu.quads()
    }

    /// Digs full classic grids, each in the order of its groups, in little more time than one takes.
    /// A puzzle is `None` if it must be [dug](Self::dig) alone.
    pub(crate) fn dig_together(&self, grids: &[(Grid, Vec<&[Cell]>)]) -> Vec<Option<Grid>> {
        classic::dig_together(self.cpu, grids)
    }

    /// Says whether singles and locked candidates solve a classic puzzle that has one solution. If
    /// not, its `digits` are left without what those rule out.
    pub(crate) fn apply_locks(&self, digits: &mut [DigitSet; 81]) -> bool {
        classic::apply_locks(self.cpu, digits)
    }
}

/// The ways to complete a board that has a solution, while its cells are filled one by one.
pub(crate) struct Completions {
    search: LearningSearch,
    /// One of them, which spares most searches.
    witness: Grid,
    is_unique: bool,
}

impl Completions {
    /// `None` if there is none.
    pub fn of(board: &Candidates, meter: &Meter<'_>) -> Result<Option<Self>, OutOfBudget> {
        let mut search = LearningSearch::new(board);
        let Some(witness) = search.next(meter)? else {
            return Ok(None);
        };
        let is_unique = search.next(meter)?.is_none();
        Ok(Some(Self {
            search,
            witness,
            is_unique,
        }))
    }

    /// The solution, if the board had just one at the start.
    pub fn only(&self) -> Option<&Grid> {
        self.is_unique.then_some(&self.witness)
    }

    /// Places `digit` on `board` if that leaves it a solution, and says whether it did.
    pub fn try_place(
        &mut self,
        board: &mut Candidates,
        cell: Cell,
        digit: Digit,
        meter: &Meter<'_>,
    ) -> Result<bool, OutOfBudget> {
        let mut trial = board.clone();
        if trial.place(cell, digit).is_err() {
            return Ok(false);
        }
        if self.witness.get(cell) != Some(digit) {
            self.search.start_over(&trial);
            let Some(solution) = self.search.next(meter)? else {
                return Ok(false);
            };
            self.witness = solution;
        }
        *board = trial;
        Ok(true)
    }
}
