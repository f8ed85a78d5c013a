//! How evenly clues cover the grid.

use alloc::vec::Vec;

use crate::sudoku::grid::Cell;

/// With fewer clues than this, a quarter may well be empty.
const FEW: usize = 5;

/// How many cells of clues each quarter of the grid has. A middle row or column counts half for
/// each side, so a whole cell counts 4.
pub struct Spread {
    size: u8,
    quarters: [usize; 4],
    clues: usize,
}

impl Spread {
    pub fn of<'a>(places: impl Iterator<Item = &'a Vec<Cell>>, size: u8) -> Self {
        let mut spread = Self {
            size,
            quarters: [0; 4],
            clues: 0,
        };
        for place in places {
            spread.clues += 1;
            for parts in place.iter().map(|&cell| parts_of(cell, size)) {
                (spread.quarters.iter_mut().zip(parts))
                    .for_each(|(quarter, part)| *quarter += part);
            }
        }
        spread
    }

    /// Whether each quarter has half of its due at least.
    pub fn is_even(&self) -> bool {
        let total = self.quarters.iter().sum();
        self.clues < FEW || self.quarters.iter().all(|quarter| 8 * quarter >= total)
    }

    /// How full the grid is round `cells`, in hundredths of how full it is on the whole.
    pub fn crowding(&self, cells: impl Iterator<Item = Cell>) -> usize {
        // It starts as if each quarter had a cell of a clue for each of its rows.
        let quarters = self.quarters.map(|it| it + 2 * usize::from(self.size));
        let (mut sum, mut count) = (0, 0);
        for parts in cells.map(|cell| parts_of(cell, self.size)) {
            sum += parts
                .iter()
                .zip(quarters)
                .map(|(part, quarter)| part * quarter)
                .sum::<usize>();
            count += 1;
        }
        100 * sum / (count * quarters.iter().sum::<usize>()).max(1)
    }
}

/// How much of `cell` lies in each quarter.
fn parts_of(cell: Cell, size: u8) -> [usize; 4] {
    let before_middle = |line: u8| usize::from(size.saturating_sub(2 * line).min(2));
    let (top, left) = (before_middle(cell.row()), before_middle(cell.column()));
    [
        top * left,
        top * (2 - left),
        (2 - top) * left,
        (2 - top) * (2 - left),
    ]
}
