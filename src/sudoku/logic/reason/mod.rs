//! Why a [`Step`](super::Step) holds, as data: a [`Reason`], and the parts that reasons are made of.
//!
//! A reason names the role of each cell, house and digit, and is enough to check the step against
//! the board that it was found on. [`Words`](crate::sudoku::Words) makes a sentence of it.

mod chains;
mod clues;
mod colors;
mod patterns;
mod sets;
mod sums;

use alloc::string::String;
use alloc::vec::Vec;

pub use chains::{Cases, Cause, Cut, Inference, Node, StrongLink, Unit};
pub use clues::{CluePart, Equation, Holding, Limit, Tie, Ways};
pub use colors::{Cluster, ColorRule};
pub use patterns::{Blocker, DeadlyPattern, DeadlyType, Filling, LastPlace};
pub use sets::{AlmostLockedSet, Petal, SueDeCoqWing};
pub use sums::{Fit, Misfit, Remainder, Side};

use super::mark::Mark;
use crate::sudoku::grid::{Cage, Cell, Digit, DigitSet, House};

/// Why a step holds. Techniques that argue alike share a variant, as all sizes of fish do.
///
/// ```
/// use pencilmark::Grid;
/// use pencilmark::sudoku::{House, Reason, Technique, Tutor};
///
/// let grid: Grid =
///     ".5.9.....6.8.2.9....1.4.28....7..3.9.......1.9..8...7......61.7..6.5...3..2....4.".parse()?;
/// let step = Tutor::new().explain(&grid)?.flatten().find(|it| it.technique() == Technique::XWing);
/// let Some(Reason::Fish { bases, .. }) = step.as_ref().map(|step| step.reason()) else { panic!() };
/// assert_eq!(bases, &[House::Column(2), House::Column(4)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// A new variant goes last, since saved reasons are numbered.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text names its fields")]
pub enum Reason {
    /// All that a step saved by version 1 has of its reason: the English `text`, with its
    /// conclusion.
    #[non_exhaustive]
    Sentence { text: String },
    /// `house` has one blank, and lacks `digit`.
    #[non_exhaustive]
    FullHouse { house: House, digit: Digit },
    /// A digit has one place in a house.
    HiddenSingle(LastPlace),
    /// `cell` can only be `digit`. It sees the filled `blockers`, and its other digits were
    /// `struck` out earlier. `ties` has the blockers that it sees only through a constraint.
    #[non_exhaustive]
    NakedSingle {
        cell: Cell,
        digit: Digit,
        blockers: Vec<Mark>,
        struck: DigitSet,
        ties: Vec<Tie>,
    },
    /// The places of `digit` in `base` are `cells`, which all lie in `cover` too. A direct step goes
    /// on to the single that this `leaves`.
    #[non_exhaustive]
    Locked {
        digit: Digit,
        base: House,
        cover: House,
        cells: Vec<Cell>,
        leaves: Option<LastPlace>,
    },
    /// `cells` of `house` can hold only `digits`, which are just as many.
    #[non_exhaustive]
    NakedSubset {
        house: House,
        cells: Vec<Cell>,
        digits: DigitSet,
    },
    /// In `house`, `digits` fit only in `cells`, which are just as many. A direct step goes on to the
    /// single that this `leaves`.
    #[non_exhaustive]
    HiddenSubset {
        house: House,
        cells: Vec<Cell>,
        digits: DigitSet,
        leaves: Option<LastPlace>,
    },
    /// In the `bases`, `digit` fits only in the `covers`, which are just as many.
    #[non_exhaustive]
    Fish {
        digit: Digit,
        bases: Vec<House>,
        covers: Vec<House>,
    },
    /// If `pivot` is one of the `triggers`, the matching one of the `pincers` is `digit`. The pivot
    /// has no other candidate, but for `digit` itself if the wing `includes_pivot`.
    #[non_exhaustive]
    Wing {
        pivot: Cell,
        pincers: [Cell; 2],
        triggers: [Digit; 2],
        digit: Digit,
        includes_pivot: bool,
    },
    /// Without the candidates `extras`, `pattern` would allow two solutions, so one of them is true.
    /// `kind` says what follows.
    #[non_exhaustive]
    Uniqueness {
        pattern: DeadlyPattern,
        extras: Vec<Mark>,
        kind: DeadlyType,
    },
    /// The ways to fill `bases` with an eliminated candidate, and with no clash among them, are the
    /// `fillings`. Each empties another cell.
    #[non_exhaustive]
    Exclusion {
        bases: Vec<Cell>,
        fillings: Vec<Filling>,
    },
    /// A Skyscraper, a Two-String Kite or a Turbot Fish. In each of `houses`, `digit` has two places:
    /// one of the `joints` and one of the `ends`. The joints see each other, in the house
    /// `joined_in` or else by another rule, so one of the ends holds the digit.
    #[non_exhaustive]
    TwoLinks {
        digit: Digit,
        houses: [House; 2],
        joints: [Cell; 2],
        ends: [Cell; 2],
        joined_in: Option<House>,
    },
    /// Both `wings` can hold only `digit` and `bridge_digit`. The places of the latter in `house` are
    /// the `bridge`, each of which sees the matching wing. So one wing is `digit`.
    #[non_exhaustive]
    WWing {
        wings: [Cell; 2],
        digit: Digit,
        bridge: [Cell; 2],
        bridge_digit: Digit,
        house: House,
    },
    /// The end of each of `links` rules out the start of the next, so the start of the first or the
    /// end of the last is true.
    #[non_exhaustive]
    Chain { links: Vec<StrongLink> },
    /// A chain whose last end also rules out its first start, so either all starts of its `links` are
    /// true or all ends. The `cuts` say which of them remove each candidate.
    #[non_exhaustive]
    Loop {
        links: Vec<StrongLink>,
        cuts: Vec<Cut>,
    },
    /// Each of `branches` starts from one of the `cases`, and has causes ahead of their effects.
    #[non_exhaustive]
    Proof {
        cases: Cases,
        branches: Vec<Vec<Inference>>,
    },
    /// The blanks of `cage` must make up its sum.
    #[non_exhaustive]
    CageSum { cage: Cage, remainder: Remainder },
    /// The digits of `houses` make `total`. The `cages`, which lie wholly inside or else are all that
    /// reach in, leave `sum` for `cells` on one `side` of the edge.
    #[cfg_attr(feature = "serde", serde(rename = "rule-of-45"))]
    #[non_exhaustive]
    RuleOf45 {
        houses: Vec<House>,
        total: u16,
        cages: Vec<Cage>,
        side: Side,
        cells: Vec<Cell>,
        sum: u16,
        remainder: Remainder,
    },
    /// The blanks of `cage` can't make their `total` without `digit`, whose places there are `cells`.
    /// `sets` are all that their candidates allow, or none if those are too many to list.
    #[non_exhaustive]
    CageNeeds {
        cage: Cage,
        total: u16,
        digit: Digit,
        cells: Vec<Cell>,
        sets: Vec<DigitSet>,
    },
    /// The places of `digit` in `house` are `cells`, which all lie in `cage`.
    #[non_exhaustive]
    LockedInCage {
        digit: Digit,
        house: House,
        cage: Cage,
        cells: Vec<Cell>,
    },
    /// By its `limit`, `part` leaves one cell a few digits. All but one are ruled out: the cell sees
    /// the filled `blockers`, and others were `struck` out earlier.
    #[non_exhaustive]
    ClueSingle {
        part: CluePart,
        limit: Limit,
        blockers: Vec<Mark>,
        struck: DigitSet,
        ties: Vec<Tie>,
    },
    /// `part` leaves its cells no more than its `limits` say.
    #[non_exhaustive]
    ClueLimits { part: CluePart, limits: Vec<Limit> },
    /// With what is `given` of its cells, `part` can be met only in these `ways`.
    #[non_exhaustive]
    ClueWays {
        part: CluePart,
        given: Vec<Holding>,
        ways: Ways,
    },
    /// With what is `given` of its cells, `part` can't be met without `digit` in one of `cells`. The
    /// `ways` to meet it are listed if they are few. The same holds of each of the digits `others`.
    #[non_exhaustive]
    ClueNeeds {
        part: CluePart,
        given: Vec<Holding>,
        ways: Option<Ways>,
        digit: Digit,
        cells: Vec<Cell>,
        others: DigitSet,
    },
    /// The places of `digit` in `house` are `cells`. Each rules out all that is eliminated: by one of
    /// the `ties`, or else as it sees that or shares its cell.
    #[non_exhaustive]
    CluePointing {
        house: House,
        digit: Digit,
        cells: Vec<Cell>,
        ties: Vec<Tie>,
    },
    /// The `sums`, set off against the total of `house`, leave the equation `rest`, which has these
    /// `limits`. The `ways` to meet it are listed if they are few, and the one limit then rests on them.
    #[non_exhaustive]
    ClueTotal {
        house: House,
        sums: Vec<CluePart>,
        rest: Equation,
        limits: Vec<Limit>,
        ways: Option<Ways>,
    },
    /// In the `bases`, `digit` fits only in the `covers`, which are just as many, and in the `fins`. A
    /// place in two bases is a fin too. A Franken or mutant fish may have none.
    #[non_exhaustive]
    FinnedFish {
        digit: Digit,
        bases: Vec<House>,
        covers: Vec<House>,
        fins: Vec<Cell>,
    },
    /// In `house`, `digit` fits only on the two `arms`. Its places in `pair_house` are the `pair`, whose
    /// first is on the first arm. So the second holds the digit, or `house` has it on the second arm.
    #[non_exhaustive]
    EmptyRectangle {
        digit: Digit,
        house: House,
        arms: [House; 2],
        pair_house: House,
        pair: [Cell; 2],
    },
    /// Each of `cells` can hold only the two `digits`, and sees the next.
    #[non_exhaustive]
    RemotePair { cells: Vec<Cell>, digits: DigitSet },
    /// One colour of each of the `clusters` is true. The `rule` says what follows.
    #[non_exhaustive]
    Coloring {
        clusters: Vec<Cluster>,
        rule: ColorRule,
    },
    /// The `core` lies in the houses of both `wings`, and can hold only `digits`, of which none is in
    /// both wings. Those and the other digits of each wing are as many as all the cells.
    #[non_exhaustive]
    SueDeCoq {
        core: Vec<Cell>,
        digits: DigitSet,
        wings: [SueDeCoqWing; 2],
    },
    /// Each of `sets` and the next can't both hold the matching one of `links`. So any other digit of
    /// both the first and the last set is in one of those.
    #[non_exhaustive]
    LinkedSets {
        sets: Vec<AlmostLockedSet>,
        links: Vec<Digit>,
    },
    /// The `sets` can't both hold either of `links`. So each holds one, and all its other digits.
    #[non_exhaustive]
    DoublyLinkedSets {
        sets: [AlmostLockedSet; 2],
        links: [Digit; 2],
    },
    /// Each candidate of `stem` makes one of the `petals` hold `digits`.
    #[non_exhaustive]
    DeathBlossom {
        stem: Cell,
        petals: Vec<Petal>,
        digits: DigitSet,
    },
    /// A [`Chain`](Self::Chain) some of whose `links` pass through `sets`.
    #[non_exhaustive]
    SetChain {
        links: Vec<StrongLink>,
        sets: Vec<AlmostLockedSet>,
    },
    /// A [`Loop`](Self::Loop) some of whose `links` pass through `sets`. Each set also holds all its
    /// digits but those of its link, which rules out whatever the `cuts` don't.
    #[non_exhaustive]
    SetLoop {
        links: Vec<StrongLink>,
        sets: Vec<AlmostLockedSet>,
        cuts: Vec<Cut>,
    },
}
