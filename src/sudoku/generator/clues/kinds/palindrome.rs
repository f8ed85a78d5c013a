//! Palindromes.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::Line {
        shortest: 4,
        longest: 7,
        has_bulb: false,
    },
    share: 55,
    fits,
    clue,
};

fn fits(run: &Run<'_>) -> bool {
    let mirrored = run.digits.get(usize::from(run.missing()));
    mirrored.is_none_or(|&digit| digit == run.last())
}

fn clue(run: &Run<'_>) -> Clue {
    let cells = run.cells.clone();
    Clue::Constraint(Constraint::Palindrome { cells })
}
