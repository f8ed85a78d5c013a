//! Facts in the order that they were found, each with its cause and the facts that it needs.

use alloc::vec::Vec;
use core::ops::Range;

use crate::sudoku::logic::Claim;
use crate::sudoku::logic::candidate::{Candidate, Unit};
use crate::sudoku::logic::marks::Scope;
use crate::sudoku::logic::scan::Premise;
use crate::sudoku::logic::story::Story;

/// A candidate, held true or false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fact(u16);

impl Fact {
    #[inline]
    pub fn new(candidate: Candidate, holds: bool) -> Self {
        Self((candidate.index() << 1) as u16 | u16::from(holds))
    }

    #[inline]
    pub fn candidate(self) -> Candidate {
        Candidate::from_index(self.index() >> 1)
    }

    #[inline]
    pub fn holds(self) -> bool {
        self.0 & 1 != 0
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// Its place in a table twice the size of one for candidates.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn tell(self, story: &mut Story<'_>) -> Claim {
        Claim {
            mark: story.mark(self.candidate()),
            holds: self.holds(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Assumed,
    /// The entry of this index holds a rival true.
    Rival(u32),
    /// Its parents are the other options of the unit, all false.
    Last(Unit),
    /// The lemma of this index strikes it out.
    Lemma(u32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub fact: Fact,
    /// A lower bound on the length of its proof.
    pub at_least: u16,
    pub cause: Cause,
    /// Where its parents end in the list; they start where those of the entry before it end. A rival
    /// is not listed.
    parents_end: u32,
}

/// A finding that was made within a branch.
#[derive(Clone, Debug)]
pub(super) struct Lemma {
    pub length: u32,
    pub premises: Range<usize>,
    /// The entries of its branch before it was searched for.
    pub known: Range<usize>,
    /// Which rule found it, where it looked, and after how many other findings.
    pub rule: usize,
    pub scope: Scope,
    pub ordinal: usize,
}

/// The entries of any number of branches, one after another.
#[derive(Debug, Default)]
pub(super) struct Trail {
    pub entries: Vec<Entry>,
    pub lemmas: Vec<Lemma>,
    pub premises: Vec<Premise>,
    parents: Vec<u32>,
}

impl Trail {
    /// Adds an entry, and gives its index.
    #[inline]
    pub fn push(
        &mut self,
        fact: Fact,
        cause: Cause,
        parents: impl IntoIterator<Item = usize>,
    ) -> usize {
        let (mut longest, mut count) = (0, 0u16);
        for parent in parents {
            longest = longest.max(self.entries[parent].at_least);
            count += 1;
            self.parents.push(parent as u32);
        }
        let at_least = longest.max(count).saturating_add(1);
        self.entries.push(Entry {
            fact,
            at_least,
            cause,
            parents_end: self.parents.len() as u32,
        });
        self.entries.len() - 1
    }

    /// An entry for a fact that follows from the rival of entry `parent`. It is yet to be added.
    #[inline]
    pub fn denial(&self, fact: Fact, parent: usize) -> Entry {
        Entry {
            fact,
            at_least: self.entries[parent].at_least.saturating_add(1),
            cause: Cause::Rival(parent as u32),
            parents_end: self.parents.len() as u32,
        }
    }

    /// Adds such an entry, and gives its index.
    pub fn deny(&mut self, fact: Fact, parent: usize) -> usize {
        self.entries.push(self.denial(fact, parent));
        self.entries.len() - 1
    }

    #[inline]
    pub fn parents(&self, entry: usize) -> impl Iterator<Item = usize> {
        let start = entry
            .checked_sub(1)
            .map_or(0, |before| self.entries[before].parents_end);
        let parents = match &self.entries[entry].cause {
            Cause::Rival(parent) => core::slice::from_ref(parent),
            _ => &self.parents[start as usize..self.entries[entry].parents_end as usize],
        };
        parents.iter().map(|&parent| parent as usize)
    }

    /// About how many bytes it holds.
    pub fn bytes(&self) -> usize {
        16 * self.entries.len()
            + 4 * self.parents.len()
            + 8 * self.premises.len()
            + 64 * self.lemmas.len()
    }
}

/// Walks from an entry back to all that it needs.
#[derive(Debug, Default)]
pub(super) struct Ancestry {
    found: Vec<usize>,
    lemmas: Vec<u32>,
    is_found: Vec<bool>,
}

impl Ancestry {
    /// The entries `ends` and their ancestors, in no order.
    pub fn of(&mut self, trail: &Trail, ends: &[usize]) -> &mut [usize] {
        self.is_found.resize(trail.entries.len(), false);
        self.found.clear();
        ends.iter().for_each(|&end| self.visit(end));
        let mut next = 0;
        while let Some(&entry) = self.found.get(next) {
            trail.parents(entry).for_each(|parent| self.visit(parent));
            next += 1;
        }
        self.found
            .iter()
            .for_each(|&entry| self.is_found[entry] = false);
        &mut self.found
    }

    #[inline]
    fn visit(&mut self, entry: usize) {
        if !core::mem::replace(&mut self.is_found[entry], true) {
            self.found.push(entry);
        }
    }

    /// The length of a proof as the scale counts it: the ancestors of each end, plus the length of
    /// each lemma among them.
    pub fn length(&mut self, trail: &Trail, ends: &[usize]) -> u32 {
        self.lemmas.clear();
        let mut length = 0;
        for &end in ends {
            length += self.of(trail, &[end]).len() as u32;
            if trail.lemmas.is_empty() {
                continue;
            }
            for &entry in &self.found {
                if let Cause::Lemma(lemma) = trail.entries[entry].cause
                    && !self.lemmas.contains(&lemma)
                {
                    self.lemmas.push(lemma);
                    length = length.saturating_add(trail.lemmas[lemma as usize].length);
                }
            }
        }
        length
    }
}
