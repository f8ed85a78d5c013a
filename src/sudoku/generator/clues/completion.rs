//! Filling a grid under constraints, by a search that is the generator's own.
//!
//! The solver can't be asked for *some* solution, or to give up early, without seeds coming to depend
//! on its engines. This search guesses where marks are fewest and it has failed most.

use alloc::vec::Vec;

use rand::Rng;

use super::marks::Marks;
use super::quick_logic::QuickLogic;
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::rng::{SeededRng, below, seeded};
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{CellId, Grid, Layout};

/// The dead ends that the first try at an empty grid may meet. Each further try gets a quarter more,
/// up to a limit that keeps the reports of progress coming.
const FIRST_PATIENCE: usize = 30;
const MOST_PATIENCE: usize = 2_000;

pub enum Completion {
    Found(Marks),
    Impossible,
    GivenUp,
}

impl QuickLogic {
    /// A solution within `marks`. It keeps the digits of `like` where it can, and
    /// gives up after so many dead ends.
    pub fn complete(
        &mut self,
        marks: Marks,
        like: &Marks,
        patience: usize,
        rng: &mut SeededRng,
    ) -> Completion {
        self.room.is_thorough = true;
        let completion = self.guess(marks, like, patience, rng);
        self.room.is_thorough = false;
        completion
    }

    fn guess(
        &mut self,
        marks: Marks,
        like: &Marks,
        mut patience: usize,
        rng: &mut SeededRng,
    ) -> Completion {
        let (mut marks, mut guesses) = (self.settled(marks), Vec::new());
        loop {
            marks = if let Some(marks) = marks {
                let Some(cell) = self.tightest(&marks) else {
                    return Completion::Found(marks);
                };
                let liked = Some(marks[cell] & like[cell]).filter(|it| !it.is_empty());
                let options = liked.unwrap_or(marks[cell]);
                let digit = options.iter().nth(below(rng, options.len()));
                let digit = digit.unwrap_or(options.lowest());
                guesses.push((cell, marks[cell] - digit, marks.clone()));
                self.assuming(cell, digit.into(), marks)
            } else {
                let Some((cell, others, before)) = guesses.pop() else {
                    return Completion::Impossible;
                };
                let Some(left) = patience.checked_sub(1) else {
                    return Completion::GivenUp;
                };
                patience = left;
                self.assuming(cell, others, before)
            };
        }
    }

    /// The open cell with the fewest marks for its failures.
    fn tightest(&self, marks: &Marks) -> Option<CellId> {
        /// A cell's failures count for little until they are about this many.
        const SETTLING: usize = 4;
        let open = self
            .layout
            .geometry()
            .cells()
            .filter(|&cell| marks[cell].has_several());
        let weighed = open.map(|cell| {
            (
                cell,
                marks[cell].len(),
                SETTLING + self.failures[cell.index()],
            )
        });
        let tighter = |one: (CellId, usize, usize), other: (CellId, usize, usize)| {
            if other.1 * one.2 < one.1 * other.2 {
                other
            } else {
                one
            }
        };
        Some(weighed.reduce(tighter)?.0)
    }
}

/// A random solution of the empty grid of `layout`, in so many `tries`. `None` if they find none, or
/// show that there is none.
pub fn random_grid(
    layout: &Layout,
    tries: usize,
    rng: &mut dyn Rng,
    steps: &Meter<'_>,
) -> Result<Option<Grid>, OutOfBudget> {
    let (mut logic, rng) = (QuickLogic::new(layout), &mut seeded(rng.next_u64()));
    let (marks, mut patience) = (Marks::open(layout), FIRST_PATIENCE);
    for _ in 0..tries {
        let completion = logic.complete(marks.clone(), &marks, patience, rng);
        steps.spend(logic.take_steps())?;
        match completion {
            Completion::Found(marks) => return Ok(Some(marks.solution(layout))),
            Completion::Impossible => break,
            Completion::GivenUp => patience = MOST_PATIENCE.min(patience + patience / 4),
        }
    }
    Ok(None)
}
