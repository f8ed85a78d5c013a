//! Two houses with two places each for a digit, where a place of one sees a place of the other. One
//! of the two far ends holds the digit. This search is the modern ladder's, which has them early.

use alloc::vec::Vec;

use crate::sudoku::grid::{Geometry, House, HouseId, HouseSet};
use crate::sudoku::logic::Technique::{self, Skyscraper, TurbotFish, TwoStringKite};
use crate::sudoku::logic::alternating::draw_links;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::survey::Spots;

pub fn find(scan: &mut Scan<'_>, wanted: Technique) -> Flow {
    let geometry = scan.position.geometry;
    for map in scan.suspect_maps()? {
        let both_ways = |(house, [a, b]): (_, [usize; 2])| [(house, a, b), (house, b, a)];
        let links: Vec<_> = map.conjugate_pairs().flat_map(both_ways).collect();
        for &(house, start, joint) in &links {
            for &(other_house, other_joint, end) in links.iter().filter(|it| it.0 > house) {
                let victims = map.peers(start) & map.peers(end);
                let own = Spots::only(start) | Spots::only(joint);
                if !map.peers(joint).meets(Spots::only(other_joint))
                    || own.meets(Spots::only(other_joint) | Spots::only(end))
                    || victims.is_empty()
                {
                    continue;
                }
                let (houses, joints) = ([house, other_house], [joint, other_joint]);
                let shared = geometry.shared_houses(joints.map(|it| map.cell(it)));
                let (technique, joined_in) = shape(geometry, houses, shared);
                if technique != wanted {
                    continue;
                }
                let victims: Vec<_> = map.candidates(victims).collect();
                scan.remove(technique, &victims, |story| {
                    let stops = [start, joint, other_joint, end];
                    draw_links(story, &stops.map(|it| map.candidate(it)));
                    Reason::TwoLinks {
                        digit: map.digit,
                        houses: houses.map(|it| story.house(it)),
                        joints: joints.map(|it| story.cell(map.cell(it))),
                        ends: [start, end].map(|it| story.cell(map.cell(it))),
                        joined_in: joined_in.map(|it| geometry.house(it)),
                    }
                })?;
            }
        }
    }
    Ok(())
}

/// Its name, and the one of the houses `shared` by its joints that the name speaks of.
fn shape(
    geometry: &Geometry,
    houses: [HouseId; 2],
    shared: HouseSet,
) -> (Technique, Option<HouseId>) {
    use House::{Column, Row};
    let line = (shared.first()).filter(|&it| matches!(geometry.house(it), Row(_) | Column(_)));
    let block = (shared & geometry.boxes()).first();
    match houses.map(|house| geometry.house(house)) {
        [Row(_), Row(_)] | [Column(_), Column(_)] if line.is_some() => (Skyscraper, line),
        [Row(_), Column(_)] if block.is_some() => (TwoStringKite, block),
        _ => (TurbotFish, shared.first()),
    }
}
