//! The search within one job: depth first, on one thread, and leaving the shared memo untouched.

use alloc::vec::Vec;

use super::bound::{Bound, Cost, Depth, HOPELESS, Reach};
use super::candidates::{self, Candidate, Width};
use super::memo::{Entry, Memo, Notes};
use super::table::{ESTIMATE_UNIT, Row, Table};
use super::weigh::{Node, Prover, Scales};
use crate::bulls_cows::symmetry::Fingerprint;
use crate::{Budget, OutOfBudget};

/// Sets of this size or more are kept in the shared memo, under their canonical name.
const SHARED_FROM: usize = 20;

pub(super) struct Worker<'a> {
    pub table: &'a Table,
    pub width: Width,
    pub memo: &'a Memo,
    pub notes: &'a mut Notes,
    /// What is to go into the memo once the job is done.
    pub findings: Vec<Entry>,
    pub budget: Budget,
}

impl Worker<'_> {
    /// The set's key, and a bound on it from memory or else from its highest gain.
    pub fn recall(&mut self, set: &[Row], depth: Depth) -> Result<(Key, Bound), OutOfBudget> {
        self.budget.spend(set.len() as u64)?;
        let key = self.key(set, depth);
        let shared = || self.memo.get(key.name);
        let known = (self.notes.get(key.name)).or_else(|| key.is_shared.then(shared)?);
        if let Some(bound) = known {
            return Ok((key, bound));
        }
        (self.budget).spend((set.len() * self.table.gains.steps()) as u64)?;
        let bound = self.bound_by_gain(set, depth);
        self.remember(key, bound);
        Ok((key, bound))
    }

    pub fn remember(&mut self, key: Key, bound: Bound) {
        self.notes.insert(key.name, bound);
        if key.is_shared {
            self.findings.push(Entry::new(key.name, bound));
        }
    }

    pub fn candidates(&mut self, node: &Node, limit: Cost) -> Result<Vec<Candidate>, OutOfBudget> {
        (self.budget).spend((node.set.len() * self.table.blocks()) as u64)?;
        let (table, width) = (self.table, self.width);
        Ok(candidates::list(table, node.set, &node.reach, limit, width))
    }

    fn key(&self, set: &[Row], depth: Depth) -> Key {
        let is_shared = set.len() >= SHARED_FROM;
        let name = match is_shared {
            true => Fingerprint::canonical(self.table.rules, &self.table.codes(set)),
            false => self.table.fingerprint(set),
        };
        let width = match self.width {
            Width::Best(few) => few,
            Width::All => 0,
        };
        // The top bit sets this number apart from every code's.
        let setting = [0x80, 0, 0, 0, 0, 0, width, depth.0.unwrap_or(0)];
        let name = name.join(Fingerprint::of_number(u64::from_be_bytes(setting)));
        Key { name, is_shared }
    }

    fn bound_by_gain(&self, set: &[Row], depth: Depth) -> Bound {
        let gain = self.table.gains.most(set, self.table.cpu);
        let reach = Reach::new(self.table, gain, depth);
        let size = set.len() as u16;
        let beyond_three = reach.within[2..].iter().map(|&r| size.saturating_sub(r));
        let lower = Cost::from(3 * size - u16::from(gain) + beyond_three.sum::<u16>());
        Bound {
            lower: if size > reach.in_time {
                HOPELESS
            } else {
                lower
            },
            // Such a gain leaves single secrets and at most one pair, which takes a third guess.
            exact: u16::from(gain) > size || (u16::from(gain) == size && depth.allows(3)),
            gain,
        }
    }
}

/// Names a set together with the settings under which it is searched.
#[derive(Clone, Copy)]
pub(super) struct Key {
    name: Fingerprint,
    is_shared: bool,
}

impl Prover for Worker<'_> {
    fn glance(&mut self, set: &[Row], depth: Depth) -> Result<Bound, OutOfBudget> {
        Ok(self.recall(set, depth)?.1)
    }

    fn estimate(&mut self, set: &[Row], _: Depth) -> Result<Cost, OutOfBudget> {
        Ok(self.table.estimate(set.len()) / ESTIMATE_UNIT)
    }

    fn solve(&mut self, set: &[Row], depth: Depth, limit: Cost) -> Result<Bound, OutOfBudget> {
        let (key, known) = self.recall(set, depth)?;
        if known.settles(limit) {
            return Ok(known);
        }
        let node = Node::new(self.table, set, depth, known);
        let mut scales = Scales::default();
        let mut best = Bound {
            lower: limit,
            ..known
        };
        for candidate in self.candidates(&node, limit)? {
            if candidate.floor.max(known.lower) < best.lower
                && let Some(cost) = scales.weigh(self, &node, candidate.guess, best.lower)?
            {
                (best.lower, best.exact) = (cost, true);
            }
        }
        self.remember(key, best);
        Ok(best)
    }
}
