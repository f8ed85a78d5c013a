//! The difficulty for someone who has not asked for one.

use super::Generator;
use super::error::GenerateError;
use crate::budget::Budget;
use crate::sudoku::logic::Difficulty;

/// Options that give no Medium puzzle in so many steps are not held to that default.
const TRIAL: Budget = Budget::steps(2_000_000);

impl Generator {
    /// The difficulty to ask for when a user names none: Medium, which suits most people. It is
    /// `None` if the options already say how hard the puzzle is, or if Medium is out of their reach.
    ///
    /// With a number of givens, a pattern, a solution, constraints of your own or a [`size`](Self::size) below 9 it makes a
    /// trial, of about a second at most on 9x9. That has a seed and a budget of its own, so every
    /// part of a split run comes to the same choice.
    ///
    /// ```
    /// use pencilmark::Generator;
    /// use pencilmark::sudoku::Difficulty;
    ///
    /// assert_eq!(Generator::new().default_difficulty(), Ok(Some(Difficulty::Medium)));
    /// assert_eq!(Generator::new().size(4).default_difficulty(), Ok(None));
    /// ```
    ///
    /// # Errors
    /// Why the trial failed. If the options pass the [`check`](Self::check), Medium is rare at
    /// best with them, and any difficulty will do.
    pub fn default_difficulty(&self) -> Result<Option<Difficulty>, GenerateError> {
        let says_how_hard = self.difficulty.is_some()
            || self.ratings.is_some()
            || self.efforts.is_some()
            || self.technique.is_some()
            || self.toolbox.is_some();
        let is_in_doubt = self.givens.is_some()
            || self.pattern.is_some()
            || self.solution.is_some()
            || (self.layout.as_ref()).is_some_and(|it| !it.constraints().is_empty())
            || self.size.is_some_and(|size| size < 9);
        if says_how_hard {
            return Ok(None);
        }
        if is_in_doubt {
            let trial = self.clone().difficulty(Difficulty::Medium).budget(TRIAL);
            match trial.generate_nth(0, 0) {
                Ok(_) => {}
                Err(
                    GenerateError::TooHard { .. }
                    | GenerateError::TooSmall { .. }
                    | GenerateError::CluesTooStrong { .. },
                ) => {
                    return Ok(None);
                }
                Err(error) => return Err(error),
            }
        }
        Ok(Some(Difficulty::Medium))
    }
}
