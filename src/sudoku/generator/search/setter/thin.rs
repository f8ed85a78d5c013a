//! Making a plot just enough for the tutor, and judging it.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Setter;
use super::plot::Plot;
use crate::budget::OutOfBudget;
use crate::rng::shuffle;
use crate::sudoku::generator::clues::{GIVEN, Piece};
use crate::sudoku::generator::search::drafter::Drafter;
use crate::sudoku::generator::search::{Draft, Stop, dig};
use crate::sudoku::generator::{GenerateError, Variant};
use crate::sudoku::grid::{AsBoard, Candidates, Clue, Grid};
use crate::sudoku::logic::{Difficulty, Rating};

/// Pieces are laid for steps up to here. Harder ones are slow to be sought on a grid with many solutions.
pub(super) const HARD: Rating = *Difficulty::Hard.ratings().end();
/// Past this, it is quicker to let the solver rule out most grids first.
const EXPERT: Rating = *Difficulty::Expert.ratings().end();

impl Setter<'_, '_> {
    /// Takes what is idle from a `plot` that the tutor solves, and measures what is left against the plan.
    pub(super) fn finish(&mut self, plot: &mut Plot) -> Result<Draft, Stop> {
        let plan = self.drafter.plan;
        for piece in self.thinning_order(plot) {
            if let Some(rest) = self.lighter(plot, &piece)
                && is_within_reach(self.drafter, &rest.puzzle(&self.base)?)?
            {
                *plot = rest;
            }
        }
        let grid = plot.puzzle(&self.base)?;
        let solution = plot.solution.solution(grid.layout());
        let mut draft = self.drafter.assess(grid, solution)?;
        if plan.pattern.is_none() && (plan.goal.efforts.is_some() || draft.miss.padding > 0) {
            draft = dig::pad(self.drafter, draft)?;
        }
        draft.miss.flaws = self.flaws(plot, &draft)?;
        Ok(draft)
    }

    /// Takes away what the quick logic can do without, which makes room.
    pub(super) fn thin_quickly(&mut self, plot: &mut Plot) -> Result<(), OutOfBudget> {
        for piece in self.thinning_order(plot) {
            if let Some(rest) = self.lighter(plot, &piece)
                && self.settle(&rest).is_solved()
            {
                *plot = rest;
            }
        }
        self.pay(0)
    }

    /// The givens come first, so that the clues carry the puzzle. Then come clues in a crowd.
    fn thinning_order(&mut self, plot: &Plot) -> Vec<Rc<Piece>> {
        let mut pieces = plot.pieces.clone();
        shuffle(&mut self.drafter.rng, &mut pieces);
        let spread = plot.spread(self.base.size());
        pieces.sort_by_cached_key(|it| {
            (*it.kind != GIVEN).then(|| Reverse(spread.crowding(it.cells())))
        });
        pieces
    }

    /// `plot` without `piece`, if the plan lets it go.
    fn lighter(&self, plot: &Plot, piece: &Rc<Piece>) -> Option<Plot> {
        let plan = self.drafter.plan;
        let is_wanted = if *piece.kind == GIVEN {
            plot.givens() < plan.least_givens + piece.load()
        } else if self.is_easy && !plan.is_minimal {
            // A beginner is glad of a clue that could go, unless its cells are all given.
            let givens = plot.given_cells();
            piece
                .cells()
                .any(|cell| givens.binary_search(&cell).is_err())
        } else {
            false
        };
        (!is_wanted && self.may_move(plot, piece)).then(|| plot.without(piece))
    }

    /// Counts what a setter would not sign. What is dear to find out waits until all else is right.
    fn flaws(&mut self, plot: &Plot, draft: &Draft) -> Result<usize, Stop> {
        let plan = self.drafter.plan;
        if !draft.is_wanted()
            || self.is_lopsided(plot)
            || !variants_matter(self.drafter, &draft.grid)?
        {
            return Ok(usize::MAX);
        }
        let mut spare = 0;
        for piece in plot.pieces.iter().filter(|_| plan.is_minimal) {
            spare += usize::from(is_unique(
                self.drafter,
                &plot.without(piece).puzzle(&self.base)?,
            )?);
        }
        Ok(spare)
    }
}

/// Whether the givens of `puzzle` have several solutions by themselves, and each variant that was
/// asked for is needed.
pub(in super::super) fn variants_matter(
    drafter: &mut Drafter<'_>,
    puzzle: &Grid,
) -> Result<bool, Stop> {
    let plan = drafter.plan;
    let variants = &plan.source.variants;
    if !variants.iter().any(|it| it.is_modern()) {
        return Ok(true);
    }
    let clues = puzzle.board().clues();
    let keeping = |is_kept: &dyn Fn(&Clue) -> bool| {
        let kept = Vec::from_iter(clues.iter().filter(|it| is_kept(it)).cloned());
        puzzle
            .layout()
            .puzzle_of(&kept, &[])
            .map_err(GenerateError::from)
    };
    if drafter.count(&keeping(&|clue| matches!(clue, Clue::Given(..)))?, 2)? == 1 {
        return Ok(false);
    }
    for &variant in variants.iter().filter(|&&it| it != Variant::Jigsaw) {
        let rest = keeping(&|clue| Variant::of(clue) != Some(variant))?;
        let is_needless = match (rest.layout().has_extra_rules(), plan.is_minimal) {
            (false, _) => false,
            (true, true) => is_unique(drafter, &rest)?,
            (true, false) => is_within_reach(drafter, &rest)?,
        };
        if is_needless {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether `grid` has one solution, which the tutor finds within the goal.
fn is_within_reach(drafter: &mut Drafter<'_>, grid: &Grid) -> Result<bool, OutOfBudget> {
    let plan = drafter.plan;
    let ceiling = plan.goal.working_ceiling();
    if plan.is_minimal && plan.goal.most == Rating::MAX {
        return is_unique(drafter, grid);
    }
    if ceiling > EXPERT && !is_unique(drafter, grid)? {
        return Ok(false);
    }
    Ok(stuck_at(drafter, grid, ceiling)?.is_none())
}

fn is_unique(drafter: &mut Drafter<'_>, grid: &Grid) -> Result<bool, OutOfBudget> {
    drafter.spend(500)?;
    Ok(drafter.count(grid, 2)? == 1)
}

/// The marks at which the allowed steps up to `ceiling` get stuck, if they do.
pub(super) fn stuck_at(
    drafter: &mut Drafter<'_>,
    grid: &Grid,
    ceiling: Rating,
) -> Result<Option<Candidates>, OutOfBudget> {
    let goal = &drafter.plan.goal;
    let ceiling = ceiling.min(goal.working_ceiling());
    drafter.pay_tutor(ceiling)?;
    goal.pupil()
        .ceiling(ceiling)
        .stuck_at(grid, &drafter.meters.inferences)
}
