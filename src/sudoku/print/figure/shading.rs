//! The background of each cell: grey for diagonals and windows, the tints of clues, yellow for a
//! hint, and red where it is flagged.

use alloc::collections::{BTreeMap, BTreeSet};

use super::Figure;
use super::clues::Clues;
use crate::page::shape::Color;
use crate::sudoku::grid::{Cell, House};

const SHADE: Color = Color::gray(0xDD);
/// For houses that others cross, so that each can be followed. A press may lose a lighter grey.
const LIGHT_SHADE: Color = Color::gray(0xE5);
/// For diagonals that cross windows.
const DARK_SHADE: Color = Color::gray(0xCF);
const HINT_HOUSE: Color = Color([0xFF, 0xF8, 0xD8]);
pub const HINT_CELL: Color = Color([0xFF, 0xEE, 0xB4]);
const FLAG: Color = Color([0xFF, 0xC4, 0xBE]);

/// The cells that are not white. Different tints darken each other where they meet.
pub fn backgrounds(figure: &Figure, clues: &Clues) -> BTreeMap<Cell, Color> {
    let layout = figure.layout();
    let mut tints = BTreeSet::new();
    let mut tint = |cells: &[Cell], color| {
        let inside = cells.iter().filter(|&&cell| layout.contains(cell));
        tints.extend(inside.map(|&cell| (cell, color)));
    };
    for (house, cells) in layout.houses_with_cells() {
        match house {
            House::Window(_) if layout.has_diagonals() => tint(cells, LIGHT_SHADE),
            House::Diagonal(_) if layout.has_diagonals() && layout.has_windows() => {
                tint(cells, DARK_SHADE)
            }
            House::Window(_) => tint(cells, SHADE),
            House::Diagonal(_) if layout.has_diagonals() => tint(cells, SHADE),
            // Those of constraints are drawn as clues.
            House::Diagonal(_) | House::Extra(_) | House::Disjoint(_) => {}
            House::Row(_) | House::Column(_) | House::Box(_) | House::Region(_) => {}
        }
    }
    tint(&figure.shaded, LIGHT_SHADE);
    clues.tints().for_each(|(cells, color)| tint(cells, color));
    if let Some(focus) = &figure.focus {
        tint(&focus.cells(layout), HINT_CELL);
    }
    if let Some(step) = &figure.hint {
        for &house in step.houses() {
            tint(layout.cells_of(house), HINT_HOUSE);
        }
        tint(step.cells(), HINT_CELL);
    }
    tint(&figure.flagged, FLAG);
    let mut colors = BTreeMap::new();
    for (cell, tint) in tints {
        let color = colors.entry(cell).or_insert(Color::WHITE);
        *color = color.overprint(tint);
    }
    colors
}
