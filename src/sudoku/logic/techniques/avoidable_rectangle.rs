//! The Avoidable Rectangle: a unique rectangle of which two or three corners are filled, but not by givens.
//! The others must not complete it. It is sought only where the givens are known.

use super::deadly::Type;
use super::rectangle::{Rectangle, corners_from};
use crate::sudoku::grid::{CellId, DigitSet};
use crate::sudoku::logic::Technique::AvoidableRectangle;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::scan::Scan;

pub fn find(scan: &mut Scan<'_>) -> Flow {
    let (position, geometry) = (scan.position, scan.position.geometry);
    let Some(givens) = scan.givens else {
        return Ok(());
    };
    for first in geometry.cells().filter(|&cell| !givens.contains(cell)) {
        let Some(x) = position.value(first) else {
            continue;
        };
        scan.meter.spend(geometry.cell_count() as u64 / 8)?;
        let may_be =
            |cell, it| position.value(cell) == Some(it) || position.digits(cell).contains(it);
        let is_no_given = |cell: CellId| !givens.contains(cell);
        for corners @ [_, beside, below, opposite] in corners_from(geometry, first, is_no_given) {
            let (filled, y) = match [beside, below].map(|cell| position.value(cell)) {
                [Some(y), _] => (beside, y),
                [_, Some(y)] => (below, y),
                _ => continue,
            };
            // It is taken from the corner across from its one blank, or from the first of two entries.
            let is_first = first < filled || (position.value(beside) == position.value(below));
            let could_swap = may_be(beside, y) && may_be(below, y) && may_be(opposite, x);
            if could_swap && is_first && position.value(opposite).is_none() {
                let pair = DigitSet::from(x) | y;
                conclude(scan, Rectangle { corners, pair })?;
            }
        }
    }
    Ok(())
}

fn conclude(scan: &mut Scan<'_>, rectangle: Rectangle) -> Flow {
    for it in rectangle.extras(scan.position).conclusions(scan.position) {
        if matches!(it.kind, Type::OneCell | Type::OneDigit) {
            rectangle.report(scan, AvoidableRectangle, &it.victims, &|story| {
                it.kind.tell(story)
            })?;
        }
    }
    Ok(())
}
