//! Lengths and paper sizes.

use alloc::string::String;
use core::str::FromStr;

use super::error::excerpt;

const POINTS_PER_INCH: f32 = 72.0;
const POINTS_PER_MM: f32 = POINTS_PER_INCH / 25.4;

/// A distance on paper. As text it is a number and a unit: `15mm`, `2cm`, `0.5in` or `36pt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Length {
    pub(super) points: f32,
}

impl Length {
    /// That many millimetres.
    pub const fn mm(mm: f32) -> Self {
        Self::points(mm * POINTS_PER_MM)
    }

    /// That many inches.
    pub const fn inches(inches: f32) -> Self {
        Self::points(inches * POINTS_PER_INCH)
    }

    /// That many points, of which an inch has 72.
    pub const fn points(points: f32) -> Self {
        Self { points }
    }

    fn read(number: &str, unit: &str) -> Option<Self> {
        let number: f32 = number.trim().parse().ok()?;
        let length = match unit {
            "mm" => Self::mm(number),
            "cm" => Self::mm(number * 10.0),
            "in" => Self::inches(number),
            "pt" => Self::points(number),
            // Zero is the same in any unit.
            "" if number == 0.0 => Self::default(),
            _ => return None,
        };
        length.is_valid().then_some(length)
    }

    pub(super) fn is_valid(self) -> bool {
        (0.0..f32::INFINITY).contains(&self.points)
    }
}

impl FromStr for Length {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        let lower = text.to_ascii_lowercase();
        let (number, unit) = split_unit(&lower);
        Self::read(number, unit).ok_or_else(|| ParseSizeError {
            text: excerpt(text),
            expected: "a length such as 15mm, 2cm, 0.5in or 36pt",
        })
    }
}

/// The size of a page. As text it is a name such as `a4`, or a size such as `6x9in` or `120x180mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Paper {
    /// 297 by 420 mm.
    pub const A3: Self = Self::new(Length::mm(297.0), Length::mm(420.0));
    /// 210 by 297 mm, the default.
    pub const A4: Self = Self::new(Length::mm(210.0), Length::mm(297.0));
    /// 148 by 210 mm.
    pub const A5: Self = Self::new(Length::mm(148.0), Length::mm(210.0));
    /// 8.5 by 11 inches.
    pub const LETTER: Self = Self::new(Length::inches(8.5), Length::inches(11.0));
    /// 8.5 by 14 inches.
    pub const LEGAL: Self = Self::new(Length::inches(8.5), Length::inches(14.0));

    /// Paper of any size. A sheet takes sides from 1 to 200 inches.
    pub const fn new(width: Length, height: Length) -> Self {
        Self {
            width: width.points,
            height: height.points,
        }
    }

    /// The same paper with its longer side across.
    #[must_use]
    pub const fn landscape(self) -> Self {
        if self.width < self.height {
            Self::new(Length::points(self.height), Length::points(self.width))
        } else {
            self
        }
    }

    pub(super) fn is_valid(self) -> bool {
        let sides = POINTS_PER_INCH..=200.0 * POINTS_PER_INCH;
        sides.contains(&self.width) && sides.contains(&self.height)
    }

    fn read(text: &str) -> Option<Self> {
        Some(match text {
            "a3" => Self::A3,
            "a4" => Self::A4,
            "a5" => Self::A5,
            "letter" => Self::LETTER,
            "legal" => Self::LEGAL,
            _ => {
                let (width, height) = text.split_once(['x', '×'])?;
                let (height, unit) = split_unit(height);
                let width = width.parse().ok().or_else(|| Length::read(width, unit))?;
                Self::new(width, Length::read(height, unit)?)
            }
        })
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self::A4
    }
}

impl FromStr for Paper {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        Self::read(&text.trim().to_ascii_lowercase()).ok_or_else(|| ParseSizeError {
            text: excerpt(text),
            expected: "a3, a4, a5, letter, legal, or a size such as 6x9in or 120x180mm",
        })
    }
}

/// A text that is not a [`Length`], or not a [`Paper`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct ParseSizeError {
    text: String,
    expected: &'static str,
}

/// `"15mm"` is `("15", "mm")`.
fn split_unit(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_at(text.trim_end_matches(char::is_alphabetic).len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_are_read_in_each_unit() {
        assert_eq!("15mm".parse(), Ok(Length::mm(15.0)));
        assert_eq!(" 2 CM ".parse(), Ok(Length::mm(20.0)));
        assert_eq!("0.5in".parse(), Ok(Length::points(36.0)));
        assert_eq!("36pt".parse(), Ok(Length::inches(0.5)));
        assert_eq!("0".parse(), Ok(Length::default()));
    }

    #[test]
    fn a_length_needs_a_unit_and_a_finite_number_of_zero_or_more() {
        for text in ["", "15", "mm", "-1mm", "NaN mm", "inf in", "1e40pt", "3é"] {
            assert!(text.parse::<Length>().is_err(), "{text}");
        }
    }

    #[test]
    fn paper_is_read_by_name_or_by_size() {
        assert_eq!("Letter".parse(), Ok(Paper::LETTER));
        for text in ["210x297mm", "210mm x 297mm", "21cm×297mm"] {
            assert_eq!(text.parse(), Ok(Paper::A4), "{text}");
        }
        assert_eq!("11x8.5in".parse(), Ok(Paper::LETTER.landscape()));
        for text in ["", "a9", "6x9", "x9in", "6x9x2in"] {
            assert!(text.parse::<Paper>().is_err(), "{text}");
        }
    }
}
