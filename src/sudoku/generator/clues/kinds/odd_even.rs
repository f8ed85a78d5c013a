//! Odd and even cells.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::Cell,
    share: 36,
    fits: |_| true,
    clue,
};

fn clue(run: &Run<'_>) -> Clue {
    let cell = run.cells[0];
    Clue::Constraint(match run.last() % 2 {
        0 => Constraint::Even { cell },
        _ => Constraint::Odd { cell },
    })
}
