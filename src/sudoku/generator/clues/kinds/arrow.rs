//! Arrows, with a bulb of one cell.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run, sum};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::Line {
        shortest: 3,
        longest: 5,
        has_bulb: true,
    },
    share: 68,
    fits,
    clue,
};

fn fits(run: &Run<'_>) -> bool {
    let (bulb, shaft) = (u16::from(run.digits[0]), sum(&run.digits[1..]));
    match run.missing() {
        0 => shaft == bulb,
        missing => shaft + u16::from(missing) <= bulb,
    }
}

fn clue(run: &Run<'_>) -> Clue {
    let (bulb, shaft) = run.cells.split_at(1);
    Clue::Constraint(Constraint::Arrow {
        bulb: bulb.into(),
        shaft: shaft.into(),
    })
}
