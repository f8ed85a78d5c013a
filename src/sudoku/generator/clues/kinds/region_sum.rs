//! Region sum lines.

use alloc::vec::Vec;

use crate::sudoku::generator::clues::form::Form;
use crate::sudoku::generator::clues::kind::{Kind, Run, sum};
use crate::sudoku::grid::{Clue, Constraint};

pub static KIND: Kind = Kind {
    form: Form::Line { shortest: 4, longest: 8, has_bulb: false },
    share: 68,
    fits,
    clue,
};

/// The line passes through two boxes at least, and never returns to one.
fn fits(run: &Run<'_>) -> bool {
let box_of = |cell| run.layout.box_of(cell);
let (mut digits, mut stretches) = (&run.digits[..], Vec::new());
for cells in run.cells.chunk_by(|&one, &next| box_of(one) == box_of(next)) {
let own;
(own, digits) = digits.split_at(cells.len());
stretches.push((box_of(cells[0]), sum(own)));
}
let [earlier @ .., (last_box, last_sum)] = &stretches[..] else { return true; };
let Some(&(_, total)) = earlier.first() else { return run.missing() > 0; };
let is_whole = |(house, sum): &(_, u16)| house != last_box && *sum == total;
earlier.iter().all(is_whole) && (*last_sum == total || *last_sum < total && run.missing() > 0)
}

fn clue(run: &Run<'_>) -> Clue {
let cells = run.cells.clone();
Clue::Constraint(Constraint::RegionSum { cells })
}
