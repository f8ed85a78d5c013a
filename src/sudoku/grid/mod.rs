//! The nouns of Sudoku: digits, cells, houses, layouts and their constraints, grids and pencil marks.

mod board;
mod cage;
mod candidates;
mod cell;
mod clue;
mod conflict;
mod constraint;
mod description;
mod digit;
mod geometry;
mod grid_error;
mod house;
mod in_play;
mod layout;
mod layout_error;
mod player_board;
mod symbols;
mod values;

pub use board::Board;
pub(crate) use board::{BoardRef, sealed::Sealed as AsBoard};
pub use cage::Cage;
pub use candidates::Candidates;
pub use cell::{Cell, ParseCellError};
pub use clue::Clue;
pub use conflict::Conflict;
pub use constraint::{
    Automaton, Constraint, ConstraintFlaw, ConstraintKind, Direction, PairTable,
    ParseConstraintError,
};
pub(crate) use constraint::{ClueLine, ClueShape, LineEnd, LinePattern, Mount, Rgb, Sign, letters};
pub(crate) use constraint::{Primitive, PrimitiveRoom, Test, cells_in, digits_left};
pub use description::Description;
pub use digit::{Digit, DigitSet, Digits, ParseDigitError};
pub(crate) use geometry::{CellId, CellSet, Geometry, HouseId, HouseSet, Seats};
pub use grid_error::GridError;
pub use house::{Diagonal, House};
pub use in_play::InPlay;
pub(crate) use layout::ExtraRule;
pub use layout::{BoxShape, Layout};
pub use layout_error::LayoutError;
pub use player_board::NoteKind;
pub(crate) use player_board::{PlayerBoard, Writing};
pub use symbols::Symbols;
pub use values::Grid;
