//! The Hidden Rectangle: one corner is XY, and the row and the column of the opposite corner have X only
//! in the rectangle. Were that corner Y, its neighbours would be X and the first corner Y.

use alloc::vec::Vec;

use super::rectangle::Rectangle;
use crate::sudoku::logic::Technique::HiddenRectangle;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::DeadlyType;
use crate::sudoku::logic::scan::Scan;

pub fn find(scan: &mut Scan<'_>) -> Flow {
    let position = scan.position;
    for rectangle in Rectangle::all(scan) {
        let [first, .., opposite] = rectangle.corners;
        let lines = rectangle.lines_at(position.geometry, 3);
        for x in rectangle.pair & position.digits(opposite) {
            if rectangle.confines(position, x, lines) {
                let victims: Vec<_> = position
                    .candidates_in(opposite, rectangle.pair - x)
                    .collect();
                rectangle.report(scan, HiddenRectangle, &victims, &|story| {
                    DeadlyType::Hidden {
                        houses: lines.map(|line| story.house(line)),
                        digit: x,
                        corner: story.cell(first),
                    }
                })?;
            }
        }
    }
    Ok(())
}
