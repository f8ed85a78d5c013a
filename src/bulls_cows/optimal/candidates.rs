//! Hands out the guesses that might beat a limit on a set, the most promising first.
//!
//! The first guess usually lowers the limit so far that few others are left, so no more is listed,
//! sorted or tested for symmetry than has been asked for.

use alloc::vec::Vec;
use core::ops::Range;

use super::bound::Cost;
use super::split::{Candidate, Splitter};
use super::weigh::Node;
use crate::bulls_cows::code::Code;
use crate::bulls_cows::symmetry::Symmetry;
use crate::order::Order;

/// With fewer guesses waiting, finding a set's symmetries costs more than it saves.
const SYMMETRY_FROM: usize = 5;
/// In a set this large, it pays to find them before the parts are counted.
const SYMMETRY_FIRST_FROM: usize = 64;

/// How many of the candidates are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Width {
    /// The best few, which finds a good strategy and proves nothing.
    Best(u8),
    All,
}

impl Width {
    /// Up to this size, a guess's gain says nearly as much as the sizes of its parts, and is far
    /// quicker to find. A narrow search can afford to know less.
    fn ranks_by_gain_up_to(self, losing_scores: usize) -> usize {
        match self {
            Self::Best(_) => 2 * losing_scores,
            Self::All => losing_scores + 1,
        }
    }
}

pub(super) struct Candidates<'a> {
    node: Node<'a>,
    /// The next is last.
    waiting: Vec<Candidate>,
    /// The gains whose guesses are not yet listed, in a set that is ranked by gain.
    gains: Range<u8>,
    is_sorted: bool,
    /// If it was needed before the sorting.
    symmetry: Option<Symmetry>,
    handed_out: usize,
    width: Width,
}

impl<'a> Candidates<'a> {
    pub fn new(node: Node<'a>, limit: Cost, width: Width) -> Self {
        let is_small = node.set.len() <= width.ranks_by_gain_up_to(node.table.losing_ids.len());
        let is_large = width == Width::All && node.set.len() >= SYMMETRY_FIRST_FROM;
        let symmetry = is_large.then(|| node.symmetry());
        let waiting = match width {
            _ if is_small => Vec::new(),
            Width::Best(few) => best_unlike(&node, limit, few.into()),
            Width::All => all_with_best_last(&node, limit, symmetry.as_ref()),
        };
        Self {
            node,
            waiting,
            // A gain of 1 tells no secrets apart.
            gains: 2..if is_small { node.gain + 1 } else { 0 },
            is_sorted: is_small || width != Width::All,
            symmetry,
            handed_out: 0,
            width,
        }
    }

    /// The next guess whose floor is below `limit`, which must never rise.
    pub fn next(&mut self, limit: Cost) -> Option<Candidate> {
        if matches!(self.width, Width::Best(few) if self.handed_out == few.into()) {
            return None;
        }
        if self.handed_out == 1 && !self.is_sorted {
            self.sort(limit);
        }
        self.handed_out += 1;
        loop {
            match self.waiting.pop() {
                Some(next) if next.floor < limit => return Some(next),
                Some(_) => {}
                None => self.list_next_gain(limit)?,
            }
        }
    }

    /// Ranks the guesses that the first has left a chance, one of each class.
    fn sort(&mut self, limit: Cost) {
        let mut waiting = core::mem::take(&mut self.waiting);
        waiting.retain(|candidate| candidate.floor < limit);
        if waiting.len() >= SYMMETRY_FROM {
            let table = self.node.table;
            let symmetry = self.symmetry.take().unwrap_or_else(|| self.node.symmetry());
            waiting.retain(|c| symmetry.is_lowest(&table.guesses[c.guess as usize]));
        }
        waiting.order_by(|a, b| b.cmp(a));
        (self.waiting, self.is_sorted) = (waiting, true);
    }

    fn list_next_gain(&mut self, limit: Cost) -> Option<()> {
        let Node { table, set, .. } = self.node;
        let gain = self.gains.next_back()?;
        let floor = 3 * set.len() as Cost - Cost::from(gain);
        if floor >= limit {
            return None;
        }
        let guesses = table.gains.guesses_with(gain, set, table.cpu);
        self.waiting
            .extend(guesses.into_iter().map(|guess| Candidate {
                estimate: 0,
                floor,
                guess,
                largest_part: set.len() as u16,
            }));
        Some(())
    }
}

fn all_with_best_last(node: &Node, limit: Cost, symmetry: Option<&Symmetry>) -> Vec<Candidate> {
    let mut all = Vec::new();
    let wanted = |guess: &Code| symmetry.is_none_or(|symmetry| symmetry.is_lowest(guess));
    Splitter::new(node, limit).each(&wanted, &mut |candidate| {
        all.push(candidate);
        u32::MAX
    });
    if let Some(last) = all.len().checked_sub(1) {
        let best = (0..last).fold(
            last,
            |best, other| if all[other] < all[best] { other } else { best },
        );
        all.swap(best, last);
    }
    all
}

/// Guesses with the same estimate tend to be alike, so a narrow search takes one of them.
fn best_unlike(node: &Node, limit: Cost, few: usize) -> Vec<Candidate> {
    let mut best: Vec<Candidate> = Vec::new();
    Splitter::new(node, limit).each(&|_| true, &mut |candidate| {
        if let Err(rank) = best.binary_search_by_key(&candidate.estimate, |c| c.estimate) {
            best.insert(rank, candidate);
            best.truncate(few);
        }
        best.get(few - 1).map_or(u32::MAX, |worst| worst.estimate)
    });
    best.reverse();
    best
}
