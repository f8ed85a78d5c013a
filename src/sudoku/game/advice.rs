//! Help for a player: what is wrong, or else what to do next.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::{Game, GameError};
use crate::sudoku::grid::{InPlay, PlayerBoard};
use crate::sudoku::logic::{HintError, Mark, Mistake, Reveal, Step, Tutor};
use crate::sudoku::words::Words;

/// What a [`Game`] gives as a [hint](Game::hint). It prints as its mistake or its step does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(
    clippy::large_enum_variant,
    reason = "there is one at a time, and mostly a step"
)]
pub enum Advice {
    /// This must be mended before logic can go on.
    Mistake(Mistake),
    /// All is right so far, and this comes next.
    Step(Step),
}

impl Advice {
    /// It in the language and symbols of `words`. It tells as much as `reveal` says, so only the
    /// last stage names a right digit that was struck out.
    ///
    /// ```
    /// use pencilmark::sudoku::{Game, Reveal, Words};
    /// use pencilmark::{Generator, Language};
    ///
    /// let game = Game::new(Generator::new().generate_nth(7, 0)?);
    /// let place = game.hint()?.tell(&Words::new(Language::SPANISH), Reveal::Place);
    /// assert!(place.starts_with("Fíjate en"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tell(&self, words: &Words, reveal: Reveal) -> String {
        match self {
            Self::Mistake(mistake) => words.mistake_hint(*mistake, reveal),
            Self::Step(step) => words.hint(step, reveal).to_string(),
        }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mistake(mistake) => mistake.fmt(f),
            Self::Step(step) => step.fmt(f),
        }
    }
}

impl From<Mistake> for Advice {
    fn from(mistake: Mistake) -> Self {
        Self::Mistake(mistake)
    }
}

impl From<Step> for Advice {
    fn from(step: Step) -> Self {
        Self::Step(step)
    }
}

impl Game {
    /// The wrong entries, and the centre notes that lack their right digit, in reading order. It
    /// takes no search, so it can follow every move.
    ///
    /// A note is not blamed for lacking a digit that the cell sees in a wrong entry.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let unseen = self.grid().candidates();
        let check = |(cell, solution)| {
            let writing = self.board.get(cell);
            if let Some(digit) = writing.entry {
                let entry = Mark { cell, digit };
                return (digit != solution).then_some(Mistake::WrongEntry { entry, solution });
            }
            let is_lost = !writing.center.is_empty()
                && (unseen.get(cell) - writing.center).contains(solution);
            let digit = solution;
            is_lost.then_some(Mistake::StruckOut(Mark { cell, digit }))
        };
        self.puzzle.solution().filled().filter_map(check).collect()
    }

    /// A wrong entry if there is one, else a note that lacks its right digit, else the easiest
    /// step from the player's own [`candidates`](Self::candidates).
    ///
    /// # Errors
    /// The game is won, or the tutor finds no step within its budget.
    pub fn hint(&self) -> Result<Advice, HintError> {
        self.hint_from(&Tutor::new())
    }

    /// [`hint`](Self::hint), with the techniques, the ceiling and the budget of your own `tutor`.
    ///
    /// ```
    /// use pencilmark::Generator;
    /// use pencilmark::sudoku::{Game, TechniqueSet, Tutor};
    ///
    /// let mut game = Game::new(Generator::new().generate_nth(7, 0)?);
    /// let tutor = Tutor::new().techniques(TechniqueSet::MODERN);
    /// while let Ok(advice) = game.hint_from(&tutor) {
    ///     game.apply(&advice)?;
    /// }
    /// assert!(game.is_won());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The game is won, or no step is within the tutor's limits.
    pub fn hint_from(&self, tutor: &Tutor) -> Result<Advice, HintError> {
        match self.first_mistake() {
            Some(mistake) => Ok(mistake.into()),
            None => Ok(tutor
                .hint(&InPlay::new(self.puzzle.grid(), &self.candidates()))?
                .into()),
        }
    }

    /// The steps of `tutor` that the [next digit](Tutor::next_digit) needs, or just the mistake
    /// that must be mended first.
    ///
    /// ```
    /// use pencilmark::Generator;
    /// use pencilmark::sudoku::{Game, Tutor, Variant};
    ///
    /// let mut game = Game::new(Generator::new().variant(Variant::Killer).generate_nth(7, 0)?);
    /// let before = game.grid().filled_count();
    /// for advice in game.next_digit(&Tutor::new())? {
    ///     game.apply(&advice)?;
    /// }
    /// assert_eq!(game.grid().filled_count(), before + 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The game is won, or no digit is within the tutor's limits.
    pub fn next_digit(&self, tutor: &Tutor) -> Result<Vec<Advice>, HintError> {
        if let Some(mistake) = self.first_mistake() {
            return Ok([mistake.into()].into());
        }
        let steps = tutor.next_digit(&InPlay::new(self.puzzle.grid(), &self.candidates()))?;
        Ok(steps.into_iter().map(Advice::Step).collect())
    }

    fn first_mistake(&self) -> Option<Mistake> {
        let is_in_notes = |mistake: &Mistake| matches!(mistake, Mistake::StruckOut(_));
        self.mistakes().into_iter().min_by_key(is_in_notes)
    }

    /// Follows a hint as one move, so that the next hint is another.
    ///
    /// A wrong entry is erased, and a lost digit is noted again. A step's digit is entered, and
    /// struck out of the notes that see it. Its eliminations are struck out too: a cell that is
    /// not noted yet gets centre notes for that.
    ///
    /// # Errors
    /// The hint is for another puzzle: it changes a given, or does not fit the layout.
    pub fn apply(&mut self, advice: &Advice) -> Result<(), GameError> {
        match *advice {
            Advice::Mistake(Mistake::WrongEntry { entry: mark, .. }) => {
                self.check_marks(&[mark])?;
                self.edit(|board| {
                    let entry = &mut board.get_mut(mark.cell).entry;
                    entry.take_if(|&mut digit| digit == mark.digit);
                });
            }
            Advice::Mistake(Mistake::StruckOut(mark)) => {
                self.check_marks(&[mark])?;
                self.edit(|board| restore(board, mark));
            }
            Advice::Mistake(Mistake::ChangedGiven(Mark { cell, .. })) => {
                return Err(GameError::Given { cell });
            }
            Advice::Step(ref step) => {
                self.check_marks(step.placements())?;
                self.check_marks(step.eliminations())?;
                self.edit(|board| take_step(board, step));
            }
        }
        Ok(())
    }

    fn check_marks(&self, marks: &[Mark]) -> Result<(), GameError> {
        (marks.iter()).try_for_each(|mark| self.check(mark.cell, Some(mark.digit)))
    }
}

/// A cell that is not noted has lost nothing, and one note would give its digit away.
fn restore(board: &mut PlayerBoard, Mark { cell, digit }: Mark) {
    let notes = &mut board.get_mut(cell).center;
    if !notes.is_empty() {
        notes.insert(digit);
    }
}

fn take_step(board: &mut PlayerBoard, step: &Step) {
    let marks = board.candidates();
    let is_blank = |cell| marks.grid().get(cell).is_none();
    for &Mark { cell, digit } in step.eliminations().iter().filter(|it| is_blank(it.cell)) {
        let writing = board.get_mut(cell);
        if writing.center.is_empty() {
            writing.center = marks.get(cell);
        }
        writing.strike(digit.into());
    }
    for &Mark { cell, digit } in step.placements() {
        board.get_mut(cell).entry = Some(digit);
        for peer in board.layout().peers(cell).filter(|&peer| is_blank(peer)) {
            board.get_mut(peer).strike(digit.into());
        }
    }
}
