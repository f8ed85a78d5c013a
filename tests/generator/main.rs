//! `Generator` and `sudoku_maker`.

mod check;
mod large_samples;
mod modern;
mod options;
mod program;
mod refusals;
#[cfg(feature = "serde")]
mod saved;
mod seeds;
mod smallest;
#[path = "../support/mod.rs"]
mod support;
mod variants;
