//! The variants that a generator can be asked for by name.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

/// A rule that [`Generator::variant`](super::Generator::variant) adds. Variants combine.
///
/// It prints and parses as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Variant {
    /// The two long diagonals hold each digit once.
    X,
    /// So do the shaded windows. It needs square boxes.
    Windoku,
    /// Irregular regions in place of boxes, drawn anew for each puzzle.
    Jigsaw,
    /// Cages with sums, drawn anew for each puzzle.
    Killer,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[Self::X, Self::Windoku, Self::Jigsaw, Self::Killer];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A text that does not name a [`Variant`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a variant; choose x, windoku, jigsaw or killer")]
pub struct ParseVariantError {
    text: String,
}

impl FromStr for Variant {
    type Err = ParseVariantError;

    fn from_str(text: &str) -> Result<Self, ParseVariantError> {
        let is_named = |variant: &&Self| variant.name().eq_ignore_ascii_case(text.trim());
        let found = Self::ALL.iter().find(is_named).copied();
        found.ok_or_else(|| ParseVariantError {
            text: text.chars().take(20).collect(),
        })
    }
}
