//! The steps of a whole solution, each found when it is asked for.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::iter::FusedIterator;
use core::ops::ControlFlow;

use super::path::Path;
use super::pruning::prune;
use super::{Grade, HintError, Step};
use crate::budget::Budget;
use crate::meter::{Meter, Progress, reporting_to, unwatched};
use crate::sudoku::grid::Candidates;

/// The steps from a board to its solution. If the tutor's limits stop it short, the last item is
/// the error that says so.
#[derive(Clone, Debug)]
pub struct Explanation {
    path: Path,
    budget: Budget,
    spent: u64,
    has_ended: bool,
    pruned: Option<Pruned>,
}

/// A pruned explanation lags behind its path, which goes to its end at once.
#[derive(Clone, Debug)]
struct Pruned {
    board: Candidates,
    grade: Grade,
    waiting: VecDeque<Result<Step, HintError>>,
}

impl Explanation {
    pub(super) fn new(path: Path, budget: Budget, spent: u64) -> Self {
        Self {
            path,
            budget,
            spent,
            has_ended: false,
            pruned: None,
        }
    }

    /// Leaves out the steps that no digit needs, and tells no pattern twice: a direct step keeps its
    /// eliminations if a later step needs them. The first step then takes as long as all of them.
    ///
    /// ```
    /// use pencilmark::Grid;
    /// use pencilmark::sudoku::Tutor;
    ///
    /// let grid: Grid =
    ///     ".5.9.....6.8.2.9....1.4.28....7..3.9.......1.9..8...7......61.7..6.5...3..2....4.".parse()?;
    /// let steps = Tutor::new().explain(&grid)?;
    /// assert!(steps.clone().pruned().count() < steps.count());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn pruned(mut self) -> Self {
        self.pruned.get_or_insert_with(|| Pruned {
            board: self.path.candidates(),
            grade: self.path.grade(),
            waiting: VecDeque::new(),
        });
        self
    }

    /// The board after the steps so far.
    pub fn candidates(&self) -> Candidates {
        (self.pruned.as_ref()).map_or_else(|| self.path.candidates(), |it| it.board.clone())
    }

    /// The grade of the steps so far. After the last, it is what [`Tutor::rate`](super::Tutor::rate)
    /// gives, unless the steps were [pruned](Self::pruned).
    pub fn grade(&self) -> Grade {
        (self.pruned.as_ref()).map_or_else(|| self.path.grade(), |it| it.grade)
    }

    /// [`next`](Self::next), with a callback that is told the [`Progress`] of the whole explanation
    /// and may call it off. [`Tutor::explain_with_progress`](super::Tutor::explain_with_progress)
    /// has an example.
    pub fn next_with_progress(
        &mut self,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Option<Result<Step, HintError>> {
        if self.has_ended || self.path.grade().is_exact() {
            return self.next_waiting();
        }
        let report = reporting_to(watch);
        let meter = Path::meter(self.budget, &report).resumed_at(self.spent);
        let started = meter.report().map_err(HintError::from);
        if let Some(pruned) = &mut self.pruned {
            let mut steps = Vec::new();
            let end = started.and_then(|()| walk(&mut self.path, &meter, &mut steps));
            let needed = prune(steps, pruned.board.clone()).into_iter();
            pruned.waiting = needed.map(Ok).chain(end.err().map(Err)).collect();
            self.has_ended = true;
            return self.next_waiting();
        }
        let step = started.and_then(|()| self.path.explain_step(&meter));
        (self.spent, self.has_ended) = (meter.spent(), step.is_err());
        Some(step)
    }

    fn next_waiting(&mut self) -> Option<Result<Step, HintError>> {
        let Pruned {
            board,
            grade,
            waiting,
        } = self.pruned.as_mut()?;
        let next = waiting.pop_front()?;
        match &next {
            Ok(step) => {
                // It was found on this layout, so it fits.
                _ = step.apply(board);
                grade.record(step.technique, step.rating);
                *grade = grade.with_blanks(board.grid().blanks().count());
            }
            Err(_) => *grade = self.path.grade(),
        }
        Some(next)
    }
}

/// Gathers the `steps` to the end of `path`, or as far as it goes.
fn walk(path: &mut Path, meter: &Meter<'_>, steps: &mut Vec<Step>) -> Result<(), HintError> {
    while !path.grade().is_exact() {
        steps.push(path.explain_step_once(meter)?);
    }
    Ok(())
}

impl Iterator for Explanation {
    type Item = Result<Step, HintError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_with_progress(unwatched)
    }
}

impl FusedIterator for Explanation {}
