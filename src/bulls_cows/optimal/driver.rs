//! The top of the search, where the sets are large. It hands the guesses whose parts are small to
//! the crew in batches, and goes down into the others itself.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::bound::{Bound, Cost, Depth, HOPELESS};
use super::candidates::Width;
use super::crew::Crew;
use super::memo::Plan;
use super::split::Candidate;
use super::table::{Row, Table};
use super::weigh::{Node, Prover, Scales};
use crate::OutOfBudget;

/// A guess is one job if none of its parts is larger than this.
const LARGEST_JOB: usize = 128;
/// Batches double up to this size, so that the best guesses lower the limit for the rest.
pub(super) const LARGEST_BATCH: usize = 64;

/// Is told the steps taken so far, and may call the search off.
pub(super) type Watcher<'a> = dyn FnMut(u64) -> ControlFlow<()> + 'a;

pub(super) struct Driver<'a> {
    pub table: &'a Table,
    pub width: Width,
    pub crew: Crew<'a>,
    pub watch: Option<&'a mut Watcher<'a>>,
}

impl Driver<'_> {
    /// The least cost, with the given first guess if there is one. It may be [`HOPELESS`].
    pub fn cost(
        &mut self,
        set: &[Row],
        depth: Depth,
        first: Option<u32>,
    ) -> Result<Cost, OutOfBudget> {
        let Some(guess) = first.filter(|_| depth.allows(1)) else {
            return Ok(self.solve(set, depth, HOPELESS)?.lower);
        };
        let node = Node::new(self.table, set, depth, self.glance(set, depth)?);
        let cost = Scales::default().weigh(self, &node, guess, HOPELESS)?;
        Ok(cost.unwrap_or(HOPELESS))
    }

    /// A guess that attains the least cost, unless none wins in time.
    pub fn best_guess(&mut self, set: &[Row], depth: Depth) -> Result<Option<u32>, OutOfBudget> {
        let known = self.solve(set, depth, HOPELESS)?;
        let plan = self
            .crew
            .run(self.width, |w| Ok(w.plan(w.key(set, depth))))?;
        let mut plan = plan.filter(|plan| plan.cost <= known.lower);
        // A narrow search may have got the cost from a relabelled set, by guesses that it would
        // not try on this one. Then any cost will do.
        for limit in [HOPELESS.min(known.lower + 1), HOPELESS] {
            if plan.is_none() {
                plan = self.choose(set, depth, known, limit)?;
            }
        }
        Ok(plan.map(|plan| plan.guess))
    }

    /// The cheapest guess, if it costs less than `limit`.
    fn choose(
        &mut self,
        set: &[Row],
        depth: Depth,
        known: Bound,
        mut limit: Cost,
    ) -> Result<Option<Plan>, OutOfBudget> {
        if known.lower >= limit {
            return Ok(None);
        }
        let node = Node::new(self.table, set, depth, known);
        let mut candidates = self.crew.run(self.width, |w| w.candidates(node, limit))?;
        let is_job = |candidate: &Candidate| usize::from(candidate.largest_part) <= LARGEST_JOB;
        let (mut best, mut batch_size, mut held_over) = (None, 1, None);
        while known.lower < limit
            && let Some(first) = held_over.take().or_else(|| candidates.next(limit))
        {
            let mut batch: Vec<Candidate> = [first].into();
            let costs = if is_job(&first) {
                batch.extend((1..batch_size).map_while(|_| {
                    held_over = candidates.next(limit);
                    held_over.take_if(|next| is_job(next))
                }));
                batch_size = LARGEST_BATCH.min(batch_size * 2);
                self.weigh_batch(&node, &batch, limit)?
            } else {
                [Scales::default().weigh(self, &node, first.guess, limit)?].into()
            };
            for (Candidate { guess, .. }, cost) in batch.into_iter().zip(costs) {
                if let Some(cost) = cost.filter(|&cost| cost < limit) {
                    (best, limit) = (Some(Plan { cost, guess }), cost);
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
        if (self.watch.as_mut()).is_some_and(|watch| watch(self.crew.steps).is_break()) {
            return Err(OutOfBudget);
        }
        self.crew.run_batch(self.width, batch.len(), &|worker, n| {
            Scales::default().weigh(worker, node, batch[n].guess, limit)
        })
    }
}

impl Prover for Driver<'_> {
    fn glance(&mut self, set: &[Row], depth: Depth) -> Result<Bound, OutOfBudget> {
        self.crew
            .run(self.width, |worker| worker.glance(set, depth))
    }

    fn solve(&mut self, set: &[Row], depth: Depth, mut limit: Cost) -> Result<Bound, OutOfBudget> {
        if set.len() <= LARGEST_JOB / 2 {
            return self.crew.run(self.width, |w| w.solve(set, depth, limit));
        }
        let (key, known) = self.crew.run(self.width, |w| w.recall(set, depth))?;
        if known.settles(limit) {
            return Ok(known);
        }
        let planned = self.crew.run(self.width, |worker| Ok(worker.plan(key)))?;
        let planned = planned.filter(|plan| plan.cost < limit);
        limit = planned.map_or(limit, |plan| plan.cost);
        let best = self.choose(set, depth, known, limit)?.or(planned);
        self.crew.run(self.width, |worker| {
            Ok(worker.conclude(key, known, limit, best))
        })
    }
}
