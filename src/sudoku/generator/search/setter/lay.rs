//! Laying pieces until a plot is solved.

use alloc::rc::Rc;

use super::Setter;
use super::plot::Plot;
use super::thin::{HARD, stuck_at};
use crate::budget::OutOfBudget;
use crate::rng::below;
use crate::sudoku::generator::clues::{GIVEN, Kind, Marks, Piece};
use crate::sudoku::generator::search::Stop;
use crate::sudoku::grid::{Cell, Clue};

/// So often may the first clues find no place.
const OPENING_MISSES: usize = 12;
/// The most clues that are taken up at a time.
const TAKEN_UP: usize = 5;
/// So often in a row may laying anew fail to help before a given is added: to a plot that has no
/// more than it must, and to one that has all that it may.
const PATIENCE: usize = 6;
const PATIENCE_AT_LIMIT: usize = 100;
/// With more of its doubt left than so many hundredths, a plot won't do without another given.
const NEARLY_SOLVED: usize = 45;

impl Setter<'_, '_> {
    /// A first clue of each kind, or all those of an Easy puzzle, and any pattern. Givens before
    /// them would leave the lines little freedom.
    pub(super) fn open(&mut self, plot: &mut Plot) -> Result<(), OutOfBudget> {
        let (mut kinds, mut marks, mut misses) = (self.kinds.clone(), self.settle(plot), 0);
        while !kinds.is_empty() && misses < OPENING_MISSES {
            let kind = kinds.remove(0);
            misses += usize::from(!self.add(plot, kind, &mut marks, 0)?);
            if plot.load(kind) == 0 || self.is_easy && self.has_room(plot, kind) {
                kinds.push(kind);
            }
        }
        if let Some(pattern) = self.drafter.plan.pattern {
            let geometry = self.base.geometry();
            let given = |&cell: &Cell| Clue::Given(cell, plot.solution[geometry.id(cell)].lowest());
            let places = pattern.cells().iter().map(|&cell| [cell].into()).collect();
            let clues = pattern.cells().iter().map(given).collect();
            let piece = Rc::new(Piece::new(
                &GIVEN,
                places,
                clues,
                &self.base,
                &mut self.known,
            ));
            plot.pieces.push(Rc::clone(&piece));
            self.pattern = Some(piece);
        }
        Ok(())
    }

    /// Adds pieces until the quick logic solves the plot. Where no clue helps, some are laid anew
    /// before it takes to a given.
    pub(super) fn lay(&mut self, plot: &mut Plot) -> Result<(), OutOfBudget> {
        let mut marks = self.fill_up(plot, self.fewest_givens)?;
        let mut idle = 0;
        while !marks.is_solved() {
            if idle >= self.patience(plot, &marks) {
                (marks, idle) = (self.fill_up(plot, plot.givens() + 1)?, 0);
                continue;
            }
            let count = 1 + below(&mut self.drafter.rng, TAKEN_UP);
            let mut changed = self.shaken(plot, count);
            let after = self.fill_up(&mut changed, plot.givens())?;
            let is_progress = 20 * after.doubt() < 19 * marks.doubt();
            idle = if is_progress { 0 } else { idle + 1 };
            if after.doubt() <= marks.doubt() {
                (*plot, marks) = (changed, after);
            }
        }
        Ok(())
    }

    /// Adds pieces where the tutor is stuck until it solves the plot, which proves that it has one
    /// solution. It gives up where that would take more than `most` givens.
    pub(super) fn help_tutor(&mut self, plot: &mut Plot, most: usize) -> Result<bool, Stop> {
        while let Some(stuck) = stuck_at(self.drafter, &plot.puzzle(&self.base)?, HARD)? {
            let marks = &mut Marks::from(&stuck);
            self.logic.load(plot.rules());
            if !self.add_clue(plot, marks)? {
                if plot.givens() >= most {
                    return Ok(false);
                }
                self.add(plot, &GIVEN, marks, 0)?;
            }
        }
        Ok(true)
    }

    /// What the quick logic makes of `plot`, whose rules it has from then on.
    pub(super) fn settle(&mut self, plot: &Plot) -> Marks {
        self.logic.load(plot.rules());
        let marks = self.logic.settled(Marks::open(&self.base));
        marks.expect("a plot has a solution")
    }

    fn patience(&self, plot: &Plot, marks: &Marks) -> usize {
        let is_far = 100 * marks.doubt() > NEARLY_SOLVED * Marks::open(&self.base).doubt();
        match plot.givens() {
            givens if givens == self.drafter.plan.most_givens => PATIENCE_AT_LIMIT,
            _ if self.is_easy || is_far => 0,
            givens => PATIENCE / (1 + 2 * givens.saturating_sub(self.fewest_givens)),
        }
    }

    /// Brings the plot up to so many `givens`, and then adds clues for as long as they help.
    fn fill_up(&mut self, plot: &mut Plot, givens: usize) -> Result<Marks, OutOfBudget> {
        let (mut marks, asked) = (self.settle(plot), self.drafter.plan.least_givens);
        while plot.givens() < if marks.is_solved() { asked } else { givens } {
            self.add(plot, &GIVEN, &mut marks, 0)?;
        }
        while !marks.is_solved() && self.add_clue(plot, &mut marks)? {}
        Ok(marks)
    }

    /// The kind that has used least of its share comes first.
    fn add_clue(&mut self, plot: &mut Plot, marks: &mut Marks) -> Result<bool, OutOfBudget> {
        let mut kinds = self.kinds.clone();
        kinds.retain(|kind| self.has_room(plot, kind));
        kinds.sort_by_key(|kind| 100 * plot.load(kind) / self.share(kind));
        for kind in kinds {
            if self.add(plot, kind, marks, 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn has_room(&self, plot: &Plot, kind: &Kind) -> bool {
        plot.load(kind) < self.share(kind)
    }

    /// Of what a kind may take alone, it gets 4/7 beside another, 4/10 beside two, and so on. An Easy
    /// puzzle leaves more room for its givens.
    fn share(&self, kind: &Kind) -> usize {
        let hundredths = kind.form.capacity(self.base.size().into()) * kind.share;
        let parts = (3 * self.kinds.len() + 1) * if self.is_easy { 160 } else { 100 };
        (4 * hundredths).div_ceil(parts)
    }
}
