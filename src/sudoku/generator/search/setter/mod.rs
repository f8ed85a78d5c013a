//! The search for a modern variant, which works as a setter does.
//!
//! It lays one piece after another, each the most helpful of a few, until the quick logic solves the
//! grid. The solution is not fixed meanwhile: a clue that it breaks is welcome if another solution
//! is found. A given comes only where no clue helps, and to be rid of those, a few pieces at a time
//! are taken up and laid anew. Then the tutor walks the puzzle. Where it is stuck a piece is added,
//! and what it can do without is taken away.

mod lay;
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
use crate::sudoku::generator::clues::{GIVEN, Kind, Marks, Piece, QuickLogic, Room};
use crate::sudoku::generator::goal::HIDDEN_SINGLES;
use crate::sudoku::grid::Layout;
use plot::Plot;

/// The state of one attempt.
struct Setter<'a, 'b> {
    drafter: &'b mut Drafter<'a>,
    /// The layout before any piece is laid.
    base: Layout,
    /// What its own clues leave free.
    room: Room,
    logic: QuickLogic,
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
    let (plan, solution) = (drafter.plan, drafter.fill()?);
    let base = solution.layout();
    let mut setter = Setter {
        base: base.clone(),
        room: Room::beside(base),
        logic: QuickLogic::new(base),
        kinds: plan.source.kinds().collect(),
        fewest_givens: plan.least_givens.max(plan.fewest_givens()),
        pattern: None,
        vain_searches: 0,
        is_easy: plan.goal.most <= HIDDEN_SINGLES,
        drafter,
    };
    let mut plot = Plot {
        pieces: Vec::new(),
        solution: Marks::from(&solution.candidates()),
    };
    setter.open(&mut plot)?;
    setter.lay(&mut plot)?;
    if !setter.is_easy {
        setter.thin_quickly(&mut plot)?;
        if knob!("EARLY", 1) == 1 && setter.is_lopsided(&plot) {
            if knob!("DEBUG", 0) == 1 { std::eprintln!("early"); }
            return Ok(None);
        }
    }
    setter.help_tutor(&mut plot, usize::MAX)?;
    let mut draft = setter.finish(&mut plot)?;
    if plot.pieces.is_empty() && draft.judgement.is_too_easy && !plan.source.draws_regions && plan.goal.efforts.is_none() {
        let (layout, highest) = (base.clone(), draft.judgement.depth);
        return Err(GenerateError::TooHard { layout, highest }.into());
    }
    let mut idle = 0;
    while !draft.is_wanted() && idle < knob!("PATIENCE", 8) {
        let mut changed = setter.shaken(&plot, knob!("SG2", 1), knob!("SC2", 1));
        idle += 1;
        if !setter.help_tutor(&mut changed, plot.givens())? {
            continue;
        }
        let next = setter.finish(&mut changed)?;
        if next.miss < draft.miss {
            idle = 0;
        }
        if next.miss <= draft.miss {
            (plot, draft) = (changed, next);
        }
    }
    Ok(draft.is_wanted().then_some(draft))
}

impl Setter<'_, '_> {
    /// `plot` without up to so many random pieces of givens, and of clues.
    fn shaken(&mut self, plot: &Plot, givens: usize, clues: usize) -> Plot {
        let mut pieces = plot.pieces.clone();
        pieces.retain(|piece| self.may_move(plot, piece));
        shuffle(&mut self.drafter.rng, &mut pieces);
        let (of_givens, of_clues): (Vec<_>, Vec<_>) = pieces.iter().partition(|it| *it.kind == GIVEN);
        let gone = of_givens.into_iter().take(givens).chain(of_clues.into_iter().take(clues));
        gone.fold(plot.clone(), |rest, piece| match self.may_move(&rest, piece) {
            true => rest.without(piece),
            false => rest,
        })
    }

    /// A pattern stays, and so does the last piece of a kind of clue.
    fn may_move(&self, plot: &Plot, piece: &Rc<Piece>) -> bool {
        match *piece.kind == GIVEN {
            true => !self.pattern.as_ref().is_some_and(|it| Rc::ptr_eq(it, piece)),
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
