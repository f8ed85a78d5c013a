//! Proofs with branches: keeping the shortest, and reporting them.

use alloc::vec;
use alloc::vec::Vec;

use super::proof_reasons::{Retell, branch};
use super::trail::{Ancestry, Cause, Fact, Trail};
use crate::sudoku::logic::candidate::{Candidate, Effect, Unit};
use crate::sudoku::logic::clues::Clues;
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::{Cases, Reason};
use crate::sudoku::logic::scan::{Finding, Premise, Scan, Wanted};
use crate::sudoku::logic::story::Story;
use crate::sudoku::logic::{Rating, Technique};

/// The shape of a proof. Of two that are as long, the scale takes the earlier shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// The conclusion follows whether a candidate is true or false.
    BothWays,
    /// It follows from each option of a unit.
    Split(Unit),
    /// Its opposite leads to a contradiction.
    Absurd,
}

#[derive(Clone, Debug)]
pub(super) struct Proof {
    pub length: u32,
    pub shape: Shape,
    pub conclusion: Fact,
    /// The last entry of each branch, or the entries that contradict each other.
    pub ends: Vec<usize>,
}

/// The shortest proof of all, or of each conclusion.
pub(super) struct Shortlist {
    proofs: Vec<Proof>,
    /// For each fact, its place in `proofs`. Empty when only one proof is kept.
    places: Vec<u16>,
}

/// What to call the proofs of a search, and how to make steps of their lemmas.
pub(super) struct Style<'a> {
    pub name: &'a dyn Fn(Shape) -> (Technique, Rating),
    pub retell: Retell<'a>,
}

impl Shortlist {
    pub fn new(scan: &Scan<'_>) -> Self {
        let facts = 2 * Candidate::table_size(scan.position.geometry);
        let places = if scan.wanted == Wanted::All {
            vec![u16::MAX; facts]
        } else {
            Vec::new()
        };
        Self {
            proofs: Vec::new(),
            places,
        }
    }

    #[inline]
    fn place(&self, conclusion: Fact) -> usize {
        self.places
            .get(conclusion.index())
            .map_or(0, |&place| place.into())
    }

    /// The length above which no proof is of use, whatever it proves.
    pub fn limit(&self) -> u32 {
        self.proofs
            .first()
            .filter(|_| self.places.is_empty())
            .map_or(u32::MAX, |best| best.length)
    }

    /// Whether such a proof would be kept.
    #[inline]
    pub fn wants(&self, conclusion: Fact, length: u32, shape: Shape) -> bool {
        (self.proofs.get(self.place(conclusion)))
            .is_none_or(|best| (length, shape) < (best.length, best.shape))
    }

    /// Keeps a proof that it [`wants`](Self::wants).
    pub fn keep(&mut self, proof: Proof) {
        let place = self.place(proof.conclusion);
        if let Some(best) = self.proofs.get_mut(place) {
            *best = proof;
            return;
        }
        if let Some(place) = self.places.get_mut(proof.conclusion.index()) {
            *place = self.proofs.len() as u16;
        }
        self.proofs.push(proof);
    }

    pub fn report(mut self, scan: &mut Scan<'_>, trail: &Trail, style: &Style<'_>) -> Flow {
        self.proofs.sort_by_key(|proof| (proof.length, proof.shape));
        let (mut ancestry, mut premises) = (Ancestry::default(), Vec::new());
        let clues = scan.clues;
        for proof in &self.proofs {
            proof.gather_premises(scan.position, trail, &mut ancestry, &mut premises);
            scan.meter.spend(4 * premises.len() as u64)?;
            let candidate = [proof.conclusion.candidate()];
            let (technique, rating) = (style.name)(proof.shape);
            scan.report(Finding {
                technique,
                rating: rating.for_length(proof.length),
                effect: if proof.conclusion.holds() {
                    Effect::Place(candidate[0])
                } else {
                    Effect::Remove(&candidate)
                },
                premises: &premises,
                length: proof.length,
                tell: &|story| proof.tell(story, trail, clues, style.retell),
            })?;
        }
        Ok(())
    }
}

impl Proof {
    fn gather_premises(
        &self,
        position: Position<'_>,
        trail: &Trail,
        ancestry: &mut Ancestry,
        premises: &mut Vec<Premise>,
    ) {
        let premise = |unit, also| Premise {
            unit,
            within: position.options(unit) | also,
        };
        premises.clear();
        if let Shape::Split(unit) = self.shape {
            premises.push(premise(unit, 0));
        }
        for &entry in &*ancestry.of(trail, &self.ends) {
            match trail.entries[entry].cause {
                Cause::Assumed | Cause::Rival => {}
                Cause::Last(unit) => premises.push(premise(unit, 0)),
                Cause::Lemma(lemma) => {
                    let inner = &trail.premises[trail.lemmas[lemma as usize].premises.clone()];
                    premises.extend(inner.iter().map(|it| premise(it.unit, it.within)));
                }
            }
        }
        if !trail.lemmas.is_empty() {
            premises.sort_unstable();
            premises.dedup();
        }
    }

    fn tell(
        &self,
        story: &mut Story<'_>,
        trail: &Trail,
        clues: &Clues,
        retell: Retell<'_>,
    ) -> Reason {
        let branches: Vec<_> = match self.shape {
            Shape::Absurd => vec![branch(story, trail, clues, retell, &self.ends, 0)],
            _ => (self.ends.iter().enumerate())
                .map(|(number, &end)| branch(story, trail, clues, retell, &[end], number))
                .collect(),
        };
        let cases = match self.shape {
            Shape::Absurd => {
                Cases::Contradiction(story.mark(trail.entries[self.ends[0]].fact.candidate()))
            }
            Shape::BothWays => Cases::BothWays(branches[0][0].claim.mark),
            Shape::Split(unit) => Cases::EachOf(story.unit(unit)),
        };
        Reason::Proof { cases, branches }
    }
}
