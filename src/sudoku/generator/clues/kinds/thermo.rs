//! Thermometers.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::Line {
        shortest: 3,
        longest: 7,
        has_bulb: true,
    },
    share: 68,
    fits,
    clue,
};

/// The digits rise, and leave room for those still to come.
fn fits(run: &Run<'_>) -> bool {
    let rises = run.last_two().is_none_or(|[before, last]| before < last);
    rises && run.last() + run.missing() <= run.layout.size()
}

fn clue(run: &Run<'_>) -> Clue {
    let cells = run.cells.clone();
    Clue::Constraint(Constraint::Thermometer { cells })
}
