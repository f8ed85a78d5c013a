//! The front of the module: options, checks on the input, and the questions that it answers.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::explanation::Explanation;
use super::givens::known_givens;
use super::mistakes::{self, Mistake, MistakesError};
use super::only_solution::only_solution;
use super::path::{Limits, Path};
use super::{Grade, HintError, Rating, Scale, Step, Technique, TechniqueSet};
use crate::budget::{Budget, OutOfBudget};
use crate::meter::{Meter, Progress, reporting_to, unwatched};
use crate::sudoku::grid::{AsBoard, Board, Grid};
use crate::sudoku::solver::SolveError;

/// Hints, explains and rates as a person would, always taking the easiest step.
///
/// It works from a [`Grid`] or from a player's own [`Candidates`](crate::sudoku::Candidates), on
/// any layout. Marks that a placed digit rules out count as struck out already. The board must have
/// exactly one solution.
///
/// ```
/// use pencilmark::Grid;
/// use pencilmark::sudoku::{Difficulty, Tutor};
///
/// let grid: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let tutor = Tutor::new();
/// assert_eq!(tutor.rate(&grid)?.difficulty(), Difficulty::Easy);
/// assert_eq!(tutor.hint(&grid)?.placements()[0].to_string(), "8 in r1c6");
/// assert_eq!(tutor.explain(&grid)?.count(), grid.blanks().count());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tutor {
    pub(super) limits: Limits,
    pub(super) budget: Budget,
}

impl Default for Tutor {
    fn default() -> Self {
        Self::new()
    }
}

impl Tutor {
    /// A tutor with the [standard techniques](TechniqueSet::STANDARD) and no ceiling. On a layout with
    /// constraints it also has [those that read them](TechniqueSet::CLUES).
    pub const fn new() -> Self {
        let limits = Limits {
            techniques: TechniqueSet::WITH_CLUES,
            scale: Scale::Standard,
            ceiling: Rating::MAX,
        };
        Self {
            limits,
            budget: Budget::steps(4_000_000_000),
        }
    }

    /// A tutor with all the techniques that `scale` presumes.
    pub(crate) fn on(scale: Scale) -> Self {
        Self::new().techniques(scale.techniques())
    }

    /// A tutor that takes no direct steps, which do two things at once. It keeps to singles,
    /// pointing and claiming for as long as those lead anywhere.
    ///
    /// ```
    /// use pencilmark::Grid;
    /// use pencilmark::sudoku::{Technique, Tutor};
    ///
    /// let grid: Grid =
    ///     "4...2..9.9.8....7....1.54..18...4.....9....37........5....1.72.....5...4...9.6...".parse()?;
    /// assert_eq!(Tutor::new().rate(&grid)?.hardest(), Some(Technique::DirectHiddenPair));
    /// assert!(!Tutor::beginner().rate(&grid)?.techniques().contains(Technique::DirectHiddenPair));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn beginner() -> Self {
        use Technique::{DirectClaiming, DirectHiddenPair, DirectHiddenTriple, DirectPointing};
        let direct = [
            DirectPointing,
            DirectClaiming,
            DirectHiddenPair,
            DirectHiddenTriple,
        ];
        let mut tutor = Self::new();
        tutor.limits.techniques = TechniqueSet::WITH_CLUES.minus(TechniqueSet::of(&direct));
        tutor
    }

    /// Uses these techniques alone, such as the ones that a pupil knows. A set without any of
    /// [`TechniqueSet::CLUES`] reads constraints only within forcing and dynamic chains.
    ///
    /// With any technique that only [`TechniqueSet::MODERN`] has, the tutor climbs that set's ladder.
    /// Its ratings, its ceiling and its efforts are then on that scale.
    #[must_use]
    pub fn techniques(mut self, techniques: impl Into<TechniqueSet>) -> Self {
        self.limits.techniques = techniques.into();
        self.limits.scale = Scale::of(self.limits.techniques);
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
    ///
    /// It also pays for the check that the solution is unique: 400 steps for each of the
    /// [`Solver`](crate::Solver)'s guesses past the first 2,048. If it runs out there, the call gives an error.
    #[must_use]
    pub const fn budget(mut self, budget: Budget) -> Self {
        self.budget = budget;
        self
    }

    /// The easiest next step. A [`Grid`] can't remember eliminations, so for one hint after
    /// another, keep `Candidates` and [apply](Step::apply) each step to them, or ask for the
    /// [`next_digit`](Self::next_digit).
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
        self.hint_with_progress(board, unwatched)
    }

    /// [`hint`](Self::hint), with a callback that is told its [`Progress`] and may call it off.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use pencilmark::Generator;
    /// use pencilmark::sudoku::{HintError, Tutor};
    ///
    /// let puzzle = Generator::new().generate_nth(7, 0)?;
    /// let hint = Tutor::new().hint_with_progress(&puzzle, |_| ControlFlow::Break(()));
    /// assert!(matches!(hint, Err(HintError::OutOfBudget(_))));
    /// # Ok::<(), pencilmark::sudoku::GenerateError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`hint`](Self::hint).
    pub fn hint_with_progress(
        &self,
        board: &impl Board,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Step, HintError> {
        let report = reporting_to(watch);
        let meter = Path::meter(self.budget, &report);
        self.start(board, &meter)?.explain_step(&meter)
    }

    /// The steps to the next digit, without those that it doesn't need. The last places the digit,
    /// so this makes progress on a plain [`Grid`] too.
    ///
    /// ```
    /// use pencilmark::Grid;
    /// use pencilmark::sudoku::Tutor;
    ///
    /// let mut grid: Grid =
    ///     ".5.9.....6.8.2.9....1.4.28....7..3.9.......1.9..8...7......61.7..6.5...3..2....4.".parse()?;
    /// while let Ok(steps) = Tutor::new().next_digit(&grid) {
    ///     let mark = steps[steps.len() - 1].placements()[0];
    ///     grid.set(mark.cell, mark.digit)?;
    /// }
    /// assert!(grid.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The board is full, or has no single solution, or no digit is within the tutor's limits.
    pub fn next_digit(&self, board: &impl Board) -> Result<Vec<Step>, HintError> {
        self.next_digit_with_progress(board, unwatched)
    }

    /// [`next_digit`](Self::next_digit), with a callback as for
    /// [`hint_with_progress`](Self::hint_with_progress).
    ///
    /// # Errors
    /// As for [`next_digit`](Self::next_digit).
    pub fn next_digit_with_progress(
        &self,
        board: &impl Board,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Vec<Step>, HintError> {
        let report = reporting_to(watch);
        let meter = Path::meter(self.budget, &report);
        self.start(board, &meter)?.next_digit(&meter)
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
    /// The board has no single solution, or the budget ran out before that was known.
    pub fn explain(&self, board: &impl Board) -> Result<Explanation, SolveError> {
        self.explain_with_progress(board, unwatched)
    }

    /// [`explain`](Self::explain), with a callback that is told the [`Progress`] of the check for
    /// one solution and may call it off. [`Explanation::next_with_progress`] goes on from there.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use pencilmark::sudoku::Tutor;
    /// use pencilmark::{Generator, Progress};
    ///
    /// let show = |progress: Progress| ControlFlow::Continue(println!("{}", progress.steps));
    /// let puzzle = Generator::new().generate_nth(7, 0)?;
    /// let mut steps = Tutor::new().explain_with_progress(&puzzle, show)?;
    /// while let Some(step) = steps.next_with_progress(show) {
    ///     println!("{}", step?);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`explain`](Self::explain).
    pub fn explain_with_progress(
        &self,
        board: &impl Board,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Explanation, SolveError> {
        let report = reporting_to(watch);
        let meter = Path::meter(self.budget, &report);
        let path = self.start(board, &meter)?;
        Ok(Explanation::new(path, self.budget, meter.spent()))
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
    /// The board has no single solution, or the budget ran out before that was known.
    pub fn rate(&self, board: &impl Board) -> Result<Grade, SolveError> {
        self.rate_with_progress(board, unwatched)
    }

    /// [`rate`](Self::rate), with a callback that is told its [`Progress`] and may call it off.
    /// Past the check for one solution, that leaves a grade that is not [exact](Grade::is_exact).
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use pencilmark::Grid;
    /// use pencilmark::sudoku::Tutor;
    ///
    /// let grid: Grid =
    ///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
    /// let grade = Tutor::new().rate_with_progress(&grid, |progress| match progress.steps {
    ///     ..100_000 => ControlFlow::Continue(()),
    ///     _ => ControlFlow::Break(()),
    /// })?;
    /// assert!(!grade.is_exact());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`rate`](Self::rate).
    pub fn rate_with_progress(
        &self,
        board: &impl Board,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Grade, SolveError> {
        let report = reporting_to(watch);
        let meter = Path::meter(self.budget, &report);
        let mut path = self.start(board, &meter)?;
        path.walk(&meter);
        Ok(path.grade())
    }

    /// Every step of one technique that the board offers, whether or not easier ones exist. The
    /// tutor's ceiling plays no part, and its own techniques only choose the ladder. Of chains with
    /// the same result, only the shortest is given.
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
        let mut tutor = self.techniques([technique]).ceiling(Rating::MAX);
        tutor.limits.scale = Scale::of(self.limits.techniques.with(technique));
        let meter = Meter::silent(self.budget);
        Ok(tutor.start(board, &meter)?.all_steps(&meter)?)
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
    /// The puzzle has no single solution, the board has another layout, or the budget ran out.
    pub fn mistakes(
        &self,
        puzzle: &Grid,
        played: &impl Board,
    ) -> Result<Vec<Mistake>, MistakesError> {
        if played.board().grid.layout() != puzzle.layout() {
            return Err(MistakesError::DifferentLayout);
        }
        let solution = only_solution(puzzle.board(), &Meter::silent(self.budget))?;
        Ok(mistakes::find(puzzle, &solution, played.board()))
    }

    /// [`rate`](Self::rate) for a grid that is known to have exactly one solution.
    pub(crate) fn rate_proper(&self, grid: &Grid) -> Grade {
        let mut path = Path::new(grid.board(), self.limits);
        path.walk(&Meter::silent(self.budget));
        path.grade()
    }

    /// Solves as far as the limits allow, as one question of `meter`: the grade, and the grid reached.
    /// Below the uniqueness techniques, `grid` may have several solutions; it must have one.
    pub(crate) fn attempt(
        &self,
        grid: &Grid,
        meter: &Meter<'_>,
    ) -> Result<(Grade, Grid), OutOfBudget> {
        meter.allow_each(self.budget);
        let mut path = Path::new(grid.board(), self.limits);
        match path.walk(meter) {
            HintError::OutOfBudget(error) => Err(error),
            _ => Ok((path.grade(), path.grid())),
        }
    }

    pub(super) fn start(&self, board: &impl Board, meter: &Meter<'_>) -> Result<Path, SolveError> {
        let (puzzle, board) = (board.givens(), board.board());
        only_solution(board, meter)?;
        let path = Path::new(board, self.limits);
        if self.limits.scale == Scale::Standard || board.grid.layout().has_extra_rules() {
            return Ok(path);
        }
        Ok(path.with_givens(known_givens(puzzle, board, meter)?))
    }
}
