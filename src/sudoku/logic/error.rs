//! Why there is no step.

use crate::budget::OutOfBudget;
use crate::sudoku::solver::SolveError;

/// Why the [`Tutor`](super::Tutor) has no step to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum HintError {
    /// The board has no single solution. [`Tutor::mistakes`](super::Tutor::mistakes) finds
    /// where a player went wrong.
    #[error(transparent)]
    Solve(SolveError),
    /// No cell is blank.
    #[error("the puzzle is already solved")]
    Solved,
    /// None of the allowed techniques applies.
    #[error("none of the allowed techniques applies here")]
    Stuck,
    /// The next step is rated above the [ceiling](super::Tutor::ceiling).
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
