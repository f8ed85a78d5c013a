//! The groups of cells that hold each digit once.

use core::fmt;

/// A group of cells that must hold every digit exactly once.
///
/// Houses of a kind are numbered from 0 in reading order, and print counted from 1: `Row(1)` is
/// `row 2`. [`Layout::cells_of`](super::Layout::cells_of) gives their cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum House {
    /// A row.
    Row(u8),
    /// A column.
    Column(u8),
    /// A rectangular box.
    Box(u8),
    /// An irregular region, which a jigsaw has in place of a box.
    Region(u8),
    /// A diagonal of an X Sudoku.
    Diagonal(Diagonal),
    /// A shaded window of a windoku.
    Window(u8),
}

/// One of the two long diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Diagonal {
    /// From the top left to the bottom right.
    Falling,
    /// From the bottom left to the top right.
    Rising,
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, index) = match *self {
            Self::Row(index) => ("row", index),
            Self::Column(index) => ("column", index),
            Self::Box(index) => ("box", index),
            Self::Region(index) => ("region", index),
            Self::Window(index) => ("window", index),
            Self::Diagonal(Diagonal::Falling) => return f.write_str("the falling diagonal"),
            Self::Diagonal(Diagonal::Rising) => return f.write_str("the rising diagonal"),
        };
        write!(f, "{kind} {}", u16::from(index) + 1)
    }
}
