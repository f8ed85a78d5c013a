//! What unique, hidden and avoidable rectangles share: four cells in two rows, two columns and two
//! boxes. If none is a given, they don't hold just two digits, since those could swap.

use alloc::vec::Vec;

use super::deadly::Extras;
use crate::sudoku::grid::{CellId, Digit, DigitSet, Geometry, HouseId};
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::{DeadlyPattern, DeadlyType, Reason};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::story::Story;

#[derive(Clone, Copy)]
pub struct Rectangle {
    /// One corner, the others of its row and of its column, and the opposite one.
    pub corners: [CellId; 4],
    pub pair: DigitSet,
}

/// The corners of the rectangles at `first` whose two neighbours of it `fit`.
pub fn corners_from(
    geometry: &Geometry,
    first: CellId,
    fits: impl Fn(CellId) -> bool + Copy,
) -> impl Iterator<Item = [CellId; 4]> {
    let [row, column, _] = geometry.usual_seats(first).map(|seat| seat.house());
    let others = move |line| {
        (geometry.members(line).iter().copied()).filter(move |&cell| cell != first && fits(cell))
    };
    let all = others(row).flat_map(move |beside| {
        others(column).map(move |below| {
            let opposite = CellId::new(beside.index() + below.index() - first.index());
            [first, beside, below, opposite]
        })
    });
    all.filter(|corners| {
        let [a, b, c, d] = corners.map(|cell| geometry.usual_seats(cell)[2].house());
        a != d && ((a, c) == (b, d) || (a, b) == (c, d))
    })
}

impl Rectangle {
    /// Those of four blanks whose first corner has just two candidates.
    ///
    /// Another corner may have lost one of those only if the givens are known to leave one solution by
    /// themselves. Otherwise the missing mark may be the very clue that forbids the swap.
    pub fn all(scan: &Scan<'_>) -> Vec<Self> {
        let (position, mut all) = (scan.position, Vec::new());
        for first in position.cells_with(2..=2) {
            let pair = position.digits(first);
            let fits = |cell| {
                let is_free = |house| pair.is_subset(position.missing(house));
                match (position.digits(cell) & pair).len() {
                    0 => false,
                    1 => {
                        scan.givens.is_some()
                            && position.geometry.houses_of(cell).iter().all(is_free)
                    }
                    _ => true,
                }
            };
            let corners = corners_from(position.geometry, first, fits).filter(|it| fits(it[3]));
            all.extend(corners.map(|corners| Self { corners, pair }));
        }
        all
    }

    pub fn extras(&self, position: Position<'_>) -> Extras {
        let mut corners = self.corners;
        corners.sort_unstable();
        let extras = corners.map(|cell| (cell, position.digits(cell) - self.pair));
        Extras(extras.into_iter().filter(|it| !it.1.is_empty()).collect())
    }

    /// The row and the column of a corner.
    pub fn lines_at(&self, geometry: &Geometry, corner: usize) -> [HouseId; 2] {
        let [row, column, _] = geometry.usual_seats(self.corners[corner]);
        [row.house(), column.house()]
    }

    /// Whether both `lines` have `digit` only in the corners.
    pub fn confines(&self, position: Position<'_>, digit: Digit, lines: [HouseId; 2]) -> bool {
        let mut places = lines
            .into_iter()
            .flat_map(|it| position.cells_for(it, digit));
        places.all(|cell| self.corners.contains(&cell))
    }

    pub fn report(
        &self,
        scan: &mut Scan<'_>,
        technique: Technique,
        victims: &[Candidate],
        kind: &dyn Fn(&mut Story<'_>) -> DeadlyType,
    ) -> Flow {
        let (position, digits, mut corners) = (scan.position, self.pair, self.corners);
        corners.sort_unstable();
        scan.remove(technique, victims, |story| {
            let cells = story.cells(corners, digits);
            let filled = corners.iter().filter(|&&it| position.value(it).is_some());
            let pattern = match Vec::from_iter(filled.map(|&cell| story.cell(cell))) {
                entries if entries.is_empty() => DeadlyPattern::Loop { cells, digits },
                entries => DeadlyPattern::Avoidable {
                    cells,
                    digits,
                    entries,
                },
            };
            let extras = corners.map(|cell| position.candidates_besides(cell, digits));
            Reason::Uniqueness {
                pattern,
                extras: extras
                    .into_iter()
                    .flatten()
                    .map(|it| story.mark(it))
                    .collect(),
                kind: kind(story),
            }
        })
    }
}
