//! The digits that each cell has in some solution.
//!
//! Each cell in turn is asked whether it can hold a digit that no solution so far has shown there.
//! That is quick where solutions abound. Where they are few, each answer of no takes most of a whole
//! search, and it is quicker to list them. So a list gets as many steps as those answers have taken.

use alloc::vec::Vec;

use super::search::Search;
use super::tally::Engine;
use super::{SolveError, Solver};
use crate::budget::{Budget, OutOfBudget};
use crate::meter::Meter;
use crate::sudoku::grid::{BoardRef, Candidates, DigitSet, Grid};
use crate::vector::Cpu;

pub(super) fn digits_in_solutions(
    cpu: Cpu,
    board: BoardRef<'_>,
    meter: &Meter<'_>,
) -> Result<Candidates, SolveError> {
    let mut list = Search::new(cpu, board);
    let first = list.next(meter)?;
    let first = first.ok_or_else(|| SolveError::unsolvable(board.grid))?;
    let mut shown = Shown(first.candidates().sets().to_vec());
    let (mut trial, mut open) = (list.clone(), board.candidates().sets().to_vec());
    let mut has_listed_all = shown.add_from(&mut list, meter.spent(), meter)?;
    for place in 0..open.len() {
        while !has_listed_all && shown.0[place] != open[place] {
            let mut digits = open.clone();
            digits[place] -= shown.0[place];
            trial.start_over(&Candidates::from_parts(board.grid.clone(), digits));
            meter.next_question();
            let start = meter.spent();
            if let Some(solution) = trial.next(meter)? {
                shown.add(&solution);
            } else {
                open[place] = shown.0[place];
                has_listed_all = shown.add_from(&mut list, meter.spent() - start, meter)?;
            }
        }
    }
    Ok(Candidates::from_parts(board.grid.clone(), shown.0))
}

/// The digits of each cell in the solutions so far.
struct Shown(Vec<DigitSet>);

impl Shown {
    fn add(&mut self, solution: &Grid) {
        for (shown, (_, digit)) in self.0.iter_mut().zip(solution.filled()) {
            *shown |= digit;
        }
    }

    /// Adds what `list` finds in so many steps, and says whether that was all.
    fn add_from(
        &mut self,
        list: &mut Search,
        steps: u64,
        meter: &Meter<'_>,
    ) -> Result<bool, OutOfBudget> {
        meter.next_question();
        let report = |steps| meter.report_with(steps);
        let own = Meter::new(
            Budget::steps(steps.min(meter.left())),
            Solver::REPORT_INTERVAL,
            &report,
        );
        let has_ended = loop {
            match list.next(&own) {
                Ok(Some(solution)) => self.add(&solution),
                outcome => break outcome.is_ok(),
            }
        };
        meter.spend(own.spent())?;
        Ok(has_ended)
    }
}
