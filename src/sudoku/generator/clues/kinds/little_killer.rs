//! Little killer sums.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run, sum};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::Diagonal,
    share: 45,
    fits: |_| true,
    clue,
};

fn clue(run: &Run<'_>) -> Clue {
    Clue::Constraint(Constraint::LittleKiller {
        sum: sum(&run.digits),
        first: run.cells[0],
        direction: run.direction(),
    })
}
