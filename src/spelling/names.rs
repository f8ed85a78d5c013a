//! Enums that print and parse as names.

use alloc::format;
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
#[error("{text:?} is not a {kind}; choose from {choices}{}", self.guess())]
pub struct ParseNameError {
    text: String,
    kind: &'static str,
    choices: String,
}

impl ParseNameError {
    pub(crate) fn new(text: &str, kind: &'static str, choices: &str) -> Self {
        Self {
            text: excerpt(text),
            kind,
            choices: choices.into(),
        }
    }

    /// The same with these names among its choices.
    pub(crate) fn or_from(self, names: &str) -> Self {
        let choices = format!("{names}, {}", self.choices);
        Self { choices, ..self }
    }

    /// The names that may have been meant, where there are too many to read through.
    fn guess(&self) -> String {
        const READABLE: usize = 40;
        let choices = || self.choices.split(", ");
        let text = respelled(&self.text, "-");
        let mut near: Vec<_> = choices().filter(|it| is_slip(&text, it)).collect();
        for word in text.split('-').filter(|word| word.len() > 2) {
            if near.is_empty() {
                near.extend(choices().filter(|name| name.split('-').any(|it| it == word)));
            }
        }
        match near.is_empty() || choices().count() <= READABLE {
            true => String::new(),
            false => format!("; did you mean {}?", near.join(" or ")),
        }
    }
}

/// Whether the two differ in just one run of up to two letters.
fn is_slip(text: &str, name: &str) -> bool {
    let is_same = |(one, other): &(u8, u8)| one == other;
    let start = text.bytes().zip(name.bytes()).take_while(is_same).count();
    let end = text
        .bytes()
        .rev()
        .zip(name.bytes().rev())
        .take_while(is_same)
        .count();
    text.len().max(name.len()) <= start + end + 2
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
        ParseNameError::new(text, kind, &choices.join(", "))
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
