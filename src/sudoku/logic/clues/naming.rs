//! A part as a reason has it.

use super::{Clues, Part};
use crate::sudoku::grid::{CellId, DigitSet};
use crate::sudoku::logic::reason::{CluePart, Equation};
use crate::sudoku::logic::story::Story;

impl Clues {
    /// Names and highlights a part.
    pub(super) fn name(&self, story: &mut Story<'_>, part: &Part) -> CluePart {
        let layout = &self.layout;
        let cells = story.cells(part.cells.iter().copied(), DigitSet::EMPTY);
        let constraint = layout.primitives()[part.primitive].constraint;
        let sees_a_later = |(place, &cell): (usize, &CellId)| {
            (part.cells[place + 1..].iter()).any(|&it| layout.geometry().sees(cell, it))
        };
        let blanks = part
            .cells
            .iter()
            .filter(|&&it| story.position.value(it).is_none());
        CluePart {
            clue: layout.constraints()[usize::from(constraint)].clone(),
            equation: part.equation.as_ref().map(|equation| Equation {
                terms: (equation.weights.iter().copied().zip(cells.iter().copied())).collect(),
                least: *equation.total.start() as i32,
                most: *equation.total.end() as i32,
                has_peers: blanks.count() > 1 && part.cells.iter().enumerate().any(sees_a_later),
            }),
            cells,
            digits: layout.digits(),
        }
    }

    /// The same, with an equation for a table of pairs too.
    pub(super) fn name_as_sum(&self, story: &mut Story<'_>, part: &Part) -> CluePart {
        let mut named = self.name(story, part);
        if let (None, Some((_, total))) = (&named.equation, self.plain_sum(part)) {
            named.equation = Some(Equation {
                terms: named.cells.iter().map(|&cell| (1, cell)).collect(),
                least: total,
                most: total,
                has_peers: false,
            });
        }
        named
    }
}
