//! Writes a branch to the trail: each fact once, and no further than the first contradiction.

use alloc::vec;
use alloc::vec::Vec;

use super::trail::{Cause, Fact, Lemma, Trail};
use crate::order::tidy;
use crate::sudoku::logic::bits::ones;
use crate::sudoku::logic::finding::{Effect, Finding};
use crate::sudoku::logic::geometry::Geometry;
use crate::sudoku::logic::node::{Node, Unit};
use crate::sudoku::logic::position::Position;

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
            latest: vec![0; 2 * Node::table_size(geometry)],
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

    #[inline]
    pub fn deny(&mut self, rival: Node, parent: usize) -> Clash {
        let fact = Fact::new(rival, false);
        if self.entry(fact).is_some() {
            Ok(())
        } else {
            self.add(fact, Cause::Rival, Some(parent))
        }
    }

    /// Holds a candidate true, since the other options of `unit`, now `struck`, are all false.
    #[inline]
    pub fn force(&mut self, node: Node, unit: Unit, struck: impl Iterator<Item = Node>) -> Clash {
        let fact = Fact::new(node, true);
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
        let mut others = Vec::new();
        let victims = match finding.effect {
            Effect::Remove(victims) => victims,
            Effect::Place(node) => {
                position.gather(&mut others, node.cell(), !(1 << node.digit()));
                &others
            }
        };
        let denials = victims.iter().map(|&victim| Fact::new(victim, false));
        if denials.clone().all(|fact| self.entry(fact).is_some()) {
            return Ok(());
        }
        parents.clear();
        for ground in finding.grounds {
            for option in ones(origin.options(ground.unit) & !ground.within) {
                let struck = Fact::new(ground.unit.node(origin.geometry, option), false);
                if let Some(entry) = self.entry(struck) {
                    parents.push(entry);
                }
            }
        }
        tidy(parents);
        if parents.is_empty() {
            return Ok(());
        }
        let (cause, first_ground) = (
            Cause::Lemma(self.trail.lemmas.len() as u32),
            self.trail.grounds.len(),
        );
        self.trail.grounds.extend(finding.grounds);
        let grounds = first_ground..self.trail.grounds.len();
        self.trail.lemmas.push(Lemma {
            length: finding.length,
            grounds,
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
