//! Writes a branch to the trail: each fact once, and no further than the first contradiction.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::trail::{Cause, Fact, Lemma, Trail};
use crate::sudoku::bits::ones;
use crate::sudoku::grid::Geometry;
use crate::sudoku::logic::candidate::{Candidate, Effect, Unit};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::scan::Finding;

/// The trail, with a way to look up the facts of its last branch.
pub(super) struct Log {
    pub trail: Trail,
    /// For each fact, one more than the index of its latest entry.
    latest: Vec<u32>,
    /// The first entry of the branch.
    pub start: usize,
}

/// An error holds two entries that contradict each other.
pub(super) type Clash = Result<(), [usize; 2]>;

impl Log {
    pub fn new(geometry: &Geometry) -> Self {
        Self {
            trail: Trail::default(),
            latest: vec![0; 2 * Candidate::table_size(geometry)],
            start: 0,
        }
    }

    #[inline]
    fn entry(&self, fact: Fact) -> Option<usize> {
        let latest = self.latest[fact.index()] as usize;
        (latest > self.start).then(|| latest - 1)
    }

    #[inline]
    pub fn add(
        &mut self,
        fact: Fact,
        cause: Cause,
        parents: impl IntoIterator<Item = usize>,
    ) -> Clash {
        let entry = self.trail.push(fact, cause, parents);
        self.register(fact, entry)
    }

    #[inline]
    fn register(&mut self, fact: Fact, entry: usize) -> Clash {
        if let Some(opposite) = self.entry(fact.opposite()) {
            return Err([opposite, entry]);
        }
        self.latest[fact.index()] = entry as u32 + 1;
        Ok(())
    }

    /// Holds `rivals` false, since entry `parent` is true. Whether each is false already can't be
    /// predicted, so it is added and taken back without a branch.
    #[inline]
    pub fn deny(&mut self, rivals: &[Candidate], parent: usize) -> Clash {
        let mut denial = self.trail.denial(self.trail.entries[parent].fact, parent);
        for &rival in rivals {
            denial.fact = Fact::new(rival, false);
            let entry = self.trail.entries.len();
            self.trail.entries.push(denial);
            if let Some(opposite) = self.entry(denial.fact.opposite()) {
                return Err([opposite, entry]);
            }
            let latest = &mut self.latest[denial.fact.index()];
            let is_new = *latest as usize <= self.start;
            *latest = select_unpredictable(is_new, entry as u32 + 1, *latest);
            self.trail.entries.truncate(entry + usize::from(is_new));
        }
        Ok(())
    }

    /// Holds a candidate true, since the other options of `unit`, now `struck`, are all false.
    #[inline]
    pub fn force(
        &mut self,
        candidate: Candidate,
        unit: Unit,
        struck: impl Iterator<Item = Candidate>,
    ) -> Clash {
        let fact = Fact::new(candidate, true);
        if self.entry(fact).is_some() {
            return Ok(());
        }
        let parents = struck.map(|other| self.latest[Fact::new(other, false).index()] as usize - 1);
        let entry = self.trail.push(fact, Cause::Last(unit), parents);
        self.register(fact, entry)
    }

    /// Enters what a finding in `position` strikes out, if it is new and owed to the branch.
    pub fn adopt(
        &mut self,
        origin: Position<'_>,
        position: Position<'_>,
        finding: &Finding<'_>,
        lemma: &Lemma,
        parents: &mut Vec<usize>,
    ) -> Clash {
        let others: Vec<_>;
        let victims = match finding.effect {
            Effect::Remove(victims) => victims,
            Effect::Place(candidate) => {
                others = position
                    .candidates_besides(candidate.cell(), candidate.digit())
                    .collect();
                &others
            }
        };
        let denials = victims.iter().map(|&victim| Fact::new(victim, false));
        if denials.clone().all(|fact| self.entry(fact).is_some()) {
            return Ok(());
        }
        parents.clear();
        for premise in finding.premises {
            for option in ones(origin.options(premise.unit) & !premise.within) {
                let struck = Fact::new(premise.unit.candidate(origin.geometry, option), false);
                if let Some(entry) = self.entry(struck) {
                    parents.push(entry);
                }
            }
        }
        parents.sort_unstable();
        parents.dedup();
        if parents.is_empty() {
            return Ok(());
        }
        let (cause, first_premise) = (
            Cause::Lemma(self.trail.lemmas.len() as u32),
            self.trail.premises.len(),
        );
        self.trail.premises.extend(finding.premises);
        let premises = first_premise..self.trail.premises.len();
        self.trail.lemmas.push(Lemma {
            length: finding.length,
            premises,
            ..lemma.clone()
        });
        for fact in denials {
            if self.entry(fact).is_none() {
                self.add(fact, cause, parents.iter().copied())?;
            }
        }
        Ok(())
    }
}
