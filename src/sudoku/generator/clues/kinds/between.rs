//! Between lines.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::Line {
        shortest: 4,
        longest: 6,
        has_bulb: false,
    },
    share: 55,
    fits,
    clue,
};

fn fits(run: &Run<'_>) -> bool {
    let [first, inner @ ..] = run.earlier() else {
        return true;
    };
    let side = first.cmp(&run.last());
    let is_beyond = |digit: &u8| run.missing() > 0 || digit.cmp(&run.last()) == side;
    side.is_ne()
        && inner
            .iter()
            .all(|digit| first.cmp(digit) == side && is_beyond(digit))
}

fn clue(run: &Run<'_>) -> Clue {
    let cells = run.cells.clone();
    Clue::Constraint(Constraint::Between { cells })
}
