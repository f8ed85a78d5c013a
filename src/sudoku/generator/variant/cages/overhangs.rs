//! The rule of 45, where it leaves one blank.
//!
//! An *area* is a box or a run of rows or columns. Of the cages that cross its edge, the cells
//! inside have a known sum, and so have those outside. Each such set of cells is an *overhang*.

use alloc::vec;
use alloc::vec::Vec;

use crate::sudoku::bits::has_several;

/// The numbers of a cell's row, column, and box or region: its lines of the three kinds.
pub(super) type Lines = [u8; 3];

/// Words enough for a bit for each cell of the largest grid.
const MOST_WORDS: usize = 10;
type CellSet = [u64; MOST_WORDS];

/// The overhangs of all areas, as sets of cells that are `words` long.
pub(super) struct Overhangs {
    size: usize,
    words: usize,
    sets: Vec<u64>,
}

impl Overhangs {
    /// The cages must be connected. Then only those that reach from an area's first line to a lower
    /// one, or from its last line to a higher one, cross its edge.
    pub fn new(size: usize, lines_of: &[Lines], cages: &[&[usize]]) -> Self {
        let words = lines_of.len().div_ceil(64);
        let mut sets = Vec::with_capacity(2 * size * (size + 2) * words);
        for (kind, longest) in [size - 1, size - 1, 1].into_iter().enumerate() {
            let mut tables = vec![0_u64; 3 * size * words];
            let (cells, crossing) = tables.split_at_mut(size * words);
            let (to_lower, to_higher) = crossing.split_at_mut(size * words);
            for &cage in cages {
                let line = |cell: usize| usize::from(lines_of[cell][kind]);
                let lines = cage.iter().fold(0_u32, |set, &cell| set | 1 << line(cell));
                for &cell in cage {
                    let (word, bit) = (cell / 64, 1 << (cell % 64));
                    cells[line(cell) * words + word] |= bit;
                    let mut rest = lines;
                    while has_several(rest) {
                        to_higher[rest.trailing_zeros() as usize * words + word] |= bit;
                        rest &= rest - 1;
                        to_lower[rest.trailing_zeros() as usize * words + word] |= bit;
                    }
                }
            }
            for first in 0..size {
                let mut area = CellSet::default();
                for last in first..size.min(first + longest) {
                    let start = sets.len();
                    sets.resize(start + 2 * words, 0);
                    for word in 0..words {
                        area[word] |= cells[last * words + word];
                        let crossing =
                            to_lower[first * words + word] | to_higher[last * words + word];
                        sets[start + word] = crossing & area[word];
                        sets[start + words + word] = crossing & !area[word];
                    }
                }
            }
        }
        Self { size, words, sets }
    }

    /// The only blank of each overhang that has one, unless it has more cells than a house.
    pub fn lone_blanks(&self, marks: &[u32]) -> Vec<usize> {
        let mut blanks = CellSet::default();
        for (cell, &marks) in marks.iter().enumerate() {
            blanks[cell / 64] |= u64::from(has_several(marks)) << (cell % 64);
        }
        let lone_blank = |set: &[u64]| {
            let (mut found, mut cells) = (None, 0);
            for (word, (&set, &blanks)) in set.iter().zip(&blanks).enumerate() {
                let open = set & blanks;
                if open != 0 {
                    if !open.is_power_of_two() || found.is_some() {
                        return None;
                    }
                    found = Some(word * 64 + open.trailing_zeros() as usize);
                }
                cells += set.count_ones() as usize;
            }
            found.filter(|_| cells <= self.size)
        };
        let mut found = Vec::new();
        for set in self.sets.chunks_exact(self.words) {
            if let Some(cell) = lone_blank(set) {
                found.push(cell);
            }
        }
        found
    }
}
