//! Lists the guesses that might beat a limit on a set, the most promising first.

use alloc::vec;
use alloc::vec::Vec;

use super::bound::{Cost, Reach};
use super::table::{Row, Table};
use crate::bulls_cows::lanes::{LANES, Lanes, TALLY_ROWS, tally};
use crate::bulls_cows::symmetry::Symmetry;

/// Below this size, finding a set's symmetries costs more than it saves.
const SYMMETRY_FROM: usize = 16;

/// A guess, and what the sizes of its parts say about it. The order is that of promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    estimate: u32,
    /// The set costs at least this much if it starts with the guess.
    pub floor: Cost,
    /// The index among the table's guesses.
    pub guess: u32,
    pub largest_part: u16,
}

/// How many of the candidates are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Width {
    /// The best few, which finds a good strategy and proves nothing.
    Best(u8),
    All,
}

/// The guesses whose floor is below `limit`, one of each class. `reach` is that of the parts.
pub(super) fn list(
    table: &Table,
    set: &[Row],
    reach: &Reach,
    limit: Cost,
    width: Width,
) -> Vec<Candidate> {
    let symmetry = core::cell::LazyCell::new(|| Symmetry::of(table.rules, &table.codes(set)));
    let is_distinct = |guess| set.len() < SYMMETRY_FROM || symmetry.is_lowest(guess);
    let most_cost = limit.saturating_sub(set.len() as Cost).min(u16::MAX.into()) as u16;
    let most_size = reach.in_time.min(set.len() as u16 - 1);

    let mut split = Split::new(table, set);
    let mut candidates = Vec::new();
    for (block, guesses) in table.guesses.chunks(LANES).enumerate() {
        let mut hopeful = table.cpu.vectorize(
            #[inline(always)]
            || {
                split.measure(block, reach);
                split.within(most_cost, most_size)
            },
        );
        hopeful &= u64::MAX >> (LANES - guesses.len());
        while hopeful != 0 {
            let lane = hopeful.trailing_zeros() as usize;
            hopeful &= hopeful - 1;
            if is_distinct(&guesses[lane]) {
                candidates.push(split.candidate(block, lane));
            }
        }
    }
    match width {
        Width::All => candidates.sort_unstable(),
        Width::Best(few) => candidates = best_unlike(candidates, few),
    }
    candidates
}

/// Guesses with the same estimate tend to be alike, so a narrow search takes one of them.
fn best_unlike(candidates: Vec<Candidate>, few: u8) -> Vec<Candidate> {
    let mut best: Vec<Candidate> = Vec::new();
    for candidate in candidates {
        let is_full = best.len() == usize::from(few);
        if is_full && best.last().is_some_and(|last| *last < candidate) {
            continue;
        }
        if let Err(rank) = best.binary_search_by_key(&candidate.estimate, |c| c.estimate) {
            best.insert(rank, candidate);
            best.truncate(few.into());
        }
    }
    best
}

/// How a block of guesses splits a set.
struct Split<'a> {
    table: &'a Table,
    set: &'a [Row],
    rows: Vec<Lanes>,
    /// For each losing score and each lane, the size of that part.
    sizes: Vec<[u16; LANES]>,
    /// The least that the parts cost together.
    floors: [u16; LANES],
    largest: [u16; LANES],
}

impl<'a> Split<'a> {
    fn new(table: &'a Table, set: &'a [Row]) -> Self {
        Self {
            table,
            set,
            rows: vec![Lanes::ZERO; set.len().min(TALLY_ROWS)],
            sizes: vec![[0; LANES]; table.losing_ids.len()],
            floors: [0; LANES],
            largest: [0; LANES],
        }
    }

    #[inline(always)]
    fn measure(&mut self, block: usize, reach: &Reach) {
        self.sizes.fill([0; LANES]);
        for secrets in self.set.chunks(TALLY_ROWS) {
            let rows = &mut self.rows[..secrets.len()];
            for (row, &secret) in rows.iter_mut().zip(secrets) {
                *row = *self.table.scores(secret, block);
            }
            for (sizes, &id) in self.sizes.iter_mut().zip(&self.table.losing_ids) {
                for (size, count) in sizes.iter_mut().zip(tally(rows, id).0) {
                    *size = size.wrapping_add(count.into());
                }
            }
        }
        let (mut floors, mut largest) = ([0u16; LANES], [0; LANES]);
        for sizes in &self.sizes {
            for lane in 0..LANES {
                floors[lane] = floors[lane].wrapping_add(reach.floor(sizes[lane]));
                largest[lane] = largest[lane].max(sizes[lane]);
            }
        }
        (self.floors, self.largest) = (floors, largest);
    }

    /// The lanes, as bits, whose parts may cost less than `cost` and are no larger than `size`.
    #[inline(always)]
    fn within(&self, cost: u16, size: u16) -> u64 {
        let mut lanes = 0;
        for lane in 0..LANES {
            lanes |= u64::from((self.floors[lane] < cost) & (self.largest[lane] <= size)) << lane;
        }
        lanes
    }

    fn candidate(&self, block: usize, lane: usize) -> Candidate {
        let sizes = self.sizes.iter().map(|sizes| usize::from(sizes[lane]));
        Candidate {
            estimate: sizes.map(|size| self.table.estimate(size)).sum(),
            floor: self.set.len() as Cost + Cost::from(self.floors[lane]),
            guess: (block * LANES + lane) as u32,
            largest_part: self.largest[lane],
        }
    }
}
