#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod budget;
pub mod bulls_cows;
mod order;
mod rng;
pub mod sudoku;
mod vector;

pub use budget::{Budget, OutOfBudget};
pub use bulls_cows::{Guess, Secret, score};
pub use rand;
pub use rng::{SeededRng, seeded, seeded_stream};
pub use sudoku::{Generator, Grid, Solver};

/// The code in the manual is tested too.
#[cfg(all(doctest, feature = "pdf"))]
#[doc = include_str!("../docs/code-breaking.md")]
#[doc = include_str!("../docs/formats.md")]
#[doc = include_str!("../docs/generating.md")]
#[doc = include_str!("../docs/platforms.md")]
#[doc = include_str!("../docs/printing.md")]
#[doc = include_str!("../docs/variants.md")]
struct Manual;
