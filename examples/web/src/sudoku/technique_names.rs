//! Techniques, named as in the programs' flags.

use pencilmark::ParseNameError;
use pencilmark::sudoku::TechniqueSet;
use serde::Deserialize;

/// A list in which `standard` and `modern` stand for whole sets.
#[derive(Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct TechniqueNames(TechniqueSet);

impl TryFrom<Vec<String>> for TechniqueNames {
    type Error = ParseNameError;

    fn try_from(names: Vec<String>) -> Result<Self, ParseNameError> {
        let mut all = TechniqueSet::EMPTY;
        for name in names {
            all.extend(name.parse::<TechniqueSet>()?);
        }
        Ok(Self(all))
    }
}

impl From<TechniqueNames> for TechniqueSet {
    fn from(names: TechniqueNames) -> Self {
        names.0
    }
}
