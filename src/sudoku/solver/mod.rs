//! Solving by search. [`Solver`] is the front of two private engines: one for classic grids, and
//! one for every layout.

mod batch;
mod classic;
mod dig;
mod error;
pub(super) mod general;
mod solutions;

pub use batch::UniqueSolutions;
pub use error::SolveError;
pub use solutions::Solutions;

use crate::budget::{Budget, OutOfBudget};
use crate::sudoku::grid::{Board, BoardRef, Grid};
use crate::vector::Cpu;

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
    budget: Budget,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    const DEFAULT_BUDGET: Budget = Budget::steps(10_000_000);

    /// A solver that uses the widest vectors of this CPU.
    #[inline]
    pub fn new() -> Self {
        Self {
            cpu: Cpu::detect(),
            budget: Self::DEFAULT_BUDGET,
        }
    }

    /// A solver that uses only the instructions that every CPU of the target has. It gives the
    /// same answers, and is here to be compared with.
    pub const fn portable() -> Self {
        Self {
            cpu: Cpu::Portable,
            budget: Self::DEFAULT_BUDGET,
        }
    }

    /// Limits the steps that it may take to find a solution, or to prove that there is no further
    /// one. A step is about one guess. The default, ten million, is beyond the needs of any classic
    /// grid; only large or loosely caged ones can run out.
    #[must_use]
    pub const fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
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
        self.find(board.board(), Wanted::Any)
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
        self.find(board.board(), Wanted::Unique)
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
    /// The budget ran out between one solution and the next.
    pub fn count(&self, board: &impl Board, limit: u64) -> Result<u64, OutOfBudget> {
        self.count_up_to(board.board(), limit)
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

    fn find(&self, board: BoardRef<'_>, wanted: Wanted) -> Result<Grid, SolveError> {
        if !board.grid.layout().is_classic() {
            let mut search = general::Search::new(&board.candidates());
            let solution = search.next(&mut { self.budget })?;
            let solution = solution.ok_or_else(|| SolveError::unsolvable(board.grid))?;
            return wanted.accept(solution, || Ok(search.count(1, self.budget)? == 1));
        }
        let mut search = classic::Search::new(self.cpu);
        search.start(board);
        if !search.advance(self.budget)? {
            return Err(SolveError::unsolvable(board.grid));
        }
        wanted.accept(search.solution(), || search.advance(self.budget))
    }

    fn count_up_to(&self, board: BoardRef<'_>, limit: u64) -> Result<u64, OutOfBudget> {
        if !board.grid.layout().is_classic() {
            return general::Search::new(&board.candidates()).count(limit, self.budget);
        }
        let mut search = classic::Search::new(self.cpu);
        search.start(board);
        let mut count = 0;
        while count < limit && search.advance(self.budget)? {
            count += 1;
        }
        Ok(count)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Any,
    Unique,
}

impl Wanted {
    #[inline]
    fn accept(
        self,
        solution: Grid,
        has_another: impl FnOnce() -> Result<bool, OutOfBudget>,
    ) -> Result<Grid, SolveError> {
        if self == Self::Unique && has_another()? {
            return Err(SolveError::MultipleSolutions);
        }
        Ok(solution)
    }
}
