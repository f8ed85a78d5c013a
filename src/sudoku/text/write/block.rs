//! The cells of a puzzle with a row on each line.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::iter::repeat_n;

use crate::sudoku::grid::{Candidates, Digit, Grid, Layout};

/// `[[5 3 _ ...]`, as numpy prints a matrix.
pub(super) fn nested(out: &mut dyn Write, grid: &Grid) -> fmt::Result {
    write!(out, "[[{}]]", joined(grid, '_', " ", "]\n ["))
}

/// Nothing but the cells.
pub(super) fn bare(out: &mut dyn Write, grid: &Grid) -> fmt::Result {
    out.write_str(&joined(grid, '.', "", "\n"))
}

/// Spaced cells with borders around the boxes.
pub(super) fn boxed(out: &mut dyn Write, grid: &Grid) -> fmt::Result {
    let symbols = joined(grid, '.', "", "");
    let cells: Vec<_> = symbols.matches(|_| true).collect();
    bordered(out, grid.layout(), &cells, " ")
}

/// The marks of each cell. Forums write a filled cell as one digit, so a blank with fewer than two
/// marks has brackets around them.
pub(super) fn marks(out: &mut dyn Write, marks: &Candidates) -> fmt::Result {
    let cells = marks.sets().iter().zip(marks.grid().values());
    let cells = cells.map(|(set, &value)| {
        let digits: String = set.iter().map(Digit::symbol).collect();
        match (value, set.len()) {
            (0, ..2) => format!("({digits})"),
            _ => digits,
        }
    });
    let cells: Vec<_> = cells.collect();
    let cells: Vec<_> = cells.iter().map(String::as_str).collect();
    bordered(out, marks.layout(), &cells, "  ")
}

/// The symbols of `grid`, with `gap` between two cells and `row_gap` between two rows.
fn joined(grid: &Grid, blank: char, gap: &str, row_gap: &str) -> String {
    let mut text = String::new();
    for (cell, &value) in grid.layout().cells().zip(grid.values()) {
        text.push_str(match (cell.row(), cell.column()) {
            (0, 0) => "",
            (_, 0) => row_gap,
            _ => gap,
        });
        text.push(Digit::new(value).map_or(blank, Digit::symbol));
    }
    text
}

/// Lines `cells` up in columns. A jigsaw gets only the outer border.
fn bordered(out: &mut dyn Write, layout: &Layout, cells: &[&str], gap: &str) -> fmt::Result {
    let size = usize::from(layout.size());
    let (box_height, box_width) = layout.box_shape().map_or((size, size), |shape| {
        (shape.height.into(), shape.width.into())
    });
    let width = |column| {
        cells[column..]
            .iter()
            .step_by(size)
            .map(|cell| cell.len())
            .max()
    };
    let widths: Vec<_> = (0..size).filter_map(width).collect();
    let row_text = |row: &[&str]| {
        let mut text = String::from("|");
        for (column, (cell, width)) in row.iter().zip(&widths).enumerate() {
            text.extend([if column % box_width == 0 { " " } else { gap }, cell]);
            text.extend(repeat_n(' ', width - cell.len()));
            text.push_str(if (column + 1) % box_width == 0 {
                " |"
            } else {
                ""
            });
        }
        text
    };
    let rows: Vec<_> = cells.chunks(size).map(row_text).collect();
    let stroke = |above| if above == '|' { '+' } else { '-' };
    let border: String = rows[0].chars().map(stroke).collect();
    out.write_str(&border)?;
    let mut bands = rows.chunks(box_height);
    bands.try_for_each(|band| write!(out, "\n{}\n{border}", band.join("\n")))
}
