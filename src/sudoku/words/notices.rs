//! What is wrong with a board, and why there is no hint.

use alloc::string::String;
use core::fmt;

use super::Words;
use crate::sudoku::grid::Conflict;
use crate::sudoku::logic::{HintError, Mistake, Reveal};
use crate::sudoku::solver::SolveError;

impl Words {
    /// A player's mistake, as a clause. It gives the right digit away only where that is the mistake.
    pub fn mistake(&self, mistake: Mistake) -> String {
        let (id, mark) = match mistake {
            Mistake::WrongEntry { entry, .. } => ("mistake-wrong-entry", entry),
            Mistake::StruckOut(mark) => ("mistake-struck-out", mark),
            Mistake::ChangedGiven(mark) => ("mistake-changed-given", mark),
        };
        say!(self, id, mark = self.mark(mark))
    }

    /// As much of a mistake as `reveal` allows, as a clause. Short of [`Reveal::Step`], notes that
    /// lack their right digit are only pointed at.
    pub fn mistake_hint(&self, mistake: Mistake, reveal: Reveal) -> String {
        match mistake {
            Mistake::StruckOut(mark) if reveal < Reveal::Step => {
                say!(self, "mistake-in-notes", cell = mark.cell)
            }
            _ => self.mistake(mistake),
        }
    }

    /// A broken rule, as a clause.
    pub fn conflict(&self, conflict: Conflict) -> String {
        match conflict {
            Conflict::InHouse {
                digit,
                house,
                cells,
            } => {
                say!(
                    self,
                    "conflict-house",
                    digit = self.digit(digit),
                    house = self.house(house),
                    cells = self.and(cells)
                )
            }
            Conflict::InCage { digit, cells } => say!(
                self,
                "conflict-cage",
                digit = self.digit(digit),
                cells = self.and(cells)
            ),
            Conflict::CageSum { cell, sum, found } => say!(self, "conflict-sum", cell, sum, found),
            Conflict::InPair { kind, cells, .. } => {
                say!(
                    self,
                    "conflict-pair",
                    clue = self.clue(kind),
                    cells = self.and(cells)
                )
            }
            Conflict::Constraint { kind, cell, .. } => {
                say!(self, "conflict-clue", clue = self.clue(kind), cell)
            }
        }
    }

    /// Why the tutor or the solver has no answer, as a clause.
    pub fn error(&self, error: impl Into<HintError>) -> String {
        let id = match error.into() {
            HintError::Solve(SolveError::Conflict(conflict)) => return self.conflict(conflict),
            HintError::Solve(SolveError::NoSolution) => "error-no-solution",
            HintError::Solve(SolveError::MultipleSolutions) => "error-multiple-solutions",
            HintError::Solve(SolveError::OutOfBudget(_)) | HintError::OutOfBudget(_) => {
                "error-out-of-budget"
            }
            HintError::Solved => "error-solved",
            HintError::Stuck => "error-stuck",
            HintError::AboveCeiling => "error-above-ceiling",
        };
        say!(self, id)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::default().mistake(*self))
    }
}
