//! Greater-than signs.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::Edge,
    share: 42,
    fits: |_| true,
    clue,
};

fn clue(run: &Run<'_>) -> Clue {
    let mut cells = [run.cells[0], run.cells[1]];
    if run.digits[0] < run.digits[1] {
        cells.reverse();
    }
    Clue::Constraint(Constraint::GreaterThan { cells })
}
