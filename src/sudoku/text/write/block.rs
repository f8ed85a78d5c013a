//! The cells of a puzzle with a row on each line.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};

use crate::sudoku::grid::{Candidates, Digit, Grid, Layout};

/// `[[5 3 _ ...]`, as numpy prints a matrix.
pub(super) fn nested(out: &mut dyn Write, grid: &Grid) -> fmt::Result {
    write!(out, "[[{}]]", rows(grid, '_', " ").join("]\n ["))
}

/// Nothing but the cells.
pub(super) fn bare(out: &mut dyn Write, grid: &Grid) -> fmt::Result {
    out.write_str(&rows(grid, '.', "").join("\n"))
}

/// Spaced cells with borders around the boxes.
pub(super) fn boxed(out: &mut dyn Write, grid: &Grid) -> fmt::Result {
    bordered(out, grid.layout(), &symbols(grid, '.'), " ")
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
    bordered(out, marks.layout(), &cells.collect::<Vec<_>>(), "  ")
}

fn symbols(grid: &Grid, blank: char) -> Vec<String> {
    let symbol = |&value| Digit::new(value).map_or(blank, Digit::symbol).to_string();
    grid.values().iter().map(symbol).collect()
}

fn rows(grid: &Grid, blank: char, gap: &str) -> Vec<String> {
    let symbols = symbols(grid, blank);
    let rows = symbols.chunks(grid.layout().size().into());
    rows.map(|row| row.join(gap)).collect()
}

/// Lines `cells` up in columns. A jigsaw gets only the outer border.
fn bordered(out: &mut dyn Write, layout: &Layout, cells: &[String], gap: &str) -> fmt::Result {
    let size = usize::from(layout.size());
    let (box_height, box_width) = layout.box_shape().map_or((size, size), |shape| {
        (shape.height.into(), shape.width.into())
    });
    let width = |column| cells[column..].iter().step_by(size).map(String::len).max();
    let widths: Vec<_> = (0..size).filter_map(width).collect();
    let row_text = |row: &[String]| {
        let padded = row.iter().zip(&widths);
        let padded: Vec<_> = padded
            .map(|(cell, &width)| format!("{cell:width$}"))
            .collect();
        let boxes: Vec<_> = padded
            .chunks(box_width)
            .map(|cells| cells.join(gap))
            .collect();
        format!("| {} |", boxes.join(" | "))
    };
    let rows: Vec<_> = cells.chunks(size).map(row_text).collect();
    let stroke = |above| if above == '|' { '+' } else { '-' };
    let border: String = rows[0].chars().map(stroke).collect();
    out.write_str(&border)?;
    let mut bands = rows.chunks(box_height);
    bands.try_for_each(|band| write!(out, "\n{}\n{border}", band.join("\n")))
}
