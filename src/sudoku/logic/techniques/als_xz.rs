//! Two almost locked sets, of which only one can hold the digit X. The other then holds all its other
//! digits, so a digit Z that they share is in one of them. With two such links, each set takes one,
//! and both hold all their other digits.

use alloc::vec;
use alloc::vec::Vec;

use super::als_chain;
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::Digit;
use crate::sudoku::logic::Technique::{self, AlsXz};
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::survey::{Set, Spots};

pub fn find(scan: &mut Scan<'_>) -> Flow {
    // For each digit, the sets so far that have it, with its places there.
    let mut holders: Vec<Vec<(Spots, &Set)>> = vec![Vec::new(); scan.maps().len()];
    for larger in scan.sets()? {
        for x in larger.digits {
            let (group, holders) = (larger.group(x), &mut holders[x.index()]);
            if group.seen.is_empty() {
                continue;
            }
            scan.meter.spend(1 + holders.len() as u64 / 4)?;
            for &(_, smaller) in holders.iter().filter(|it| it.0.is_within(group.seen)) {
                if !(smaller.digits & larger.digits).has_several() {
                    continue;
                }
                let (pair, links) = ([smaller, larger], smaller.links_to(larger));
                if !links.has_several() {
                    singly_linked(scan, AlsXz, pair, x)?;
                } else if x == links.lowest() {
                    doubly_linked(scan, pair, [x, links.highest()])?;
                }
            }
            holders.push((group.spots, larger));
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
    for [set, other] in [sets, [sets[1], sets[0]]] {
        for digit in set.digits - links[0] - links[1] {
            let outside = set.group(digit).seen - other.group(digit).spots;
            victims.extend(maps[digit.index()].candidates(outside));
        }
    }
    scan.remove(AlsXz, &victims, |story| Reason::DoublyLinkedSets {
        sets: sets.map(|set| set.tell(story)),
        links,
    })
}
