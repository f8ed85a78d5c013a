//! Sandwich sums.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run, sum};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::House,
    share: 78,
    fits: |_| true,
    clue,
};

fn clue(run: &Run<'_>) -> Clue {
    let is_crust = |&digit: &u8| digit == 1 || digit == run.layout.size();
    let filling = run.digits.split(is_crust).nth(1).unwrap_or_default();
    Clue::Constraint(Constraint::Sandwich {
        sum: sum(filling),
        first: run.cells[0],
        direction: run.direction(),
    })
}
