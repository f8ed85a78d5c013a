//! Two pencil-and-paper games. [`sudoku`] solves, explains, rates, generates and prints puzzles
//! from 4x4 to 25x25, with their popular variants. [`bulls_cows`] plays either side of Bulls and
//! Cows, MOO and Mastermind, breaks codes in the fewest guesses possible, and makes, explains and
//! prints "crack the code" [riddles](bulls_cows::riddle).
//!
//! ```
//! use pencilmark::sudoku::{Difficulty, Tutor};
//! use pencilmark::{Generator, Grid, Guess, Secret, Solver, score};
//!
//! let mut rng = pencilmark::seeded(7);
//!
//! let secret = Secret::random(&mut rng);
//! let guess: Guess = "1246".parse()?;
//! println!("{}", score(&secret, &guess));
//!
//! let grid: Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! println!("{:#}", Solver::new().solve_unique(&grid)?);
//! println!("{}", Tutor::new().hint(&grid)?);
//!
//! let puzzle = Generator::new().difficulty(Difficulty::Hard).generate(&mut rng)?;
//! println!("{puzzle:#}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate does no I/O and reads no clock. Every call that needs randomness borrows a generator
//! from you: [`seeded`] gives the same results everywhere and for good, and any other of [`rand`]'s
//! will do. For an unseeded one, depend on `rand` 0.10 yourself and pass `&mut rand::rng()`. Every
//! search that can run long has a [`Budget`], and can report its [`Progress`] and be called off.
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` (default) | AVX2 and AVX-512 chosen at run time, reading from `std::io`, threads for the exact code search |
//! | `serde` | Saving and loading grids, puzzles, pencil marks, steps, rules and games |
//! | `rayon` | Solving and generating on all cores |
//! | `pdf`, `png`, `fonts` | Those formats, and embedded fonts. SVG needs none |
//! | `toml` | Reading a [`book`] from a file that describes it |
//!
//! The `docs` folder of the source holds the manual, and `examples` seven console programs.

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[macro_use]
mod language;

pub mod book;
mod budget;
pub mod bulls_cows;
mod meter;
mod page;
mod rng;
pub mod sheet;
mod spelling;
pub mod sudoku;
mod vector;

pub use budget::{Budget, OutOfBudget};
pub use bulls_cows::{Guess, Secret, score};
pub use language::{CatalogError, Language};
pub use meter::Progress;
pub use rand;
pub use rng::{SeededRng, seeded, seeded_stream};
pub use spelling::ParseNameError;
pub use sudoku::{Generator, Grid, Solver};

/// The code in the README and the manual is tested too.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(all(doctest, feature = "serde"))]
#[doc = include_str!("../docs/playing.md")]
struct Playing;

#[cfg(all(doctest, feature = "pdf"))]
#[doc = include_str!("../docs/books.md")]
#[doc = include_str!("../docs/code-breaking.md")]
#[doc = include_str!("../docs/effort.md")]
#[doc = include_str!("../docs/formats.md")]
#[doc = include_str!("../docs/generating.md")]
#[doc = include_str!("../docs/hints.md")]
#[doc = include_str!("../docs/languages.md")]
#[doc = include_str!("../docs/platforms.md")]
#[doc = include_str!("../docs/printing.md")]
#[doc = include_str!("../docs/programs.md")]
#[doc = include_str!("../docs/riddles.md")]
#[doc = include_str!("../docs/setting.md")]
#[doc = include_str!("../docs/variants.md")]
struct Manual;
