//! One deduction, as data.

use alloc::vec::Vec;

use super::mark::{Link, Mark};
use super::reason::Reason;
use super::{Rating, Technique};
use crate::sudoku::grid::{Candidates, Cell, Constraint, GridError, House};

/// One deduction: what it changes, why, and what to highlight.
///
/// It prints as the technique's name and an English sentence that a player can check. With `{:#}`,
/// each part of a long proof starts a new line. [`Words`](crate::sudoku::Words) has other languages.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub(in crate::sudoku) technique: Technique,
    pub(in crate::sudoku) rating: Rating,
    pub(in crate::sudoku) placements: Vec<Mark>,
    pub(in crate::sudoku) eliminations: Vec<Mark>,
    pub(in crate::sudoku) cells: Vec<Cell>,
    pub(in crate::sudoku) houses: Vec<House>,
    pub(in crate::sudoku) candidates: Vec<Mark>,
    pub(in crate::sudoku) links: Vec<Link>,
    pub(in crate::sudoku) reason: Reason,
    pub(in crate::sudoku) lemmas: Vec<Step>,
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

    /// Why it holds.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }

    /// The steps that its [proof](Reason::Proof) takes within a branch. Each holds only there.
    pub fn lemmas(&self) -> &[Step] {
        &self.lemmas
    }

    /// The clues of the modern variants that it reads, or that its lemmas do.
    pub(crate) fn clues(&self) -> Vec<&Constraint> {
        use Reason::*;
        match &self.reason {
            ClueSingle { part, .. }
            | ClueLimits { part, .. }
            | ClueWays { part, .. }
            | ClueNeeds { part, .. } => [&part.clue].into(),
            ClueTotal { sums, .. } => sums.iter().map(|part| &part.clue).collect(),
            _ => self.lemmas.iter().flat_map(Self::clues).collect(),
        }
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
