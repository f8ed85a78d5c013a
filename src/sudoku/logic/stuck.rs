//! Where the tutor gets stuck, for a generator that wants to help it there.

use super::path::Path;
use super::{HintError, Tutor};
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::sudoku::grid::{AsBoard, Candidates, Grid};

impl Tutor {
    /// The marks on which an [`attempt`](Self::attempt) ends, unless it solves the grid.
    pub(crate) fn stuck_at(
        &self,
        grid: &Grid,
        meter: &Meter<'_>,
    ) -> Result<Option<Candidates>, OutOfBudget> {
        meter.allow_each(self.budget);
        let mut path = Path::new(grid.board(), self.limits);
        match path.walk(meter) {
            HintError::OutOfBudget(error) => Err(error),
            HintError::Solved => Ok(None),
            _ => Ok(Some(path.candidates())),
        }
    }
}
