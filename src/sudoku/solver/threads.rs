//! One search on several threads.
//!
//! The search is split into parts, which work in *rounds* of so many steps each. Between rounds the
//! caller's thread adds up, reports, and splits the parts that are left to replace those that have
//! ended. So what happens does not depend on which thread is the quicker.

use alloc::vec::Vec;
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::search::Search;
use super::tally::Tally;
use crate::budget::{Budget, OutOfBudget};
use crate::meter::Meter;

/// The steps of a part in a round. Nearly all puzzles end in the first, which starts no thread.
const ROUND: u64 = 4096;
/// A thread whose part ends early has another to take up.
const PARTS_PER_THREAD: usize = 2;

struct Part {
    search: Search,
    /// What it found and spent in the last round.
    tally: Tally,
    steps: u64,
    has_ended: bool,
}

impl Part {
    fn new(search: Search) -> Self {
        Self {
            search,
            tally: Tally::default(),
            steps: 0,
            has_ended: false,
        }
    }

    fn work(&mut self, limit: u64, steps: Budget) {
        let meter = Meter::silent(steps);
        self.tally = Tally::default();
        self.has_ended = self.tally.add_from(&mut self.search, limit, &meter).is_ok();
        self.steps = meter.spent();
    }
}

/// The solutions of `search`, up to `limit`.
pub(super) fn tally_on(
    threads: usize,
    search: Search,
    limit: u64,
    meter: &Meter<'_>,
) -> Result<Tally, OutOfBudget> {
    let (mut parts, mut tally) = (Vec::from([Part::new(search)]), Tally::default());
    while tally.count < limit && !parts.is_empty() {
        let steps = Budget::steps((meter.left() / parts.len() as u64).clamp(1, ROUND));
        let wanted = limit - tally.count;
        share_out(threads, &mut parts, |part| part.work(wanted, steps));
        meter.spend(parts.iter().map(|part| part.steps).sum())?;
        for part in parts.iter_mut().filter(|part| part.tally.count > 0) {
            tally.count = limit.min(tally.count + part.tally.count);
            tally.first = tally.first.or(part.tally.first.take());
            meter.next_question();
        }
        parts.retain(|part| !part.has_ended);
        split_into(threads * PARTS_PER_THREAD, &mut parts);
    }
    Ok(tally)
}

/// Splits each part in turn until there are `count`, or none will split.
fn split_into(count: usize, parts: &mut Vec<Part>) {
    loop {
        let room = count.saturating_sub(parts.len());
        let splits = parts.iter_mut().filter_map(|part| part.search.split_off());
        let more = Vec::from_iter(splits.take(room).map(Part::new));
        if more.is_empty() {
            return;
        }
        parts.extend(more);
    }
}

fn share_out(threads: usize, parts: &mut [Part], work: impl Fn(&mut Part) + Sync) {
    let helpers = threads.min(parts.len()) - 1;
    let waiting = Mutex::new(parts.iter_mut());
    let next = || {
        waiting
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .next()
    };
    let take_turns = || core::iter::from_fn(next).for_each(&work);
    thread::scope(|scope| {
        // Where the system refuses a thread, the others do its share.
        (0..helpers).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, take_turns)));
        take_turns();
    });
}
