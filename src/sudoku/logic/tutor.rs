//! The front of the module: options, checks on the input, and the questions that it answers.

use alloc::vec::Vec;
use core::iter::FusedIterator;

use super::mistakes::{self, Mistake, MistakesError};
use super::path::{Limits, Path};
use super::{Grade, Rating, Step, Technique, TechniqueSet};
use crate::budget::{Budget, OutOfBudget};
use crate::sudoku::grid::{AsBoard, Board, Candidates, Grid};
use crate::sudoku::solver::{SolveError, Solver};

/// Hints, explains and rates as a person would, always taking the easiest step.
///
/// It works from a [`Grid`] or from a player's own [`Candidates`], on any layout. Marks that a
/// placed digit rules out count as struck out already. The board must have exactly one solution.
///
/// ```
/// use pencilmark::Grid;
/// use pencilmark::sudoku::{Difficulty, Tutor};
///
/// let grid: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let tutor = Tutor::new();
/// assert_eq!(tutor.rate(&grid)?.difficulty(), Difficulty::Easy);
/// assert_eq!(
///     tutor.hint(&grid)?.to_string(),
///     "Hidden Single: 8 has only one place in box 2, so r1c6 is 8."
/// );
/// assert_eq!(tutor.explain(&grid)?.count(), grid.blanks().count());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tutor {
    limits: Limits,
}

/// Why the [`Tutor`] has no step to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum HintError {
    /// The board has no single solution. [`Tutor::mistakes`] finds where a player went wrong.
    #[error(transparent)]
    Solve(SolveError),
    /// No cell is blank.
    #[error("the puzzle is already solved")]
    Solved,
    /// None of the allowed techniques applies.
    #[error("none of the allowed techniques applies here")]
    Stuck,
    /// The next step is rated above the [ceiling](Tutor::ceiling).
    #[error("the next step is harder than the ceiling allows")]
    AboveCeiling,
    /// The search for a step, or the check that the solution is unique, gave up.
    #[error(transparent)]
    OutOfBudget(#[from] OutOfBudget),
}

impl From<SolveError> for HintError {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::OutOfBudget(error) => Self::OutOfBudget(error),
            _ => Self::Solve(error),
        }
    }
}

impl Default for Tutor {
    fn default() -> Self {
        Self::new()
    }
}

impl Tutor {
    /// A tutor with the [standard techniques](TechniqueSet::STANDARD) and no ceiling.
    pub const fn new() -> Self {
        let limits = Limits {
            techniques: TechniqueSet::STANDARD,
            ceiling: Rating::MAX,
            budget: Budget::steps(4_000_000_000),
        };
        Self { limits }
    }

    /// Uses these techniques alone, such as the ones that a pupil knows.
    #[must_use]
    pub fn techniques(mut self, techniques: impl Into<TechniqueSet>) -> Self {
        self.limits.techniques = techniques.into();
        self
    }

    /// Stops before the first step that is rated above `ceiling`. Harder techniques are then never
    /// tried, which saves most of the time on a hard puzzle.
    #[must_use]
    pub const fn ceiling(mut self, ceiling: Rating) -> Self {
        self.limits.ceiling = ceiling;
        self
    }

    /// The work allowed for one call, or for one whole explanation. A step of the budget is about
    /// one inference in a chain. The default, four billion, covers the hardest known 9x9 puzzles.
    /// The check that the solution is unique comes on top, with the [`Solver`]'s default budget.
    #[must_use]
    pub const fn budget(mut self, budget: Budget) -> Self {
        self.limits.budget = budget;
        self
    }

    /// The easiest next step. A [`Grid`] can't remember eliminations, so for one hint after
    /// another, keep [`Candidates`] and [apply](Step::apply) each step to them.
    ///
    /// ```
    /// use pencilmark::Grid;
    /// use pencilmark::sudoku::Tutor;
    ///
    /// let grid: Grid =
    ///     ".5.9.....6.8.2.9....1.4.28....7..3.9.......1.9..8...7......61.7..6.5...3..2....4.".parse()?;
    /// let mut board = grid.candidates();
    /// while let Ok(step) = Tutor::new().hint(&board) {
    ///     step.apply(&mut board)?;
    /// }
    /// assert!(board.grid().is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The board is full, or has no single solution, or no step is within the tutor's limits.
    pub fn hint(&self, board: &impl Board) -> Result<Step, HintError> {
        self.start(board)?.explain_step()
    }

    /// Every step to the solution, each found when it is asked for.
    ///
    /// ```
    /// use pencilmark::Grid;
    /// use pencilmark::sudoku::Tutor;
    ///
    /// let grid: Grid =
    ///     ".5.9.....6.8.2.9....1.4.28....7..3.9.......1.9..8...7......61.7..6.5...3..2....4.".parse()?;
    /// for step in Tutor::new().explain(&grid)? {
    ///     println!("{}", step?);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The board has no single solution.
    pub fn explain(&self, board: &impl Board) -> Result<Explanation, SolveError> {
        Ok(Explanation {
            path: self.start(board)?,
            has_ended: false,
        })
    }

    /// How hard the board is: the hardest of the steps that [`explain`](Self::explain) gives.
    ///
    /// ```
    /// use pencilmark::Grid;
    /// use pencilmark::sudoku::{Technique, Tutor};
    ///
    /// let grid: Grid =
    ///     ".5.9.....6.8.2.9....1.4.28....7..3.9.......1.9..8...7......61.7..6.5...3..2....4.".parse()?;
    /// let grade = Tutor::new().rate(&grid)?;
    /// assert_eq!(grade.to_string(), "3.2");
    /// assert_eq!(grade.hardest(), Some(Technique::XWing));
    /// assert_eq!(Tutor::new().ceiling("2.8".parse()?).rate(&grid)?.to_string(), "3.0+");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The board has no single solution.
    pub fn rate(&self, board: &impl Board) -> Result<Grade, SolveError> {
        Ok(self.start(board)?.rate())
    }

    /// Every step of one technique that the board offers, whether or not easier ones exist. The
    /// tutor's own techniques and ceiling play no part. Of chains with the same result, only the
    /// shortest is given.
    ///
    /// ```
    /// use pencilmark::Grid;
    /// use pencilmark::sudoku::{Technique, Tutor};
    ///
    /// let grid: Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let singles = Tutor::new().steps(&grid, Technique::NakedSingle)?;
    /// assert_eq!(singles[0].placements()[0].to_string(), "5 in r5c5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The board has no single solution, or the budget ran out.
    pub fn steps(&self, board: &impl Board, technique: Technique) -> Result<Vec<Step>, HintError> {
        let tutor = self.techniques([technique]).ceiling(Rating::MAX);
        Ok(tutor.start(board)?.all_steps()?)
    }

    /// Where the board as `played` has left the solution of `puzzle`, in reading order.
    ///
    /// ```
    /// use pencilmark::Grid;
    /// use pencilmark::sudoku::{Digit, Tutor};
    ///
    /// let puzzle: Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let mut played = puzzle.clone();
    /// played.set("r1c3".parse()?, Digit::new(1))?;
    /// assert!(played.conflicts().is_empty());
    /// assert_eq!(Tutor::new().mistakes(&puzzle, &played)?[0].to_string(), "the 1 in r1c3 is wrong");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle has no single solution, or the board has another layout.
    pub fn mistakes(
        &self,
        puzzle: &Grid,
        played: &impl Board,
    ) -> Result<Vec<Mistake>, MistakesError> {
        if played.board().grid.layout() != puzzle.layout() {
            return Err(MistakesError::DifferentLayout);
        }
        let solution = Solver::new().solve_unique(puzzle)?;
        Ok(mistakes::find(puzzle, &solution, played.board()))
    }

    /// [`rate`](Self::rate) for a grid that is known to have exactly one solution.
    pub(crate) fn rate_proper(&self, grid: &Grid) -> Grade {
        Path::new(grid.board(), self.limits).rate()
    }

    /// Solves as far as the limits allow: the grade, the grid reached, and what ended the attempt.
    /// Below the uniqueness techniques, `grid` may have several solutions; it must have one.
    pub(crate) fn attempt(&self, grid: &Grid) -> (Grade, Grid, HintError) {
        let mut path = Path::new(grid.board(), self.limits);
        let end = path.walk();
        (path.grade(), path.grid(), end)
    }

    fn start(&self, board: &impl Board) -> Result<Path, SolveError> {
        Solver::new().solve_unique(board)?;
        Ok(Path::new(board.board(), self.limits))
    }
}

/// The steps from a board to its solution. If the tutor's limits stop it short, the last item is
/// the error that says so.
#[derive(Clone, Debug)]
pub struct Explanation {
    path: Path,
    has_ended: bool,
}

impl Explanation {
    /// The board after the steps so far.
    pub fn candidates(&self) -> Candidates {
        self.path.candidates()
    }

    /// The grade of the steps so far. After the last, it is what [`Tutor::rate`] gives.
    pub fn grade(&self) -> Grade {
        self.path.grade()
    }
}

impl Iterator for Explanation {
    type Item = Result<Step, HintError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let step = self.path.explain_step();
        self.has_ended = step.is_err();
        (!matches!(step, Err(HintError::Solved))).then_some(step)
    }
}

impl FusedIterator for Explanation {}
