//! The candidates of a grid in nine vectors, and the way in and out of that form.

use super::boxes::{ALL_DIGITS, Boxes, FIELD_STRIDE, union};
use super::groups::Groups;
use crate::sudoku::grid::{BoardRef, Candidates, DigitSet, Grid};
use crate::vector::{Quad, Words};

/// A vector for each row and column within a box.
pub(super) type Cells<W = Quad> = [[W; 3]; 3];

/// A point in the search: one puzzle for each group of the vector.
#[derive(Clone, Copy, Debug)]
pub(super) struct Packed<W = Quad> {
    /// The candidates.
    pub cells: Cells<W>,
    /// The digits of the singles in each row of each box.
    pub row_singles: [W; 3],
    /// The same for each column of each box.
    pub column_singles: [W; 3],
}

/// Where a cell's field is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    /// Within the box.
    pub row: usize,
    /// Within the box.
    pub column: usize,
    pub band: usize,
    pub stack: usize,
}

impl Place {
    /// The place of the cell at `index` in reading order.
    #[inline(always)]
    pub const fn of(index: usize) -> Self {
        Self {
            row: index / 9 % 3,
            column: index % 3,
            band: index / 27,
            stack: index % 9 / 3,
        }
    }

    /// Every digit in this cell's field, and nothing in the others.
    #[inline(always)]
    pub fn mask(self) -> Quad {
        static MASKS: [[Quad; 3]; 3] = three!(|band| three!(|stack| {
            let mut words = [0; 4];
            words[stack] = ALL_DIGITS << (band * FIELD_STRIDE as usize);
            Quad::new(words)
        }));
        MASKS[self.band][self.stack]
    }

    #[inline(always)]
    pub fn read(self, cells: &Cells) -> u32 {
        self.field(cells[self.row][self.column])
    }

    /// The field of this cell's box.
    #[inline(always)]
    pub fn field(self, boxes: Quad) -> u32 {
        boxes.words()[self.stack] >> (self.band * usize::from(FIELD_STRIDE)) & ALL_DIGITS
    }
}

/// Puts `field(index)` in the place of each cell.
#[inline(always)]
fn pack(field: impl Fn(usize) -> u32) -> Cells {
    let word = |top: usize| {
        field(top) | field(top + 27) << FIELD_STRIDE | field(top + 54) << (2 * FIELD_STRIDE)
    };
    three!(|row| three!(|column| {
        let [left, middle, right] = three!(|stack| word(row * 9 + stack * 3 + column));
        Quad::new([left, middle, right, 0])
    }))
}

/// A digit's bit for each given, and every digit for each blank.
#[inline(always)]
pub(super) fn pack_values(values: &[u8; 81]) -> Cells {
    static FIELDS: [u32; 256] = {
        let mut fields = [ALL_DIGITS; 256];
        let mut digit = 1;
        while digit <= 9 {
            fields[digit] = 1 << (digit - 1);
            digit += 1;
        }
        fields
    };
    pack(
        #[inline(always)]
        |index| FIELDS[usize::from(values[index])],
    )
}

fn pack_marks(marks: &Candidates) -> Cells {
    pack(|index| marks.sets()[index].bits())
}

/// Visits the index of each cell, with a word whose lowest bits are its field.
#[inline(always)]
fn each_field(cells: &Cells, mut visit: impl FnMut(usize, u32)) {
    for (row, cells) in cells.iter().enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            for (stack, word) in cell.words().into_iter().take(3).enumerate() {
                for band in 0..3 {
                    let index = band * 27 + row * 9 + stack * 3 + column;
                    visit(index, word >> (band * usize::from(FIELD_STRIDE)));
                }
            }
        }
    }
}

/// The grid of cells that have one candidate each.
#[inline(always)]
pub(super) fn unpack_solution(cells: &Cells) -> Grid {
    let mut values = [0; 81];
    each_field(cells, |index, field| {
        values[index] = field.trailing_zeros() as u8 + 1
    });
    Grid::from_classic(values)
}

impl Packed {
    /// The start of a search, if the board is classic.
    #[inline(always)]
    pub fn of(board: BoardRef<'_>) -> Option<Self> {
        let values = board.grid.as_classic()?;
        Some(Self::new(match board.marks {
            None => pack_values(values),
            Some(marks) => pack_marks(marks),
        }))
    }

    #[inline(always)]
    pub fn new(cells: Cells) -> Self {
        let mut packed = Self {
            cells,
            ..Self::filled_with(Quad::ZERO)
        };
        packed.note_singles();
        packed
    }

    /// From the candidates of each cell, in reading order.
    pub fn from_digits(digits: &[u32; 81]) -> Self {
        Self::new(pack(|index| digits[index]))
    }

    pub fn digits(&self) -> [u32; 81] {
        let mut digits = [0; 81];
        each_field(&self.cells, |index, field| {
            digits[index] = field & ALL_DIGITS
        });
        digits
    }

    pub fn to_candidates(self) -> Candidates {
        Candidates::from_parts(
            Grid::default(),
            self.digits().map(DigitSet::from_bits).into(),
        )
    }

    /// Whether it has lost none of these candidates.
    #[inline(always)]
    pub fn has_all(&self, cells: &Cells) -> bool {
        let lost = three!(|row| three!(|column| cells[row][column] ^ self.cells[row][column]));
        Groups::where_empty(union(three!(|row| union(lost[row])))).any()
    }

    /// The candidates that any of `branches` has, if there is one.
    pub fn covering(branches: &[Self]) -> Option<Self> {
        let cells = branches.iter().map(|branch| branch.cells);
        let either = |one: Cells, other: Cells| {
            three!(|row| three!(|column| one[row][column] | other[row][column]))
        };
        cells.reduce(either).map(Self::new)
    }

    /// Without the candidates that `other` lacks.
    pub fn within(&self, other: &Self) -> Self {
        let cells =
            three!(|row| three!(|column| self.cells[row][column] & other.cells[row][column]));
        Self { cells, ..*self }
    }
}

impl<W: Words> Packed<W> {
    #[inline(always)]
    pub const fn filled_with(vector: W) -> Self {
        Self {
            cells: [[vector; 3]; 3],
            row_singles: [vector; 3],
            column_singles: [vector; 3],
        }
    }

    /// The puzzles whose every cell is a single. One that has also settled is solved.
    #[inline(always)]
    pub fn full(&self) -> Groups<W> {
        let singles = union(self.row_singles);
        Groups::where_empty(singles ^ singles.each(ALL_DIGITS))
    }

    /// The puzzle in one group of the vectors.
    #[inline(always)]
    pub fn get(&self, group: usize) -> Packed {
        Packed {
            cells: three!(|row| three!(|column| self.cells[row][column].quads()[group])),
            row_singles: three!(|row| self.row_singles[row].quads()[group]),
            column_singles: three!(|column| self.column_singles[column].quads()[group]),
        }
    }

    /// Replaces the puzzle in one group of the vectors.
    #[inline(always)]
    pub fn set(&mut self, group: usize, puzzle: &Packed) {
        for line in 0..3 {
            for column in 0..3 {
                self.cells[line][column].quads_mut()[group] = puzzle.cells[line][column];
            }
            self.row_singles[line].quads_mut()[group] = puzzle.row_singles[line];
            self.column_singles[line].quads_mut()[group] = puzzle.column_singles[line];
        }
    }
}
