//! Which digits of a board the modern rectangles may take for its givens.
//!
//! They argue that a swap would give the *givens* a second solution, whatever the pencil marks say. That
//! holds only if the givens have one solution by themselves.

use super::only_solution::only_solution;
use crate::meter::Meter;
use crate::sudoku::grid::{AsBoard, BoardRef, CellSet, Grid};
use crate::sudoku::solver::SolveError;

pub(super) fn filled_cells(grid: &Grid) -> CellSet {
    let geometry = grid.layout().geometry();
    grid.filled().map(|(cell, _)| geometry.id(cell)).collect()
}

/// The cells of `puzzle` if it is part of `board` and has one solution, else those of the board's own
/// digits if they have one. The board must have one.
pub(super) fn known_givens(
    puzzle: &Grid,
    board: BoardRef<'_>,
    meter: &Meter<'_>,
) -> Result<Option<CellSet>, SolveError> {
    let is_proper = |grid: &Grid| match only_solution(grid.board(), meter) {
        Err(error @ SolveError::OutOfBudget(_)) => Err(error),
        outcome => Ok(outcome.is_ok()),
    };
    let is_earlier = puzzle.layout() == board.grid.layout()
        && puzzle != board.grid
        && (puzzle.filled()).all(|(cell, digit)| board.grid.get(cell) == Some(digit));
    if is_earlier && is_proper(puzzle)? {
        return Ok(Some(filled_cells(puzzle)));
    }
    let is_known = board.marks.is_none() || is_proper(board.grid)?;
    Ok(is_known.then(|| filled_cells(board.grid)))
}
