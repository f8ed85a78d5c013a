//! How a technique is asked to search, and how it answers.

use alloc::vec::Vec;

use super::candidate::{Candidate, Effect, Unit};
use super::clues::{Agenda, Clues, Look, Part};
use super::flow::{Flow, Halt};
use super::known_sums::KnownSums;
use super::marks::Scope;
use super::position::Position;
use super::reason::Reason;
use super::story::Story;
use super::survey::Survey;
use super::{Rating, Step, Technique, TechniqueSet};
use crate::meter::Meter;
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{CellId, CellSet, Digit, DigitSet, HouseId, Seats};

/// What a finding rests on: `unit` has no options outside `within`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Premise {
    pub unit: Unit,
    pub within: u32,
}

impl Premise {
    /// `cell` is one of `digits`.
    pub fn cell(cell: CellId, digits: DigitSet) -> Self {
        Self {
            unit: Unit::Cell(cell),
            within: digits.bits(),
        }
    }

    /// In `house`, `digit` is in one of `seats`.
    pub fn places(house: HouseId, digit: Digit, seats: Seats) -> Self {
        Self {
            unit: Unit::places(house, digit),
            within: seats.bits(),
        }
    }
}

/// A deduction, borrowed from the search that made it. It has no reason until it is made a
/// [`step`](Self::step).
pub(super) struct Finding<'a> {
    pub technique: Technique,
    pub rating: Rating,
    pub effect: Effect<'a>,
    /// All its premises, if it is of a kind that chains use inside them.
    pub premises: &'a [Premise],
    /// The number of claims in its proof, if that is a chain.
    pub length: u32,
    pub tell: &'a dyn Fn(&mut Story<'_>) -> Reason,
}

impl<'a> Finding<'a> {
    /// A finding at its technique's lowest rating.
    #[inline]
    pub fn new(
        technique: Technique,
        effect: Effect<'a>,
        tell: &'a dyn Fn(&mut Story<'_>) -> Reason,
    ) -> Self {
        Self {
            technique,
            rating: technique.rating(),
            effect,
            premises: &[],
            length: 0,
            tell,
        }
    }

    #[inline]
    pub fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    #[inline]
    pub fn resting_on(self, premises: &'a [Premise]) -> Self {
        Self { premises, ..self }
    }

    /// `position` is the one that it was found in.
    pub fn step(&self, position: Position<'_>) -> Step {
        let mut story = Story::new(position);
        let reason = (self.tell)(&mut story);
        story.conclude(self.technique, self.rating, reason, self.effect)
    }
}

/// How much of what there is to find the caller wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    /// The easiest finding.
    Easiest,
    /// All findings, easiest first.
    All,
}

/// One search of one position.
pub(super) struct Scan<'a> {
    pub position: Position<'a>,
    pub sums: &'a KnownSums,
    pub clues: &'a Clues,
    pub agenda: &'a mut Agenda,
    pub survey: &'a Survey,
    /// Cells whose digits alone leave one solution, if such are known.
    pub givens: Option<&'a CellSet>,
    /// An earlier search found nothing, and all has stayed the same outside this scope. A technique
    /// may ignore it, and is then only slower.
    pub scope: Scope,
    pub allowed: TechniqueSet,
    /// Whether the scale is the standard one, and no technique of this search or of an easier one is
    /// left out. The search may then
    /// pass over what the scale leaves to those.
    pub follows_scale: bool,
    pub wanted: Wanted,
    /// A search whose work can outgrow a few passes over the grid spends it here.
    pub meter: &'a Meter<'a>,
    pub listener: &'a mut dyn FnMut(&Finding<'_>) -> Flow,
}

impl Scan<'_> {
    /// Passes a finding on, unless it changes nothing or its technique is not allowed.
    pub fn report(&mut self, finding: Finding<'_>) -> Flow {
        if matches!(finding.effect, Effect::Remove([])) || !self.allowed.contains(finding.technique)
        {
            return Ok(());
        }
        (self.listener)(&finding)
    }

    /// Reports that `victims` can go, at the technique's lowest rating.
    pub fn remove(
        &mut self,
        technique: Technique,
        victims: &[Candidate],
        tell: impl Fn(&mut Story<'_>) -> Reason,
    ) -> Flow {
        self.report(Finding::new(technique, Effect::Remove(victims), &tell))
    }

    /// Reports that `candidate` is true, at the technique's lowest rating.
    pub fn place(
        &mut self,
        technique: Technique,
        candidate: Candidate,
        tell: impl Fn(&mut Story<'_>) -> Reason,
    ) -> Flow {
        self.report(Finding::new(technique, Effect::Place(candidate), &tell))
    }

    /// Visits the parts of clues that are due for `look`, with their places. `visit` says whether it
    /// found anything, and a part where it did not rests until one of its cells changes.
    #[inline]
    pub fn each_part(
        &mut self,
        look: Look,
        mut visit: impl FnMut(&mut Self, usize, &Part) -> Result<bool, Halt>,
    ) -> Flow {
        let (clues, mut start) = (self.clues, 0);
        self.agenda.update(clues, self.position);
        while let Some(place) = self.agenda.next_due(look, start) {
            if !visit(self, place, &clues.parts[place])? {
                self.agenda.settle(look, place);
            }
            self.meter
                .spend(core::mem::take(&mut self.agenda.narrower.work))?;
            start = place + 1;
        }
        Ok(self.meter.spend(clues.parts.len() as u64 / 16)?)
    }

    /// The candidates of the cells of `part`. Only a branch needs them, and it wants all findings.
    pub fn premises_of(&self, part: &Part) -> Vec<Premise> {
        let premise = |&cell: &CellId| Premise::cell(cell, self.position.digits(cell));
        match self.wanted {
            Wanted::All => part.cells.iter().map(premise).collect(),
            Wanted::Easiest => Vec::new(),
        }
    }

    /// Whether every easier technique has been tried in vain, so that a pattern which implies an
    /// easier one needn't be looked for.
    #[inline]
    pub fn easier_failed(&self) -> bool {
        self.follows_scale && self.wanted != Wanted::All
    }
}
