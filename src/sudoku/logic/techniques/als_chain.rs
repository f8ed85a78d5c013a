//! Almost locked sets in a row, each linked to the next by a digit that only one of the two can hold.
//! If the first lacks a digit Z, it holds its link, so the second holds the next link, and so on until
//! the last holds Z. Three sets are an ALS-XY-Wing.

use alloc::vec;
use alloc::vec::Vec;

use crate::sudoku::grid::{Digit, DigitSet};
use crate::sudoku::logic::Technique::{AlsChain, AlsXyWing};
use crate::sudoku::logic::alternating::{Chain, Links, Verdict, report_chains};
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::story::Story;
use crate::sudoku::logic::survey::{DigitMap, Set};

pub fn find(scan: &mut Scan<'_>) -> Flow {
    report_chains(scan, Links::Sets, judge)
}

fn judge(chain: &Chain<'_>) -> Vec<Verdict> {
    let sets: Vec<_> = chain.sets().collect();
    let technique = match sets.len() {
        ..3 => return Vec::new(),
        3 => AlsXyWing,
        _ => AlsChain,
    };
    vec![Verdict {
        technique,
        victims: victims(chain.maps(), &sets, &chain.joints()),
        placed: None,
        tell: |chain, story| tell(story, &Vec::from_iter(chain.sets()), &chain.joints()),
    }]
}

/// The digits that the first or the last of `sets` must hold.
#[inline]
pub(super) fn end_digits(sets: &[&Set], links: &[Digit]) -> DigitSet {
    (sets[0].digits - links[0]) & (sets[sets.len() - 1].digits - links[links.len() - 1])
}

/// The candidates that see all places of such a digit in both, in order.
pub(super) fn victims(maps: &[DigitMap], sets: &[&Set], links: &[Digit]) -> Vec<Candidate> {
    let (first, last, mut victims) = (sets[0], sets[sets.len() - 1], Vec::new());
    for digit in end_digits(sets, links) {
        let seen = first.group(digit).seen & last.group(digit).seen;
        victims.extend(maps[digit.index()].candidates(seen));
    }
    victims.sort_unstable();
    victims
}

pub(super) fn tell(story: &mut Story<'_>, sets: &[&Set], links: &[Digit]) -> Reason {
    Reason::LinkedSets {
        sets: sets.iter().map(|set| set.tell(story)).collect(),
        links: links.into(),
    }
}
