//! Bulls and Cows, through the public API and the built examples.

mod codes;
mod game;
mod naive;
mod playing;
#[path = "../support/mod.rs"]
mod support;
