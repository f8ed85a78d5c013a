//! One puzzle on a sheet.

use alloc::string::{String, ToString};
use core::fmt::Display;

use super::super::Figure;
use crate::sudoku::generator::Puzzle;
use crate::sudoku::grid::{Board, Grid};

/// One puzzle on a [`Sheet`](super::Sheet), with its solution and its label if it has them.
///
/// A [`Puzzle`] turns into an entry with its solution and its difficulty. A [`Grid`] or a
/// [`Figure`] turns into one with neither: nothing is solved behind your back.
#[derive(Clone, Debug)]
#[must_use]
pub struct Entry {
    pub(super) figure: Figure,
    pub(super) solution: Option<Grid>,
    pub(super) label: String,
}

impl Entry {
    /// An entry for a [`Grid`], or for [`Candidates`](crate::sudoku::Candidates) with their marks.
    pub fn new(puzzle: impl Board) -> Self {
        Figure::new(&puzzle).into()
    }

    /// The full grid to print as its answer. The sheet checks that it solves the puzzle.
    pub fn solution(mut self, solution: Grid) -> Self {
        self.solution = Some(solution);
        self
    }

    /// The text above the grid, opposite its number: a difficulty, a name or a date.
    pub fn label(mut self, label: impl Display) -> Self {
        self.label = label.to_string();
        self
    }
}

impl From<Figure> for Entry {
    fn from(figure: Figure) -> Self {
        Self {
            figure,
            solution: None,
            label: String::new(),
        }
    }
}

impl From<&Grid> for Entry {
    fn from(puzzle: &Grid) -> Self {
        Self::new(puzzle)
    }
}

impl From<Grid> for Entry {
    fn from(puzzle: Grid) -> Self {
        Self::new(puzzle)
    }
}

impl From<&Puzzle> for Entry {
    fn from(puzzle: &Puzzle) -> Self {
        Self::new(puzzle.grid()).solution(puzzle.solution().clone())
    }
}

impl From<Puzzle> for Entry {
    fn from(puzzle: Puzzle) -> Self {
        Self::from(&puzzle)
    }
}

impl From<&Entry> for Entry {
    fn from(entry: &Entry) -> Self {
        entry.clone()
    }
}
