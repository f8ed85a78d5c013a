//! The search within one job: depth first, on one thread, and leaving the shared memo untouched.

use super::bound::{Bound, Cost, Depth, HOPELESS, Reach};
use super::candidates::{Candidates, Width};
use super::memo::{Entry, Findings, Memo, Notes, Plan};
use super::split::Candidate;
use super::table::{Row, Table};
use super::weigh::{Node, Prover, Scales};
use crate::bulls_cows::symmetry::Fingerprint;
use crate::{Budget, OutOfBudget};

/// Sets of this size or more go by their canonical name.
const CANONICAL_FROM: usize = 14;

pub(super) struct Worker<'a> {
    pub table: &'a Table,
    pub width: Width,
    pub memo: &'a Memo,
    pub notes: &'a mut Notes,
    /// What is to go into the memo once the job is done.
    pub findings: Findings,
    pub budget: Budget,
}

impl Worker<'_> {
    /// The set's key, and a bound on it from memory or else from its highest gain.
    pub fn recall(&mut self, set: &[Row], depth: Depth) -> Result<(Key, Bound), OutOfBudget> {
        self.budget.spend(set.len() as u64)?;
        let key = self.key(set, depth);
        if let Some(bound) = (self.notes.get(key.bound)).or_else(|| self.memo.get(key.bound)) {
            return Ok((key, bound));
        }
        (self.budget).spend((set.len() * self.table.gains.steps()) as u64)?;
        let bound = self.bound_by_gain(set, depth);
        self.remember(key, bound);
        Ok((key, bound))
    }

    /// Books the end of a search below `limit`, with the best plan if there was any.
    pub fn conclude(&mut self, key: Key, known: Bound, limit: Cost, best: Option<Plan>) -> Bound {
        let bound = Bound {
            lower: best.map_or(limit, |plan| plan.cost),
            exact: best.is_some(),
            ..known
        };
        self.remember(key, bound);
        if let Some(plan) = best {
            self.findings.plans.push((key.plan, plan));
        }
        bound
    }

    #[inline(never)]
    fn remember(&mut self, key: Key, bound: Bound) {
        self.notes.insert(key.bound, bound);
        self.findings.bounds.push(Entry::new(key.bound, bound));
    }

    /// The best strategy that an earlier job has found for this very set, at any width.
    pub fn plan(&self, key: Key) -> Option<Plan> {
        self.memo.plan(key.plan)
    }

    pub fn candidates<'n>(
        &mut self,
        node: Node<'n>,
        limit: Cost,
    ) -> Result<Candidates<'n>, OutOfBudget> {
        (self.budget).spend((node.set.len() * self.table.blocks()) as u64)?;
        Ok(Candidates::new(node, limit, self.width))
    }

    #[inline(never)]
    pub fn key(&self, set: &[Row], depth: Depth) -> Key {
        // The top bit sets this number apart from every code's.
        let setting = |width| {
            let bytes = [0x80, 0, 0, 0, 0, 0, width, depth.0.unwrap_or(0)];
            Fingerprint::of_number(u64::from_be_bytes(bytes))
        };
        let own = self.table.fingerprint(set);
        let shared = match set.len() >= CANONICAL_FROM {
            true => Fingerprint::canonical(self.table.rules, &self.table.codes(set)),
            false => own,
        };
        let width = match self.width {
            Width::Best(few) => few,
            Width::All => 0,
        };
        Key {
            bound: shared.join(setting(width)),
            plan: own.join(setting(0)),
        }
    }

    fn bound_by_gain(&self, set: &[Row], depth: Depth) -> Bound {
        let ceiling = (set.len() + 1).min(self.table.losing_ids.len() + 2) as u8;
        let gain = self.table.gains.most(set, ceiling, self.table.cpu);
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
    /// The same for its relabellings, but not for another width.
    bound: Fingerprint,
    /// The same at every width, but not for its relabellings.
    plan: Fingerprint,
}

impl Prover for Worker<'_> {
    fn glance(&mut self, set: &[Row], depth: Depth) -> Result<Bound, OutOfBudget> {
        Ok(self.recall(set, depth)?.1)
    }

    fn solve(&mut self, set: &[Row], depth: Depth, limit: Cost) -> Result<Bound, OutOfBudget> {
        let (key, known) = self.recall(set, depth)?;
        if known.settles(limit) {
            return Ok(known);
        }
        let mut best = self.plan(key).filter(|plan| plan.cost < limit);
        let mut limit = best.map_or(limit, |plan| plan.cost);
        if known.lower < limit {
            let node = Node::new(self.table, set, depth, known);
            let (mut candidates, mut scales) = (self.candidates(node, limit)?, Scales::default());
            while known.lower < limit
                && let Some(Candidate { guess, .. }) = candidates.next(limit)
            {
                if let Some(cost) = scales.weigh(self, &node, guess, limit)? {
                    (best, limit) = (Some(Plan { cost, guess }), cost);
                }
            }
        }
        Ok(self.conclude(key, known, limit, best))
    }
}
