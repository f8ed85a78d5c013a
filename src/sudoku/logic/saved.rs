//! Loading steps and grades. They are saved without their puzzle, so loading checks what must hold
//! on any grid.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, de::Error};

use super::{Grade, Link, Mark, Rating, Step, Technique, TechniqueSet};
use crate::sudoku::grid::{Cell, Digit, House};

#[derive(Deserialize)]
#[serde(remote = "Step")]
struct UncheckedStep {
    technique: Technique,
    rating: Rating,
    placements: Vec<Mark>,
    eliminations: Vec<Mark>,
    cells: Vec<Cell>,
    houses: Vec<House>,
    candidates: Vec<Mark>,
    links: Vec<Link>,
    reason: String,
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let step = UncheckedStep::deserialize(deserializer)?;
        if step.placements.is_empty() && step.eliminations.is_empty() {
            return Err(Error::custom("the step neither places nor eliminates"));
        }
        if let Some(cell) = cells_of(&step).find(|cell| cell.row().max(cell.column()) >= Digit::MAX)
        {
            return Err(Error::custom(format_args!("{cell} is outside every grid")));
        }
        Ok(step)
    }
}

fn cells_of(step: &Step) -> impl Iterator<Item = &Cell> {
    let linked = (step.links.iter()).flat_map(|link| [&link.from.mark, &link.to.mark]);
    let marks = [&step.placements, &step.eliminations, &step.candidates];
    let marked = marks.into_iter().flatten().chain(linked);
    marked.map(|mark| &mark.cell).chain(&step.cells)
}

#[derive(Deserialize)]
#[serde(remote = "Grade")]
struct UncheckedGrade {
    rating: Rating,
    hardest: Option<Technique>,
    techniques: TechniqueSet,
    blanks_left: u16,
}

impl<'de> Deserialize<'de> for Grade {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let grade = UncheckedGrade::deserialize(deserializer)?;
        if grade.blanks_left > u16::from(Digit::MAX).pow(2) {
            return Err(Error::custom("more blanks are left than any grid has"));
        }
        if (grade.hardest).is_some_and(|hardest| !grade.techniques.contains(hardest)) {
            return Err(Error::custom(
                "the hardest technique is not among those used",
            ));
        }
        Ok(grade)
    }
}
