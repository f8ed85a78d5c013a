//! Finds chains by rising length. Each node has a bit for each start: it is set if, were that start
//! false, the node would be true after so many strong links. One pass over the links thus lengthens
//! the chains of 128 starts at once, and a chain is traced only where its ends are of use.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::chain::Chain;
use super::network::{Links, Network, Strong};
use crate::sudoku::bits::wide_ones;
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::candidate::{Candidate, Effect};
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::reason::Reason;
use crate::sudoku::logic::scan::{Finding, Scan, Wanted};
use crate::sudoku::logic::story::Story;

const BLOCK: usize = u128::BITS as usize;
/// The most strong links of a chain.
const LONGEST: usize = 20;
/// The best step is chosen among so many of the shortest.
const SHORTLIST: usize = 24;
/// Up to so many strong links, a search for all steps also traces ends that a shorter chain joins.
const LONGEST_DETOUR: usize = 4;
/// The same for loops without sets, whose results depend on the whole way round.
const LONGEST_ROUND: usize = 9;
/// The links that may be tried in tracing the chains between two ends.
const MOST_TRIES: u32 = 64;

/// What a technique makes of a chain.
pub struct Verdict {
    pub technique: Technique,
    /// What it strikes out, in order.
    pub victims: Vec<Candidate>,
    /// The candidate that it places instead, if it does.
    pub placed: Option<Candidate>,
    pub tell: fn(&Chain<'_>, &mut Story<'_>) -> Reason,
}

/// Reports the verdicts of `judge` on the chains of `links`. The shortest come first, and of those
/// the ones that do the most. Each result comes once.
pub fn report_chains(
    scan: &mut Scan<'_>,
    links: Links,
    judge: fn(&Chain<'_>) -> Vec<Verdict>,
) -> Flow {
    let network = &Network::new(scan, links)?;
    let (wants_all, allowed) = (scan.wanted == Wanted::All, scan.allowed);
    let firsts = (0..network.nodes.len()).step_by(BLOCK);
    let mut blocks: Vec<_> = firsts.map(|first| Block::new(network, first)).collect();
    let mut results = BTreeSet::new();
    for length in 2..=LONGEST {
        let (mut found, mut has_grown) = (Vec::new(), false);
        let detours = match (wants_all, links) {
            (true, _) if length <= LONGEST_DETOUR => Detours::All,
            (true, Links::Plain | Links::Grouped) if length <= LONGEST_ROUND => Detours::Loops,
            _ => Detours::None,
        };
        for block in &mut blocks {
            scan.meter.spend(network.link_count() as u64 / 2)?;
            has_grown |= block.lengthen();
            for (start, end) in block.ends(detours) {
                if !wants_all && found.len() >= SHORTLIST {
                    break;
                }
                scan.meter.spend(16 * length as u64)?;
                block.trace(start, end, &mut |chain| {
                    for verdict in judge(&chain) {
                        if allowed.contains(verdict.technique)
                            && !verdict.victims.is_empty()
                            && results.insert(verdict.victims.clone())
                        {
                            found.push((chain.clone(), verdict));
                        }
                    }
                    wants_all
                });
            }
        }
        found.sort_by_cached_key(|(chain, it)| (Reverse(it.victims.len()), chain.weight()));
        for (chain, verdict) in &found {
            let effect = (verdict.placed).map_or(Effect::Remove(&verdict.victims), Effect::Place);
            let tell = |story: &mut Story<'_>| (verdict.tell)(chain, story);
            scan.report(Finding::new(verdict.technique, effect, &tell))?;
        }
        if !has_grown && detours == Detours::None {
            break;
        }
    }
    Ok(())
}

/// Which pairs of ends are traced again, though a shorter chain joins them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detours {
    None,
    Loops,
    All,
}

/// The chains from up to 128 starts, which are the nodes from `first` on.
struct Block<'a> {
    network: &'a Network<'a>,
    first: usize,
    /// For each node, the starts with which it has a rival in common.
    partners: Vec<u128>,
    /// For each number of strong links from 1 and each node, the starts that make it true.
    levels: Vec<Vec<u128>>,
    /// The same over all levels but the last.
    earlier: Vec<u128>,
}

impl<'a> Block<'a> {
    fn new(network: &'a Network<'a>, first: usize) -> Self {
        let count = network.nodes.len();
        let mut starts = vec![0; count];
        let mut ruled_out_by = vec![0; Candidate::table_size(network.position.geometry)];
        for (bit, start) in (first..count).take(BLOCK).enumerate() {
            starts[start] = 1 << bit;
            network.each_rival(start, |rival| ruled_out_by[rival.index()] |= 1 << bit);
        }
        let mut partners = vec![0_u128; count];
        for (node, partners) in partners.iter_mut().enumerate().skip(first) {
            network.each_rival(node, |rival| *partners |= ruled_out_by[rival.index()]);
        }
        Self {
            network,
            first,
            partners,
            levels: vec![across_strong_links(network, &starts)],
            earlier: vec![0; count],
        }
    }

    /// Adds a weak and a strong link to every chain, and says whether any reached a new end.
    fn lengthen(&mut self) -> bool {
        let (network, last) = (self.network, &self.levels[self.levels.len() - 1]);
        let denied = |node| (network.weak_from(node)).fold(0, |all, rival| all | last[rival]);
        let denied: Vec<_> = (0..last.len()).map(denied).collect();
        let next = across_strong_links(network, &denied);
        (self.earlier.iter_mut().zip(last)).for_each(|(all, starts)| *all |= starts);
        let has_grown = (next.iter().zip(&self.earlier)).any(|(now, before)| now & !before != 0);
        self.levels.push(next);
        has_grown
    }

    /// The useful pairs of ends of the longest chains, each one way round.
    fn ends(&self, detours: Detours) -> impl Iterator<Item = (usize, usize)> {
        let last = self.levels[self.levels.len() - 1].iter().enumerate();
        last.flat_map(move |(end, &starts)| {
            let known = match detours {
                Detours::None => self.earlier[end],
                Detours::Loops => self.earlier[end] & !self.excluded_by(end),
                Detours::All => 0,
            };
            let starts = wide_ones(starts & self.partners[end] & !known);
            (starts.map(move |bit| (self.first + bit, end))).filter(|(start, end)| start <= end)
        })
    }

    /// The starts that `node` rules out.
    fn excluded_by(&self, node: usize) -> u128 {
        let bits = (self.network.weak_from(node)).filter_map(|it| it.checked_sub(self.first));
        (bits.filter(|&bit| bit < BLOCK)).fold(0, |all, bit| all | 1 << bit)
    }

    /// Visits the longest chains between two ends, for as long as `visit` asks for more.
    fn trace(&self, start: usize, end: usize, visit: &mut dyn FnMut(Chain<'a>) -> bool) {
        let mut tracer = Tracer {
            block: self,
            start,
            tail: Vec::with_capacity(self.levels.len()),
            tries_left: MOST_TRIES,
            visit,
        };
        tracer.back_from(end);
    }
}

/// The starts that make each node true, from those that make each false.
fn across_strong_links(network: &Network<'_>, denied: &[u128]) -> Vec<u128> {
    let mut forced = vec![0; denied.len()];
    for link in &network.strong {
        forced[link.to] |= denied[link.from];
        forced[link.from] |= denied[link.to];
    }
    forced
}

struct Tracer<'a, 'b> {
    block: &'b Block<'a>,
    start: usize,
    /// The links so far, from the last.
    tail: Vec<Strong<'a>>,
    tries_left: u32,
    visit: &'b mut dyn FnMut(Chain<'a>) -> bool,
}

impl Tracer<'_, '_> {
    fn back_from(&mut self, end: usize) {
        let (block, network) = (self.block, self.block.network);
        let links_before = block.levels.len() - self.tail.len() - 1;
        let bit = 1 << (self.start - block.first);
        for link in network.strong_into(end) {
            if self.tries_left == 0 {
                return;
            }
            let is_new = !self.has_passed(link.from);
            self.tail.push(link);
            if links_before == 0 && link.from == self.start {
                let links = self.tail.iter().rev().copied().collect();
                if !(self.visit)(Chain { network, links }) {
                    self.tries_left = 0;
                }
            } else if links_before > 0 && is_new {
                for before in network.weak_from(link.from) {
                    if block.levels[links_before - 1][before] & bit != 0 && !self.has_passed(before)
                    {
                        self.tries_left = self.tries_left.saturating_sub(1);
                        self.back_from(before);
                    }
                }
            }
            self.tail.pop();
        }
    }

    fn has_passed(&self, node: usize) -> bool {
        node == self.start || (self.tail.iter()).any(|it| it.from == node || it.to == node)
    }
}
