//! The symmetries that the givens of a puzzle can have.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::spelling::by_name;
use crate::sudoku::grid::{Cell, Grid, Layout};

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
        self.holds_among(&grid.filled_cells(), grid.layout().size())
    }

    /// The same for `cells` of a grid of that size, which are in reading order.
    pub(super) fn holds_among(self, cells: &[Cell], size: u8) -> bool {
        let is_among = |image| cells.binary_search(&image).is_ok();
        cells
            .iter()
            .all(|&cell| self.images(cell, size).into_iter().all(is_among))
    }

    /// The cells that must be filled if `cell` is, itself among them. Some may come twice, but each
    /// place in the list stands for one turn or mirror.
    pub(super) fn images(self, cell: Cell, size: u8) -> [Cell; 8] {
        use Symmetry::*;
        let (row, column) = (cell.row(), cell.column());
        let (far_row, far_column) = (size - 1 - row, size - 1 - column);
        let image = |applies: bool, row, column| match applies || self == All {
            true => Cell::new(row, column),
            false => cell,
        };
        let has_half_turn = matches!(self, HalfTurn | QuarterTurn | BothMirrors | BothDiagonals);
        [
            cell,
            image(has_half_turn, far_row, far_column),
            image(self == QuarterTurn, column, far_row),
            image(self == QuarterTurn, far_column, row),
            image(matches!(self, LeftRight | BothMirrors), row, far_column),
            image(matches!(self, TopBottom | BothMirrors), far_row, column),
            image(matches!(self, FallingDiagonal | BothDiagonals), column, row),
            image(
                matches!(self, RisingDiagonal | BothDiagonals),
                far_column,
                far_row,
            ),
        ]
    }

    /// All cells, in the groups that are given or blank together.
    pub(super) fn groups(self, layout: &Layout) -> Groups {
        let mut groups = Groups {
            cells: Vec::with_capacity(layout.cell_count()),
            lengths: Vec::with_capacity(layout.cell_count()),
        };
        for &first in layout.cell_list() {
            let start = groups.cells.len();
            if self == Self::None {
                groups.cells.push(first);
            } else if self
                .images(first, layout.size())
                .iter()
                .all(|&cell| cell >= first)
            {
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
