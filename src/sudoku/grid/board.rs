//! What the solver and the tutor start from.

use alloc::borrow::Cow;

use super::{Candidates, Grid};

/// A position to work from: a [`Grid`], or [`Candidates`] where pencil marks narrow its blanks.
///
/// A [`Puzzle`](crate::sudoku::Puzzle) and an [`Entry`](crate::sudoku::text::Entry) that was read
/// serve as well. The trait is sealed.
pub trait Board: sealed::Sealed {}

impl Board for Grid {}
impl Board for Candidates {}
impl<T: Board + ?Sized> Board for &T {}

/// A [`Board`] of either kind.
#[derive(Clone, Copy, Debug)]
pub struct BoardRef<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) marks: Option<&'a Candidates>,
}

impl<'a> BoardRef<'a> {
    /// The board's own pencil marks, or fresh ones.
    pub(crate) fn candidates(self) -> Cow<'a, Candidates> {
        self.marks
            .map_or_else(|| Cow::Owned(self.grid.candidates()), Cow::Borrowed)
    }
}

pub(crate) mod sealed {
    use super::{BoardRef, Candidates, Grid};
    use crate::sudoku::grid::{Description, Symbols};

    pub trait Sealed {
        #[doc(hidden)]
        fn board(&self) -> BoardRef<'_>;

        /// The digits that it started from, or else all that it has.
        #[doc(hidden)]
        fn givens(&self) -> &Grid {
            self.board().grid
        }

        /// The alphabet that it came in.
        #[doc(hidden)]
        fn symbols(&self) -> Symbols {
            Symbols::Letters
        }

        /// The words that it came with.
        #[doc(hidden)]
        fn description(&self) -> Option<&Description> {
            None
        }
    }

    impl Sealed for Grid {
        #[inline]
        fn board(&self) -> BoardRef<'_> {
            BoardRef {
                grid: self,
                marks: None,
            }
        }
    }

    impl Sealed for Candidates {
        #[inline]
        fn board(&self) -> BoardRef<'_> {
            BoardRef {
                grid: self.grid(),
                marks: Some(self),
            }
        }
    }

    impl<T: Sealed + ?Sized> Sealed for &T {
        #[inline]
        fn board(&self) -> BoardRef<'_> {
            T::board(self)
        }

        fn givens(&self) -> &Grid {
            T::givens(self)
        }

        fn symbols(&self) -> Symbols {
            T::symbols(self)
        }

        fn description(&self) -> Option<&Description> {
            T::description(self)
        }
    }
}
