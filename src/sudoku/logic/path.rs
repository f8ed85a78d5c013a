//! The way from a board to its solution, by the easiest step at every turn.
//!
//! Rating and explaining walk the same path. Rating differs only in that it places hidden singles
//! in bulk, since the order among them makes no difference.

use alloc::vec;
use alloc::vec::Vec;

use super::candidate::{Candidate, Effect};
use super::clues::{Agenda, Clues};
use super::flow::Halt;
use super::givens::filled_cells;
use super::known_sums::KnownSums;
use super::ladder::{Ladder, Rung};
use super::marks::{Marks, Scope};
use super::position::Position;
use super::pruning::{forgotten_by, prune};
use super::scan::{Finding, Scan, Wanted};
use super::screen::Screen;
use super::survey::Survey;
use super::sweep::Sweeper;
use super::{Grade, HintError, Rating, Scale, Step, Technique, TechniqueSet};
use crate::budget::{Budget, OutOfBudget};
use crate::meter::{Meter, Report};
use crate::sudoku::grid::{BoardRef, Candidates, CellSet, Grid, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Limits {
    pub techniques: TechniqueSet,
    pub scale: Scale,
    pub ceiling: Rating,
}

#[derive(Clone, Debug)]
pub(super) struct Path {
    layout: Layout,
    sums: KnownSums,
    clues: Clues,
    agenda: Agenda,
    marks: Marks,
    /// Cells whose digits alone leave one solution, if such are known and of use.
    givens: Option<CellSet>,
    ladder: Ladder,
    limits: Limits,
    /// The allowed techniques that suit the layout.
    usable: TechniqueSet,
    /// Those of the standard scale that suit it, but are not allowed.
    lacking: TechniqueSet,
    grade: Grade,
    /// The rating that was certain when a lacking technique first had its turn. Later steps may be
    /// detours, which prove nothing about the puzzle.
    before_detours: Option<Rating>,
    /// For each rung, what has changed since it last found nothing.
    unsearched: Vec<Scope>,
    /// The eliminations of the step in hand.
    doomed: Vec<Candidate>,
}

/// Looks at a finding before it is applied.
type Witness<'a> = &'a mut dyn FnMut(Position<'_>, &Finding<'_>);

impl Path {
    /// The board must have exactly one solution.
    pub fn new(board: BoardRef<'_>, limits: Limits) -> Self {
        let layout = board.grid.layout();
        let usable = limits.techniques.suited_to(layout);
        let uses = |it: Technique| usable.contains(it) && limits.ceiling >= it.rating();
        let ladder = Ladder::of(layout, limits.scale);
        let knows_givens = limits.scale == Scale::Modern && board.marks.is_none();
        Self {
            layout: layout.clone(),
            sums: KnownSums::new(layout, uses(Technique::RuleOf45)),
            clues: Clues::new(layout, uses(Technique::ClueTotal)),
            agenda: Agenda::default(),
            marks: Marks::new(board),
            givens: knows_givens.then(|| filled_cells(board.grid)),
            ladder,
            limits,
            usable,
            lacking: ladder.scale.minus(usable).suited_to(layout),
            before_detours: None,
            grade: Grade::UNTRIED,
            unsearched: vec![Scope::ALL; ladder.rungs.len()],
            doomed: Vec::new(),
        }
    }

    /// The same path with these givens, whose digits alone must leave one solution.
    pub fn with_givens(self, givens: Option<CellSet>) -> Self {
        Self { givens, ..self }
    }

    /// A meter for the tutor's steps, which reports about every millisecond.
    pub fn meter(budget: Budget, report: Report<'_>) -> Meter<'_> {
        Meter::new(budget, 100_000, report)
    }

    pub fn grade(&self) -> Grade {
        let grade = self.grade.with_blanks(self.marks.blanks());
        match self.before_detours {
            Some(bound) if !grade.is_exact() => grade.with_rating(bound),
            _ => grade,
        }
    }

    pub fn grid(&self) -> Grid {
        let mut grid = Grid::empty(self.layout.clone());
        grid.values_mut().copy_from_slice(self.marks.values());
        grid
    }

    pub fn candidates(&self) -> Candidates {
        Candidates::from_parts(self.grid(), self.marks.digits().into())
    }

    /// A copy of where it stands.
    pub fn snapshot(&self) -> (Layout, Marks) {
        (self.layout.clone(), self.marks.clone())
    }

    /// Goes as far as it can, and says what ended the walk.
    pub fn walk(&mut self, meter: &Meter<'_>) -> HintError {
        self.walk_showing(meter, &mut |_, _| ())
    }

    /// The same before a `witness`, who is not shown the singles that are placed in bulk.
    pub fn walk_showing(&mut self, meter: &Meter<'_>, witness: Witness<'_>) -> HintError {
        let mut sweeper = Sweeper::within(self.ladder, self.usable, self.limits.ceiling);
        let first_rung = if sweeper.is_some() { Sweeper::RUNGS } else { 0 };
        loop {
            if let Some(sweeper) = &mut sweeper {
                sweeper.sweep(self.layout.geometry(), &mut self.marks, &mut self.grade);
            }
            if let Err(end) = self.advance(first_rung, meter, witness) {
                return end;
            }
        }
    }

    pub fn explain_step(&mut self, meter: &Meter<'_>) -> Result<Step, HintError> {
        let mut step = None;
        self.advance(0, meter, &mut |position, finding| {
            step = Some(finding.step(position))
        })?;
        step.ok_or(HintError::Stuck)
    }

    /// [`explain_step`](Self::explain_step), but a direct step keeps its eliminations.
    pub fn explain_step_once(&mut self, meter: &Meter<'_>) -> Result<Step, HintError> {
        let mut step = self.explain_step(meter)?;
        for mark in forgotten_by(&step, &self.candidates()) {
            let geometry = self.layout.geometry();
            self.marks
                .remove(geometry, Candidate::new(geometry.id(mark.cell), mark.digit));
            step.eliminations.push(mark);
        }
        Ok(step)
    }

    /// Goes on to the next placement, and gives the steps that it needs.
    pub fn next_digit(&mut self, meter: &Meter<'_>) -> Result<Vec<Step>, HintError> {
        let (board, blanks, mut steps) = (self.candidates(), self.marks.blanks(), Vec::new());
        while self.marks.blanks() == blanks {
            steps.push(self.explain_step(meter)?);
        }
        Ok(prune(steps, board))
    }

    /// Every step of the allowed techniques.
    pub fn all_steps(&self, meter: &Meter<'_>) -> Result<Vec<Step>, OutOfBudget> {
        let position = self.marks.at(self.layout.geometry());
        let mut steps = Vec::new();
        let (allowed, survey) = (self.usable, &Survey::default());
        for rung in self
            .ladder
            .rungs
            .iter()
            .filter(|rung| rung.techniques.meets(allowed))
        {
            let mut scan = Scan {
                position,
                sums: &self.sums,
                clues: &self.clues,
                agenda: &mut Agenda::default(),
                survey,
                givens: self.givens.as_ref(),
                scope: Scope::ALL,
                allowed,
                follows_scale: false,
                wanted: Wanted::All,
                meter,
                listener: &mut |finding| {
                    steps.push(self.limits.scale.rate(finding).step(position));
                    Ok(())
                },
            };
            (rung.search)(&mut scan).map_err(|_| OutOfBudget)?;
            // Each level of nesting is far slower than the last, and finds the same again.
            if allowed.contains(Technique::NestedChains) && !steps.is_empty() {
                break;
            }
        }
        Ok(steps)
    }

    /// Takes the first step that the ladder offers from `first_rung` up.
    fn advance(
        &mut self,
        first_rung: usize,
        meter: &Meter<'_>,
        witness: Witness<'_>,
    ) -> Result<(), HintError> {
        if self.marks.blanks() == 0 {
            return Err(HintError::Solved);
        }
        let changes = self.marks.take_changes();
        self.unsearched
            .iter_mut()
            .for_each(|scope| scope.widen(changes));
        let mut follows_scale = self.limits.scale == Scale::Standard;
        let (mut screen, survey) = (Screen::default(), &Survey::default());
        for (index, rung) in self.ladder.rungs.iter().enumerate().skip(first_rung) {
            if rung.techniques.meets(self.lacking) {
                follows_scale = false;
                let certain = self.grade.rating().max(rung.rating);
                self.before_detours.get_or_insert(certain);
            }
            if !rung.techniques.meets(self.usable) {
                continue;
            }
            if rung.rating > self.limits.ceiling {
                self.grade.raise_to(rung.rating);
                return Err(HintError::AboveCeiling);
            }
            let mut scope = self.unsearched[index];
            if follows_scale {
                scope.digits &=
                    screen.digits_for(rung.techniques, self.marks.at(self.layout.geometry()));
            }
            if !scope.digits.is_empty()
                && self.try_rung(rung, scope, follows_scale, survey, meter, witness)?
            {
                return Ok(());
            }
            self.unsearched[index] = Scope::default();
        }
        Err(HintError::Stuck)
    }

    /// Takes the first step of one rung, and says whether there was one.
    fn try_rung(
        &mut self,
        rung: &Rung,
        scope: Scope,
        follows_scale: bool,
        survey: &Survey,
        meter: &Meter<'_>,
        witness: Witness<'_>,
    ) -> Result<bool, HintError> {
        let position = self.marks.at(self.layout.geometry());
        let (mut found, mut placed) = (None, None);
        let outcome = (rung.search)(&mut Scan {
            position,
            sums: &self.sums,
            clues: &self.clues,
            agenda: &mut self.agenda,
            survey,
            givens: self.givens.as_ref(),
            scope,
            allowed: self.limits.techniques,
            follows_scale,
            wanted: Wanted::Easiest,
            meter,
            listener: &mut |finding| {
                let finding = &self.limits.scale.rate(finding);
                found = Some((finding.technique, finding.rating));
                match finding.effect {
                    Effect::Place(candidate) => placed = Some(candidate),
                    Effect::Remove(candidates) => self.doomed.extend(candidates),
                }
                witness(position, finding);
                Err(Halt::Satisfied)
            },
        });
        if outcome == Err(Halt::OutOfBudget) {
            self.grade.raise_to(rung.rating);
            return Err(OutOfBudget.into());
        }
        let Some((technique, rating)) = found else {
            return Ok(false);
        };
        if rating > self.limits.ceiling {
            self.grade.raise_to(rating);
            return Err(HintError::AboveCeiling);
        }
        self.grade.record(technique, rating);
        if let Some(candidate) = placed {
            self.marks.place(self.layout.geometry(), candidate);
        }
        for &candidate in &self.doomed {
            self.marks.remove(self.layout.geometry(), candidate);
        }
        self.doomed.clear();
        Ok(true)
    }
}
