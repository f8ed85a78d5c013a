//! Quadruples, which list all four digits.

use alloc::vec::Vec;

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run};
use crate::sudoku::grid::{Clue, Constraint, Digit};

pub static KIND: Kind = Kind {
    form: Form::Corner,
    share: 25,
    fits,
    clue,
};

/// Two pairs of equal digits would be all but four givens.
fn fits(run: &Run<'_>) -> bool {
    !matches!(run.digits[..], [a, b, c, d] if a == d && b == c)
}

fn clue(run: &Run<'_>) -> Clue {
    let mut digits = Vec::from_iter(run.digits.iter().copied().filter_map(Digit::new));
    digits.sort_unstable();
    Clue::Constraint(Constraint::Quadruple {
        digits,
        first: run.cells[0],
    })
}
