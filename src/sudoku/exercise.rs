//! A position for practising one technique.

use core::ops::ControlFlow;

use super::grid::{AsBoard, Board, BoardRef, Candidates, Grid};
use super::logic::{HintError, Step, Technique, Tutor};
use crate::meter::{Progress, unwatched};

/// Pencil marks on which nothing easier than one technique works, and its step as the answer.
///
/// [`Tutor::exercise`] finds one. It is a [`Board`], so it can be written and drawn as it is, and a
/// [`Sheet`](super::print::Sheet) prints it with its answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Exercise {
    givens: Grid,
    candidates: Candidates,
    step: Step,
}

impl Exercise {
    /// The position before the step.
    pub fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    /// The digits that it was played from.
    pub(crate) fn puzzle(&self) -> &Grid {
        &self.givens
    }

    /// The tutor's hint for that position.
    pub fn step(&self) -> &Step {
        &self.step
    }
}

/// The position.
impl Board for Exercise {}

impl AsBoard for Exercise {
    fn board(&self) -> BoardRef<'_> {
        self.candidates.board()
    }

    fn givens(&self) -> &Grid {
        &self.givens
    }
}

impl Tutor {
    /// The first position on the way from `board` at which `technique` is the next step, or `None`
    /// if the tutor solves the board without it. [`Generator::technique`](super::Generator::technique)
    /// makes puzzles that have one.
    ///
    /// ```
    /// use pencilmark::Generator;
    /// use pencilmark::sudoku::{Technique, Tutor};
    ///
    /// let puzzle = Generator::new().technique(Technique::XWing).generate_nth(7, 0)?;
    /// let exercise = Tutor::new().exercise(&puzzle, Technique::XWing)?.unwrap();
    /// assert_eq!(Tutor::new().hint(&exercise)?.technique(), Technique::XWing);
    /// println!("{:#}\n{}", exercise.candidates(), exercise.step());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The board has no single solution, or the tutor's limits stop it first.
    pub fn exercise(
        &self,
        board: &impl Board,
        technique: Technique,
    ) -> Result<Option<Exercise>, HintError> {
        self.exercise_with_progress(board, technique, unwatched)
    }

    /// [`exercise`](Self::exercise), with a callback that is told its [`Progress`] and may call it
    /// off, as in [`hint_with_progress`](Self::hint_with_progress).
    ///
    /// # Errors
    /// As for [`exercise`](Self::exercise).
    pub fn exercise_with_progress(
        &self,
        board: &impl Board,
        technique: Technique,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Option<Exercise>, HintError> {
        let mut steps = self.explain_with_progress(board, &mut watch)?;
        let mut candidates = steps.candidates();
        while let Some(step) = steps.next_with_progress(&mut watch).transpose()? {
            if step.technique() == technique {
                let givens = board.givens().clone();
                return Ok(Some(Exercise {
                    givens,
                    candidates,
                    step,
                }));
            }
            candidates = steps.candidates();
        }
        Ok(None)
    }
}
