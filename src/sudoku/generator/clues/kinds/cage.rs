//! The cages of a killer that has other clues too. They cover only a part of the grid.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run, sum};
use crate::sudoku::grid::{Cage, Clue};

pub static KIND: Kind = Kind {
    form: Form::Patch,
    share: 72,
    fits,
    clue,
};

fn fits(run: &Run<'_>) -> bool {
    !run.earlier().contains(&run.last())
}

fn clue(run: &Run<'_>) -> Clue {
    Clue::Cage(Cage::new(sum(&run.digits), run.cells.iter().copied()))
}
