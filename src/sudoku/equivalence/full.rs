//! The first two rows of the least form of a full grid.
//!
//! Its first row reads 123456789 in any of 18 × 1296 ways, too many to list. But then a digit of
//! the second row is named by the place of the column that has it in the first. For the least
//! name, that column must take the first place that is open to it. So once two columns are chosen,
//! the others follow.

use super::minlex::{Draft, Leaders, Rows};

/// Stands for a place without a column, or a column without a place.
const OPEN: u8 = u8::MAX;

/// Whether each row holds every digit.
#[inline(never)]
pub(super) fn has_full_rows(rows: &Rows) -> bool {
    let digits = |row: &[u8; 9]| row.iter().fold(0_u16, |set, &value| set | 1 << value);
    rows.iter().all(|row| digits(row) == 0x3FE)
}

/// Enters the drafts with the least second row, from each pair of rows of a band.
#[inline(never)]
pub(super) fn enter_first_two_rows(rows: &Rows, is_transposed: bool, leaders: &mut Leaders) {
    for (first, first_row) in rows.iter().enumerate() {
        let mut column_of = [0; 10];
        for (column, &value) in (0..).zip(first_row) {
            column_of[usize::from(value)] = column;
        }
        for second in (first / 3 * 3..).take(3).filter(|&second| second != first) {
            let pair = Pair {
                first_row,
                used: 1 << first | 1 << second,
                is_transposed,
                namers: rows[second].map(|value| column_of[usize::from(value)]),
            };
            pair.spell(Seating::EMPTY, 0, 0, leaders);
        }
    }
}

/// An order of the columns in the making. Stacks, and the places of each, fill from the left.
#[derive(Clone, Copy)]
struct Seating {
    columns: [u8; 9],
    places: [u8; 9],
    /// The next place for a column of each of the grid's stacks.
    next_places: [u8; 3],
    /// The first place of the next stack.
    next_stack: u8,
}

impl Seating {
    const EMPTY: Self = Self {
        columns: [OPEN; 9],
        places: [OPEN; 9],
        next_places: [OPEN; 3],
        next_stack: 0,
    };

    /// The first place that is open to a column that has none yet.
    #[inline]
    fn first_open(&self, column: u8) -> u8 {
        self.next_places[usize::from(column / 3)].min(self.next_stack)
    }

    /// The place of `column`, which takes the first one open to it if it has none.
    #[inline]
    fn seat(&mut self, column: u8) -> u8 {
        if self.places[usize::from(column)] == OPEN {
            let place = self.first_open(column);
            self.next_stack += 3 * u8::from(place == self.next_stack);
            self.next_places[usize::from(column / 3)] = place + 1;
            self.places[usize::from(column)] = place;
            self.columns[usize::from(place)] = column;
        }
        self.places[usize::from(column)]
    }
}

/// A first and a second row.
struct Pair<'a> {
    first_row: &'a [u8; 9],
    used: u16,
    is_transposed: bool,
    /// For each column, the one whose first digit is its second.
    namers: [u8; 9],
}

impl Pair<'_> {
    /// Spells the second row from the place `start` on, trying each column for a place without one.
    fn spell(&self, mut seating: Seating, mut spelt: u64, start: usize, leaders: &mut Leaders) {
        for place in start..9 {
            let column = seating.columns[place];
            if column == OPEN {
                return self.branch(&seating, spelt, place, leaders);
            }
            spelt = spelt << 4 | u64::from(seating.seat(self.namers[usize::from(column)]) + 1);
            if leaders.is_beaten(spelt, place) {
                return;
            }
        }
        let draft = Draft::after(
            self.is_transposed,
            seating.columns,
            self.first_row,
            self.used,
        );
        leaders.enter(spelt, draft);
    }

    fn branch(&self, seating: &Seating, spelt: u64, place: usize, leaders: &mut Leaders) {
        let columns = match place % 3 {
            0 => 0..9,
            _ => {
                let first = seating.columns[place - 1] / 3 * 3;
                first..first + 3
            }
        };
        for column in columns.filter(|&column| seating.places[usize::from(column)] == OPEN) {
            let mut seating = *seating;
            seating.seat(column);
            self.spell(seating, spelt, place, leaders);
        }
    }
}
