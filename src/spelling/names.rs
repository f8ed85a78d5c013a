//! Enums that print and parse as names.

use alloc::string::String;
use alloc::vec::Vec;

use super::excerpt::excerpt;

/// A text that names no [`Strategy`](crate::bulls_cows::Strategy),
/// [`Difficulty`](crate::sudoku::Difficulty), [`Technique`](crate::sudoku::Technique),
/// [`Symmetry`](crate::sudoku::Symmetry), [`Variant`](crate::sudoku::Variant) or
/// [`Format`](crate::sudoku::text::Format). It lists the names that there are.
///
/// Case, spaces, hyphens and underscores make no difference to a name.
///
/// ```
/// use pencilmark::sudoku::{Difficulty, Symmetry};
///
/// assert_eq!("Half turn".parse(), Ok(Symmetry::HalfTurn));
/// assert_eq!(
///     "brutal".parse::<Difficulty>().unwrap_err().to_string(),
///     r#""brutal" is not a difficulty; choose from easy, medium, hard, expert, extreme"#
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a {kind}; choose from {choices}")]
pub struct ParseNameError {
    text: String,
    kind: &'static str,
    choices: String,
}

/// The one of `all` that `text` names. `kind` says in an error what they are.
pub(crate) fn parse_name<T: Copy>(
    text: &str,
    kind: &'static str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, ParseNameError> {
    let wanted = respelled(text.trim(), "");
    let is_named = |&value: &T| respelled(name(value), "") == wanted;
    all.iter().copied().find(is_named).ok_or_else(|| {
        let choices: Vec<_> = all.iter().map(|&it| respelled(name(it), "-")).collect();
        ParseNameError {
            text: excerpt(text),
            kind,
            choices: choices.join(", "),
        }
    })
}

/// `name` in lower case, with `joint` between its words.
fn respelled(name: &str, joint: &str) -> String {
    name.replace([' ', '-', '_'], joint).to_ascii_lowercase()
}

/// Implements `Display` and `FromStr` for an enum that has `ALL` and `name`. Any other spellings
/// come last.
macro_rules! by_name {
    ($type:ty, $kind:literal $(, $spelling:literal => $value:expr)*) => {
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $type {
            type Err = $crate::spelling::ParseNameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $(if text.trim().eq_ignore_ascii_case($spelling) {
                    return Ok($value);
                })*
                $crate::spelling::parse_name(text, $kind, Self::ALL, Self::name)
            }
        }
    };
}

pub(crate) use by_name;
