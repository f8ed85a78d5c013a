//! Counting the digits of triads, and guessing in which triad a digit goes.
//!
//! A triad holds three digits. So if it has just three candidates, those are nowhere else in its
//! box; and if three digits are nowhere else, it has no others. Givens seldom leave that to be
//! found, but pencil marks do.
//!
//! A guess here puts a digit in a triad, and leaves open which of the three cells it takes. So one
//! dead end stands for all orders within the triads. Both ideas are those of Tom Dillon's tdoku.

use super::boxes::{Boxes, at_least_two, others, transposed, union};
use super::packed::{Cells, Packed, Place};
use super::pass::Lines;
use crate::vector::{Quad, Words};

impl Packed {
    /// Draws all conclusions, and says whether the puzzle is still open or solved.
    #[inline(always)]
    pub fn settle(&mut self) -> bool {
        loop {
            let before = self.cells;
            self.cells = transposed(&count(&transposed(&count(&self.cells))));
            let report = self.pass();
            if report.failed.any() {
                return false;
            } else if report.settled.any() && self.has_all(&before) {
                return true;
            }
        }
    }
}

/// Applies the count of three to the triads along one direction. One that breaks it is emptied.
#[inline(always)]
fn count(triads: &Cells) -> Cells {
    let digits = three!(|line| union(triads[line]));
    let shared = at_least_two(digits);
    let taken = three!(|line| digits[line] & digits[line].without_lowest_few(3).all_if_empty());
    three!(|line| {
        let (one, other) = others(&taken, line);
        let own = digits[line].without(shared);
        let past_two = own.without_lowest_few(2);
        let kept = (own | past_two.all_if_empty()) & past_two.without_lowest_few(1).all_if_empty();
        let kept = kept.without(one | other | digits[line].without_lowest_few(2).all_if_empty());
        three!(|cell| triads[line][cell] & kept)
    })
}

/// A band or a stack, with the digits that each of its six ways is open to.
#[derive(Clone, Copy)]
struct Chute {
    lines: Lines,
    index: usize,
    ways: [u32; 6],
}

impl Chute {
    /// A cell of one of its triads.
    #[inline(always)]
    fn place(lines: Lines, index: usize, in_box: usize, line: usize, cell: usize) -> Place {
        let ([row, column], [band, stack]) = match lines {
            Lines::Rows => ([line, cell], [index, in_box]),
            Lines::Columns => ([cell, line], [in_box, index]),
        };
        Place {
            row,
            column,
            band,
            stack,
        }
    }

    /// The three that run along `lines`.
    #[inline(always)]
    fn all(lines: Lines, triads: &Cells) -> [Self; 3] {
        let [falling, rising] = lines.ways(three!(|line| union(triads[line])));
        three!(|index| {
            let places = three!(|in_box| Self::place(lines, index, in_box, 0, 0));
            let [a, b, c] = three!(|way| places[way].field(falling));
            let [d, e, f] = three!(|way| places[way].field(rising));
            Self {
                lines,
                index,
                ways: [a, b, c, d, e, f],
            }
        })
    }

    /// How many ways are open, beyond one for each digit.
    #[inline(always)]
    fn spare_ways(self) -> u32 {
        let all = self
            .ways
            .iter()
            .fold(0, |all, &way| all << 9 | u64::from(way));
        all.count_ones() - 9
    }

    /// The bit of a digit with the fewest ways, but more than one.
    #[inline(always)]
    fn tightest_digit(self) -> u32 {
        let mut more_than = [0; 6];
        for way in self.ways {
            for count in (1..5).rev() {
                more_than[count] |= more_than[count - 1] & way;
            }
            more_than[0] |= way;
        }
        let mut by_count = (1..5).map(|count| more_than[count] & !more_than[count + 1]);
        let digits = by_count.find(|&digits| digits != 0).unwrap_or(0);
        digits & digits.wrapping_neg()
    }
}

impl Packed {
    /// The two sides of a guess in a settled puzzle, or `None` if it is solved. The guess is in the
    /// chute with the fewest ways, so that one is laid out whole before the next.
    #[inline(always)]
    pub fn split(&self) -> Option<[Self; 2]> {
        let chutes = [
            Chute::all(Lines::Rows, &self.cells),
            Chute::all(Lines::Columns, &transposed(&self.cells)),
        ];
        let open = chutes
            .as_flattened()
            .iter()
            .filter(|it| it.spare_ways() > 0);
        let chute = open.min_by_key(|chute| chute.spare_ways())?;
        let digit = chute.tightest_digit();
        let place = |in_box, line, cell| Chute::place(chute.lines, chute.index, in_box, line, cell);
        let has_digit = |in_box, line| {
            let [a, b, c] = three!(|cell| place(in_box, line, cell).read(&self.cells));
            (a | b | c) & digit != 0
        };
        let (in_box, line) = (0..3).find_map(|in_box| {
            let mut lines = (0..3).filter(|&line| has_digit(in_box, line));
            Some((in_box, lines.next().filter(|_| lines.next().is_some())?))
        })?;
        let candidate = place(in_box, line, 0).mask() & Quad::ZERO.each(digit);
        let mut sides = [*self; 2];
        for own_line in 0..3 {
            for cell in 0..3 {
                let Place { row, column, .. } = place(in_box, own_line, cell);
                let digits = &mut sides[usize::from(own_line == line)].cells[row][column];
                *digits = digits.without(candidate);
            }
        }
        Some(sides)
    }
}
