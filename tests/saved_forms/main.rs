//! The `serde` forms, in JSON and in a binary format.

#![cfg(feature = "serde")]

mod riddles;
mod round_trips;
mod steps_version_2;
#[path = "../support/mod.rs"]
mod support;
mod version_1;
