//! The tutor, through its public API and its example program.

#[path = "../support/mod.rs"]
mod support;

mod checker;
mod hodoku;
mod limits;
mod mistakes;
mod program;
mod public_sets;
mod samples;
#[cfg(feature = "serde")]
mod saved;
mod soundness;
mod wording;
