//! Reading and writing puzzles as text.

#[path = "../support/mod.rs"]
mod support;

mod codes;
mod constraints;
mod containers;
mod damage;
mod encodings;
mod forms;
mod fpuzzles;
mod hostile;
mod links;
mod marks;
mod pasted_links;
mod positions;
mod samples;
#[cfg(feature = "serde")]
mod saved;
mod sizes;
mod slips;
mod spellings;
mod tables;
mod variants;
mod writing;
