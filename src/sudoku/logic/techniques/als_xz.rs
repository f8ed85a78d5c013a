//! Two almost locked sets, of which only one can hold the digit X. The other then holds all its other
//! digits, so a digit Z that they share is in one of them. With two such links, each set takes one,
//! and both hold all their other digits.

use alloc::vec::Vec;

use super::als_chain;
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::Digit;
use crate::sudoku::logic::Technique::{self, AlsXz};
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::survey::Set;

pub fn find(scan: &mut Scan<'_>) -> Flow {
    let sets = scan.sets()?;
    for (place, larger) in sets.iter().enumerate() {
        scan.meter.spend(place as u64)?;
        for smaller in &sets[..place] {
            if !(smaller.digits & larger.digits).has_several() {
                continue;
            }
            let (pair, links) = ([smaller, larger], smaller.links_to(larger));
            if links.has_several() {
                doubly_linked(scan, pair, [links.lowest(), links.highest()])?;
            } else if let Some(link) = links.single() {
                singly_linked(scan, AlsXz, pair, link)?;
            }
        }
    }
    Ok(())
}

pub(super) fn singly_linked(
    scan: &mut Scan<'_>,
    technique: Technique,
    sets: [&Set; 2],
    link: Digit,
) -> Flow {
    let strikes = |z| sets[0].group(z).seen.meets(sets[1].group(z).seen);
    if !als_chain::end_digits(&sets, &[link]).iter().any(strikes) {
        return Ok(());
    }
    let victims = als_chain::victims(scan.maps(), &sets, &[link]);
    scan.remove(technique, &victims, |story| {
        als_chain::tell(story, &sets, &[link])
    })
}

fn doubly_linked(scan: &mut Scan<'_>, sets: [&Set; 2], links: [Digit; 2]) -> Flow {
    let (maps, mut victims) = (scan.maps(), Vec::new());
    for link in links {
        let seen = sets[0].group(link).seen & sets[1].group(link).seen;
        victims.extend(maps[link.index()].candidates(seen));
    }
    for set in sets {
        for digit in set.digits - links[0] - links[1] {
            victims.extend(maps[digit.index()].candidates(set.group(digit).seen));
        }
    }
    scan.remove(AlsXz, &victims, |story| Reason::DoublyLinkedSets {
        sets: sets.map(|set| set.tell(story)),
        links,
    })
}
