//! The variants that a generator can be asked for by name.

use crate::spelling::by_name;
use crate::sudoku::grid::{Clue, Constraint, ConstraintKind};

/// A rule that [`Generator::variant`](super::Generator::variant) adds. Variants combine.
///
/// The clues of those from [`Thermo`](Self::Thermo) to [`Skyscrapers`](Self::Skyscrapers) are placed
/// anew for each puzzle. It prints and parses as its name in lower case, with hyphens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Variant {
    /// The two long diagonals hold each digit once.
    X,
    /// So do the shaded windows. It needs square boxes.
    Windoku,
    /// Irregular regions in place of boxes, drawn anew for each puzzle.
    Jigsaw,
    /// Cages with sums, drawn anew for each puzzle.
    Killer,
    /// Thermometers, on which digits rise from the bulb.
    Thermo,
    /// Arrows, whose digits add up to that in the circle.
    Arrow,
    /// White dots between consecutive digits, and black ones where one is twice the other. Not all
    /// dots are given.
    Kropki,
    /// An X between digits that make 10, and a V where they make 5. Not all are given.
    Xv,
    /// Signs between neighbours that open towards the greater digit.
    GreaterThan,
    /// Cells that are marked as odd or as even.
    OddEven,
    /// German whispers: lines on which neighbours differ by at least half the size.
    Whispers,
    /// Lines whose digits form a run, in any order.
    Renban,
    /// Lines that read the same from either end.
    Palindrome,
    /// Lines whose digits lie between those in the circles at their ends.
    Between,
    /// Lines that have the same sum in each box that they pass.
    RegionSum,
    /// Circles that list the digits of the four cells round them.
    Quadruples,
    /// Sums of the digits between the lowest and the highest of a row or a column.
    Sandwich,
    /// Sums of diagonals.
    LittleKiller,
    /// Sums of the first X digits of a row or a column, where X is the first.
    XSums,
    /// Counts of the digits of a row or a column that are higher than all before them.
    Skyscrapers,
    /// Equal digits are never a knight's move apart.
    AntiKnight,
    /// Equal digits are never a king's move apart.
    AntiKing,
    /// Side neighbours never differ by 1.
    NonConsecutive,
    /// Cells with the same place in their boxes hold different digits.
    Disjoint,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[
        Self::X,
        Self::Windoku,
        Self::Jigsaw,
        Self::Killer,
        Self::Thermo,
        Self::Arrow,
        Self::Kropki,
        Self::Xv,
        Self::GreaterThan,
        Self::OddEven,
        Self::Whispers,
        Self::Renban,
        Self::Palindrome,
        Self::Between,
        Self::RegionSum,
        Self::Quadruples,
        Self::Sandwich,
        Self::LittleKiller,
        Self::XSums,
        Self::Skyscrapers,
        Self::AntiKnight,
        Self::AntiKing,
        Self::NonConsecutive,
        Self::Disjoint,
    ];

    /// Its name in lower case, with hyphens.
    pub const fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
            Self::Thermo => "thermo",
            Self::Arrow => "arrow",
            Self::Kropki => "kropki",
            Self::Xv => "xv",
            Self::GreaterThan => "greater-than",
            Self::OddEven => "odd-even",
            Self::Whispers => "whispers",
            Self::Renban => "renban",
            Self::Palindrome => "palindrome",
            Self::Between => "between",
            Self::RegionSum => "region-sum",
            Self::Quadruples => "quadruples",
            Self::Sandwich => "sandwich",
            Self::LittleKiller => "little-killer",
            Self::XSums => "x-sums",
            Self::Skyscrapers => "skyscrapers",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::NonConsecutive => "non-consecutive",
            Self::Disjoint => "disjoint",
        }
    }

    /// Whether it is made of constraints.
    pub(super) fn is_modern(self) -> bool {
        self > Self::Killer
    }

    /// Its constraint, if it is a rule of the whole grid.
    pub(super) fn rule(self) -> Option<Constraint> {
        match self {
            Self::AntiKnight => Some(Constraint::AntiKnight),
            Self::AntiKing => Some(Constraint::AntiKing),
            Self::NonConsecutive => Some(Constraint::NonConsecutive),
            Self::Disjoint => Some(Constraint::Disjoint),
            _ => None,
        }
    }

    /// The variant that has such clues.
    pub(super) fn of(clue: &Clue) -> Option<Self> {
        let kind = match clue {
            Clue::Given(..) => return None,
            Clue::Diagonals => return Some(Self::X),
            Clue::Windows => return Some(Self::Windoku),
            Clue::Cage(_) => return Some(Self::Killer),
            Clue::Constraint(constraint) => constraint.kind(),
        };
        Some(match kind {
            ConstraintKind::Thermometer => Self::Thermo,
            ConstraintKind::Arrow => Self::Arrow,
            ConstraintKind::Difference | ConstraintKind::Ratio => Self::Kropki,
            ConstraintKind::Xv => Self::Xv,
            ConstraintKind::GreaterThan => Self::GreaterThan,
            ConstraintKind::Odd | ConstraintKind::Even => Self::OddEven,
            ConstraintKind::Whispers => Self::Whispers,
            ConstraintKind::Renban => Self::Renban,
            ConstraintKind::Palindrome => Self::Palindrome,
            ConstraintKind::Between => Self::Between,
            ConstraintKind::RegionSum => Self::RegionSum,
            ConstraintKind::Quadruple => Self::Quadruples,
            ConstraintKind::Sandwich => Self::Sandwich,
            ConstraintKind::LittleKiller => Self::LittleKiller,
            ConstraintKind::XSum => Self::XSums,
            ConstraintKind::Skyscraper => Self::Skyscrapers,
            ConstraintKind::AntiKnight => Self::AntiKnight,
            ConstraintKind::AntiKing => Self::AntiKing,
            ConstraintKind::NonConsecutive => Self::NonConsecutive,
            ConstraintKind::Disjoint => Self::Disjoint,
            _ => return None,
        })
    }
}

by_name!(Variant, "variant");
