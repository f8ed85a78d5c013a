//! The symmetries that the givens of a puzzle can have.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::sudoku::grid::{Cell, Grid, Layout};
use crate::sudoku::names::by_name;

/// How the places of the givens mirror each other. Their digits are unrelated.
///
/// It prints and parses as `none`, `half-turn`, `left-right` and so on.
///
/// ```
/// use pencilmark::Generator;
/// use pencilmark::sudoku::Symmetry;
///
/// let symmetry: Symmetry = "quarter-turn".parse()?;
/// let puzzle = Generator::new().symmetry(symmetry).generate_nth(7, 0)?;
/// assert!(Symmetry::HalfTurn.holds_for(puzzle.grid()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Symmetry {
    /// The givens stand anywhere.
    #[default]
    None,
    /// The same upside down, as in most newspapers.
    HalfTurn,
    /// The same after each quarter of a turn.
    QuarterTurn,
    /// The left half mirrors the right.
    LeftRight,
    /// The top half mirrors the bottom.
    TopBottom,
    /// Both [`LeftRight`](Self::LeftRight) and [`TopBottom`](Self::TopBottom).
    BothMirrors,
    /// Mirrored in the diagonal from the top left to the bottom right.
    FallingDiagonal,
    /// Mirrored in the diagonal from the bottom left to the top right.
    RisingDiagonal,
    /// Mirrored in each diagonal.
    BothDiagonals,
    /// Every turn and mirror of the square.
    All,
}

impl Symmetry {
    /// Every symmetry, from [`None`](Self::None) to [`All`](Self::All).
    pub const ALL: &[Self] = &[
        Self::None,
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::BothMirrors,
        Self::FallingDiagonal,
        Self::RisingDiagonal,
        Self::BothDiagonals,
        Self::All,
    ];

    /// Whether the filled cells of `grid` have this symmetry.
    pub fn holds_for(self, grid: &Grid) -> bool {
        let is_filled = |cell| grid.get(cell).is_some();
        let mut givens = grid.filled().map(|(cell, _)| cell);
        givens.all(|cell| self.images(cell, grid.layout().size()).all(is_filled))
    }

    /// The cells that must be filled if `cell` is, itself among them. Some may come twice.
    pub(super) fn images(self, cell: Cell, size: u8) -> impl Iterator<Item = Cell> {
        let (row, column) = (cell.row(), cell.column());
        let [far_row, far_column] = [row, column].map(|line| size - 1 - line);
        let half_turn = Cell::new(far_row, far_column);
        let turns = [Cell::new(column, far_row), Cell::new(far_column, row)];
        let mirrors = [Cell::new(row, far_column), Cell::new(far_row, column)];
        let diagonals = [Cell::new(column, row), Cell::new(far_column, far_row)];
        let others: &[&[Cell]] = match self {
            Self::None => &[],
            Self::HalfTurn => &[&[half_turn]],
            Self::QuarterTurn => &[&[half_turn], &turns],
            Self::LeftRight => &[&mirrors[..1]],
            Self::TopBottom => &[&mirrors[1..]],
            Self::BothMirrors => &[&[half_turn], &mirrors],
            Self::FallingDiagonal => &[&diagonals[..1]],
            Self::RisingDiagonal => &[&diagonals[1..]],
            Self::BothDiagonals => &[&[half_turn], &diagonals],
            Self::All => &[&[half_turn], &turns, &mirrors, &diagonals],
        };
        let mut images = [cell; 8];
        for (image, other) in images[1..].iter_mut().zip(others.iter().copied().flatten()) {
            *image = *other;
        }
        images.into_iter()
    }

    /// All cells, in the groups that are given or blank together.
    pub(super) fn groups(self, layout: &Layout) -> Groups {
        let mut groups = Groups {
            cells: Vec::with_capacity(layout.cell_count()),
            lengths: Vec::with_capacity(layout.cell_count()),
        };
        for first in layout.cells() {
            let start = groups.cells.len();
            if self == Self::None {
                groups.cells.push(first);
            } else if self.images(first, layout.size()).all(|cell| cell >= first) {
                for cell in self.images(first, layout.size()) {
                    if !groups.cells[start..].contains(&cell) {
                        groups.cells.push(cell);
                    }
                }
            } else {
                continue;
            }
            groups.lengths.push(groups.cells.len() - start);
        }
        groups
    }

    /// Its name in lower case, with hyphens.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::BothMirrors => "both-mirrors",
            Self::FallingDiagonal => "falling-diagonal",
            Self::RisingDiagonal => "rising-diagonal",
            Self::BothDiagonals => "both-diagonals",
            Self::All => "all",
        }
    }
}

/// The cells of a grid, parted into sets of mirror images.
pub(super) struct Groups {
    cells: Vec<Cell>,
    lengths: Vec<usize>,
}

impl Groups {
    pub(super) fn iter(&self) -> impl Iterator<Item = &[Cell]> {
        let mut rest = &self.cells[..];
        self.lengths.iter().map(move |&length| {
            let group;
            (group, rest) = rest.split_at(length);
            group
        })
    }

    /// Whether some of the groups together have a number of cells that is in `counts`.
    pub(super) fn can_total(&self, counts: RangeInclusive<usize>) -> bool {
        let mut is_total = vec![false; self.cells.len() + 1];
        is_total[0] = true;
        for &length in &self.lengths {
            for total in (length..is_total.len()).rev() {
                is_total[total] |= is_total[total - length];
            }
        }
        is_total
            .get(counts)
            .is_some_and(|totals| totals.contains(&true))
    }
}

by_name!(Symmetry, "symmetry");
