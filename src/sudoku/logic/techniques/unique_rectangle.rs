//! Unique rectangles of all six types, also with candidates missing. This search is the modern ladder's.
//!
//! Types 1 to 4 are those of any deadly pattern. Type 5 is type 2 with its extras on a diagonal. In
//! type 6, two opposite corners have no extras, and two parallel lines have a digit only in the corners.
//! In either of the other corners, that digit would complete the pattern.

use alloc::vec::Vec;

use super::deadly::Type;
use super::rectangle::Rectangle;
use crate::sudoku::logic::Technique::UniqueRectangle;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::DeadlyType;
use crate::sudoku::logic::scan::Scan;

pub fn find(scan: &mut Scan<'_>) -> Flow {
    let (position, geometry) = (scan.position, scan.position.geometry);
    let mut rectangles = Rectangle::all(scan);
    // Each is met from every corner that has just its pair.
    rectangles.retain(|&Rectangle { corners, pair }| {
        (corners.iter()).all(|&it| it >= corners[0] || position.digits(it) != pair)
    });
    scan.meter.spend(16 * rectangles.len() as u64)?;
    let mut found = Vec::new();
    for rectangle in &rectangles {
        let extras = rectangle.extras(position);
        let is_in_line = !(geometry.shared_houses(extras.0.iter().map(|it| it.0))).is_empty();
        let conclusions = extras.conclusions(position).into_iter();
        found.extend(conclusions.map(|conclusion| (rectangle, conclusion, is_in_line)));
    }
    found.sort_by_key(|(_, conclusion, _)| conclusion.kind);
    for (rectangle, conclusion, is_in_line) in found {
        rectangle.report(
            scan,
            UniqueRectangle,
            &conclusion.victims,
            &|story| match conclusion.kind {
                Type::OneDigit if !is_in_line => DeadlyType::Five,
                kind => kind.tell(story),
            },
        )?;
    }
    rectangles.iter().try_for_each(|it| type_six(scan, it))
}

fn type_six(scan: &mut Scan<'_>, rectangle: &Rectangle) -> Flow {
    let (position, [_, beside, below, opposite]) = (scan.position, rectangle.corners);
    if !position.digits(opposite).is_subset(rectangle.pair) {
        return Ok(());
    }
    let [near, far] = [0, 3].map(|corner| rectangle.lines_at(position.geometry, corner));
    for digit in rectangle.pair {
        let mut parallels = [0, 1].map(|way| [near[way], far[way]]).into_iter();
        if let Some(lines) = parallels.find(|&it| rectangle.confines(position, digit, it)) {
            let victims = [beside, below].map(|cell| position.candidates_in(cell, digit.into()));
            let victims: Vec<_> = victims.into_iter().flatten().collect();
            rectangle.report(scan, UniqueRectangle, &victims, &|story| DeadlyType::Six {
                houses: lines.map(|line| story.house(line)),
                digit,
            })?;
        }
    }
    Ok(())
}
