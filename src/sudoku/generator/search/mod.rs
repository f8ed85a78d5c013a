//! Finding a puzzle that meets a plan.
//!
//! The search makes a draft and measures how far it misses. A near miss is changed a little, again
//! and again, and a change is kept unless it makes things worse. When that stops helping, the
//! search starts afresh. Nothing is carried from one puzzle to the next, so they are unrelated.
//!
//! What a draft and a change are depends on what is free: the places of the givens (`dig` and
//! `climb`), only their digits (`pattern`), the cages (`killer`), or the clues of a modern variant
//! (`setter`).
//!
//! The solver is asked only questions with one right answer, and the budget is counted here, in
//! fixed prices. So a seed gives the same puzzle whichever engine answers.

mod blind;
mod climb;
mod dig;
mod drafter;
mod killer;
mod pattern;
mod setter;

pub(super) use killer::with_cages;

use core::iter::once;
use core::slice;

use rand::Rng;

use super::goal::Judgement;
use super::meters::Meters;
use super::plan::Plan;
use super::{GenerateError, Puzzle, Symmetry};
use crate::budget::OutOfBudget;
use crate::rng::shuffle;
use crate::sudoku::generator::Remark;
use crate::sudoku::grid::Grid;
use crate::sudoku::logic::Rating;
use crate::sudoku::solver::Solver;
use drafter::Drafter;

/// A grid with one solution, and how it compares with the plan.
#[derive(Clone)]
struct Draft {
    grid: Grid,
    solution: Grid,
    judgement: Judgement,
    miss: Miss,
}

/// How far a draft is from what is wanted. An earlier field outweighs the later ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Miss {
    /// Givens that no small repair will add or take away.
    givens: usize,
    /// The [`Judgement::distance`].
    logic: u32,
    /// The [`Judgement::effort_gap`].
    effort: u64,
    /// Givens that are lacking, but may simply be filled in.
    padding: usize,
    /// What a setter would mend in the clues of a modern variant.
    flaws: usize,
}

impl Draft {
    fn is_wanted(&self) -> bool {
        self.miss == Miss::default()
    }
}

/// Why a search ended without a puzzle.
enum Stop {
    OutOfBudget,
    Refused(GenerateError),
}

impl From<OutOfBudget> for Stop {
    fn from(_: OutOfBudget) -> Self {
        Self::OutOfBudget
    }
}

impl From<GenerateError> for Stop {
    fn from(error: GenerateError) -> Self {
        Self::Refused(error)
    }
}

pub(super) fn find(
    plan: &Plan<'_>,
    rng: &mut dyn Rng,
    meters: &Meters<'_>,
) -> Result<Puzzle, GenerateError> {
    let search = if plan.is_plain() { plain } else { to_order };
    let started = meters.steps.report().map_err(Stop::from);
    let found = started.and_then(|()| search(plan, rng, meters));
    found.map_err(|stop| match stop {
        Stop::OutOfBudget => GenerateError::OutOfBudget {
            advice: Remark(advice(plan)),
        },
        Stop::Refused(error) => error,
    })
}

/// A minimal classic puzzle, at no cost beside filling and digging.
fn plain(plan: &Plan<'_>, rng: &mut dyn Rng, meters: &Meters<'_>) -> Result<Puzzle, Stop> {
    let mut cells = [&[][..]; 81];
    for (group, cell) in cells.iter_mut().zip(plan.layout.cell_list()) {
        *group = slice::from_ref(cell);
    }
    meters.steps.spend(cells.len() as u64)?;
    let solution = plan.source.fill(rng, meters)?;
    shuffle(rng, &mut cells);
    let mut grid = solution.clone();
    Solver::new().dig(&mut grid, &cells, &meters.guesses)?;
    Ok(Puzzle::proven(grid, solution, None))
}

fn to_order(plan: &Plan<'_>, rng: &mut dyn Rng, meters: &Meters<'_>) -> Result<Puzzle, Stop> {
    let groups = plan.symmetry.groups(&plan.layout);
    let mut drafter = Drafter::new(plan, &groups, rng, meters);
    let is_blind_first = blind::suits(plan);
    // One blind attempt stands for so many failures.
    let later = if is_blind_first {
        climb::BLIND_DRAFTS
    } else {
        1
    };
    for failures in once(0).chain(later..usize::MAX) {
        let found = match plan.pattern {
            _ if is_blind_first && failures == 0 => blind::attempt(&mut drafter)?,
            _ if plan.source.draws_cages => killer::attempt(&mut drafter)?,
            Some(pattern) if plan.source.kinds().next().is_none() => {
                match pattern::attempt(&mut drafter, pattern)? {
                    Some(draft) if setter::variants_matter(&mut drafter, &draft.grid)? => {
                        Some(draft)
                    }
                    _ => None,
                }
            }
            _ if plan.source.is_modern() => setter::attempt(&mut drafter)?,
            _ => climb::attempt(&mut drafter, failures)?,
        };
        if let Some(draft) = found {
            return Ok(Puzzle::proven(
                draft.grid,
                draft.solution,
                draft.judgement.rating,
            ));
        }
    }
    Err(Stop::OutOfBudget)
}

/// The option that most likely made the search fail.
fn advice(plan: &Plan<'_>) -> &'static str {
    let is_easy = plan.goal.least == Rating::MIN;
    if plan.goal.efforts.is_some() {
        "widen the range of effort or drop another option"
    } else if plan.pattern.is_some() && plan.goal.is_any() {
        "add givens to the pattern"
    } else if plan.pattern.is_some() {
        "change the pattern, or allow any difficulty"
    } else if plan.is_minimal
        && (plan.least_givens > 0 || plan.is_large() || plan.source.is_modern())
    {
        "don't ask for a minimal puzzle"
    } else if plan.most_givens < plan.layout.cell_count() / 3 || plan.limits_givens() && is_easy {
        "allow more givens"
    } else if plan.limits_givens() {
        "widen the range of givens or of ratings"
    } else if plan.goal.has_technique() {
        "ask for another technique or a larger grid"
    } else if plan.symmetry != Symmetry::None {
        "choose a weaker symmetry or another difficulty"
    } else if plan.source.is_modern() && plan.source.variants.len() > 1 {
        "drop a variant or choose another difficulty"
    } else if plan.goal.is_any() {
        "try another seed"
    } else if is_easy && plan.is_minimal {
        "allow harder steps or a puzzle that is not minimal"
    } else {
        "widen the range of ratings or choose another difficulty"
    }
}
