//! The Remote Pair: cells with the same two candidates, each of which sees the next. They take the two
//! digits by turns, so a cell that sees an odd and an even one of them can have neither.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use crate::sudoku::grid::CellId;
use crate::sudoku::logic::Technique::RemotePair;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::scan::Scan;

/// With fewer cells it is a naked pair.
const SHORTEST: usize = 4;
const LONGEST: usize = 12;

pub fn find(scan: &mut Scan<'_>) -> Flow {
    let (position, geometry) = (scan.position, scan.position.geometry);
    let pairs = position.cells_with(2..=2);
    let alike = |cell| {
        let digits = position.digits(cell);
        (pairs.iter().copied()).filter(move |&it| position.digits(it) == digits)
    };
    let starts = pairs.iter().filter(|&&it| alike(it).count() >= SHORTEST);
    // From the shortest. Each goes on to the cells that see its last one and no earlier one.
    let mut paths: VecDeque<_> = starts.map(|&start| vec![start]).collect();
    while let Some(path) = paths.pop_front() {
        scan.meter.spend(pairs.len() as u64)?;
        let last = path.len() - 1;
        if path.len() >= SHORTEST && path[0] < path[last] {
            report(scan, &path)?;
        }
        for next in alike(path[0]).filter(|next| path.len() < LONGEST && !path.contains(next)) {
            if path.iter().position(|&cell| geometry.sees(cell, next)) == Some(last) {
                paths.push_back([&path[..], &[next]].concat());
            }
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
