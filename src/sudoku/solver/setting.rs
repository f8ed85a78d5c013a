//! What a setter asks of a puzzle in the making.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::search::Search;
use super::tally::Engine;
use super::true_candidates::digits_in_solutions;
use super::{SolveError, Solver};
use crate::budget::{Budget, OutOfBudget};
use crate::meter::{Meter, Progress, unwatched};
use crate::sudoku::grid::{AsBoard, Board, BoardRef, Candidates, Clue};

/// To show that fewer clues still conflict may take this many guesses more than it took for all.
const EXTRA_GUESSES: u64 = 2000;

impl Solver {
    /// The *true candidates* of a board: in each blank, just the digits that some solution has there.
    ///
    /// ```
    /// use pencilmark::sudoku::{Cell, Layout};
    /// use pencilmark::{Grid, Solver};
    ///
    /// let layout = Layout::CLASSIC.with_constraints(["whispers=5:r1c1r1c2r1c3".parse()?])?;
    /// let digits = Solver::new().true_candidates(&Grid::empty(layout))?;
    /// assert_eq!(digits.get(Cell::new(0, 1)).to_string(), "123789");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Digits clash, there is no solution, or the budget ran out.
    pub fn true_candidates(&self, board: &impl Board) -> Result<Candidates, SolveError> {
        self.true_candidates_with_progress(board, unwatched)
    }

    /// [`true_candidates`](Self::true_candidates), with a callback that is told its [`Progress`] and
    /// may call it off.
    ///
    /// # Errors
    /// As for [`true_candidates`](Self::true_candidates).
    pub fn true_candidates_with_progress(
        &self,
        board: &impl Board,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Candidates, SolveError> {
        self.watched(watch, |meter| {
            meter.allow_each(self.allowance());
            digits_in_solutions(self.cpu, board.board(), meter)
        })
    }

    /// The clues that could go: without any one of them, the puzzle has the same single solution.
    /// Once one has gone, the others may be needed.
    ///
    /// ```
    /// use pencilmark::{Grid, Solver};
    ///
    /// let puzzle: Grid = "1.....2..3.....2+thermo=r1c1r1c2".parse()?;
    /// let spare = Solver::new().spare_clues(&puzzle)?;
    /// assert!(spare.iter().any(|clue| clue.to_string() == "thermo=r1c1r1c2"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle does not have exactly one solution, or the budget ran out.
    pub fn spare_clues(&self, board: &impl Board) -> Result<Vec<Clue>, SolveError> {
        self.spare_clues_with_progress(board, unwatched)
    }

    /// [`spare_clues`](Self::spare_clues), with a callback that is told its [`Progress`] and may call
    /// it off.
    ///
    /// # Errors
    /// As for [`spare_clues`](Self::spare_clues).
    pub fn spare_clues_with_progress(
        &self,
        board: &impl Board,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Vec<Clue>, SolveError> {
        self.watched(watch, |meter| self.find_spare(board.board(), meter))
    }

    /// For a board with no solution, a few of its clues that have none by themselves. It is empty if
    /// the regions of a jigsaw alone allow none, and `None` if the board has a solution.
    ///
    /// Each of them is needed for that, unless it took the search too long to tell.
    ///
    /// ```
    /// use pencilmark::{Grid, Solver};
    ///
    /// let puzzle: Grid = "3..............1+thermo=r1c1r2c2r3c3".parse()?;
    /// let clues = Solver::new().conflicting_clues(&puzzle)?.unwrap_or_default();
    /// assert_eq!(Vec::from_iter(clues.iter().map(ToString::to_string)), ["r1c1=3", "thermo=r1c1r2c2r3c3"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The budget ran out.
    pub fn conflicting_clues(&self, board: &impl Board) -> Result<Option<Vec<Clue>>, OutOfBudget> {
        self.conflicting_clues_with_progress(board, unwatched)
    }

    /// [`conflicting_clues`](Self::conflicting_clues), with a callback that is told its [`Progress`]
    /// and may call it off.
    ///
    /// # Errors
    /// As for [`conflicting_clues`](Self::conflicting_clues).
    pub fn conflicting_clues_with_progress(
        &self,
        board: &impl Board,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Option<Vec<Clue>>, OutOfBudget> {
        self.watched(watch, |meter| self.find_conflicting(board.board(), meter))
    }

    fn find_spare(&self, board: BoardRef<'_>, meter: &Meter<'_>) -> Result<Vec<Clue>, SolveError> {
        let (solution, clues) = (self.only_solution(board, meter)?, board.clues());
        let mut spare = Vec::new();
        for (place, clue) in clues.iter().enumerate() {
            meter.report()?;
            let others = [&clues[..place], &clues[place + 1..]].concat();
            let Ok(rest) = board.grid.layout().puzzle_of(&others, &[]) else {
                continue;
            };
            match self.only_solution(rest.board(), meter) {
                Ok(found) if found.values() == solution.values() => spare.push(clue.clone()),
                Err(error @ SolveError::OutOfBudget(_)) => return Err(error),
                _ => {}
            }
        }
        Ok(spare)
    }

    /// Tries to do without half of the clues at a time, then without a quarter, and so on.
    fn find_conflicting(
        &self,
        board: BoardRef<'_>,
        meter: &Meter<'_>,
    ) -> Result<Option<Vec<Clue>>, OutOfBudget> {
        if self.count_up_to(board, 1, meter)? == 1 {
            return Ok(None);
        }
        let (layout, mut clues) = (board.grid.layout(), board.clues());
        let allowance = Budget::steps(meter.spent() + EXTRA_GUESSES);
        let mut count = clues.len().next_power_of_two() * 2;
        while count > 1 {
            count /= 2;
            for start in (0..clues.len()).step_by(count).rev() {
                let others = [&clues[..start], &clues[clues.len().min(start + count)..]].concat();
                if let Ok(rest) = layout.puzzle_of(&others, layout.constraints())
                    && is_refuted_within(allowance, Search::new(self.cpu, rest.board()), meter)?
                {
                    clues = others;
                }
            }
        }
        Ok(Some(clues))
    }
}

fn is_refuted_within(
    allowance: Budget,
    mut search: Search,
    meter: &Meter<'_>,
) -> Result<bool, OutOfBudget> {
    meter.allow_each(allowance);
    let found = search.advance(meter);
    // Only the end of the whole budget is an error, or the work being called off.
    meter.next_question();
    meter.spend(1)?;
    meter.report()?;
    Ok(found == Ok(false))
}
