//! Sudoku: solve, explain, rate, generate and print.

mod equivalence;
mod generator;
mod grid;
mod logic;
pub mod print;
mod solver;
pub mod text;

pub use equivalence::*;
pub use generator::*;
pub use grid::{
    Board, BoxShape, Cage, Candidates, Cell, Conflict, Diagonal, Digit, DigitSet, Digits, Grid,
    GridError, House, Layout, LayoutError, ParseCellError,
};
pub use logic::*;
pub use solver::{Solutions, SolveError, Solver, UniqueSolutions};
