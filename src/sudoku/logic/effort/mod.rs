//! How long a puzzle takes a person.
//!
//! A model `player` fills in singles in `rounds`. The fewer and the less obvious those on offer,
//! the longer each takes to find. When none is left, the player writes pencil marks, and takes the
//! tutor's steps where those show no single either. The `prices` turn all that into `seconds`.
//!
//! A round has no order, so equivalent puzzles differ only where the tutor chooses between steps.
//! All the arithmetic is in whole numbers, so machines do not differ at all.

mod player;
mod prices;
mod rounds;
mod seconds;

pub use seconds::{Effort, ParseEffortError};

use core::ops::ControlFlow;

use super::path::Path;
use super::{Grade, HintError, Tutor};
use crate::budget::OutOfBudget;
use crate::meter::{Meter, Progress, reporting_to};
use crate::sudoku::grid::{AsBoard, Board, Grid};
use crate::sudoku::solver::SolveError;
use player::Player;

impl Tutor {
    /// How long the board takes a typical player. It tells apart puzzles of one rating, and so puts
    /// a collection in order. Only classic 9x9 puzzles are calibrated against players' times.
    ///
    /// The player sees every kind of single, and beyond those takes this tutor's steps. If its
    /// limits stop it short, the effort counts only what was certain by then.
    /// [`rate_with_effort`](Self::rate_with_effort) tells whether they did.
    ///
    /// ```
    /// use pencilmark::Grid;
    /// use pencilmark::sudoku::Tutor;
    ///
    /// let gentle: Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let stiff: Grid =
    ///     ".5.9.....6.8.2.9....1.4.28....7..3.9.......1.9..8...7......61.7..6.5...3..2....4.".parse()?;
    /// let tutor = Tutor::new();
    /// assert!(tutor.effort(&gentle)? < tutor.effort(&stiff)?);
    /// println!("about {:#}", tutor.effort(&gentle)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`rate`](Self::rate).
    pub fn effort(&self, board: &impl Board) -> Result<Effort, SolveError> {
        let meter = Meter::silent(self.budget);
        let mut path = self.start(board, &meter)?;
        let mut player = Player::beside(&path);
        if !player.has_finished() {
            player.follow(&mut path, &meter);
        }
        Ok(player.effort())
    }

    /// [`rate_with_progress`](Self::rate_with_progress) and [`effort`](Self::effort) in one solve.
    /// If the grade is not [exact](Grade::is_exact), the puzzle may take longer.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use pencilmark::Generator;
    /// use pencilmark::sudoku::Tutor;
    ///
    /// let puzzle = Generator::new().generate_nth(7, 0)?;
    /// let (grade, effort) = Tutor::new().rate_with_effort(&puzzle, |_| ControlFlow::Continue(()))?;
    /// assert_eq!(grade, Tutor::new().rate(&puzzle)?);
    /// assert_eq!(effort, Tutor::new().effort(&puzzle)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`rate`](Self::rate).
    pub fn rate_with_effort(
        &self,
        board: &impl Board,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(Grade, Effort), SolveError> {
        let report = reporting_to(watch);
        let meter = Path::meter(self.budget, &report);
        let mut path = self.start(board, &meter)?;
        let mut player = Player::beside(&path);
        player.follow(&mut path, &meter);
        Ok((path.grade(), player.effort()))
    }

    /// The grade and the effort of a grid with one solution, as one question of `meter`. It stops
    /// at a step that alone takes longer than `limit`, and the effort is then past that limit too.
    pub(crate) fn effort_up_to(
        limit: Effort,
        grid: &Grid,
        meter: &Meter<'_>,
    ) -> Result<(Grade, Effort), OutOfBudget> {
        let tutor = Self::new().ceiling(prices::hardest_within(limit, grid.layout()));
        meter.allow_each(tutor.budget);
        let mut path = Path::new(grid.board(), tutor.limits);
        let mut player = Player::beside(&path);
        match player.follow(&mut path, meter) {
            HintError::OutOfBudget(error) => Err(error),
            _ => Ok((path.grade(), player.effort())),
        }
    }
}
