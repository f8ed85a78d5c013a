//! Enums that print and parse as names.

use alloc::string::String;
use alloc::vec::Vec;

/// A text that names no [`Difficulty`](super::Difficulty), [`Technique`](super::Technique),
/// [`Symmetry`](super::Symmetry), [`Variant`](super::Variant) or [`Format`](super::text::Format).
/// It lists the names that there are.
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

/// The place of `text` among `names`.
pub(super) fn place_of(
    text: &str,
    kind: &'static str,
    names: &[&str],
) -> Result<usize, ParseNameError> {
    fn letters(text: &str) -> impl Iterator<Item = u8> {
        let letters = text.trim().bytes().filter(|byte| !b" -_".contains(byte));
        letters.map(|letter| letter.to_ascii_lowercase())
    }
    let place = names
        .iter()
        .position(|name| letters(name).eq(letters(text)));
    place.ok_or_else(|| {
        let as_flag = |name: &&str| name.to_ascii_lowercase().replace(' ', "-");
        ParseNameError {
            text: text.chars().take(40).collect(),
            kind,
            choices: names.iter().map(as_flag).collect::<Vec<_>>().join(", "),
        }
    })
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
            type Err = $crate::sudoku::names::ParseNameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let names: [_; <$type>::ALL.len()] =
                    core::array::from_fn(|at| Self::ALL[at].name());
                $crate::sudoku::names::place_of(text, $kind, &names).map(|at| Self::ALL[at])
            }
        }
    };
}

pub(super) use by_name;
