//! The facts that several branches have in common.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::trail::{Entry, Fact};
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::position::Position;

/// A branch whose facts have been noted.
#[derive(Clone, Debug, Default)]
pub(super) struct Noted {
    entries: Range<u32>,
    /// Where its set starts.
    set: u32,
}

/// Most branches have nothing in common, which a bit set of the facts of each shows at once.
pub(super) struct Overlap {
    /// For each fact of the position, its bit in a set.
    bits: Vec<u16>,
    /// One set after the other, of so many words each.
    sets: Vec<u64>,
    words: usize,
    common: Vec<u64>,
    /// For each common fact, its row in `rows`.
    row_of: Vec<u16>,
    rows: Vec<usize>,
}

impl Overlap {
    pub fn new(position: Position<'_>, candidates: &[Candidate]) -> Self {
        let mut bits = vec![0; 2 * Candidate::table_size(position.geometry)];
        let facts = candidates
            .iter()
            .flat_map(|&it| [false, true].map(|holds| Fact::new(it, holds)));
        facts
            .zip(0..)
            .for_each(|(fact, bit)| bits[fact.index()] = bit);
        let words = (2 * candidates.len()).div_ceil(64);
        Self {
            bits,
            sets: Vec::new(),
            words,
            common: vec![0; words],
            row_of: vec![0; 2 * candidates.len()],
            rows: Vec::new(),
        }
    }

    /// Notes the facts of a `branch` of the `trail` whose proofs may be shorter than `limit`.
    pub fn note(&mut self, trail: &[Entry], branch: Range<usize>, limit: u32) -> Noted {
        let start = self.sets.len();
        self.sets.resize(start + self.words, 0);
        let set = &mut self.sets[start..];
        for entry in &trail[branch.clone()] {
            let bit = usize::from(self.bits[entry.fact.index()]);
            set[bit / 64] |= u64::from(u32::from(entry.at_least) < limit) << (bit % 64);
        }
        Noted {
            entries: branch.start as u32..branch.end as u32,
            set: start as u32,
        }
    }

    /// A row for each fact that all `branches` have, in the order of the first: its entry in each.
    pub fn rows(&mut self, trail: &[Entry], branches: &[Noted]) -> &[usize] {
        self.common.fill(!0);
        for branch in branches {
            let set = &self.sets[branch.set as usize..];
            (self.common.iter_mut().zip(set)).for_each(|(common, word)| *common &= word);
        }
        self.rows.clear();
        if self.common.iter().all(|&word| word == 0) {
            return &[];
        }
        for (column, branch) in branches.iter().enumerate() {
            let Range { start, end } = branch.entries;
            for (entry, index) in trail[start as usize..end as usize]
                .iter()
                .zip(start as usize..)
            {
                let bit = usize::from(self.bits[entry.fact.index()]);
                if self.common[bit / 64] >> (bit % 64) & 1 == 0 {
                    continue;
                } else if column == 0 {
                    self.row_of[bit] = (self.rows.len() / branches.len()) as u16;
                    self.rows.extend(branches.iter().map(|_| index));
                } else {
                    self.rows[usize::from(self.row_of[bit]) * branches.len() + column] = index;
                }
            }
        }
        &self.rows
    }
}
