//! The top of the search, where the sets are large. It hands the guesses whose parts are small to
//! the crew in batches, and goes down into the others itself.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::bound::{Bound, Cost, Depth, HOPELESS};
use super::candidates::{Candidate, Width};
use super::crew::Crew;
use super::table::{Row, Table};
use super::weigh::{Node, Prover, Scales};
use crate::OutOfBudget;

/// A guess is one job if none of its parts is larger than this.
const LARGEST_JOB: usize = 128;
/// Batches double up to this size, so that the best guesses lower the limit for the rest.
pub(super) const LARGEST_BATCH: usize = 64;
/// The narrow search that finds out what a large set costs, near enough, before the proof.
pub(super) const TRIAL: Width = Width::Best(3);

/// Is told the steps taken so far, and may call the search off.
pub(super) type Watcher<'a> = dyn FnMut(u64) -> ControlFlow<()> + 'a;

pub(super) struct Driver<'a> {
    pub table: &'a Table,
    pub width: Width,
    pub crew: Crew<'a>,
    pub watch: &'a mut Watcher<'a>,
}

/// A guess, and what the set costs if it starts with it.
type Choice = (u32, Cost);

impl Driver<'_> {
    /// The first guess, in the order of promise, that attains the least cost.
    pub fn best_guess(&mut self, set: &[Row], depth: Depth) -> Result<Option<u32>, OutOfBudget> {
        let known = self.solve(set, depth, HOPELESS)?;
        if known.lower >= HOPELESS {
            return Ok(None);
        }
        let mut choice = self.choose(set, depth, known, known.lower + 1)?;
        if choice.is_none() {
            // A narrow search may have got the cost from a relabelled set, by other guesses.
            choice = self.choose(set, depth, known, HOPELESS)?;
        }
        Ok(choice.map(|(guess, _)| guess))
    }

    /// The cheapest guess, if it costs less than `limit`.
    fn choose(
        &mut self,
        set: &[Row],
        depth: Depth,
        known: Bound,
        mut limit: Cost,
    ) -> Result<Option<Choice>, OutOfBudget> {
        let node = Node::new(self.table, set, depth, known);
        let candidates = self.crew.run(self.width, |w| w.candidates(&node, limit))?;
        let mut waiting = candidates.into_iter().peekable();
        let is_job = |candidate: &Candidate| usize::from(candidate.largest_part) <= LARGEST_JOB;
        let (mut best, mut batch_size) = (None, 1);
        while known.lower < limit
            && let Some(first) = waiting.find(|candidate| candidate.floor < limit)
        {
            let mut batch: Vec<Candidate> = [first].into();
            let costs = if is_job(&first) {
                let more = core::iter::from_fn(|| waiting.next_if(is_job));
                batch.extend(more.filter(|c| c.floor < limit).take(batch_size - 1));
                batch_size = LARGEST_BATCH.min(batch_size * 2);
                self.weigh_batch(&node, &batch, limit)?
            } else {
                [Scales::default().weigh(self, &node, first.guess, limit)?].into()
            };
            for (candidate, cost) in batch.iter().zip(costs) {
                if let Some(cost) = cost.filter(|&cost| cost < limit) {
                    (best, limit) = (Some((candidate.guess, cost)), cost);
                }
            }
        }
        Ok(best)
    }

    fn weigh_batch(
        &mut self,
        node: &Node,
        batch: &[Candidate],
        limit: Cost,
    ) -> Result<Vec<Option<Cost>>, OutOfBudget> {
        (self.watch)(self.crew.steps)
            .continue_value()
            .ok_or(OutOfBudget)?;
        self.crew.run_batch(self.width, batch.len(), &|worker, n| {
            Scales::default().weigh(worker, node, batch[n].guess, limit)
        })
    }

    /// The cost of some good strategy, or [`HOPELESS`] if a narrow search finds none.
    fn trial(&mut self, set: &[Row], depth: Depth) -> Result<Cost, OutOfBudget> {
        let width = core::mem::replace(&mut self.width, TRIAL);
        let found = self.solve(set, depth, HOPELESS);
        self.width = width;
        Ok(found?.lower.min(HOPELESS))
    }

    fn deserves_trial(&self, set: &[Row]) -> bool {
        self.width == Width::All && set.len() > LARGEST_JOB
    }
}

impl Prover for Driver<'_> {
    fn glance(&mut self, set: &[Row], depth: Depth) -> Result<Bound, OutOfBudget> {
        self.crew
            .run(self.width, |worker| worker.glance(set, depth))
    }

    fn estimate(&mut self, set: &[Row], depth: Depth) -> Result<Cost, OutOfBudget> {
        if self.deserves_trial(set) {
            return self.trial(set, depth);
        }
        self.crew.run(self.width, |w| w.estimate(set, depth))
    }

    fn solve(&mut self, set: &[Row], depth: Depth, mut limit: Cost) -> Result<Bound, OutOfBudget> {
        if set.len() <= LARGEST_JOB / 2 {
            return self.crew.run(self.width, |w| w.solve(set, depth, limit));
        }
        let (key, known) = self.crew.run(self.width, |w| w.recall(set, depth))?;
        if known.settles(limit) {
            return Ok(known);
        }
        let attained = match self.deserves_trial(set) {
            true => self.trial(set, depth)?,
            false => HOPELESS,
        };
        let is_attained = attained < limit.min(HOPELESS);
        limit = limit.min(attained);
        let better = self.choose(set, depth, known, limit)?;
        let best = Bound {
            lower: better.map_or(limit, |(_, cost)| cost),
            exact: better.is_some() || is_attained,
            gain: known.gain,
        };
        self.crew.run(self.width, |worker| {
            worker.remember(key, best);
            Ok(best)
        })
    }
}
