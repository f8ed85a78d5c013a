//! One round of deduction over all cells and digits, with no branch.
//!
//! Call the three cells that a row or a column has in a box a *triad*. Within a band, a digit takes
//! one triad in each row and one in each box. That leaves six ways to lay it out, three on the
//! falling diagonals of the band's 3x3 triads and three on the rising ones:
//!
//! ```text
//!   x . .   . x .   . . x        x . .   . x .   . . x
//!   . x .   . . x   x . .        . . x   x . .   . x .
//!   . . x   x . .   . x .        . x .   . . x   x . .
//! ```
//!
//! A digit stays only in the triads of a way that is still open. That one rule is pointing and
//! claiming, and also clears a single out of its row. The same goes for columns within a stack.
//! After both, a hidden single of a row or a column is one of its box too.

use super::boxes::{ALL_DIGITS, Boxes, GUARD_SHIFT, at_least_two, others, transposed, union};
use super::groups::Groups;
use super::packed::{Cells, Packed};
use crate::sudoku::grid::DigitSet;
use crate::vector::{Cpu, Words};

/// What a pass found. The puzzles in neither set have new singles, and are worth another pass.
#[derive(Clone, Copy)]
pub(super) struct Report<W> {
    /// The puzzles with a contradiction.
    pub failed: Groups<W>,
    /// The puzzles with neither a contradiction nor a new single.
    pub settled: Groups<W>,
}

/// Which way the lines of triads run.
#[derive(Clone, Copy)]
pub(super) enum Lines {
    Rows,
    Columns,
}

impl Lines {
    /// Gives each box the field of the one `steps` further along the line.
    #[inline(always)]
    fn shift<W: Words>(self, boxes: W, steps: u8) -> W {
        match self {
            Self::Rows => boxes.across(steps),
            Self::Columns => boxes.down(steps),
        }
    }

    /// The falling and the rising ways that are open to each digit, from the digits of the triads.
    /// Each is kept in the field of the box where it meets the first line.
    #[inline(always)]
    pub fn ways<W: Words>(self, [first, second, third]: [W; 3]) -> [W; 2] {
        [
            first & self.shift(second, 1) & self.shift(third, 2),
            first & self.shift(second, 2) & self.shift(third, 1),
        ]
    }

    /// Keeps each digit only in the triads of a way that is open to it.
    #[inline(always)]
    fn narrow<W: Words>(self, triads: &Cells<W>, singles: &[W; 3]) -> Cells<W> {
        let [falling, rising] = self.ways(three!(|line| {
            let (one, other) = others(singles, line);
            union(triads[line]).without(one | other)
        }));
        let open = [
            falling | rising,
            self.shift(falling, 2) | self.shift(rising, 1),
            self.shift(falling, 1) | self.shift(rising, 2),
        ];
        three!(|line| three!(|cell| triads[line][cell] & open[line]))
    }
}

/// [`Solver::apply_locks`](crate::Solver::apply_locks).
pub(crate) fn apply_locks(cpu: Cpu, digits: &mut [DigitSet; 81]) -> bool {
    let mut packed = Packed::from_digits(&digits.map(DigitSet::bits));
    cpu.vectorize(
        #[inline(always)]
        || loop {
            let (before, report) = (packed.cells, packed.pass());
            if report.failed.any() || report.settled.any() && packed.has_all(&before) {
                break;
            }
        },
    );
    let is_solved = packed.full().any();
    if !is_solved {
        *digits = packed.digits().map(DigitSet::from_bits);
    }
    is_solved
}

impl<W: Words> Packed<W> {
    /// Applies the known singles, locked candidates and hidden singles, and notes the new singles.
    #[inline(always)]
    pub fn pass(&mut self) -> Report<W> {
        let rows = Lines::Rows.narrow(&self.cells, &self.row_singles);
        let columns = Lines::Columns.narrow(&transposed(&rows), &self.column_singles);
        self.cells = transposed(&columns);
        let homeless_digits = self.place_hidden_singles();

        let before = self.row_singles;
        let empty_cells = self.note_singles();
        let new_singles = union(three!(|row| self.row_singles[row] ^ before[row]));
        let faults = homeless_digits | empty_cells;
        Report {
            failed: Groups::ALL - Groups::where_empty(faults),
            settled: Groups::where_empty(faults | new_singles),
        }
    }

    /// Where a digit has one place in a box, clears that cell of the rest. Returns the digits that
    /// have no place.
    #[inline(always)]
    fn place_hidden_singles(&mut self) -> W {
        let cells = self.cells;
        let in_row = three!(|row| union(cells[row]));
        let repeated = at_least_two(in_row) | union(three!(|row| at_least_two(cells[row])));
        self.cells = three!(|row| three!(|column| {
            let hidden = cells[row][column].without(repeated);
            hidden | cells[row][column] & hidden.all_if_empty()
        }));
        union(in_row) ^ repeated.each(ALL_DIGITS)
    }

    /// Gathers the singles of each triad. Returns the guards of the cells with no candidate.
    #[inline(always)]
    pub fn note_singles(&mut self) -> W {
        let cells = self.cells;
        let singles = three!(|row| three!(|column| {
            cells[row][column] & cells[row][column].without_lowest().all_if_empty()
        }));
        self.row_singles = three!(|row| union(singles[row]));
        self.column_singles = three!(|column| union(transposed(&singles)[column]));

        let one = cells[0][0].each(1);
        let borrows = union(three!(|row| union(three!(
            |column| cells[row][column] - one
        ))));
        borrows & one.each(1 << GUARD_SHIFT)
    }
}
