//! Sudoku: solve, explain, rate, generate and print.
//!
//! | To | Use |
//! |---|---|
//! | hold a puzzle or a board in play | [`Grid`], or [`Candidates`] with pencil marks |
//! | choose a size or a variant | [`Layout`], and [`Constraint`] for thermometers, arrows and the like |
//! | solve, count solutions or minimise | [`Solver`] |
//! | hint, explain, rate, estimate the [`Effort`] or find a player's mistakes | [`Tutor`] |
//! | play, with notes, undo, hints and a code to share | [`Game`] |
//! | put a hint into words, in any language | [`Words`] |
//! | make puzzles | [`Generator`] |
//! | tell whether two puzzles are the same in disguise | [`Grid::canonical`], or [`Distinct`] for many |
//! | read and write files | [`text`] |
//! | draw sheets and figures | [`print`](mod@print) |
//!
//! ```
//! use pencilmark::sudoku::{Difficulty, Generator, Solver, Tutor};
//!
//! let puzzle = Generator::new().difficulty(Difficulty::Easy).generate_nth(7, 0)?;
//! assert_eq!(&Solver::new().solve_unique(puzzle.grid())?, puzzle.solution());
//! println!("{:#}\n{}", puzzle.grid(), Tutor::new().hint(puzzle.grid())?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod classic_houses;
mod distinct;
mod equivalence;
mod exercise;
mod game;
mod generator;
mod grid;
mod logic;
pub mod print;
mod solver;
mod sums;
pub mod text;
mod words;

pub use distinct::Distinct;
pub use equivalence::NotClassic;
pub use exercise::Exercise;
pub use game::{Advice, Game, GameError, OpenGameError};
pub use generator::{
    GenerateError, Generator, ParsePatternError, Pattern, Puzzle, Remark, Symmetry, Variant,
};
pub use grid::{
    Automaton, Board, BoxShape, Cage, Candidates, Cell, Clue, Conflict, Constraint, ConstraintFlaw,
    ConstraintKind, Diagonal, Digit, DigitSet, Digits, Direction, Grid, GridError, House, InPlay,
    Layout, LayoutError, NoteKind, PairTable, ParseCellError, ParseConstraintError,
    ParseDigitError, Symbols,
};
pub use logic::{
    Claim, Difficulty, Explanation, Grade, HintError, Link, Mark, Mistake, MistakesError,
    ParseRatingError, Rating, Step, StepGrid, Technique, TechniqueSet, Techniques, Tutor,
};
pub use logic::{Effort, ParseEffortError};

pub use logic::{Focus, Reason, Reveal, reason};
pub use solver::{Solutions, SolveError, Solver, UniqueSolutions};
pub use words::{RuleText, Words};
