//! The parts of a colouring.

use alloc::vec::Vec;

use super::StrongLink;
use crate::sudoku::grid::Cell;
use crate::sudoku::logic::mark::Mark;

/// Candidates in two colours, of which one is wholly true and the other wholly false.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Cluster {
    /// The candidates of each colour.
    pub colors: [Vec<Mark>; 2],
    /// Links that join them all, each between the two colours.
    pub links: Vec<StrongLink>,
}

/// What follows from the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum ColorRule {
    /// Both colours rule out what is eliminated.
    Trap,
    /// These two rivals have the first colour, which is thus false.
    Clash([Mark; 2]),
    /// The first colour would leave this cell no candidate, and is thus false.
    Empties(Cell),
    /// These two rivals have the first colours of two clusters. One of the second colours is thus true,
    /// and both rule out what is eliminated.
    Bridge([Mark; 2]),
    /// Each pair of rivals has the first colour of the first cluster, and another colour of the second.
    /// That first colour is thus false.
    SeesBoth([[Mark; 2]; 2]),
}
