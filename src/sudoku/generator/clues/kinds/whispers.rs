//! German whispers.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::Line {
        shortest: 4,
        longest: 8,
        has_bulb: false,
    },
    share: 66,
    fits,
    clue,
};

fn fits(run: &Run<'_>) -> bool {
    let gap = run.layout.usual_gap();
    run.last_two()
        .is_none_or(|[before, last]| before.abs_diff(last) >= gap)
}

fn clue(run: &Run<'_>) -> Clue {
    Clue::Constraint(Constraint::Whispers {
        gap: run.layout.usual_gap(),
        cells: run.cells.clone(),
    })
}
