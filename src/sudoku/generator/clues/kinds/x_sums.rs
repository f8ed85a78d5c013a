//! X-sums.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run, sum};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::Side,
    share: 45,
    fits,
    clue,
};

/// A sum that starts with 1, or takes in the whole line, would just be a given.
fn fits(run: &Run<'_>) -> bool {
    (2..run.layout.size()).contains(&run.digits[0])
}

fn clue(run: &Run<'_>) -> Clue {
    Clue::Constraint(Constraint::XSum {
        sum: sum(&run.digits[..run.digits[0].into()]),
        first: run.cells[0],
        direction: run.direction(),
    })
}
