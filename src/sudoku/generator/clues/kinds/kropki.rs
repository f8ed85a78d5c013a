//! White and black dots.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::Edge,
    share: 30,
    fits,
    clue,
};

fn fits(run: &Run<'_>) -> bool {
    run.last_two()
        .is_none_or(|digits| is_white(digits) || is_black(digits))
}

fn clue(run: &Run<'_>) -> Clue {
    let (cells, digits) = ([run.cells[0], run.cells[1]], [run.digits[0], run.digits[1]]);
    // 1 and 2 may have either dot, so the colour must not give them away.
    let prefers_white = (cells[0].row() + cells[0].column()).is_multiple_of(2);
    Clue::Constraint(
        if is_white(digits) && (prefers_white || !is_black(digits)) {
            Constraint::Difference {
                difference: 1,
                cells,
            }
        } else {
            Constraint::Ratio { ratio: 2, cells }
        },
    )
}

fn is_white([one, other]: [u8; 2]) -> bool {
    one.abs_diff(other) == 1
}

fn is_black([one, other]: [u8; 2]) -> bool {
    one == 2 * other || other == 2 * one
}
