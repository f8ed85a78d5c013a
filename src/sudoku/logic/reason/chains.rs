//! The parts of chains, loops and proofs with branches.

use alloc::vec::Vec;

use crate::sudoku::grid::{Cell, ConstraintKind, Digit, House};
use crate::sudoku::logic::mark::{Claim, Mark};

/// Candidates of which one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text names its fields")]
pub enum Unit {
    /// Those of a cell.
    Cell(Cell),
    /// The places of `digit` in `house`.
    Places { house: House, digit: Digit },
    /// Those of any two digits in the almost locked set at this place among the reason's `sets`.
    Set(usize),
}

/// A stop on a chain, which is true if one of its candidates is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Node {
    /// Its candidates. The standard techniques never group several.
    pub marks: Vec<Mark>,
}

impl From<Mark> for Node {
    fn from(mark: Mark) -> Self {
        Self {
            marks: [mark].into(),
        }
    }
}

/// Two nodes of which one is true.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct StrongLink {
    /// Its start.
    pub from: Node,
    /// Its end, which is true if the start is false.
    pub to: Node,
    /// What has no candidates but theirs.
    pub unit: Unit,
}

/// Two nodes of a loop, of which one is true, and the candidates that both rule out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Cut {
    /// The end of one strong link and the start of another: the next, where that serves.
    pub nodes: [Node; 2],
    /// The candidates.
    pub removes: Vec<Mark>,
}

/// What the branches of a proof assume.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Cases {
    /// The one branch assumes the opposite of the result, and finds this candidate both true and
    /// false.
    Contradiction(Mark),
    /// One branch holds this candidate false and one true. Both end in the result.
    BothWays(Mark),
    /// A branch holds each candidate of the unit true. All end in the result.
    EachOf(Unit),
}

/// One claim in a branch of a proof.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Inference {
    /// What is claimed.
    pub claim: Claim,
    /// Why.
    pub cause: Cause,
}

/// Why a branch makes a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Cause {
    /// The branch starts from it.
    Assumed,
    /// This candidate is true, and rules it out.
    Rival(Mark),
    /// All other candidates of the unit are false.
    Last(Unit),
    /// The step at this place in [`Step::lemmas`](crate::sudoku::Step::lemmas) rules it out.
    Lemma(usize),
    /// This candidate is true, and a clue of this kind on the two cells rules it out.
    Tied(Mark, ConstraintKind),
}
