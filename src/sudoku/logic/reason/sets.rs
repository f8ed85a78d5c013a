//! The parts of arguments on almost locked sets.

use alloc::vec::Vec;

use crate::sudoku::grid::{Cell, Digit, DigitSet, House};

/// Cells of a house with one more candidate than cells. If they lack one of those, they hold all others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct AlmostLockedSet {
    /// A house that has all of them.
    pub house: House,
    /// The cells.
    pub cells: Vec<Cell>,
    /// Their candidates.
    pub digits: DigitSet,
}

/// One case of a Death Blossom.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Petal {
    /// A candidate of the stem.
    pub trigger: Digit,
    /// A set in which the stem sees every place of that digit.
    pub set: AlmostLockedSet,
}

/// The cells that a Sue de Coq has in one of its houses, beside its core.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct SueDeCoqWing {
    /// The house.
    pub house: House,
    /// The cells.
    pub cells: Vec<Cell>,
    /// Their candidates.
    pub digits: DigitSet,
}
