//! The search for a modern variant, which works as a setter does.
//!
//! It lays one piece after another, each the most helpful of a few, until the quick logic solves the
//! grid. The solution is not fixed meanwhile: a clue that it breaks is welcome if another solution
//! is found. Where no clue helps, a few are taken up and laid anew, and a given is the last
//! resort. Then the tutor walks the puzzle. Where it is stuck a piece is added,
//! and what it can do without is taken away.

mod lay;
mod offer;
mod plot;
mod thin;

pub(super) use thin::variants_matter;

use alloc::rc::Rc;
use alloc::vec::Vec;

use super::drafter::Drafter;
use super::{Draft, Stop};
use crate::budget::OutOfBudget;
use crate::rng::shuffle;
use crate::sudoku::generator::GenerateError;
use crate::sudoku::generator::clues::{GIVEN, Kind, KnownRules, Marks, Piece, QuickLogic, Room};
use crate::sudoku::generator::goal::HIDDEN_SINGLES;
use crate::sudoku::grid::{Grid, Layout};
use plot::Plot;

/// So many changes in a row may fail to help before a fresh start is the better bet.
const PATIENCE: usize = 8;
/// To be rid of its only given, a plot is started afresh until the search has taken so many steps.
const LAST_GIVEN_STEPS: u64 = 80_000;

/// The state of one attempt.
struct Setter<'a, 'b> {
    drafter: &'b mut Drafter<'a>,
    /// The layout before any piece is laid.
    base: Layout,
    /// What its own clues leave free.
    room: Room,
    logic: QuickLogic,
    known: KnownRules,
    kinds: Vec<&'static Kind>,
    /// The givens that are asked for, or that no puzzle can do without.
    fewest_givens: usize,
    /// The piece that holds the givens of a pattern.
    pattern: Option<Rc<Piece>>,
    is_easy: bool,
    /// The searches for another solution that have been given up in a row.
    vain_searches: usize,
}

/// One fresh plot, and what changing it makes of it.
pub(super) fn attempt(drafter: &mut Drafter<'_>) -> Result<Option<Draft>, Stop> {
    let solution = drafter.fill()?;
    let mut setter = Setter::new(drafter, solution.layout());
    let Some(mut plot) = setter.first_plot(&solution)? else {
        return Ok(None);
    };
    while (plot.givens(), setter.fewest_givens) == (1, 0)
        && setter.drafter.meters.steps.spent() < LAST_GIVEN_STEPS
    {
        let other = setter.first_plot(&solution)?;
        plot = other.filter(|it| it.givens() == 0).unwrap_or(plot);
    }
    setter.help_tutor(&mut plot, usize::MAX)?;
    let draft = setter.finish(&mut plot)?;
    let plan = setter.drafter.plan;
    // Givens can only make the caller's own clues easier.
    if plot.pieces.is_empty()
        && draft.miss.logic > 0
        && draft.judgement.is_too_easy
        && !plan.source.draws_regions
    {
        let rating = draft.judgement.depth;
        return Err(GenerateError::CluesTooStrong { rating }.into());
    }
    setter.climb(plot, draft)
}

impl<'a, 'b> Setter<'a, 'b> {
    fn new(drafter: &'b mut Drafter<'a>, base: &Layout) -> Self {
        let plan = drafter.plan;
        Self {
            drafter,
            base: base.clone(),
            room: Room::beside(base),
            logic: QuickLogic::new(base),
            known: KnownRules::default(),
            kinds: plan.source.kinds().collect(),
            fewest_givens: plan.least_givens.max(plan.fewest_givens()),
            pattern: None,
            is_easy: plan.goal.most <= HIDDEN_SINGLES,
            vain_searches: 0,
        }
    }

    /// A plot that the quick logic solves, unless it comes out lopsided or lacks a kind of clue.
    fn first_plot(&mut self, solution: &Grid) -> Result<Option<Plot>, OutOfBudget> {
        let mut plot = Plot {
            pieces: Vec::new(),
            solution: Marks::from(&solution.candidates()),
        };
        self.vain_searches = 0;
        self.open(&mut plot)?;
        self.lay(&mut plot)?;
        if !self.is_easy {
            self.thin_quickly(&mut plot)?;
        }
        let has_each_kind = self.kinds.iter().all(|kind| plot.load(kind) > 0);
        Ok((has_each_kind && !self.is_lopsided(&plot)).then_some(plot))
    }

    /// Trades a clue and a given at a time for what the tutor then lacks, and keeps each change that
    /// misses no further.
    fn climb(&mut self, mut plot: Plot, mut draft: Draft) -> Result<Option<Draft>, Stop> {
        let mut idle = 0;
        while !draft.is_wanted() && idle < PATIENCE {
            idle += 1;
            let mut changed = self.shaken(&plot, 1);
            if !self.help_tutor(&mut changed, plot.givens())? {
                continue;
            }
            let next = self.finish(&mut changed)?;
            if next.miss < draft.miss {
                idle = 0;
            }
            if next.miss <= draft.miss {
                (plot, draft) = (changed, next);
            }
        }
        Ok(draft.is_wanted().then_some(draft))
    }

    /// `plot` without a random piece of givens, and without up to so many of clues.
    fn shaken(&mut self, plot: &Plot, clues: usize) -> Plot {
        let (mut pieces, mut rest) = (plot.pieces.clone(), plot.clone());
        shuffle(&mut self.drafter.rng, &mut pieces);
        let (mut givens_left, mut clues_left) = (1, clues);
        for piece in &pieces {
            let left = if *piece.kind == GIVEN {
                &mut givens_left
            } else {
                &mut clues_left
            };
            if *left > 0 && self.may_move(&rest, piece) {
                *left -= 1;
                rest = rest.without(piece);
            }
        }
        rest
    }

    /// A pattern stays, and so does the last piece of a kind of clue.
    fn may_move(&self, plot: &Plot, piece: &Rc<Piece>) -> bool {
        match *piece.kind == GIVEN {
            true => !self
                .pattern
                .as_ref()
                .is_some_and(|it| Rc::ptr_eq(it, piece)),
            false => plot.load(piece.kind) > piece.load(),
        }
    }

    /// The caller's own clues stand where they do.
    fn is_lopsided(&self, plot: &Plot) -> bool {
        self.drafter.plan.source.is_bare && !plot.spread(self.base.size()).is_even()
    }

    /// Pays for the work of the quick logic, and so many steps more.
    fn pay(&mut self, steps: usize) -> Result<(), OutOfBudget> {
        (self.drafter.meters.steps).spend(self.logic.take_steps() + steps as u64)
    }
}
