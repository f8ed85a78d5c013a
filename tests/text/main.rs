//! Reading and writing puzzles as text.

#[path = "../support/mod.rs"]
mod support;

mod damage;
mod encodings;
mod forms;
mod hostile;
mod marks;
mod samples;
#[cfg(feature = "serde")]
mod saved;
mod sizes;
mod spellings;
mod tables;
mod writing;
