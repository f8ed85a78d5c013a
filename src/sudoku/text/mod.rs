//! Reading and writing grids as text.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::grid::{Digit, Grid};

/// Why a text is not a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a puzzle is a line of 81 digits and blanks")]
#[non_exhaustive]
pub struct ReadError;

impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut values: [u8; 81] = text.trim().as_bytes().try_into().map_err(|_| ReadError)?;
        for value in &mut values {
            *value = match *value {
                b'.' | b'_' => 0,
                digit @ b'0'..=b'9' => digit - b'0',
                _ => return Err(ReadError),
            };
        }
        Ok(Self::from_classic(values))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |&value| Digit::new(value).map_or('.', Digit::symbol);
        self.values()
            .iter()
            .try_for_each(|value| f.write_char(symbol(value)))
    }
}
