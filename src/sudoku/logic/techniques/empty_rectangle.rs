//! The Empty Rectangle: in a box, a digit is confined to two lines that cross. Another line has two
//! places for it, the *near* one on one of those two. If that is true, the box has the digit on the
//! other. So a cell on the other that sees the *far* place can't have it.

use alloc::vec::Vec;

use crate::sudoku::grid::HouseId;
use crate::sudoku::logic::Technique::EmptyRectangle;
use crate::sudoku::logic::alternating::draw_links;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::survey::{DigitMap, Spots};

pub fn find(scan: &mut Scan<'_>) -> Flow {
    let geometry = scan.position.geometry;
    for map in scan.suspect_maps()? {
        for (block, places) in map.houses().filter(|it| geometry.boxes().contains(it.0)) {
            let lines = map.houses().filter(|it| geometry.lines().contains(it.0));
            let arms: Vec<_> = lines.filter(|it| it.1.meets(places)).collect();
            for &(one, on_one) in arms.iter().filter(|it| !places.is_within(it.1)) {
                for &(other, on_other) in arms.iter().filter(|it| !places.is_within(it.1)) {
                    let cross = |&cell| geometry.is_in(cell, one) && geometry.is_in(cell, other);
                    if places.is_within(on_one | on_other)
                        && geometry.members(block).iter().any(cross)
                    {
                        add_pair(scan, map, block, [one, other])?;
                    }
                }
            }
        }
    }
    Ok(())
}

fn add_pair(scan: &mut Scan<'_>, map: &DigitMap, block: HouseId, arms: [HouseId; 2]) -> Flow {
    let [near_arm, far_arm] = arms.map(|arm| map.in_house(arm) - map.in_house(block));
    for (house, [a, b]) in map.conjugate_pairs() {
        for [near, far] in [[a, b], [b, a]] {
            if !near_arm.meets(Spots::only(near)) || map.in_house(block).meets(Spots::only(far)) {
                continue;
            }
            let victims = (far_arm & map.peers(far)) - Spots::only(near);
            let victims: Vec<_> = map.candidates(victims).collect();
            scan.remove(EmptyRectangle, &victims, |story| {
                story.places(block, map.digit);
                draw_links(story, &[far, near].map(|it| map.candidate(it)));
                Reason::EmptyRectangle {
                    digit: map.digit,
                    house: story.house(block),
                    arms: arms.map(|arm| story.position.geometry.house(arm)),
                    pair_house: story.house(house),
                    pair: [near, far].map(|it| story.cell_with(map.cell(it), map.digit.into())),
                }
            })?;
        }
    }
    Ok(())
}
