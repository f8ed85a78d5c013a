//! The exact search for the strategy with the least total of guesses.
//!
//! A set of secrets costs its size, for the next guess, plus the cost of each part that the guess
//! splits it into. The search is depth-first branch and bound over that recurrence. It asks only
//! "does this set cost less than a limit, and if so how much?", and nearly always the answer is no:
//!
//! - [`candidates`] keeps one guess of each class whose part sizes leave it a chance;
//! - [`weigh`] raises the bounds of a guess's parts just far enough to rule it out;
//! - [`gain`] bounds a set by the most parts that any guess makes of it;
//! - [`memo`] remembers bounds, under a name that relabelled sets share;
//! - [`driver`] walks the large sets, and its [`crew`] of [`worker`]s the small ones.
//!
//! The same search, limited to the few most promising guesses, runs first. Its tree is the answer
//! if the budget runs out, and its costs are the limits that the proof starts from.

mod bound;
mod candidates;
mod crew;
mod driver;
mod gain;
mod memo;
pub(super) mod shipped;
mod table;
mod weigh;
mod worker;

use core::cell::Cell;
use core::ops::ControlFlow;

use super::code::Code;
use super::error::BreakerError;
use super::heuristic::{self, Criterion, Heuristic};
use super::position::Position;
use super::tree::Tree;
use crate::vector::Cpu;
use crate::{Budget, OutOfBudget};
use bound::Depth;
use candidates::Width;
use crew::Crew;
use driver::{Driver, TRIAL};
use table::Table;

/// With more secrets than this a proof takes long, so a wider narrow search is worth its time.
const WIDER_TRIAL_FROM: usize = 2000;

/// Settings for [`Breaker::search`](super::Breaker::search).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Search {
    max_guesses: Option<u8>,
    budget: Budget,
    threads: usize,
}

impl Search {
    /// No limit on the guesses, the default budget and one thread.
    pub const fn new() -> Self {
        Self {
            max_guesses: None,
            budget: Budget::steps(100_000_000_000),
            threads: 1,
        }
    }

    /// Admits only strategies that win within so many more guesses, the winning one included.
    pub const fn max_guesses(mut self, guesses: u8) -> Self {
        self.max_guesses = Some(guesses);
        self
    }

    /// Limits the work. A step weighs one secret against a block of guesses, and takes some
    /// nanoseconds. The default is 10¹¹ steps, enough for each of the presets.
    pub const fn budget(mut self, budget: Budget) -> Self {
        self.budget = budget;
        self
    }

    /// Uses up to so many threads, the caller's included. The result is the same for any number.
    #[cfg(feature = "std")]
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads.clamp(1, driver::LARGEST_BATCH);
        self
    }

    pub(super) fn run(
        self,
        start: &Position,
        secrets: &[Code],
        watch: &mut dyn FnMut(SearchProgress) -> ControlFlow<()>,
    ) -> Result<SearchResult, BreakerError> {
        let guesses = start.rules().codes().collect();
        let table = Table::new(secrets, guesses, Cpu::detect())?;
        let best_total = Cell::new(None);
        let mut driver = Driver {
            table: &table,
            width: TRIAL,
            crew: Crew::new(&table, self.threads, self.budget),
            watch: &mut |steps| {
                let best_total = best_total.get();
                watch(SearchProgress { steps, best_total })
            },
        };
        let wider = (secrets.len() > WIDER_TRIAL_FROM).then_some(Width::Best(8));
        let (mut best, mut proven) = (None, false);
        for width in [Some(TRIAL), wider, Some(Width::All)].into_iter().flatten() {
            driver.width = width;
            match (self.grow(start, &mut driver), self.max_guesses) {
                (Ok(tree), _) if best_total.get().is_none_or(|best| tree.total() <= best) => {
                    best_total.set(Some(tree.total()));
                    (best, proven) = (Some(tree), width == Width::All);
                }
                (Err(Failure::NoGuess), Some(max_guesses)) if width == Width::All => {
                    return Err(BreakerError::TooFewGuesses { max_guesses });
                }
                (Err(Failure::Stopped), _) => break,
                _ => {}
            }
        }
        Ok(SearchResult {
            tree: best.map_or_else(|| self.fallback(start, secrets), Ok)?,
            proven,
            steps: driver.crew.steps,
        })
    }

    /// The best tree at the driver's width.
    fn grow(self, start: &Position, driver: &mut Driver) -> Result<Tree, Failure> {
        let table = driver.table;
        if self.max_guesses == Some(0) {
            return Err(Failure::NoGuess);
        }
        Tree::grow(start, &table.secrets, &mut |turns, secrets| {
            let played = turns[start.turns().len()..].iter();
            let depth = played.fold(Depth(self.max_guesses), |depth, _| depth.after_guess());
            if let Some(guess) = heuristic::perfect_guess(secrets).filter(|_| depth.allows(2)) {
                return Ok(guess);
            }
            let found = driver.best_guess(&table.rows(secrets), depth);
            let guess = found.or(Err(Failure::Stopped))?.ok_or(Failure::NoGuess)?;
            Ok(table.guesses[guess as usize])
        })
    }

    /// A one-step strategy's tree, for a search that was stopped before it had any.
    fn fallback(self, start: &Position, secrets: &[Code]) -> Result<Tree, BreakerError> {
        let criterion = match self.max_guesses {
            Some(_) => Criterion::LargestPart,
            None => Criterion::Entropy,
        };
        let heuristic = Heuristic::new(start.rules(), criterion)?;
        let tree = Tree::grow(start, secrets, &mut |_, secrets| {
            heuristic.choose(secrets, &mut { Budget::UNLIMITED })
        })?;
        let in_time = self
            .max_guesses
            .is_none_or(|most| tree.worst() <= most.into());
        in_time.then_some(tree).ok_or(OutOfBudget.into())
    }
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}

/// Why a pass of the search gave no tree.
enum Failure {
    Stopped,
    NoGuess,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SearchProgress {
    /// The steps of the budget that are spent.
    pub steps: u64,
    /// The total of the best tree so far, once there is one.
    pub best_total: Option<u64>,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SearchResult {
    /// The best strategy found.
    pub tree: Tree,
    /// Whether the search ran to its end, so that no strategy has a lower total.
    pub proven: bool,
    /// The steps of the budget that were spent.
    pub steps: u64,
}
