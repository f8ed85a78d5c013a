//! Renban lines.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::Line {
        shortest: 3,
        longest: 6,
        has_bulb: false,
    },
    share: 68,
    fits,
    clue,
};

/// Different digits that are all nearer than the line is long can only be a run.
fn fits(run: &Run<'_>) -> bool {
    let is_near = |&digit: &u8| (1..run.length).contains(&digit.abs_diff(run.last()).into());
    run.earlier().iter().all(is_near)
}

fn clue(run: &Run<'_>) -> Clue {
    let cells = run.cells.clone();
    Clue::Constraint(Constraint::Renban { cells })
}
