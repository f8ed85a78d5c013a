//! Bulls and Cows, through the public API and the built examples.

mod breaker;
mod breaking;
mod codes;
mod game;
mod naive;
mod playing;
mod search;
#[cfg(feature = "serde")]
mod stored;
mod strategies;
#[path = "../support/mod.rs"]
mod support;
mod trees;
