//! Solving by search. [`Solver`] is the front of three private engines: one for classic grids,
//! one for small grids with cages or constraints, and one for every layout.

mod batch;
mod classic;
mod dig;
mod error;
mod general;
mod questions;
mod search;
mod setting;
mod small;
mod solutions;
mod tally;
#[cfg(feature = "std")]
mod threads;
mod true_candidates;

pub use batch::UniqueSolutions;
pub use error::SolveError;
pub(crate) use questions::{Completions, first_open_cell};
pub use solutions::Solutions;

use core::ops::ControlFlow;

use crate::budget::{Budget, OutOfBudget};
use crate::meter::{Meter, Progress, Report, reporting_to};
use crate::sudoku::grid::{Board, BoardRef, Grid};
use crate::vector::Cpu;
use search::Search;
use tally::Tally;

/// Finds, proves and counts the solutions of a [`Grid`] of any layout, or of pencil marks.
///
/// A solver is a few bytes of settings: copy it freely and share it between threads. Its answers
/// are the same on every CPU.
///
/// ```
/// use pencilmark::{Grid, Solver};
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let solution = Solver::new().solve_unique(&puzzle)?;
/// assert!(solution.to_string().starts_with("534678912"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solver {
    cpu: Cpu,
    budget: Option<Budget>,
    threads: usize,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    const DEFAULT_ALLOWANCE: Budget = Budget::steps(10_000_000);
    /// A guess takes from a tenth of a microsecond to a hundred.
    pub(crate) const REPORT_INTERVAL: u64 = 256;

    /// A solver that uses the widest vectors of this CPU.
    #[inline]
    pub fn new() -> Self {
        Self {
            cpu: Cpu::detect(),
            budget: None,
            threads: 1,
        }
    }

    /// A solver that uses only the instructions that every CPU of the target has. It gives the
    /// same answers, and is here to be compared with.
    pub const fn portable() -> Self {
        Self {
            cpu: Cpu::Portable,
            budget: None,
            threads: 1,
        }
    }

    /// Limits the steps of each call, with all the solutions that it counts or rules out. A step is
    /// about one guess.
    ///
    /// By default a call may take ten million to find each solution, or to prove that there is no
    /// further one. That is beyond the needs of any classic grid; only large or loosely caged ones
    /// can run out.
    #[must_use]
    pub const fn budget(self, budget: Budget) -> Self {
        Self {
            budget: Some(budget),
            ..self
        }
    }

    /// Lets a hard puzzle be searched on up to `count` threads, and 256 at most, by
    /// [`solve_unique`](Self::solve_unique) and [`count`](Self::count). A thread starts only once a
    /// puzzle has taken some thousands of guesses, and ends with the call.
    ///
    /// The answers are the same for any count. The steps differ, so a budget that is just enough for
    /// one count may not be for another.
    ///
    /// ```
    /// use pencilmark::{Grid, Solver};
    ///
    /// let cores = std::thread::available_parallelism()?.get();
    /// assert_eq!(Solver::new().threads(cores).count(&Grid::default(), 50_000)?, 50_000);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "std")]
    #[must_use]
    pub fn threads(self, count: usize) -> Self {
        Self {
            threads: count.clamp(1, 256),
            ..self
        }
    }

    /// One solution, without asking whether there are others: the first of
    /// [`solutions`](Self::solutions).
    ///
    /// ```
    /// use pencilmark::{Grid, Solver};
    ///
    /// assert!(Solver::new().solve(&Grid::default())?.is_solved());
    /// # Ok::<(), pencilmark::sudoku::SolveError>(())
    /// ```
    ///
    /// # Errors
    /// Digits clash, there is no solution, or the budget ran out.
    pub fn solve(&self, board: &impl Board) -> Result<Grid, SolveError> {
        self.any_solution(board.board(), &self.silent_meter())
    }

    /// [`solve`](Self::solve), with a callback that is told its [`Progress`] and may call it off.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use pencilmark::{Grid, Solver};
    ///
    /// let stop_at_once = |_| ControlFlow::Break(());
    /// assert!(Solver::new().solve_with_progress(&Grid::default(), stop_at_once).is_err());
    /// ```
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn solve_with_progress(
        &self,
        board: &impl Board,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Grid, SolveError> {
        self.watched(watch, |meter| self.any_solution(board.board(), meter))
    }

    /// The solution, with proof that it is the only one.
    ///
    /// ```
    /// use pencilmark::sudoku::SolveError;
    /// use pencilmark::{Grid, Solver};
    ///
    /// assert_eq!(Solver::new().solve_unique(&Grid::default()), Err(SolveError::MultipleSolutions));
    /// ```
    ///
    /// # Errors
    /// Digits clash, there is no solution, there are several, or the budget ran out.
    pub fn solve_unique(&self, board: &impl Board) -> Result<Grid, SolveError> {
        self.only_solution(board.board(), &self.silent_meter())
    }

    /// [`solve_unique`](Self::solve_unique), with a callback that is told its [`Progress`] and may
    /// call it off.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use pencilmark::{Generator, Solver};
    ///
    /// let puzzle = Generator::new().generate_nth(7, 0)?;
    /// let solution = Solver::new().solve_unique_with_progress(&puzzle, |progress| {
    ///     println!("{} guesses", progress.steps);
    ///     ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(&solution, puzzle.solution());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`solve_unique`](Self::solve_unique).
    pub fn solve_unique_with_progress(
        &self,
        board: &impl Board,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Grid, SolveError> {
        self.watched(watch, |meter| self.only_solution(board.board(), meter))
    }

    /// The number of solutions, or `limit` if there are more. A board with a clash has none.
    ///
    /// ```
    /// use pencilmark::sudoku::Layout;
    /// use pencilmark::{Grid, Solver};
    ///
    /// assert_eq!(Solver::new().count(&Grid::empty(Layout::sized(4)?), 1000)?, 288);
    /// assert_eq!(Solver::new().count(&Grid::default(), 1000)?, 1000);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The budget ran out.
    pub fn count(&self, board: &impl Board, limit: u64) -> Result<u64, OutOfBudget> {
        self.count_up_to(board.board(), limit, &self.silent_meter())
    }

    /// [`count`](Self::count), with a callback that is told its [`Progress`] and may call it off.
    /// `Progress` has an example.
    ///
    /// # Errors
    /// As for [`count`](Self::count).
    pub fn count_with_progress(
        &self,
        board: &impl Board,
        limit: u64,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<u64, OutOfBudget> {
        self.watched(watch, |meter| self.count_up_to(board.board(), limit, meter))
    }

    /// Every solution once, each found only when it is asked for. The order is the same on every
    /// CPU, but may change with the version of the crate.
    ///
    /// ```
    /// use pencilmark::{Grid, Solver};
    ///
    /// for solution in Solver::new().solutions(&Grid::default()).take(3) {
    ///     assert!(solution?.is_solved());
    /// }
    /// # Ok::<(), pencilmark::OutOfBudget>(())
    /// ```
    pub fn solutions(&self, board: &impl Board) -> Solutions {
        Solutions::new(self, board.board())
    }

    /// The steps for one question: whether there is a further solution.
    fn allowance(&self) -> Budget {
        self.budget.unwrap_or(Self::DEFAULT_ALLOWANCE)
    }

    /// A meter for the guesses of one call.
    #[inline]
    pub(crate) fn meter<'a>(&self, report: Report<'a>) -> Meter<'a> {
        let budget = self.budget.unwrap_or(Budget::UNLIMITED);
        Meter::new(budget, Self::REPORT_INTERVAL, report)
    }

    #[inline]
    fn silent_meter(&self) -> Meter<'static> {
        self.meter(&|_| Ok(()))
    }

    fn watched<T, E: From<OutOfBudget>>(
        &self,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
        call: impl FnOnce(&Meter<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let report = reporting_to(watch);
        report(0)?;
        call(&self.meter(&report))
    }

    fn any_solution(&self, board: BoardRef<'_>, meter: &Meter<'_>) -> Result<Grid, SolveError> {
        let found = Self {
            threads: 1,
            ..*self
        }
        .tally(board, 1, meter)?;
        found
            .first
            .ok_or_else(|| SolveError::unsolvable(board.grid))
    }

    #[inline]
    pub(crate) fn only_solution(
        &self,
        board: BoardRef<'_>,
        meter: &Meter<'_>,
    ) -> Result<Grid, SolveError> {
        let found = self.tally(board, 2, meter)?;
        match found.first {
            None => Err(SolveError::unsolvable(board.grid)),
            Some(solution) if found.count == 1 => Ok(solution),
            Some(_) => Err(SolveError::MultipleSolutions),
        }
    }

    pub(crate) fn count_up_to(
        &self,
        board: BoardRef<'_>,
        limit: u64,
        meter: &Meter<'_>,
    ) -> Result<u64, OutOfBudget> {
        Ok(self.tally(board, limit, meter)?.count)
    }

    fn tally(
        &self,
        board: BoardRef<'_>,
        limit: u64,
        meter: &Meter<'_>,
    ) -> Result<Tally, OutOfBudget> {
        meter.allow_each(self.allowance());
        #[cfg(feature = "std")]
        if self.threads > 1 {
            return threads::tally_on(self.threads, Search::new(self.cpu, board), limit, meter);
        }
        if !board.grid.layout().is_classic() {
            return Tally::of(&mut Search::new(self.cpu, board), limit, meter);
        }
        // On the stack, so that nothing is allocated.
        let mut search = classic::Backtracker::new(self.cpu);
        search.start(board);
        Tally::of(&mut search, limit, meter)
    }
}
