//! Forcing chains over the links that the position has now: a result that follows from each
//! candidate of a cell, or from each place of a digit in a house.
//!
//! The targets of a [`Reach`] are here the facts about 64 candidates, true in the low half and
//! false in the high. A result is a target that all options of a unit reach.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::graph::{Graph, Links, Strong, bit};
use super::proof::{Proof, Shape, Shortlist, Style};
use super::reach::Reach;
use super::trail::{Cause, Entry, Fact, Trail};
use crate::sudoku::bits::{SmallSet, wide_ones};
use crate::sudoku::logic::candidate::Unit;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::{Rating, Technique};

const BLOCK: usize = 64;

/// The most strong links of a short chain through a clue.
const SHORT: usize = 3;

/// Cell and house forcing chains.
pub fn splits(scan: &mut Scan<'_>) -> Flow {
    let position = scan.position;
    let graph = Graph::with_ties(position, scan.clues, scan.meter)?;
    let (mut splits, mut members) = (Vec::new(), Vec::new());
    // The scale tries a house from its first place only, and never from a cell with two candidates.
    let is_skipped = |unit| {
        let first = position.candidates_of(unit).next();
        scan.follows_scale
            && first.is_some_and(|candidate| position.digits(candidate.cell()).has_at_most(2))
    };
    // With two options it would be a simple chain.
    for unit in position.units_with_at_least(3) {
        if !is_skipped(unit) && scan.allowed.contains(name(Shape::Split(unit))) {
            let start = members.len();
            members.extend(
                position
                    .candidates_of(unit)
                    .map(|candidate| graph.number(candidate)),
            );
            splits.push((unit, start..members.len()));
        }
    }
    explore(scan, &graph, Search::PLAIN, |block, hops| {
        for (unit, range) in &splits {
            let members = &members[range.clone()];
            let reached = |hops| {
                members
                    .iter()
                    .fold(!0, |all, &member| all & block.reach.within(hops)[member])
            };
            let now = reached(hops);
            if now != 0 {
                let before = hops.checked_sub(1).map_or(0, reached);
                wide_ones(now & !before)
                    .for_each(|target| block.offer(Shape::Split(*unit), members, target));
            }
        }
    })
}

/// The shortest chain by which each candidate denies itself: simple chains, as lemmas need them.
pub fn denials(scan: &mut Scan<'_>) -> Flow {
    deny(scan, Search::PLAIN)
}

/// Those with a link through a clue, and few others.
pub fn short_through_clues(scan: &mut Scan<'_>) -> Flow {
    deny(
        scan,
        Search {
            hops: 0..=SHORT,
            clue_chain: Some(Technique::ClueChain.rating()),
        },
    )
}

/// The longer ones, which rate as any other chain does.
pub fn through_clues(scan: &mut Scan<'_>) -> Flow {
    deny(
        scan,
        Search {
            hops: SHORT + 1..=usize::MAX,
            clue_chain: Some(Technique::ForcingChain.rating()),
        },
    )
}

/// The chains that a search is after.
struct Search {
    hops: RangeInclusive<usize>,
    /// The lowest rating, if only chains through a clue are wanted.
    clue_chain: Option<Rating>,
}

impl Search {
    const PLAIN: Self = Self {
        hops: 0..=usize::MAX,
        clue_chain: None,
    };
}

fn deny(scan: &mut Scan<'_>, search: Search) -> Flow {
    if search.clue_chain.is_some() && scan.clues.is_empty() {
        return Ok(());
    }
    let graph = Graph::with_ties(scan.position, scan.clues, scan.meter)?;
    explore(scan, &graph, search, |block, hops| {
        for (index, number) in (block.first..graph.candidates.len())
            .take(BLOCK)
            .enumerate()
        {
            let target = BLOCK + index;
            let is_denied = |hops| block.reach.within(hops)[number] >> target & 1 != 0;
            if is_denied(hops) && !hops.checked_sub(1).is_some_and(is_denied) {
                block.offer(Shape::Absurd, &[number], target);
            }
        }
    })
}

fn name(shape: Shape) -> Technique {
    match shape {
        Shape::Split(Unit::Cell(_)) => Technique::CellForcingChains,
        Shape::Split(Unit::Places { .. }) => Technique::HouseForcingChains,
        Shape::BothWays | Shape::Absurd => Technique::ForcingChain,
    }
}

/// Lets `look` at each block of targets after each number of hops, and reports what it offers.
fn explore(
    scan: &mut Scan<'_>,
    graph: &Graph<'_>,
    search: Search,
    mut look: impl FnMut(&mut Block<'_>, usize),
) -> Flow {
    let links = graph.hops(&graph.strong, Links::Any);
    let (mut trail, mut shortlist) = (Trail::default(), Shortlist::new(scan));
    for first in (0..graph.candidates.len()).step_by(BLOCK) {
        // These targets are one half of a block of the graph.
        let (whole, half) = (first / (2 * BLOCK), first % (2 * BLOCK));
        let targets = |set: u128| u128::from((set >> half) as u64);
        let at_once = |(number, &rivals)| targets(bit(whole, number)) | targets(rivals) << BLOCK;
        let reach = Reach::new(graph.rivals(whole).iter().enumerate().map(at_once));
        let mut block = Block {
            graph,
            first,
            needs_tie_in: search.clue_chain.map(|_| scan.position),
            reach,
            trail: &mut trail,
            shortlist: &mut shortlist,
        };
        for hops in 0..=*search.hops.end() {
            if search.hops.contains(&hops) {
                look(&mut block, hops);
            }
            // One branch of the next layer has this many claims, and two others have at least one.
            let shortest = 2 * (hops as u32 + 1) + 1 + 2;
            if shortest > block.shortlist.limit() || !block.reach.deepen(&links, scan.meter)? {
                break;
            }
        }
    }
    let style = Style {
        name: &|shape| match search.clue_chain {
            Some(rating) => (Technique::ClueChain, rating),
            None => (name(shape), name(shape).rating()),
        },
        retell: &|_| None,
    };
    shortlist.report(scan, &trail, &style)
}

struct Block<'a> {
    graph: &'a Graph<'a>,
    first: usize,
    /// The position, if a proof must have a link that is there only by a clue.
    needs_tie_in: Option<Position<'a>>,
    reach: Reach,
    trail: &'a mut Trail,
    shortlist: &'a mut Shortlist,
}

impl Block<'_> {
    /// Offers the proof that leads from each of `starts` to `target`.
    fn offer(&mut self, shape: Shape, starts: &[usize], target: usize) {
        let conclusion = Fact::new(
            self.graph.candidates[self.first + target % BLOCK],
            target < BLOCK,
        );
        let claims =
            |&start: &usize| 2 * self.reach.distance(start, 1 << target) + 1 + target / BLOCK;
        let length = starts.iter().map(claims).sum::<usize>() as u32;
        if self.shortlist.wants(conclusion, length, shape) {
            let start = self.trail.entries.len();
            let ends = starts
                .iter()
                .map(|&start| self.trace(start, 1 << target, conclusion))
                .collect();
            let is_tie = |position: Position<'_>, pair: &[Entry]| {
                let [one, other] = [pair[0], pair[1]].map(|it| it.fact.candidate());
                pair[1].cause == Cause::Rival && !position.are_rivals(one, other)
            };
            let mut links = self.trail.entries[start..].windows(2);
            if self
                .needs_tie_in
                .is_some_and(|position| !links.any(|it| is_tie(position, it)))
            {
                return;
            }
            self.shortlist.keep(Proof {
                length,
                shape,
                conclusion,
                ends,
            });
        }
    }

    /// Writes a shortest chain to the trail, and gives its last entry.
    fn trace(&mut self, mut number: usize, target: u128, conclusion: Fact) -> usize {
        let fact = |number: usize, holds| Fact::new(self.graph.candidates[number], holds);
        let mut last = self.trail.push(fact(number, true), Cause::Assumed, None);
        for hops_left in (0..self.reach.distance(number, target)).rev() {
            let reached = self.reach.within(hops_left);
            let leads_on = |link: Strong| reached[link.to()] & target != 0;
            if let Some(link) = self.graph.find_hop(number, Links::Any, leads_on) {
                last = self
                    .trail
                    .push(fact(link.from(), false), Cause::Rival, Some(last));
                last = self
                    .trail
                    .push(fact(link.to(), true), Cause::Last(link.unit), Some(last));
                number = link.to();
            }
        }
        if conclusion.holds() {
            last
        } else {
            self.trail.push(conclusion, Cause::Rival, Some(last))
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::sudoku::logic::{Technique, sketch::Sketch};

    #[test]
    fn every_candidate_of_a_cell_leads_to_one_result() {
        let sketch = Sketch::new()
            .marks("r1c1", &[1, 2, 3])
            .marks("r1c4", &[1, 4])
            .marks("r1c5", &[2, 4])
            .marks("r1c6", &[3, 4]);
        assert_eq!(
            sketch.tell(Technique::CellForcingChains),
            "Cell Forcing Chains: try each candidate of r1c1. If r1c1 is 1, then r1c4 is 4 (last \
             candidate), r1c2 is not 4 (it sees r1c4). If r1c1 is 2, then r1c5 is 4 (last \
             candidate), r1c2 is not 4 (it sees r1c5). If r1c1 is 3, then r1c6 is 4 (last \
             candidate), r1c2 is not 4 (it sees r1c6). So r1c2 can't be 4."
        );
    }
}
