//! The parts of singles, deadly patterns and aligned exclusions.

use alloc::vec::Vec;

use super::Tie;
use crate::sudoku::grid::{Cell, Digit, DigitSet, House};

/// The one place of a digit in a house, and what keeps it out of each other blank there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct LastPlace {
    /// Where the digit is needed.
    pub house: House,
    /// The digit.
    pub digit: Digit,
    /// Its place.
    pub cell: Cell,
    /// The filled cells that rule it out of other blanks.
    pub blockers: Vec<Blocker>,
    /// The blanks that the pattern of a direct step rules it out of.
    pub cleared: Vec<Cell>,
    /// The blanks where it was struck out earlier.
    pub struck: Vec<Cell>,
    /// For each blank that a blocker sees only through a constraint, which kind that is.
    pub ties: Vec<Tie>,
}

/// A filled cell that keeps its digit out of some blanks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Blocker {
    /// The filled cell.
    pub cell: Cell,
    /// The blanks, which all see it.
    pub blanks: Vec<Cell>,
}

/// Candidates that would allow two solutions, were they all that their cells had left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text names its fields")]
pub enum DeadlyPattern {
    /// A rectangle or a longer loop of `cells`, in which two `digits` could swap.
    #[non_exhaustive]
    Loop { cells: Vec<Cell>, digits: DigitSet },
    /// Two candidates in every blank, and two places for every digit that a house lacks.
    Grave,
    /// A rectangle of `cells` in which two `digits` could swap. The `entries` among them are filled
    /// already, but are no givens.
    #[non_exhaustive]
    Avoidable {
        cells: Vec<Cell>,
        digits: DigitSet,
        entries: Vec<Cell>,
    },
}

/// What follows from the extra candidates of a [`DeadlyPattern`], as players number it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text names its fields")]
pub enum DeadlyType {
    /// They are all in one cell, which takes one of them.
    One,
    /// They are all one digit.
    Two,
    /// With `cells`, they use up `digits` in `house`.
    #[non_exhaustive]
    Three {
        house: House,
        cells: Vec<Cell>,
        digits: DigitSet,
    },
    /// Their two cells are the only places of `digit` in `house`.
    #[non_exhaustive]
    Four { house: House, digit: Digit },
    /// They are all one digit, in opposite corners of a rectangle.
    Five,
    /// Two opposite corners have none, and the parallel `houses` have `digit` only in the rectangle.
    #[non_exhaustive]
    Six { houses: [House; 2], digit: Digit },
    /// `corner` has none, and the `houses` of the opposite one have `digit` only in the rectangle.
    #[non_exhaustive]
    Hidden {
        houses: [House; 2],
        digit: Digit,
        corner: Cell,
    },
}

impl DeadlyType {
    /// From 1 to 6, or 7 for a hidden rectangle.
    pub fn number(&self) -> u8 {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::Three { .. } => 3,
            Self::Four { .. } => 4,
            Self::Five => 5,
            Self::Six { .. } => 6,
            Self::Hidden { .. } => 7,
        }
    }
}

/// A way to fill the bases of an aligned exclusion, and why it fails.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Filling {
    /// The digit of each base.
    pub digits: Vec<Digit>,
    /// A cell that sees all the bases, and has no candidate but those digits.
    pub empties: Cell,
}
