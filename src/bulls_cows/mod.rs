//! Bulls and Cows, and its relatives MOO and Mastermind.

mod code;
mod game;
mod rules;
mod score;
mod standard;
#[cfg(feature = "serde")]
mod stored;

pub use code::{Code, CodeError, Turn};
pub use game::{Game, GameError, Outcome, Verdict};
pub use rules::{Rules, RulesBuilder, RulesError, RulesMismatch};
pub use score::{ParseScoreError, Score};
pub use standard::{Guess, Secret, score};
