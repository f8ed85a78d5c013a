//! Telling a grid of another size from a damaged 9x9.
//!
//! A 9x9 line that is cut after 64 cells has the length of an 8x8. So the reader takes a size from
//! the count of cells only where the digits bear it out, and the writer states the size elsewhere.

use super::ReadErrorKind;
use crate::sudoku::grid::{BoxShape, DigitSet, Grid};

/// The error for a grid that [is doubtful](is_doubtful).
pub(super) fn doubt(grid: &Grid, follows_nine: bool) -> Option<ReadErrorKind> {
    let BoxShape { height, width } = grid.layout().box_shape()?;
    is_doubtful(grid, follows_nine).then_some(ReadErrorKind::DoubtfulSize { height, width })
}

/// Whether the cells of `grid` could be what is left of a 9x9. More can where the same text has
/// had a 9x9 before.
pub(super) fn is_doubtful(grid: &Grid, follows_nine: bool) -> bool {
    let size = grid.layout().size();
    let has_cages = !grid.layout().cages().is_empty();
    if size == 9 || has_cages || grid.values().iter().any(|&value| value > 9) {
        return false;
    }
    let digits: DigitSet = grid.filled().map(|(_, digit)| digit).collect();
    let clashes = || grid.first_conflict().is_some();
    // Clues that name cells fit the grid, as those of a 9x9 would hardly fit what is left of it.
    let has_clues = (grid.layout().constraints().iter()).any(|it| !it.named_cells().is_empty());
    match size {
        10.. if !digits.is_empty() => true,
        ..=8 if has_clues && !clashes() => false,
        // Two digits that are both missing could swap places, so such a grid is no puzzle.
        _ if follows_nine => digits.len() + 1 < size.into() || clashes(),
        8 => clashes(),
        _ => false,
    }
}
