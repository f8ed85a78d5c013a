//! Hints in stages: where to look, then the technique, then the step.

use alloc::vec::Vec;

use super::mark::Mark;
use super::reason::{Cases, DeadlyPattern, Reason, Unit};
use super::step::Step;
use crate::spelling::by_name;
use crate::sudoku::grid::{Cage, Cell, ConstraintKind, House, Layout};

/// How much of a step a hint gives away. Each stage includes those before it.
///
/// ```
/// use pencilmark::Grid;
/// use pencilmark::sudoku::{Reveal, Tutor, Words};
///
/// let grid: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let step = Tutor::new().hint(&grid)?;
/// let hint = |reveal| Words::default().hint(&step, reveal).to_string();
/// assert_eq!(hint(Reveal::Place), "Look at box 2.");
/// assert_eq!(hint(Reveal::Technique), "Hidden Single: look at box 2.");
/// assert_eq!(hint(Reveal::Step), step.to_string());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reveal {
    /// Where to look: the step's [`Focus`].
    Place,
    /// The technique too.
    Technique,
    /// The whole step.
    #[default]
    Step,
}

impl Reveal {
    /// Every stage, in the order that a player asks for them.
    pub const ALL: &[Self] = &[Self::Place, Self::Technique, Self::Step];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Place => "place",
            Self::Technique => "technique",
            Self::Step => "step",
        }
    }
}

by_name!(Reveal, "stage of a hint");

/// Where to look for a step. It names no digit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Focus {
    /// The houses that the argument starts from.
    Houses(Vec<House>),
    /// A killer cage.
    Cage(Cage),
    /// The cells that the argument starts from.
    Cells(Vec<Cell>),
    /// A clue of this kind, and those of its cells that the argument reads.
    Clue(ConstraintKind, Vec<Cell>),
}

impl Focus {
    /// The cells to highlight, in reading order.
    pub fn cells(&self, layout: &Layout) -> Vec<Cell> {
        let has = |cell: &Cell| match self {
            Self::Houses(houses) => layout.houses_of(*cell).any(|it| houses.contains(&it)),
            Self::Cage(cage) => cage.cells().contains(cell),
            Self::Cells(cells) | Self::Clue(_, cells) => cells.contains(cell),
        };
        layout.cells().filter(has).collect()
    }

    fn house(house: House) -> Self {
        Self::Houses([house].into())
    }

    fn cell(cell: Cell) -> Self {
        Self::Cells([cell].into())
    }

    /// The cells of some marks, each once.
    fn among<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Self {
        let mut cells: Vec<_> = marks.into_iter().map(|mark| mark.cell).collect();
        cells.sort_unstable();
        cells.dedup();
        Self::Cells(cells)
    }
}

impl Step {
    /// Where a player should look to find it: the first stage of a hint.
    pub fn focus(&self) -> Focus {
        use Reason::*;
        match self.reason() {
            Sentence { .. } if self.houses().is_empty() => Focus::Cells(self.cells().into()),
            Sentence { .. } => Focus::Houses(self.houses().into()),
            HiddenSingle(place) => Focus::house(place.house),
            FullHouse { house, .. }
            | Locked { base: house, .. }
            | NakedSubset { house, .. }
            | HiddenSubset { house, .. }
            | EmptyRectangle { house, .. }
            | CluePointing { house, .. }
            | ClueTotal { house, .. }
            | LockedInCage { house, .. } => Focus::house(*house),
            Fish { bases: houses, .. }
            | FinnedFish { bases: houses, .. }
            | RuleOf45 { houses, .. } => Focus::Houses(houses.clone()),
            TwoLinks { houses, .. } => Focus::Houses(houses.into()),
            CageSum { cage, .. } | CageNeeds { cage, .. } => Focus::Cage(cage.clone()),
            ClueSingle { part, .. }
            | ClueLimits { part, .. }
            | ClueWays { part, .. }
            | ClueNeeds { part, .. } => Focus::Clue(part.clue.kind(), part.cells.clone()),
            NakedSingle { cell, .. }
            | DeathBlossom { stem: cell, .. }
            | Wing { pivot: cell, .. } => Focus::cell(*cell),
            WWing { wings, .. } => Focus::Cells(wings.into()),
            Exclusion { bases: cells, .. }
            | RemotePair { cells, .. }
            | SueDeCoq { core: cells, .. }
            | Uniqueness {
                pattern: DeadlyPattern::Loop { cells, .. } | DeadlyPattern::Avoidable { cells, .. },
                ..
            } => Focus::Cells(cells.clone()),
            Uniqueness { extras, .. } => Focus::among(extras),
            Coloring { clusters, .. } => {
                let first = clusters.iter().flat_map(|it| &it.links).take(1);
                Focus::among(first.flat_map(|link| link.from.marks.iter().chain(&link.to.marks)))
            }
            LinkedSets { sets, .. } => Focus::Cells(
                sets.iter()
                    .take(1)
                    .flat_map(|it| it.cells.clone())
                    .collect(),
            ),
            DoublyLinkedSets { sets: [set, _], .. } => Focus::Cells(set.cells.clone()),
            Chain { links }
            | Loop { links, .. }
            | SetChain { links, .. }
            | SetLoop { links, .. } => {
                Focus::among(links.iter().take(1).flat_map(|link| &link.from.marks))
            }
            Proof {
                cases: Cases::EachOf(Unit::Places { house, .. }),
                ..
            } => Focus::house(*house),
            Proof { branches, .. } => {
                let assumption = branches.iter().flatten().next();
                Focus::among(assumption.map(|it| &it.claim.mark))
            }
        }
    }
}
