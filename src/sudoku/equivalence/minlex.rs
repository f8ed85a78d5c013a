//! The least of all equivalent grids, found row by row.
//!
//! All *drafts* that spell the least rows so far are kept. Each is extended by every row that may
//! come next, and only those that spell the least next row live on. Digits are named in the order
//! in which they appear. Columns that have been blank so far stay *loose*: they stand first in
//! their stack, in no order yet, so a sparse grid needs few drafts.

use alloc::vec::Vec;
use core::{array, mem};

use super::full;

/// The values of a grid, row by row.
pub(super) type Rows = [[u8; 9]; 9];

const STACK_ORDERS: [[u8; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// The name of a digit that has not appeared yet. It is above all others.
const UNNAMED: u8 = 15;

/// A way to arrange the first rows.
#[derive(Clone, Copy)]
pub(super) struct Draft {
    is_transposed: bool,
    /// The set of the rows that are used.
    used: u16,
    /// The grid's column that stands at each place.
    columns: [u8; 9],
    /// The set of the places whose columns are loose.
    loose: u16,
    /// What each value is written as. A blank is 0.
    names: [u8; 10],
    last_name: u8,
}

impl Draft {
    fn new(is_transposed: bool, columns: [u8; 9]) -> Self {
        Self {
            is_transposed,
            used: 0,
            columns,
            loose: 0x1FF,
            names: array::from_fn(|value| if value == 0 { 0 } else { UNNAMED }),
            last_name: 0,
        }
    }

    /// A draft that has used the set of rows `used`, of which the full row `first` came first.
    pub fn after(is_transposed: bool, columns: [u8; 9], first: &[u8; 9], used: u16) -> Self {
        let mut draft = Self {
            used,
            ..Self::new(is_transposed, columns)
        };
        for place in 0..9 {
            draft.write(first, place);
        }
        draft
    }

    /// The set of the rows that may come next: the rest of a band, or any of a new one.
    fn next_rows(&self) -> u16 {
        let rests = [0o7, 0o70, 0o700].map(|band| (band, band & !self.used));
        let begun = rests
            .iter()
            .find(|&&(band, rest)| rest != 0 && rest != band);
        begun.map_or(0x1FF & !self.used, |&(_, rest)| rest)
    }

    #[inline]
    fn name_at(&self, row: &[u8; 9], place: usize) -> u8 {
        self.names[usize::from(row[usize::from(self.columns[place])])]
    }

    /// What `row` has at `place` is written as. A digit gets a name and pins its column.
    #[inline]
    fn write(&mut self, row: &[u8; 9], place: usize) -> u8 {
        let name = &mut self.names[usize::from(row[usize::from(self.columns[place])])];
        let is_new = *name == UNNAMED;
        self.last_name += u8::from(is_new);
        *name = if is_new { self.last_name } else { *name };
        self.loose &= !(u16::from(*name != 0) << place);
        *name
    }
}

/// The drafts that spell the least row yet seen. A row is a number with four bits for each place.
pub(super) struct Leaders {
    least: u64,
    drafts: Vec<Draft>,
}

impl Leaders {
    fn new() -> Self {
        Self {
            least: u64::MAX,
            drafts: Vec::with_capacity(40),
        }
    }

    /// Whether a row that is `spelt` up to `place` is already worse than the least.
    #[inline]
    pub fn is_beaten(&self, spelt: u64, place: usize) -> bool {
        spelt > self.least >> (4 * (8 - place))
    }

    /// Adds a draft whose row is not beaten.
    #[inline]
    pub fn enter(&mut self, spelt: u64, draft: Draft) {
        if spelt < self.least {
            self.least = spelt;
            self.drafts.clear();
        }
        self.drafts.push(draft);
    }

    /// Gives the least row, moves its drafts to `drafts`, and gets ready for the next row.
    #[inline(never)]
    fn finish_row(&mut self, drafts: &mut Vec<Draft>) -> [u8; 9] {
        mem::swap(drafts, &mut self.drafts);
        let spelt = mem::replace(&mut self.least, u64::MAX);
        array::from_fn(|place| (spelt >> (4 * (8 - place)) & 15) as u8)
    }

    /// Spells `row` from the place `start` on, in each least order of the loose columns.
    fn spell(
        &mut self,
        side: &Side,
        row: &[u8; 9],
        mut draft: Draft,
        mut spelt: u64,
        start: usize,
    ) {
        for place in start..9 {
            if (draft.loose & 0o333) >> place & 1 != 0 {
                let mut ties = least_loose_places(side, row, &draft, place);
                // All but the last of the columns that tie get a draft of their own.
                while ties & (ties - 1) != 0 {
                    let mut other = draft;
                    other.columns.swap(place, ties.trailing_zeros() as usize);
                    let spelt = spelt << 4 | u64::from(other.write(row, place));
                    if self.is_beaten(spelt, place) {
                        return;
                    }
                    self.spell(side, row, other, spelt, place + 1);
                    ties &= ties - 1;
                }
                draft.columns.swap(place, ties.trailing_zeros() as usize);
            }
            spelt = spelt << 4 | u64::from(draft.write(row, place));
            if self.is_beaten(spelt, place) {
                return;
            }
        }
        self.enter(spelt, draft);
    }
}

/// The set of the places, from `place` to the end of its stack, whose loose columns are worth
/// moving to `place`. Of blanks, which stay loose, and of twin columns, any one will do.
#[inline]
fn least_loose_places(side: &Side, row: &[u8; 9], draft: &Draft, place: usize) -> u16 {
    let (mut least, mut ties, mut seen) = (u8::MAX, 0, 0);
    for other in (place..place / 3 * 3 + 3).filter(|other| draft.loose >> other & 1 != 0) {
        let name = draft.name_at(row, other);
        let kind = 1_u16 << side.column_kinds[usize::from(draft.columns[other])];
        if name == 0 {
            return 1 << other;
        } else if name < least {
            (least, ties) = (name, 1 << other);
        } else if name == least && seen & kind == 0 {
            ties |= 1 << other;
        }
        seen |= kind;
    }
    ties
}

/// The grid, as it is or transposed.
struct Side {
    rows: Rows,
    /// For each row, the first one in its band that equals it. Such twins can be swapped at will,
    /// so only one order of them is tried.
    row_kinds: [u8; 9],
    column_kinds: [u8; 9],
}

impl Side {
    fn both(values: &[u8; 81]) -> [Self; 2] {
        let rows: Rows = array::from_fn(|row| array::from_fn(|column| values[row * 9 + column]));
        let columns: Rows = array::from_fn(|column| array::from_fn(|row| rows[row][column]));
        let (across, down) = (kinds(&rows), kinds(&columns));
        let side = |rows, row_kinds, column_kinds| Self {
            rows,
            row_kinds,
            column_kinds,
        };
        [side(rows, across, down), side(columns, down, across)]
    }

    /// Enters `draft` with each row that may come next.
    fn extend(&self, draft: &Draft, leaders: &mut Leaders) {
        let (mut rows, mut seen) = (draft.next_rows(), 0_u16);
        while rows != 0 {
            let row = rows.trailing_zeros() as usize;
            rows &= rows - 1;
            if seen >> self.row_kinds[row] & 1 == 0 {
                let used = draft.used | 1 << row;
                leaders.spell(self, &self.rows[row], Draft { used, ..*draft }, 0, 0);
            }
            seen |= 1 << self.row_kinds[row];
        }
    }
}

/// For each line, the first one in its band that equals it.
#[inline(never)]
fn kinds(lines: &Rows) -> [u8; 9] {
    array::from_fn(|line| {
        let twin = (line / 3 * 3..line).find(|&other| lines[other] == lines[line]);
        twin.unwrap_or(line) as u8
    })
}

/// The minlex form of a classic grid.
pub(super) fn least(values: &[u8; 81]) -> [u8; 81] {
    let sides = Side::both(values);
    let mut leaders = Leaders::new();
    let mut drafts = Vec::with_capacity(leaders.drafts.capacity());
    let mut least = Rows::default();
    let mut done = 0;
    if sides.iter().all(|side| full::has_full_rows(&side.rows)) {
        for (side, is_transposed) in sides.iter().zip([false, true]) {
            full::enter_first_two_rows(&side.rows, is_transposed, &mut leaders);
        }
        least[0] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        least[1] = leaders.finish_row(&mut drafts);
        done = 2;
    } else {
        for stacks in STACK_ORDERS {
            let columns = array::from_fn(|place| stacks[place / 3] * 3 + place as u8 % 3);
            drafts.push(Draft::new(false, columns));
            drafts.push(Draft::new(true, columns));
        }
    }
    for row in &mut least[done..] {
        for draft in &drafts {
            sides[usize::from(draft.is_transposed)].extend(draft, &mut leaders);
        }
        *row = leaders.finish_row(&mut drafts);
    }
    array::from_fn(|cell| least[cell / 9][cell % 9])
}
