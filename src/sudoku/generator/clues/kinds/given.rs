//! Givens, which the search places as it does any other clue.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run};
use crate::sudoku::grid::{Clue, Digit};

pub static KIND: Kind = Kind {
    form: Form::Digit,
    share: 100,
    fits: |_| true,
    clue,
};

fn clue(run: &Run<'_>) -> Clue {
    Clue::Given(run.cells[0], Digit::from_index(usize::from(run.last()) - 1))
}
