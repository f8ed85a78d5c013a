//! The W-Wing: two cells XY, and a house whose two places for X see one of them each. One of the
//! cells is then Y. This search is the modern ladder's, which has it early.

use alloc::vec::Vec;

use crate::sudoku::grid::{CellId, Digit};
use crate::sudoku::logic::Technique::WWing;
use crate::sudoku::logic::alternating::draw_links;
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::scan::Scan;

pub fn find(scan: &mut Scan<'_>) -> Flow {
    let position = scan.position;
    let pairs = position.cells_with(2..=2);
    for (place, &one) in pairs.iter().enumerate() {
        let digits = position.digits(one);
        for &other in &pairs[place + 1..] {
            if position.digits(other) == digits && !position.geometry.sees(one, other) {
                bridge(scan, [one, other], digits.lowest(), digits.highest())?;
                bridge(scan, [one, other], digits.highest(), digits.lowest())?;
            }
        }
    }
    Ok(())
}

fn bridge(scan: &mut Scan<'_>, wings: [CellId; 2], x: Digit, y: Digit) -> Flow {
    let (geometry, xs, ys) = (scan.position.geometry, scan.map(x), scan.map(y));
    let spots = ys.at(wings[0]) | ys.at(wings[1]);
    if spots.is_empty() || ys.seen_by_all(spots).is_empty() {
        return Ok(());
    }
    let joins = |(_, ends): &(_, [CellId; 2])| {
        (0..2).all(|side| geometry.sees(ends[side], wings[side]) && !wings.contains(&ends[side]))
    };
    let both_ways = |(house, [a, b]): (_, [usize; 2])| {
        [[a, b], [b, a]].map(|ends| (house, ends.map(|it| xs.cell(it))))
    };
    let Some((house, ends)) = xs.conjugate_pairs().flat_map(both_ways).find(joins) else {
        return Ok(());
    };
    let victims: Vec<_> = ys.candidates(ys.seen_by_all(spots)).collect();
    scan.remove(WWing, &victims, |story| {
        let ([one, other], [near, far]) = (wings, ends);
        let stops = [
            (one, y),
            (one, x),
            (near, x),
            (far, x),
            (other, x),
            (other, y),
        ];
        draw_links(story, &stops.map(|(cell, it)| Candidate::new(cell, it)));
        Reason::WWing {
            wings: wings.map(|it| story.cell(it)),
            digit: y,
            bridge: ends.map(|it| story.cell(it)),
            bridge_digit: x,
            house: story.house(house),
        }
    })
}
