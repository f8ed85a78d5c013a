//! Fish with other houses than rows against columns, with or without fins. A *Franken* fish also has
//! boxes among its bases or covers. A *mutant* has any houses on either side.

use alloc::vec::Vec;

use super::fish_search::{Fish, FishSearch, Frame};
use crate::sudoku::grid::{Geometry, HouseSet};
use crate::sudoku::logic::Technique::{self, FrankenFish, MutantFish};
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::scan::{Scan, Wanted};

/// The most bases on the ladder, up to 9x9 and beyond.
const LARGEST: usize = 4;
const LARGEST_IF_LARGE: usize = 3;
/// A search for all steps goes on so far, for what no smaller fish strikes out.
const LARGEST_OF_ALL: usize = 6;

pub fn franken(scan: &mut Scan<'_>) -> Flow {
    let geometry = scan.position.geometry;
    let frames = Frame::both_ways(geometry, geometry.boxes());
    find(scan, &frames, |geometry, fish| {
        (fish.bases | fish.covers)
            .meets(geometry.boxes())
            .then_some(FrankenFish)
    })
}

pub fn mutant(scan: &mut Scan<'_>) -> Flow {
    let (bases, covers) = (HouseSet::ALL, HouseSet::ALL);
    find(scan, &[Frame { bases, covers }], |geometry, fish| {
        let franken = Frame::both_ways(geometry, geometry.boxes());
        (!franken.iter().any(|frame| frame.holds(fish))).then_some(MutantFish)
    })
}

fn find(
    scan: &mut Scan<'_>,
    frames: &[Frame],
    name: fn(&Geometry, &Fish<'_>) -> Option<Technique>,
) -> Flow {
    let largest = match (scan.position.geometry.size(), scan.wanted) {
        (10.., _) => LARGEST_IF_LARGE,
        (_, Wanted::Easiest) => LARGEST,
        (_, Wanted::All) => LARGEST_OF_ALL,
    };
    let maps = scan.suspect_maps()?.into_iter();
    let mut searches: Vec<_> = maps.map(|map| (map, FishSearch::new(map, name))).collect();
    for size in 2..=largest {
        for (map, search) in &mut searches {
            let victims = match size {
                ..=LARGEST => map.suspects(),
                _ => search.survivors(),
            };
            (frames.iter()).try_for_each(|&frame| search.run(scan, frame, size, victims))?;
        }
    }
    Ok(())
}
