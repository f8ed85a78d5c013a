//! Chains of strong and weak links by turns, so that one of the two ends is true.
//!
//! An X-Chain keeps to one digit, and an XY-Chain to cells with two candidates. Any other is named for
//! its shape. If its ends rule each other out, it is a *continuous loop*. Drawn on to the one cell where
//! it has a result, it is a *discontinuous loop*. With results in several cells it is just a chain.

use alloc::vec;
use alloc::vec::Vec;

use crate::sudoku::logic::Technique::{self, *};
use crate::sudoku::logic::alternating::{Chain, Links, Verdict, report_chains};
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::scan::Scan;

pub fn on_one_digit(scan: &mut Scan<'_>) -> Flow {
    report_chains(scan, Links::OneDigit, |chain| {
        vec![open(XChain, chain.victims())]
    })
}

pub fn through_pairs(scan: &mut Scan<'_>) -> Flow {
    report_chains(scan, Links::Cells, |chain| {
        vec![open(XyChain, chain.victims())]
    })
}

pub fn plain(scan: &mut Scan<'_>) -> Flow {
    report_chains(scan, Links::Plain, by_shape)
}

pub fn grouped(scan: &mut Scan<'_>) -> Flow {
    report_chains(scan, Links::Grouped, by_shape)
}

pub fn through_sets(scan: &mut Scan<'_>) -> Flow {
    report_chains(scan, Links::Any, by_shape)
}

fn by_shape(chain: &Chain<'_>) -> Vec<Verdict> {
    let [continuous, discontinuous, unclosed] = if chain.sets().next().is_some() {
        [AlsContinuousLoop, AlsDiscontinuousLoop, AlsInferenceChain]
    } else if chain.has_group() {
        [
            GroupedContinuousLoop,
            GroupedDiscontinuousLoop,
            GroupedChain,
        ]
    } else {
        [ContinuousLoop, DiscontinuousLoop, AlternatingInferenceChain]
    };
    let victims = chain.victims();
    if let placed @ Some(_) = chain.only_end() {
        let verdict = open(discontinuous, victims);
        return vec![Verdict { placed, ..verdict }];
    }
    let by_cell = victims.chunk_by(|one, next| one.cell() == next.cell());
    let mut verdicts = Vec::new();
    if chain.is_closed() {
        verdicts.push(Verdict {
            tell: |chain, story| chain.tell_loop(story),
            ..open(continuous, chain.loop_victims())
        });
    }
    if by_cell.clone().count() > 1 {
        verdicts.push(open(unclosed, victims.clone()));
    }
    verdicts.extend(by_cell.map(|in_cell| open(discontinuous, in_cell.into())));
    verdicts
}

fn open(technique: Technique, victims: Vec<Candidate>) -> Verdict {
    Verdict {
        technique,
        victims,
        placed: None,
        tell: |chain, story| chain.tell(story),
    }
}
