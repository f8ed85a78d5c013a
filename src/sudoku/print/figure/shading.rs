//! The background of each cell: grey for diagonals and windows, yellow for a hint.

use alloc::vec::Vec;

use super::super::shape::Color;
use super::Figure;
use crate::order::{Order, tidy};
use crate::sudoku::grid::{Cell, House};

const SHADE: Color = Color::gray(0xDD);
/// For windows that diagonals cross, so that each can be followed.
const LIGHT_SHADE: Color = Color::gray(0xEC);
const HINT_HOUSE: Color = Color([0xFF, 0xF8, 0xD8]);
const HINT_CELL: Color = Color([0xFF, 0xEE, 0xB4]);

/// The cells that are not white, by colour. Different tints darken each other where they meet.
pub fn backgrounds(figure: &Figure) -> Vec<(Color, Cell)> {
    let layout = figure.layout();
    let mut tints = Vec::new();
    let mut tint = |cells: &[Cell], color| {
        for &cell in cells {
            if layout.contains(cell) {
                tints.push((cell, color));
            }
        }
    };
    for (house, cells) in layout.houses_with_cells() {
        match house {
            House::Window(_) if layout.has_diagonals() => tint(cells, LIGHT_SHADE),
            House::Window(_) | House::Diagonal(_) => tint(cells, SHADE),
            _ => {}
        }
    }
    if let Some(step) = &figure.hint {
        for &house in step.houses() {
            tint(layout.cells_of(house), HINT_HOUSE);
        }
        tint(step.cells(), HINT_CELL);
    }
    tidy(&mut tints);
    let mut colors = Vec::new();
    for layers in tints.chunk_by(|one, other| one.0 == other.0) {
        let color = (layers.iter()).fold(Color::WHITE, |color, &(_, tint)| color.overprint(tint));
        colors.push((color, layers[0].0));
    }
    colors.order();
    colors
}
