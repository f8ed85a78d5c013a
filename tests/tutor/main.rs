//! The tutor, through its public API and its example program.

#[path = "../support/mod.rs"]
mod support;

#[path = "../general/constraints/checker.rs"]
mod definitions;
#[allow(dead_code, reason = "the solver's tests use the rest")]
#[path = "../general/constraints/random.rs"]
mod random_clues;

mod checker;
mod clue_wording;
mod constraints;
mod hodoku;
mod languages;
mod limits;
mod mistakes;
mod modern;
mod next_digit;
mod program;
mod program_lessons;
mod public_sets;
mod reasons;
mod roles;
mod samples;
#[cfg(feature = "serde")]
mod saved;
mod soundness;
mod wording;
