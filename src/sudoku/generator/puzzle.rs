//! A grid that is known to have one solution.

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::sudoku::grid::{AsBoard, Board, BoardRef, Grid};
use crate::sudoku::logic::{Difficulty, Rating, Tutor};
use crate::sudoku::solver::{SolveError, Solver};

/// A grid with exactly one solution, and that solution.
///
/// A [`Generator`](super::Generator) makes them, and [`new`](Self::new) checks one of your own.
/// With the `serde` feature it is saved as its `puzzle` and its `solution`.
///
/// ```
/// use pencilmark::sudoku::{Difficulty, Puzzle};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let puzzle = Puzzle::new(line.parse()?)?;
/// assert!(puzzle.solution().is_solved());
/// assert_eq!(puzzle.difficulty(), Difficulty::Easy);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "saved::Saved")
)]
pub struct Puzzle {
    #[cfg_attr(feature = "serde", serde(rename = "puzzle"))]
    grid: Grid,
    solution: Grid,
    /// Known only if the search had to find it out.
    #[cfg_attr(feature = "serde", serde(skip))]
    rating: Option<Rating>,
    /// Otherwise a caller said that there is no other solution.
    #[cfg_attr(feature = "serde", serde(skip))]
    is_proven: bool,
}

impl Puzzle {
    /// Solves `grid` and proves that it has no other solution.
    ///
    /// # Errors
    /// The grid has a clash, no solution or several, or the [`Solver`] ran out of its budget.
    pub fn new(grid: Grid) -> Result<Self, SolveError> {
        let solution = Solver::new().solve_unique(&grid)?;
        Ok(Self::proven(grid, solution, None))
    }

    /// `solution` must be the only solution of `grid`.
    pub(crate) fn proven(grid: Grid, solution: Grid, rating: Option<Rating>) -> Self {
        Self {
            grid,
            solution,
            rating,
            is_proven: true,
        }
    }

    /// `solution` must be a solution of `grid`, and is said to be the only one.
    #[cfg(feature = "serde")]
    pub(crate) fn trusted(grid: Grid, solution: Grid) -> Self {
        Self {
            is_proven: false,
            ..Self::proven(grid, solution, None)
        }
    }

    /// The givens.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The full grid.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The rating that [`Tutor::rate`] gives, which is a lower bound for a puzzle that exhausts the
    /// tutor's budget. Unless the generator had to know it, each call works it out.
    pub fn rating(&self) -> Rating {
        self.rating_up_to(Rating::MAX)
    }

    /// The band of its rating. For the hardest puzzles this is much quicker than the rating.
    pub fn difficulty(&self) -> Difficulty {
        self.rating_up_to(*Difficulty::Expert.ratings().end())
            .difficulty()
    }

    fn rating_up_to(&self, ceiling: Rating) -> Rating {
        let tutor = Tutor::new().ceiling(ceiling);
        self.rating.unwrap_or_else(|| match self.is_proven {
            true => tutor.rate_proper(&self.grid).rating(),
            // With several solutions, the search for a step would all but never end.
            false => tutor.rate(&self.grid).map_or(Rating::MIN, |it| it.rating()),
        })
    }
}

/// The givens.
impl Board for Puzzle {}

impl AsBoard for Puzzle {
    #[inline]
    fn board(&self) -> BoardRef<'_> {
        self.grid.board()
    }
}

/// The givens decide all the rest.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
    }
}

impl Eq for Puzzle {}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.grid.hash(state);
    }
}

/// The givens, as a [`Grid`] prints them: `{}` is one line and `{:#}` a block.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.fmt(f)
    }
}

/// The givens.
impl From<Puzzle> for Grid {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.grid
    }
}

#[cfg(feature = "serde")]
mod saved {
    use serde::{Deserialize, Deserializer};

    use super::{Grid, Puzzle, SolveError};

    #[derive(Deserialize)]
    pub(super) struct Saved {
        puzzle: Grid,
        #[serde(default, deserialize_with = "present")]
        solution: Option<Grid>,
    }

    /// The field may be left out, but it is no `Option`: a binary form would tag that.
    fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Grid>, D::Error> {
        Grid::deserialize(deserializer).map(Some)
    }

    #[derive(Debug, thiserror::Error)]
    pub(super) enum LoadError {
        #[error(transparent)]
        Improper(#[from] SolveError),
        #[error("the saved solution is not the solution of the puzzle")]
        WrongSolution,
    }

    impl TryFrom<Saved> for Puzzle {
        type Error = LoadError;

        fn try_from(saved: Saved) -> Result<Self, LoadError> {
            let puzzle = Self::new(saved.puzzle)?;
            match saved.solution {
                Some(solution) if solution != puzzle.solution => Err(LoadError::WrongSolution),
                _ => Ok(puzzle),
            }
        }
    }
}
