//! One deduction, as data for a user interface and as a sentence.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::{Rating, Technique};
use crate::sudoku::grid::{Candidates, Cell, Digit, GridError, House};

/// A digit in a cell: one candidate, or one entry. It prints as `5 in r4c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mark {
    /// Where it is.
    pub cell: Cell,
    /// What it is.
    pub digit: Digit,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

/// A candidate that a chain holds to be true or false. It prints as `r4c7 is 5` or `r4c7 is not 5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Claim {
    /// The candidate.
    pub mark: Mark,
    /// Whether the cell holds the digit.
    pub holds: bool,
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.holds { "is" } else { "is not" };
        write!(f, "{} {verb} {}", self.mark.cell, self.mark.digit)
    }
}

/// An arrow of a chain. Where several arrows of a branch end in one claim, it needs them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Link {
    /// What is known.
    pub from: Claim,
    /// What follows.
    pub to: Claim,
    /// Which of the step's assumptions it follows from, counted from 0.
    pub branch: u8,
}

impl Link {
    /// Whether it makes a candidate true. Players draw these solid, and the weak ones dashed.
    pub fn is_strong(&self) -> bool {
        self.to.holds
    }
}

/// One deduction: what it changes, and what to highlight to show why.
///
/// It prints as the technique's name and a sentence that a player can check. With `{:#}`, each
/// part of a long proof starts a new line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) rating: Rating,
    pub(super) placements: Vec<Mark>,
    pub(super) eliminations: Vec<Mark>,
    pub(super) cells: Vec<Cell>,
    pub(super) houses: Vec<House>,
    pub(super) candidates: Vec<Mark>,
    pub(super) links: Vec<Link>,
    pub(super) reason: String,
}

impl Step {
    /// The technique that it uses.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard it is.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Mark] {
        &self.placements
    }

    /// The candidates that it strikes out, apart from those that a placement rules out.
    pub fn eliminations(&self) -> &[Mark] {
        &self.eliminations
    }

    /// The cells that form the pattern, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The houses that the pattern lies in.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The candidates that form the pattern, in reading order.
    pub fn candidates(&self) -> &[Mark] {
        &self.candidates
    }

    /// The arrows of its chains, branch by branch, with causes ahead of their effects.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// Makes its placements and eliminations.
    ///
    /// # Errors
    /// A placement does not fit the layout, so the step came from another puzzle. Nothing is then
    /// changed.
    pub fn apply(&self, board: &mut Candidates) -> Result<(), GridError> {
        for mark in &self.placements {
            board.grid().checked_index(mark.cell, Some(mark.digit))?;
        }
        for mark in &self.placements {
            board.place(mark.cell, mark.digit)?;
        }
        for mark in &self.eliminations {
            board.remove(mark.cell, mark.digit);
        }
        Ok(())
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.technique)?;
        for (index, line) in self.reason.lines().enumerate() {
            if f.alternate() && index > 0 {
                write!(f, "\n  {line}")?;
            } else {
                write!(f, " {}", line.trim_start())?;
            }
        }
        Ok(())
    }
}
