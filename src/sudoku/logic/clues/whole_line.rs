//! What a whispers line rules out of all its cells, which a player strikes out in one go.

use alloc::vec::Vec;

use super::{Clues, Part};
use crate::sudoku::grid::{CellId, Constraint, DigitSet, Test};
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::{Holding, Limit, Reason};
use crate::sudoku::logic::story::Story;

/// The candidates of a line that no neighbour could go with.
pub(in crate::sudoku::logic) struct WholeLine {
    pub victims: Vec<Candidate>,
    /// The place of the first part that has one of them.
    pub first: usize,
    cells: Vec<CellId>,
    kept: DigitSet,
}

impl WholeLine {
    /// For the line of the part at `place`, if that part has such a candidate.
    pub fn of(clues: &Clues, position: Position<'_>, place: usize) -> Option<Self> {
        let constraint_of = |part: &Part| clues.layout.primitives()[part.primitive].constraint;
        let (part, all) = (&clues.parts[place], clues.layout.digits());
        let (Constraint::Whispers { .. }, Test::Pair(table)) = (
            &clues.layout.constraints()[usize::from(constraint_of(part))],
            clues.test(part),
        ) else {
            return None;
        };
        let kept = table.narrowed([all, all])[0];
        let has_victim =
            |part: &Part| (part.cells.iter()).any(|&it| !position.digits(it).is_subset(kept));
        has_victim(part).then_some(())?;
        let pairs = (clues.parts.iter().enumerate())
            .filter(|it| constraint_of(it.1) == constraint_of(part));
        let mut cells = Vec::from_iter(pairs.clone().flat_map(|it| it.1.cells.iter().copied()));
        cells.sort_unstable();
        cells.dedup();
        let victims = (cells.iter()).flat_map(|&it| position.candidates_in(it, all - kept));
        Some(Self {
            victims: victims.collect(),
            first: pairs.clone().find(|it| has_victim(it.1))?.0,
            cells,
            kept,
        })
    }

    pub fn tell(&self, clues: &Clues, story: &mut Story<'_>) -> Reason {
        let mut part = clues.name(story, &clues.parts[self.first]);
        part.cells = story.cells(self.cells.iter().copied(), DigitSet::EMPTY);
        let digits = self.kept;
        let leaves = part.cells.iter().map(|&cell| Holding { cell, digits });
        let limits = [Limit {
            given: Vec::new(),
            leaves: leaves.collect(),
        }]
        .into();
        Reason::ClueLimits { part, limits }
    }
}
