//! Digging classic puzzles: one at a time, or one in each lane of a vector.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::backtracker::{Backtracker, PATIENCE};
use super::digger::Digger;
use super::lanes::{Feed, search_all};
use super::packed::Packed;
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::sudoku::grid::{AsBoard, Cell, Grid};
use crate::sudoku::solver::tally::Engine;
use crate::vector::Cpu;

/// [`Solver::dig`](crate::Solver::dig) for a classic puzzle.
pub(crate) fn dig(
    cpu: Cpu,
    puzzle: &mut Grid,
    groups: &[&[Cell]],
    meter: &Meter<'_>,
) -> Result<(), OutOfBudget> {
    let mut search = Backtracker::new(cpu);
    search.start(puzzle.board());
    let Some(solution) = search.next(meter)? else {
        return Ok(());
    };
    let mut digger = Digger::new(puzzle, &solution, groups);
    while let Some(question) = digger.next_question() {
        search.start_from(question);
        if search.advance(meter)? {
            digger.put_back();
        }
    }
    *puzzle = digger.puzzle();
    Ok(())
}

/// The same for as many full grids as a vector has lanes, each with its groups. A puzzle is `None`
/// if it took more guesses than a lane may, and must be dug alone.
pub(crate) fn dig_together(cpu: Cpu, grids: &[(Grid, Vec<&[Cell]>)]) -> Vec<Option<Grid>> {
    let diggers = grids
        .iter()
        .map(|(grid, groups)| Some(Digger::new(grid, grid, groups)));
    let mut diggers = Diggers(diggers.collect());
    search_all(cpu, &mut diggers, PATIENCE);
    diggers
        .0
        .iter()
        .map(|it| it.as_ref().map(Digger::puzzle))
        .collect()
}

/// One for each lane.
struct Diggers<'a>(Vec<Option<Digger<'a>>>);

impl Feed for Diggers<'_> {
    #[inline(always)]
    fn next(&mut self, lane: usize) -> Option<Packed> {
        self.0.get_mut(lane)?.as_mut()?.next_question()
    }

    #[inline(always)]
    fn solved(&mut self, lane: usize, _: &Packed) -> ControlFlow<()> {
        self.0[lane].iter_mut().for_each(Digger::put_back);
        ControlFlow::Break(())
    }

    #[inline(always)]
    fn gave_up(&mut self, lane: usize) {
        self.0[lane] = None;
    }
}
