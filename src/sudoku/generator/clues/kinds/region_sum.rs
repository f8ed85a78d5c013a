//! Region sum lines.

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run, sum};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::Line {
        shortest: 4,
        longest: 8,
        has_bulb: false,
    },
    share: 68,
    fits,
    clue,
};

/// The line passes through two boxes at least, and never returns to one.
fn fits(run: &Run<'_>) -> bool {
    let geometry = run.layout.geometry();
    let box_at = |place: usize| geometry.usual_seats(geometry.id(run.cells[place]))[2].house();
    let count = run.cells.len();
    let Some(second) = (1..count).find(|&place| box_at(place) != box_at(0)) else {
        return run.missing() > 0;
    };
    let total = sum(&run.digits[..second]);
    let in_last_box = (0..count).filter(|&place| box_at(place) == box_at(count - 1));
    let start = count - in_last_box.clone().count();
    let (before, last) = (sum(&run.digits[..start]), sum(&run.digits[start..]));
    in_last_box.eq(start..count)
        && before.is_multiple_of(total)
        && (last == total || last < total && run.missing() > 0)
}

fn clue(run: &Run<'_>) -> Clue {
    let cells = run.cells.clone();
    Clue::Constraint(Constraint::RegionSum { cells })
}
