//! Givens, and what a player has written beside them.

use alloc::vec;
use alloc::vec::Vec;

use super::{Candidates, Cell, Digit, DigitSet, Grid, Layout};

/// The two places in a cell where players keep notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum NoteKind {
    /// Reminders, such as the two places of a digit in a box. They rule nothing out.
    Corner,
    /// All the digits that the cell may still hold. A cell with none is not noted yet.
    Center,
}

/// What a player has written in one cell. An entry covers the notes, and does not erase them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Writing {
    pub entry: Option<Digit>,
    pub corner: DigitSet,
    pub center: DigitSet,
}

impl Writing {
    pub fn notes(self, kind: NoteKind) -> DigitSet {
        match kind {
            NoteKind::Corner => self.corner,
            NoteKind::Center => self.center,
        }
    }

    pub fn notes_mut(&mut self, kind: NoteKind) -> &mut DigitSet {
        match kind {
            NoteKind::Corner => &mut self.corner,
            NoteKind::Center => &mut self.center,
        }
    }

    /// Strikes `digits` out of both kinds of note.
    pub fn strike(&mut self, digits: DigitSet) {
        self.corner -= digits;
        self.center -= digits;
    }
}

/// A board in play, as plain data. Its users write only digits of the layout, and never on a given.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlayerBoard {
    givens: Grid,
    /// For each cell in reading order.
    writing: Vec<Writing>,
}

impl PlayerBoard {
    /// One on which nothing is written.
    pub fn new(givens: Grid) -> Self {
        let writing = vec![Writing::default(); givens.layout().cell_count()];
        Self { givens, writing }
    }

    /// The same on another layout of its size.
    pub fn on(self, layout: &Layout) -> Self {
        let givens = self.givens.on(layout);
        Self { givens, ..self }
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn layout(&self) -> &Layout {
        self.givens.layout()
    }

    /// Nothing for a given, or outside the grid.
    pub fn get(&self, cell: Cell) -> Writing {
        let index = self.layout().index_of(cell);
        index.map_or_else(Writing::default, |index| self.writing[index])
    }

    /// `cell` must be inside the grid.
    pub fn get_mut(&mut self, cell: Cell) -> &mut Writing {
        debug_assert!(self.givens.get(cell).is_none());
        &mut self.writing[self.givens.layout().index(cell)]
    }

    /// The notes that no entry covers.
    pub fn visible_notes(&self, cell: Cell, kind: NoteKind) -> DigitSet {
        let writing = self.get(cell);
        (writing.entry).map_or(writing.notes(kind), |_| DigitSet::EMPTY)
    }

    /// The givens and the entries.
    pub fn grid(&self) -> Grid {
        let mut grid = self.givens.clone();
        for (value, writing) in grid.values_mut().iter_mut().zip(&self.writing) {
            *value = writing.entry.map_or(*value, Digit::get);
        }
        grid
    }

    /// In each blank the digits that it does not see, narrowed to its centre notes if it has any.
    pub fn candidates(&self) -> Candidates {
        let unseen = Candidates::new(self.grid());
        let narrow = |(&unseen, writing): (&DigitSet, &Writing)| match writing.center {
            DigitSet::EMPTY => unseen,
            noted => unseen & noted,
        };
        let sets = unseen.sets().iter().zip(&self.writing).map(narrow);
        Candidates::from_parts(unseen.grid().clone(), sets.collect())
    }
}
