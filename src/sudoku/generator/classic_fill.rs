//! Random full classic grids, with no search.
//!
//! The top band is drawn directly, and evenly among all bands. The digits of each of its columns
//! must then leave that column: the middle and the bottom box share them out in one of 56 ways for
//! each stack. What remains is to order the three digits within each column of each lower box so
//! that no row repeats one. A *trial* draws the sharing and the orders blindly, and one in about
//! 75 fits. Every way to complete the top band is reached by exactly one trial, so all are equally
//! likely. The only bias is that top bands differ, by a few percent, in how many completions they
//! have (Felgenhauer and Jarvis, "Enumerating possible Sudoku grids", 2005).

use rand::Rng;

use crate::sudoku::grid::Grid;

/// The nine digits of a box, counted from 0, as three lines of three.
type BoxDigits = [u8; 9];

const ORDERS: [[u8; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// The ways in which two more boxes can take the digits of a box so that none stays in its line.
/// Each lists, line by line, the places in the first box that its digits come from.
static SHARINGS: [[BoxDigits; 2]; 56] = {
    let mut sharings = [[[0; 9]; 2]; 56];
    let mut found = 0;
    // A set bit sends that digit one line on in the second box, and two in the third.
    let mut near = 0u32;
    while near < 512 {
        let count = (near & 7).count_ones();
        if (near >> 3 & 7).count_ones() == count && (near >> 6).count_ones() == count {
            let mut next_place = [[0, 3, 6]; 2];
            let mut step = 0;
            while step < 18 {
                let (from, to_box) = (step / 2, step % 2);
                let is_near = (near >> from & 1 == 1) == (to_box == 0);
                let line = (from / 3 + if is_near { 1 } else { 2 }) % 3;
                sharings[found][to_box][next_place[to_box][line]] = from as u8;
                next_place[to_box][line] += 1;
                step += 1;
            }
            found += 1;
        }
        near += 1;
    }
    sharings
};

/// For three digits that lie in the rows `a`, `b` and `c` of the first box, at `9a + 3b + c`: the
/// two ways to put them in a column of the second box. There is none if they share one row.
static OTHER_ROWS: [Option<[[u8; 3]; 2]>; 27] = {
    let mut table = [None; 27];
    let mut taken = 0;
    while taken < 27 {
        let (mut ways, mut found, mut order) = ([[0; 3]; 2], 0, 0);
        while order < 6 {
            let [a, b, c] = ORDERS[order];
            if a != taken / 9 && b != taken / 3 % 3 && c != taken % 3 {
                ways[found] = ORDERS[order];
                found += 1;
            }
            order += 1;
        }
        table[taken as usize] = if found == 2 { Some(ways) } else { None };
        taken += 1;
    }
    table
};

/// A random full 9x9 grid.
pub(super) fn random_grid(rng: &mut dyn Rng) -> Grid {
    let top = top_band(Dice(rng.next_u64()));
    let mut trials = SplitMix(rng.next_u64());
    loop {
        let mut dice = Dice(trials.next());
        let sharings = [(); 3].map(|()| &SHARINGS[dice.roll(56)]);
        let lower = |band: usize| {
            [0, 1, 2].map(|stack| sharings[stack][band].map(|from| top[stack][usize::from(from)]))
        };
        if let Some(middle) = order_columns(lower(0), &mut dice)
            && let Some(bottom) = order_columns(lower(1), &mut dice)
        {
            return assemble(&[top, middle, bottom]);
        }
    }
}

/// Three boxes, each column by column from the top.
fn top_band(mut dice: Dice) -> [BoxDigits; 3] {
    let mut first = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    for last in 1..9 {
        first.swap(last, dice.roll(last + 1));
    }
    let [second, third] = SHARINGS[dice.roll(56)].map(|places| {
        let mut columns = [0; 9];
        for (row, places) in places.chunks_exact(3).enumerate() {
            for (&from, column) in places.iter().zip(ORDERS[dice.roll(6)]) {
                columns[usize::from(column) * 3 + row] = first[usize::from(from)];
            }
        }
        columns
    });
    let first = core::array::from_fn(|place| first[place % 3 * 3 + place / 3]);
    [first, second, third]
}

/// Draws an order for each column of a band. `None` if a row would repeat a digit.
#[inline(always)]
fn order_columns(band: [BoxDigits; 3], dice: &mut Dice) -> Option<[BoxDigits; 3]> {
    // The row of each digit in each box. The room to spare saves the bounds checks.
    let mut rows = [[0u8; 16]; 3];
    let column = |stack: usize, column: usize| {
        [0, 1, 2].map(|place| usize::from(band[stack][column * 3 + place] % 16))
    };
    for digits in [0, 1, 2].map(|index| column(0, index)) {
        for (digit, row) in digits.into_iter().zip(ORDERS[dice.roll(6)]) {
            rows[0][digit] = row;
        }
    }
    let mut fits = true;
    for digits @ [a, b, c] in [0, 1, 2].map(|index| column(1, index)) {
        let ways = &OTHER_ROWS[usize::from(rows[0][a] * 9 + rows[0][b] * 3 + rows[0][c])];
        fits &= ways.is_some();
        let way = ways.as_ref().unwrap_or(&[[0; 3]; 2])[dice.roll(2)];
        for (digit, row) in digits.into_iter().zip(way) {
            rows[1][digit] = row;
            rows[2][digit] = 3 - row - rows[0][digit];
        }
    }
    for [a, b, c] in [0, 1, 2].map(|index| column(2, index)) {
        fits &= 1 << rows[2][a] | 1 << rows[2][b] | 1 << rows[2][c] == 0b111;
    }
    fits.then(|| {
        [0, 1, 2].map(|stack| {
            let mut ordered = [0; 9];
            for (place, digit) in band[stack].into_iter().enumerate() {
                ordered[place / 3 * 3 + usize::from(rows[stack][usize::from(digit)])] = digit;
            }
            ordered
        })
    })
}

fn assemble(bands: &[[BoxDigits; 3]; 3]) -> Grid {
    let mut values = [0; 81];
    for (row, values) in values.chunks_exact_mut(9).enumerate() {
        for (column, value) in values.iter_mut().enumerate() {
            *value = bands[row / 3][column / 3][column % 3 * 3 + row % 3] + 1;
        }
    }
    Grid::from_classic(values)
}

/// Several small rolls from 64 random bits. Those of one word here use at most 40.
struct Dice(u64);

impl Dice {
    #[inline(always)]
    fn roll(&mut self, sides: usize) -> usize {
        let scaled = u128::from(self.0) * sides as u128;
        self.0 = scaled as u64;
        (scaled >> 64) as usize
    }
}

/// Steele, Lea and Flood's generator, for the trials. It runs through all 64-bit values, so the
/// trials end even if the caller's generator is broken.
struct SplitMix(u64);

impl SplitMix {
    #[inline(always)]
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }
}
