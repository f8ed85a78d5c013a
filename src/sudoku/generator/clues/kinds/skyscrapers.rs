//! Skyscraper counts.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::Side,
    share: 56,
    fits,
    clue,
};

/// A line that rises all the way would be a line of givens.
fn fits(run: &Run<'_>) -> bool {
    run.missing() > 0 || !run.digits.is_sorted()
}

fn clue(run: &Run<'_>) -> Clue {
    let (mut count, mut highest) = (0, 0);
    for &digit in &run.digits {
        count += u8::from(digit > highest);
        highest = highest.max(digit);
    }
    Clue::Constraint(Constraint::Skyscraper {
        count,
        first: run.cells[0],
        direction: run.direction(),
    })
}
