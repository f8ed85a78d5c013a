//! Follows one assumption as far as it goes, breadth first, so that proofs come out short.
//!
//! Singles are always followed. When they run dry, a list of rules may strike out more: patterns,
//! or chains again. What a rule finds is a *lemma*, and its parents are the candidates that the
//! branch had to strike out for it to hold.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::log::{Clash, Log};
use super::singles::Singles;
use super::trail::{Cause, Entry, Fact, Lemma, Trail};
use crate::budget::Budget;
use crate::meter::Meter;
use crate::sudoku::grid::Geometry;
use crate::sudoku::logic::clues::{Agenda, Clues};
use crate::sudoku::logic::flow::{Flow, Halt};
use crate::sudoku::logic::known_sums::KnownSums;
use crate::sudoku::logic::marks::{Marks, Scope};
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::scan::{Finding, Scan, Wanted};
use crate::sudoku::logic::survey::Survey;
use crate::sudoku::logic::{Step, TechniqueSet};

/// A search whose trail outgrows this counts as out of budget.
const MOST_BYTES: usize = 64 << 20;

pub(super) type Rule<'a> = &'a dyn Fn(&mut Scan<'_>) -> Flow;

/// What follows from an assumption.
#[derive(Clone, Debug, Default)]
pub(super) struct Branch {
    pub entries: Range<usize>,
    /// Two entries that contradict each other. The branch ends at the first such pair.
    pub clash: Option<[usize; 2]>,
}

pub(super) struct Brancher<'a> {
    origin: Position<'a>,
    sums: &'a KnownSums,
    clues: &'a Clues,
    agenda: Agenda,
    rules: &'a [Rule<'a>],
    singles: Singles<'a>,
    /// What the rules see of the branch.
    marks: Marks,
    /// For each rule, what has changed since it last had a look.
    unsearched: Vec<Scope>,
    log: Log,
}

impl<'a> Brancher<'a> {
    pub fn new<'b: 'a>(scan: &Scan<'b>, rules: &'a [Rule<'a>], is_one_digit: bool) -> Self {
        let origin = scan.position;
        Self {
            origin,
            sums: scan.sums,
            clues: scan.clues,
            agenda: Agenda::default(),
            rules,
            singles: Singles::new(origin, scan.clues, is_one_digit),
            marks: origin.marks.clone(),
            unsearched: vec![Scope::default(); rules.len()],
            log: Log::new(origin.geometry),
        }
    }

    pub fn trail(&self) -> &Trail {
        &self.log.trail
    }

    pub fn follow(&mut self, assumption: Fact, meter: &Meter<'_>) -> Result<Branch, Halt> {
        let start = self.log.trail.entries.len();
        self.log.start = start;
        self.singles.rewind();
        self.agenda.reopen_locks();
        let mut outcome = self.log.add(assumption, Cause::Assumed, None);
        let mut next = start;
        while outcome.is_ok() && next < self.log.trail.entries.len() {
            outcome = self.singles.follow(&mut self.log, next);
            if outcome.is_err() || self.rules.is_empty() {
                break;
            } else if next == start {
                self.marks.rewind_to(self.origin.marks);
                self.unsearched.fill(Scope::default());
            }
            strike(
                &mut self.marks,
                self.origin.geometry,
                &self.log.trail.entries[next..],
            );
            next = self.log.trail.entries.len();
            outcome = self.apply_rules(meter)?;
        }
        let entries = start..self.log.trail.entries.len();
        meter.spend(4 + entries.len() as u64)?;
        if self.log.trail.bytes() > MOST_BYTES {
            return Err(Halt::OutOfBudget);
        }
        Ok(Branch {
            entries,
            clash: outcome.err(),
        })
    }

    /// Adds the eliminations of the first rule that has any.
    fn apply_rules(&mut self, meter: &Meter<'_>) -> Result<Clash, Halt> {
        let changes = self.marks.take_changes();
        self.unsearched
            .iter_mut()
            .for_each(|scope| scope.widen(changes));
        let position = self.marks.at(self.origin.geometry);
        let known = self.log.start..self.log.trail.entries.len();
        let (mut parents, mut outcome) = (Vec::new(), Ok(()));
        for (index, rule) in self.rules.iter().enumerate() {
            meter.spend(32)?;
            let mut lemma = Lemma {
                length: 0,
                premises: 0..0,
                known: known.clone(),
                rule: index,
                scope: core::mem::take(&mut self.unsearched[index]),
                ordinal: 0,
            };
            run(
                *rule,
                (position, lemma.scope),
                self.sums,
                self.clues,
                &mut self.agenda,
                meter,
                &mut |finding| {
                    if outcome.is_ok() {
                        outcome =
                            self.log
                                .adopt(self.origin, position, finding, &lemma, &mut parents);
                    }
                    lemma.ordinal += 1;
                    Ok(())
                },
            )?;
            if self.log.trail.entries.len() > known.end {
                break;
            }
        }
        Ok(outcome)
    }

    /// Finds a lemma again, to make a step of it.
    pub fn retell(&self, lemma: &Lemma) -> Option<Step> {
        let mut marks = self.origin.marks.clone();
        marks.rewind_to(self.origin.marks);
        strike(
            &mut marks,
            self.origin.geometry,
            &self.log.trail.entries[lemma.known.clone()],
        );
        let position = marks.at(self.origin.geometry);
        let (mut step, mut earlier) = (None, 0..lemma.ordinal);
        // The same search has been paid for once, and it ends in the same way.
        _ = run(
            self.rules[lemma.rule],
            (position, lemma.scope),
            self.sums,
            self.clues,
            &mut Agenda::default(),
            &Meter::silent(Budget::UNLIMITED),
            &mut |finding| {
                if earlier.next().is_some() {
                    return Ok(());
                }
                step = Some(finding.step(position));
                Err(Halt::Satisfied)
            },
        );
        step
    }
}

/// Strikes out what `entries` hold false.
fn strike(marks: &mut Marks, geometry: &Geometry, entries: &[Entry]) {
    for entry in entries.iter().filter(|entry| !entry.fact.holds()) {
        marks.remove(geometry, entry.fact.candidate());
    }
}

fn run(
    rule: Rule<'_>,
    (position, scope): (Position<'_>, Scope),
    sums: &KnownSums,
    clues: &Clues,
    agenda: &mut Agenda,
    meter: &Meter<'_>,
    listener: &mut dyn FnMut(&Finding<'_>) -> Flow,
) -> Flow {
    rule(&mut Scan {
        position,
        sums,
        clues,
        agenda,
        survey: &Survey::default(),
        givens: None,
        scope,
        allowed: TechniqueSet::WITH_CLUES,
        follows_scale: true,
        wanted: Wanted::All,
        meter,
        listener,
    })
}
