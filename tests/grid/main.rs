//! Digits, cells, layouts, grids and pencil marks.

mod candidates;
mod layouts;
mod small_types;
mod values;

use pencilmark::sudoku::{Cage, Cell, Digit, DigitSet};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(cell).collect()
}

fn cage(sum: u16, names: &str) -> Cage {
    Cage::new(sum, cells(names))
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn digits<const N: usize>(values: [u8; N]) -> DigitSet {
    values.into_iter().map(digit).collect()
}
