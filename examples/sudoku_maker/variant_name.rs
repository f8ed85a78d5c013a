//! Reads one name of `--variant`, and says what to do about a rule that has none.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Command, Error};
use pencilmark::sudoku::{ConstraintKind, Variant};

/// Names that setters and rule lines use, each with the variant that has such clues.
const OTHER_NAMES: &[(&str, Variant)] = &[
    ("german-whispers", Variant::Whispers),
    ("thermometer", Variant::Thermo),
    ("diagonal", Variant::X),
    ("difference", Variant::Kropki),
    ("ratio", Variant::Kropki),
    ("odd", Variant::OddEven),
    ("even", Variant::OddEven),
    ("quadruple", Variant::Quadruples),
    ("x-sum", Variant::XSums),
    ("skyscraper", Variant::Skyscrapers),
];

#[derive(Clone)]
pub struct VariantName;

impl TypedValueParser for VariantName {
    type Value = Variant;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Variant, Error> {
        let text = value.to_string_lossy();
        let name = text.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        if let Ok(variant) = name.parse() {
            return Ok(variant);
        }
        let advice = match OTHER_NAMES.iter().find(|it| it.0 == name) {
            Some((_, variant)) => format!("did you mean '{variant}'?"),
            None if ConstraintKind::ALL.iter().any(|it| it.to_string() == name) => {
                "the maker can't place such clues, but finds givens for your own with --layout"
                    .into()
            }
            None => {
                let listed = PossibleValuesParser::new(names()).try_map(|it| it.parse::<Variant>());
                return listed.parse_ref(command, arg, value);
            }
        };
        let message = format!("invalid value '{name}' for '--variant': {advice}\n");
        Err(Error::raw(ErrorKind::InvalidValue, message).with_cmd(command))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(names()))
    }
}

fn names() -> impl Iterator<Item = PossibleValue> {
    Variant::ALL.iter().map(|it| PossibleValue::new(it.name()))
}
