//! Why a text can't be read.

use alloc::string::String;
use core::fmt;

use crate::sudoku::grid::LayoutError;

/// Why a text, or one puzzle in it, can't be read, and where.
///
/// ```
/// let error = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7?"
///     .parse::<pencilmark::Grid>()
///     .unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 81: '?' is not a digit or a blank");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    line: u64,
    column: Option<usize>,
    kind: ReadErrorKind,
}

/// The cause of a [`ReadError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message names its fields")]
pub enum ReadErrorKind {
    /// The text ended without a puzzle, whole or damaged.
    #[error("no puzzle found; expected a line of 81 digits and blanks, or nine rows of nine")]
    NoPuzzle,
    /// One puzzle was expected, and here is another.
    #[error("expected one puzzle, found a second")]
    SecondPuzzle,
    /// A puzzle has a character that means nothing there.
    #[error("{found:?} is not a digit or a blank")]
    Symbol { found: char },
    /// A puzzle or a row has too few or too many cells.
    #[error("expected {expected} cells, found {found}")]
    CellCount { expected: usize, found: usize },
    /// A rule is unknown or malformed.
    #[error("{text:?} is not a rule")]
    Rule { text: String },
    /// The rules make no layout.
    #[error(transparent)]
    Layout(#[from] LayoutError),
}

impl ReadError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The character at fault in that line, counted from 1, where one can be named.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    /// The cause.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }
}

impl ReadErrorKind {
    pub(super) fn on(self, line: u64) -> ReadError {
        ReadError {
            line,
            column: None,
            kind: self,
        }
    }

    pub(super) fn at(self, line: u64, column: usize) -> ReadError {
        ReadError {
            column: Some(column),
            ..self.on(line)
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, column, kind } = self;
        match (kind, column) {
            (ReadErrorKind::NoPuzzle, _) => kind.fmt(f),
            (_, Some(column)) => write!(f, "line {line}, column {column}: {kind}"),
            (_, None) => write!(f, "line {line}: {kind}"),
        }
    }
}
