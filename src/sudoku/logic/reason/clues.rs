//! The parts of the reasons that read a clue of a modern variant.

use alloc::vec::Vec;

use crate::sudoku::grid::{Cell, Constraint, ConstraintKind, Digit, DigitSet};
use crate::sudoku::logic::mark::Mark;

/// As much of a clue as a step reads: two neighbours on a line, say, or a whole thermometer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct CluePart {
    /// The whole clue.
    pub clue: Constraint,
    /// The cells that are read. Where digits must rise, the lowest comes first.
    pub cells: Vec<Cell>,
    /// What the clue says of them, if that is a sum.
    pub equation: Option<Equation>,
    /// All digits of the grid.
    pub digits: DigitSet,
}

/// The digits of `terms`, each times its weight, make from `least` to `most`. If it `has_peers`, some
/// of the cells see each other, and the step may rest on their differing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs, reason = "its text names its fields")]
pub struct Equation {
    pub terms: Vec<(i32, Cell)>,
    pub least: i32,
    pub most: i32,
    pub has_peers: bool,
}

/// `cell` holds one of `digits`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs, reason = "its text names its fields")]
pub struct Holding {
    pub cell: Cell,
    pub digits: DigitSet,
}

/// What a clue makes of some facts. Cells that see each other never share a digit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Limit {
    /// The facts, which are true of the board. The other cells may hold anything.
    pub given: Vec<Holding>,
    /// What follows.
    pub leaves: Vec<Holding>,
}

/// All the ways that are left to meet a [`CluePart`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Ways {
    /// Each has a digit for each cell in turn.
    Fillings(Vec<Vec<Digit>>),
    /// Each has the digits of all the cells, in any order.
    Sets(Vec<DigitSet>),
    /// Each has the digits that each cell in turn may then hold.
    Cases(Vec<Vec<DigitSet>>),
}

/// If `from` is true, a clue of this `kind` rules out `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs, reason = "its text names its fields")]
pub struct Tie {
    pub from: Mark,
    pub to: Mark,
    pub kind: ConstraintKind,
}
