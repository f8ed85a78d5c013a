//! Choosing the piece that helps most.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Setter;
use super::plot::Plot;
use crate::budget::OutOfBudget;
use crate::sudoku::bits::SmallSet;
use crate::sudoku::generator::Symmetry;
use crate::sudoku::generator::clues::{Completion, Kind, Marks, Piece, Proposer, Spread};
use crate::sudoku::grid::Cell;

// How many helpful offers are sought: among those that are true of the plot's solution, and among all.
const TRUE_OFFERS: usize = 3;
const FREE_OFFERS: usize = 20;
/// The strongest clues would do all of an Easy puzzle's work at its start.
const EASY_OFFERS: usize = 2;
// For each of those, so many proposals are tried, and so many weighed.
const TRIES: usize = 16;
const WEIGHINGS: usize = 3;
/// What weighing one costs beside the logic, in steps.
const WEIGHING_PRICE: usize = 10;

/// For one piece, a new solution is sought so often, each time up to so many dead ends.
const SEARCHES: usize = 2;
const DEAD_ENDS: usize = 15;
/// After so many of those have been given up in a row, the plot keeps its solution.
const VAIN_SEARCHES: usize = 8;

/// A piece, and what the quick logic makes of it.
struct Offer {
    piece: Piece,
    marks: Marks,
    /// The doubt that it takes away.
    gain: usize,
}

impl Offer {
    /// Its gain for the room that it takes, and less where it would spoil the picture. One long
    /// line counts for more than two short ones.
    fn worth(&self, plot: &Plot, spread: &Spread) -> u64 {
        let (piece, crowding) = (&self.piece, spread.crowding(self.piece.cells()));
        let costs = [
            piece.load() + 4,
            crowding,
            crowding,
            plot.alike(piece) + 3,
            plot.clutter(piece),
        ];
        (costs.into_iter()).fold((self.gain as u64 + 1) << 40, |worth, cost| {
            worth / cost as u64
        })
    }
}

impl Setter<'_, '_> {
    /// Adds the best of some pieces of `kind` that gain at least so much on `marks`, and brings those
    /// up to date. Says whether there was one.
    pub(super) fn add(
        &mut self,
        plot: &mut Plot,
        kind: &'static Kind,
        marks: &mut Marks,
        least_gain: usize,
    ) -> Result<bool, OutOfBudget> {
        let (mut offers, spread) = (
            self.offers(plot, kind, marks)?,
            plot.spread_for(kind, self.base.size()),
        );
        offers.retain(|offer| offer.gain >= least_gain);
        offers.sort_by_cached_key(|offer| Reverse(offer.worth(plot, &spread)));
        let mut searches = 0;
        for Offer {
            piece,
            marks: after,
            ..
        } in offers
        {
            let is_true = self.logic.holds(&piece.rules, &plot.solution);
            searches += usize::from(!is_true);
            if !is_true && searches > SEARCHES {
                continue;
            }
            self.logic.push_all(&piece.rules);
            if is_true || self.solve_anew(plot, &after)? {
                plot.pieces.push(Rc::new(piece));
                *marks = after;
                return Ok(true);
            }
            self.logic.take_back(&piece.rules);
        }
        Ok(false)
    }

    /// Gives `plot` a solution within `marks`, if one is soon found.
    fn solve_anew(&mut self, plot: &mut Plot, marks: &Marks) -> Result<bool, OutOfBudget> {
        let found = (self.logic).complete(
            marks.clone(),
            &plot.solution,
            DEAD_ENDS,
            &mut self.drafter.rng,
        );
        self.pay(0)?;
        match found {
            Completion::Found(solution) => {
                (plot.solution, self.vain_searches) = (solution, 0);
                return Ok(true);
            }
            Completion::Impossible => {}
            Completion::GivenUp => self.vain_searches += 1,
        }
        Ok(false)
    }

    fn offers(
        &mut self,
        plot: &Plot,
        kind: &'static Kind,
        marks: &Marks,
    ) -> Result<Vec<Offer>, OutOfBudget> {
        let plan = self.drafter.plan;
        let is_fixed = plan.source.has_fixed_solution() || self.vain_searches >= VAIN_SEARCHES;
        let free = if is_fixed { &plot.solution } else { marks };
        let counts = if self.is_easy {
            [EASY_OFFERS; 2]
        } else {
            [TRUE_OFFERS, FREE_OFFERS]
        };
        let bulbs = match plan.symmetry {
            Symmetry::None => plot.lone_bulbs(kind),
            _ => Vec::new(),
        };
        let mut proposer = Proposer {
            kind,
            layout: &self.base,
            symmetry: plan.symmetry,
            room: &plot.room_left(&self.room),
            targets: &self.targets(plot, marks),
            bulbs: &bulbs,
            known: &mut self.known,
            rng: &mut self.drafter.rng,
        };
        let (doubt, mut offers, mut price) = (marks.doubt(), Vec::new(), 0);
        for (digits, wanted) in [&plot.solution, free].into_iter().zip(counts) {
            let (mut tried, mut weighed, mut helpful) = (0, 0, 0);
            while tried < TRIES * wanted && weighed < WEIGHINGS * wanted && helpful < wanted {
                tried += 1;
                let Some(piece) = proposer.propose(digits) else {
                    continue;
                };
                weighed += 1;
                if let Some(marks) = self.logic.trying(&piece.rules, marks) {
                    let gain = doubt - marks.doubt();
                    helpful += usize::from(gain > 0);
                    offers.push(Offer { piece, marks, gain });
                }
            }
            price += tried + WEIGHING_PRICE * weighed;
        }
        self.pay(price)?;
        Ok(offers)
    }

    /// The cells that are still open, or if none is, those that are not given.
    fn targets(&self, plot: &Plot, marks: &Marks) -> Vec<Cell> {
        let is_open = |&cell: &Cell| marks[self.base.geometry().id(cell)].has_several();
        let mut cells = Vec::from_iter(self.base.cell_list().iter().copied().filter(is_open));
        if cells.is_empty() {
            let givens = plot.given_cells();
            cells.extend(
                self.base
                    .cells()
                    .filter(|it| givens.binary_search(it).is_err()),
            );
        }
        cells
    }
}
