//! Candidates, and the sets of them of which exactly one is true.

use super::geometry::Geometry;

/// A digit in a cell: a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Node(u16);

impl Node {
    #[inline]
    pub fn new(cell: usize, digit: usize) -> Self {
        Self((cell << 5 | digit) as u16)
    }

    #[inline]
    pub fn cell(self) -> usize {
        usize::from(self.0 >> 5)
    }

    #[inline]
    pub fn digit(self) -> usize {
        usize::from(self.0 & 31)
    }

    /// Its place in a table of [`Node::table_size`] entries.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn table_size(geometry: &Geometry) -> usize {
        geometry.cell_count() << 5
    }
}

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unit {
    /// The digits of a cell.
    Cell(u16),
    /// The seats of a digit in a house.
    Places { house: u8, digit: u8 },
}

impl Unit {
    #[inline]
    pub fn cell(cell: usize) -> Self {
        Self::Cell(cell as u16)
    }

    #[inline]
    pub fn places(house: usize, digit: usize) -> Self {
        let (house, digit) = (house as u8, digit as u8);
        Self::Places { house, digit }
    }

    /// The candidate that one of its options stands for.
    #[inline]
    pub fn node(self, geometry: &Geometry, option: usize) -> Node {
        match self {
            Self::Cell(cell) => Node::new(cell.into(), option),
            Self::Places { house, digit } => {
                Node::new(geometry.member(house.into(), option), digit.into())
            }
        }
    }
}
