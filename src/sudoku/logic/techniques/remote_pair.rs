//! The Remote Pair: cells with the same two candidates, each of which sees the next. They take the two
//! digits by turns, so a cell that sees an odd and an even one of them can have neither.

use alloc::vec;
use alloc::vec::Vec;

use crate::sudoku::grid::CellId;
use crate::sudoku::logic::Technique::RemotePair;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::scan::Scan;

/// With fewer cells it is a naked pair.
const SHORTEST: usize = 4;

pub fn find(scan: &mut Scan<'_>) -> Flow {
    let position = scan.position;
    let pairs = position.cells_with(2..=2);
    for &start in &pairs {
        let is_alike = |&cell: &CellId| position.digits(cell) == position.digits(start);
        if pairs.iter().copied().filter(is_alike).count() >= SHORTEST {
            let alike: Vec<_> = pairs.iter().copied().filter(is_alike).collect();
            extend(scan, &alike, &mut vec![start])?;
        }
    }
    Ok(())
}

/// Goes on to each cell that sees the last of `path` and no earlier one.
fn extend(scan: &mut Scan<'_>, alike: &[CellId], path: &mut Vec<CellId>) -> Flow {
    let geometry = scan.position.geometry;
    scan.meter.spend(alike.len() as u64)?;
    if path.len() >= SHORTEST && path[0] < path[path.len() - 1] {
        report(scan, path)?;
    }
    for &next in alike {
        let first_seen = path.iter().position(|&cell| geometry.sees(cell, next));
        if first_seen == Some(path.len() - 1) && !path.contains(&next) {
            path.push(next);
            extend(scan, alike, path)?;
            path.pop();
        }
    }
    Ok(())
}

fn report(scan: &mut Scan<'_>, path: &[CellId]) -> Flow {
    let (position, mut victims) = (scan.position, Vec::new());
    let digits = position.digits(path[0]);
    for (place, &one) in path.iter().enumerate() {
        for &other in path.iter().skip(place + SHORTEST - 1).step_by(2) {
            victims.extend(
                digits
                    .iter()
                    .flat_map(|it| position.seen_by_all(&[one, other], it)),
            );
        }
    }
    scan.remove(RemotePair, &victims, |story| Reason::RemotePair {
        cells: story.cells(path.iter().copied(), digits),
        digits,
    })
}
