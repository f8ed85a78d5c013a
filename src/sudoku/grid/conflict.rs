//! The ways in which a grid's digits can break the rules.

use super::cage::possible_sums;
use super::{Cage, Cell, Digit, Grid, House};

/// A rule that the digits of a grid break, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message names its fields")]
pub enum Conflict {
    /// Two cells of a house hold the same digit.
    #[error("{digit} appears twice in {house}, at {} and {}", cells[0], cells[1])]
    InHouse {
        digit: Digit,
        house: House,
        cells: [Cell; 2],
    },
    /// Two cells of a cage hold the same digit.
    #[error("{digit} appears twice in a cage, at {} and {}", cells[0], cells[1])]
    InCage { digit: Digit, cells: [Cell; 2] },
    /// The digits of the cage that starts at `cell` add up to `found`, from where its blanks, if
    /// it has any, can't bring it to `sum`.
    #[error("the cage at {cell} can't add up to {sum}: the digits in it make {found}")]
    CageSum { cell: Cell, sum: u16, found: u16 },
}

impl Conflict {
    /// The cells to point at: the two that clash, or the first of a cage with a wrong sum.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::InHouse { cells, .. } | Self::InCage { cells, .. } => cells,
            Self::CageSum { cell, .. } => core::slice::from_ref(cell),
        }
    }
}

pub(super) fn find_all(grid: &Grid) -> impl Iterator<Item = Conflict> {
    let in_houses = grid
        .layout()
        .houses_with_cells()
        .flat_map(|(house, cells)| {
            repeats(grid, cells).map(move |(digit, cells)| Conflict::InHouse {
                digit,
                house,
                cells,
            })
        });
    let in_cages = grid.layout().cages().iter().flat_map(|cage| {
        repeats(grid, cage.cells())
            .map(|(digit, cells)| Conflict::InCage { digit, cells })
            .chain(wrong_sum(grid, cage))
    });
    in_houses.chain(in_cages)
}

/// Each repeat of a digit among `cells`, with the first cell that holds it and the repeating one.
fn repeats(grid: &Grid, cells: &[Cell]) -> impl Iterator<Item = (Digit, [Cell; 2])> {
    let mut first_places = [None; Digit::MAX as usize];
    cells.iter().filter_map(move |&cell| {
        let digit = grid.get(cell)?;
        let first = *first_places[digit.index()].get_or_insert(cell);
        (first != cell).then_some((digit, [first, cell]))
    })
}

fn wrong_sum(grid: &Grid, cage: &Cage) -> Option<Conflict> {
    let digits = cage.cells().iter().filter_map(|&cell| grid.get(cell));
    let blanks = cage.cells().len() - digits.clone().count();
    let found = digits.map(|digit| u16::from(digit.get())).sum();
    let (cell, sum) = (cage.cells()[0], cage.sum());
    let is_within_reach = |rest| possible_sums(blanks, grid.layout().size()).contains(&rest);
    (!sum.checked_sub(found).is_some_and(is_within_reach)).then_some(Conflict::CageSum {
        cell,
        sum,
        found,
    })
}
