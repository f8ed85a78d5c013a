//! X and V between neighbours.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::Edge,
    share: 26,
    fits,
    clue,
};

fn fits(run: &Run<'_>) -> bool {
    run.last_two()
        .is_none_or(|[one, other]| matches!(one + other, 5 | 10))
}

fn clue(run: &Run<'_>) -> Clue {
    Clue::Constraint(Constraint::Xv {
        sum: run.digits[0] + run.digits[1],
        cells: [run.cells[0], run.cells[1]],
    })
}
