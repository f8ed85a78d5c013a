//! Enums that print and parse as names.

use alloc::string::String;

use crate::excerpt::excerpt;

/// A text that names no [`Strategy`](crate::bulls_cows::Strategy),
/// [`Difficulty`](crate::sudoku::Difficulty), [`Technique`](crate::sudoku::Technique),
/// [`Symmetry`](crate::sudoku::Symmetry), [`Variant`](crate::sudoku::Variant) or
/// [`Format`](crate::sudoku::text::Format). It lists the names that there are.
///
/// Case, spaces, hyphens and underscores make no difference to a name.
///
/// ```
/// use pencilmark::sudoku::{Symmetry, Variant};
///
/// assert_eq!("Half turn".parse(), Ok(Symmetry::HalfTurn));
/// assert_eq!(
///     "samurai".parse::<Variant>().unwrap_err().to_string(),
///     r#""samurai" is not a variant; choose from x, windoku, jigsaw, killer"#
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a {kind}; choose from {choices}")]
pub struct ParseNameError {
    text: String,
    kind: &'static str,
    choices: String,
}

/// The place of `text` among `count` names.
pub(crate) fn place_of(
    text: &str,
    kind: &'static str,
    count: usize,
    name: fn(usize) -> &'static str,
) -> Result<usize, ParseNameError> {
    let wanted = respelled(text.trim(), "");
    if let Some(place) = (0..count).find(|&place| respelled(name(place), "") == wanted) {
        return Ok(place);
    }
    let mut choices = String::new();
    for place in 0..count {
        choices += if choices.is_empty() { "" } else { ", " };
        choices += &respelled(name(place), "-");
    }
    Err(ParseNameError {
        text: excerpt(text),
        kind,
        choices,
    })
}

/// `name` in lower case, with `joint` between its words.
#[inline(never)]
fn respelled(name: &str, joint: &str) -> String {
    let mut spelling = String::new();
    for letter in name.chars() {
        match letter {
            ' ' | '-' | '_' => spelling.push_str(joint),
            _ => spelling.push(letter.to_ascii_lowercase()),
        }
    }
    spelling
}

/// Implements `Display` and `FromStr` for an enum that has `ALL` and `name`.
macro_rules! by_name {
    ($type:ty, $kind:literal) => {
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $type {
            type Err = $crate::names::ParseNameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let name = |at: usize| Self::ALL[at].name();
                $crate::names::place_of(text, $kind, Self::ALL.len(), name).map(|at| Self::ALL[at])
            }
        }
    };
}

pub(crate) use by_name;
