//! Counting the solutions of a search, up to a limit.

use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::sudoku::grid::Grid;

/// A search that yields each solution of a board once, in an order that depends on the board alone.
pub(super) trait Engine {
    /// Moves on to the next solution, and says whether there is one. After running out of budget it
    /// can be called again with more.
    fn advance(&mut self, meter: &Meter<'_>) -> Result<bool, OutOfBudget>;

    /// The solution that it stands at.
    fn solution(&self) -> Grid;

    fn next(&mut self, meter: &Meter<'_>) -> Result<Option<Grid>, OutOfBudget> {
        Ok(self.advance(meter)?.then(|| self.solution()))
    }
}

/// The solutions so far.
#[derive(Debug, Default)]
pub(super) struct Tally {
    pub count: u64,
    pub first: Option<Grid>,
}

impl Tally {
    #[inline]
    pub fn of(
        search: &mut impl Engine,
        limit: u64,
        meter: &Meter<'_>,
    ) -> Result<Self, OutOfBudget> {
        let mut tally = Self::default();
        tally.add_from(search, limit, meter).map(|()| tally)
    }

    /// Adds solutions until it has `limit`, or there are no more. Each is a question.
    #[inline]
    pub fn add_from(
        &mut self,
        search: &mut impl Engine,
        limit: u64,
        meter: &Meter<'_>,
    ) -> Result<(), OutOfBudget> {
        while self.count < limit && search.advance(meter)? {
            self.count += 1;
            self.first.get_or_insert_with(|| search.solution());
            meter.next_question();
        }
        Ok(())
    }
}
