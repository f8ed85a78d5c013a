//! Reasons into sentences. This is the only place where the tutor's words are made, and all of them
//! come from a [`Language`].
//!
//! `phrases` names cells, digits and houses. `patterns`, `sums`, `chains`, `colors`, `sets` and `clue_steps` each tell
//! some kinds of reason, the last with the help of the other `clue_` files.
//! `steps` adds what follows, and `notices` tells what is wrong with a board. `rules`, `clues`
//! and `captions` have the words of a printed page.

mod captions;
mod chains;
mod clue_names;
mod clue_parts;
mod clue_sandwich;
mod clue_steps;
mod clues;
mod colors;
mod notices;
mod patterns;
mod phrases;
mod rules;
#[cfg(feature = "serde")]
mod saved;
mod sets;
mod steps;
mod sums;

use alloc::format;
use alloc::string::String;
use core::fmt::Display;

use crate::language::Language;
use crate::sudoku::grid::Symbols;
use crate::sudoku::logic::{Difficulty, Technique};
pub use rules::RuleText;

/// Puts steps, names and mistakes into words, in a [`Language`] and with the player's [`Symbols`].
///
/// The default is what `Display` gives: English, with letters for the digits past 9.
///
/// ```
/// use pencilmark::sudoku::{Symbols, Tutor, Words};
/// use pencilmark::{Grid, Language};
///
/// let step = Tutor::new().hint(&"123. .4.. 2... ..21".parse::<Grid>()?)?;
/// assert_eq!(
///     Words::new(Language::GERMAN).symbols(Symbols::FromA).step(&step).to_string(),
///     "Letztes Feld: In Block 1 ist nur noch ein Feld frei, und es fehlt nur die C. Also gilt: r2c1 ist C."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Words {
    language: Language,
    symbols: Symbols,
    /// Sums are in figures, so there a digit that is written otherwise has its value beside it.
    shows_values: bool,
}

impl Words {
    /// Words in `language`.
    pub fn new(language: Language) -> Self {
        Self {
            language,
            ..Self::default()
        }
    }

    /// How digits are written. Sums stay in figures.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// The name of a technique. One that no catalog knows has its [`Technique::name`].
    pub fn technique(&self, technique: Technique) -> String {
        let id = format!(
            "technique-{}",
            technique.name().to_ascii_lowercase().replace(' ', "-")
        );
        (self.language.message(&id, &[])).unwrap_or_else(|| technique.name().into())
    }

    /// The name of a difficulty, as it stands within a sentence.
    pub fn difficulty(&self, difficulty: Difficulty) -> String {
        say!(self, &format!("difficulty-{difficulty}"))
    }

    fn say(&self, id: &str, variables: &[(&str, &dyn Display)]) -> String {
        self.language.say(id, variables)
    }
}
