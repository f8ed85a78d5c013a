//! A board that knows which of its digits are givens.

use super::{AsBoard, Board, BoardRef, Grid};

/// A [`Board`] together with the puzzle that it was played from.
///
/// A [`Grid`] can't tell givens from entries, so the tutor takes all its digits for givens. Only an
/// [Avoidable Rectangle](crate::sudoku::Technique::AvoidableRectangle) needs to know better. The
/// puzzle is passed over if the board lacks one of its digits, or if it has no single solution.
///
/// ```
/// use pencilmark::Grid;
/// use pencilmark::sudoku::{InPlay, TechniqueSet, Tutor};
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let tutor = Tutor::new().techniques(TechniqueSet::MODERN);
/// let mut board = puzzle.candidates();
/// while let Ok(step) = tutor.hint(&InPlay::new(&puzzle, &board)) {
///     step.apply(&mut board)?;
/// }
/// assert!(board.grid().is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct InPlay<'a> {
    puzzle: &'a Grid,
    board: BoardRef<'a>,
}

impl<'a> InPlay<'a> {
    /// `board`, of whose digits just those of `puzzle` are givens.
    pub fn new(puzzle: &'a Grid, board: &'a impl Board) -> Self {
        let board = board.board();
        Self { puzzle, board }
    }
}

impl Board for InPlay<'_> {}

impl AsBoard for InPlay<'_> {
    fn board(&self) -> BoardRef<'_> {
        self.board
    }

    fn givens(&self) -> &Grid {
        self.puzzle
    }
}
