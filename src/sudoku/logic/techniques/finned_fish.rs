//! Finned fish: rows against columns, but for a few places, the *fins*. Either a fin is true or the fish
//! holds, so a victim of the fish goes if it sees every fin. It is *sashimi* if, without its fins, a base
//! would have one place or none.

use super::fish_search::{Fish, FishSearch, Frame};
use crate::sudoku::grid::{Geometry, HouseSet};
use crate::sudoku::logic::Technique::{self, *};
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::scan::Scan;

/// Fish of `size` lines, from 2 to 4.
pub fn find(scan: &mut Scan<'_>, size: usize) -> Flow {
    for map in scan.suspect_maps()? {
        let mut search = FishSearch::new(map, name);
        for frame in Frame::both_ways(scan.position.geometry, HouseSet::EMPTY) {
            search.run(scan, frame, size, map.suspects())?;
        }
    }
    Ok(())
}

fn name(_: &Geometry, fish: &Fish<'_>) -> Option<Technique> {
    let is_whole = |base| (fish.map.in_house(base) - fish.fins).has_several();
    let names = match fish.bases.iter().all(is_whole) {
        true => [FinnedXWing, FinnedSwordfish, FinnedJellyfish],
        false => [SashimiXWing, SashimiSwordfish, SashimiJellyfish],
    };
    (!fish.fins.is_empty()).then(|| names[fish.bases.len() - 2])
}
