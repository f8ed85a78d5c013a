//! Adding the piece that helps most.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Setter;
use super::plot::Plot;
use super::thin::{HARD, stuck_at};
use crate::budget::OutOfBudget;
use crate::rng::below;
use crate::sudoku::bits::SmallSet;
use crate::sudoku::generator::Symmetry;
use crate::sudoku::generator::clues::{Completion, GIVEN, Kind, Marks, Piece, Proposer};
use crate::sudoku::grid::{Cell, Clue};

/// A piece, and what logic makes of it.
struct Offer {
    piece: Piece,
    marks: Marks,
    gain: usize,
}

impl Setter<'_, '_> {
    /// The first clues, which stand where they like since little is known yet, and the givens that
    /// are asked for.
    pub(super) fn open(&mut self, plot: &mut Plot) -> Result<(), OutOfBudget> {
        let (plan, mut marks) = (self.drafter.plan, self.settle(plot));
        let mut kinds = self.kinds.clone();
        while !kinds.is_empty() {
            let kind = kinds.remove(0);
            if self.add(plot, kind, &mut marks, 0)? && self.is_easy && self.has_room(plot, kind) {
                kinds.push(kind);
            }
        }
        if let Some(pattern) = plan.pattern {
            let geometry = self.base.geometry();
            let given = |&cell: &Cell| Clue::Given(cell, plot.solution[geometry.id(cell)].lowest());
            let places = pattern.cells().iter().map(|&cell| [cell].into()).collect();
            let clues = pattern.cells().iter().map(given).collect();
            let piece = Rc::new(Piece::new(&GIVEN, places, clues, &self.base));
            plot.pieces.push(Rc::clone(&piece));
            self.pattern = Some(piece);
        }
        Ok(())
    }

    /// Adds pieces until the quick logic solves the plot. Where no clue helps, some are laid anew
    /// before it takes to a given.
    pub(super) fn lay(&mut self, plot: &mut Plot) -> Result<(), OutOfBudget> {
        let mut marks = self.settle(plot);
        self.fill_up(plot, &mut marks, self.fewest_givens)?;
        let mut idle = 0;
        while !marks.is_solved() {
            if idle >= self.patience(plot, &marks) {
                marks = self.settle(plot);
                self.fill_up(plot, &mut marks, plot.givens() + 1)?;
                idle = 0;
                continue;
            }
            let count = 1 + below(&mut self.drafter.rng, knob!("SC", 3));
            let mut next = if below(&mut self.drafter.rng, 100) < knob!("REWIND", 0) {
                let mut next = plot.clone();
                let keep = next.pieces.len() * (50 + below(&mut self.drafter.rng, 40)) / 100;
                for piece in &plot.pieces[keep..] { if self.may_move(&next, piece) { next = next.without(piece); } }
                next
            } else { self.shaken(plot, knob!("SG", 1), count) };
            let mut after = self.settle(&next);
            self.fill_up(&mut next, &mut after, plot.givens())?;
            idle = if after.doubt() * 100 < marks.doubt() * knob!("PROG", 95) { 0 } else { idle + 1 };
            if after.doubt() <= marks.doubt() {
                (*plot, marks) = (next, after);
            }
        }
        Ok(())
    }

    /// How often in a row laying anew may fail to help.
    fn patience(&self, plot: &Plot, marks: &Marks) -> usize {
        match plot.givens() {
            _ if self.is_easy => 0,
            givens if givens >= self.drafter.plan.most_givens => 100,
            givens => (if marks.doubt() * 100 < Marks::open(&self.base).doubt() * knob!("NEAR", 25) { knob!("RN", 12) } else { knob!("ROUNDS", 2) }) * 10 / (10 + (givens.saturating_sub(self.fewest_givens)) * knob!("DECAY", 10)),
        }
    }

    /// Brings the plot up to so many `givens`, and adds clues for as long as they help.
    fn fill_up(&mut self, plot: &mut Plot, marks: &mut Marks, givens: usize) -> Result<(), OutOfBudget> {
        while plot.givens() < givens && (plot.givens() < self.drafter.plan.least_givens || !marks.is_solved()) {
            self.add(plot, &GIVEN, marks, 0)?;
        }
        while !marks.is_solved() && self.add_clue(plot, marks)? {}
        Ok(())
    }

    /// Adds pieces where the tutor is stuck until it solves the plot, which proves that it has one
    /// solution. Says whether that took no more than `most` givens.
    pub(super) fn help_tutor(&mut self, plot: &mut Plot, most: usize) -> Result<bool, OutOfBudget> {
        while let Some(stuck) = stuck_at(self.drafter, &plot.puzzle(&self.base), HARD)? {
            let marks = &mut Marks::from(&stuck);
            self.logic.load(plot.rules());
            if !self.add_clue(plot, marks)? {
                if plot.givens() >= most {
                    return Ok(false);
                }
                while !self.add(plot, &GIVEN, marks, 0)? {}
            }
        }
        Ok(true)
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

    /// What the quick logic makes of `plot`, whose rules it has from then on.
    pub(super) fn settle(&mut self, plot: &Plot) -> Marks {
        self.logic.load(plot.rules());
        let marks = self.logic.settled(Marks::open(&self.base));
        marks.expect("a plot has a solution")
    }

    fn has_room(&self, plot: &Plot, kind: &Kind) -> bool {
        plot.load(kind) < self.share(kind)
    }

    /// Several kinds share the grid, and an Easy puzzle leaves room for its givens.
    fn share(&self, kind: &Kind) -> usize {
        let alone = kind.form.capacity(self.base.size().into()) * knob!("SHARE", 100) * kind.share / 100;
        let parts = (3 * self.kinds.len() + 1) * if self.is_easy { 160 } else { 100 };
        (4 * alone).div_ceil(parts)
    }

    /// Adds the best of some pieces of `kind`, if one gains at least so much.
    fn add(&mut self, plot: &mut Plot, kind: &'static Kind, marks: &mut Marks, least_gain: usize) -> Result<bool, OutOfBudget> {
        let mut offers = self.offers(plot, kind, marks)?;
        offers.retain(|offer| offer.gain >= least_gain);
        let spread = plot.spread(self.base.size());
        offers.sort_by_cached_key(|Offer { piece, gain, .. }| {
            let crowding = spread.crowding(piece.cells()) as u64;
            Reverse((*gain as u64 + 1) * 1_000_000_000_000 / (piece.load() + knob!("BIAS", 4)) as u64 / crowding.pow(knob!("CROWD", 2) as u32))
        });
        let mut searches = knob!("SEARCHES", 2);
        for Offer { piece, marks: after, .. } in offers {
            let is_true = self.logic.holds(&piece.rules, &plot.solution);
            if !is_true && searches == 0 {
                continue;
            }
            self.logic.add(&piece.rules, marks);
            if !is_true {
                searches -= 1;
                let Some(solution) = self.solution_within(&after, &plot.solution)? else {
                    self.logic.take_back(&piece.rules);
                    continue;
                };
                plot.solution = solution;
            }
            plot.pieces.push(Rc::new(piece));
            *marks = after;
            return Ok(true);
        }
        Ok(false)
    }

    fn solution_within(&mut self, marks: &Marks, like: &Marks) -> Result<Option<Marks>, OutOfBudget> {
        let found = self.logic.complete(marks.clone(), like, knob!("DEAD", 15), &mut self.drafter.rng);
        self.pay(0)?;
        Ok(match found {
            Completion::Found(solution) => {
                self.vain_searches = 0;
                Some(solution)
            }
            Completion::Impossible => None,
            Completion::GivenUp => {
                self.vain_searches += 1;
                None
            }
        })
    }

    /// Some are true of the plot's solution, and the others would need another.
    fn offers(&mut self, plot: &Plot, kind: &'static Kind, marks: &Marks) -> Result<Vec<Offer>, OutOfBudget> {
        let (plan, room) = (self.drafter.plan, plot.room_left(&self.room));
        let targets = self.targets(plot, marks);
        let may_branch = plan.symmetry == Symmetry::None && knob!("FORK", 1) == 1;
        let bulbs = if may_branch { plot.lone_bulbs(kind) } else { Vec::new() };
        let mut proposer = Proposer {
            kind,
            layout: &self.base,
            symmetry: plan.symmetry,
            room: &room,
            targets: &targets,
            bulbs: &bulbs,
            rng: &mut self.drafter.rng,
        };
        let is_fixed = plan.source.has_fixed_solution() || self.vain_searches >= knob!("VAIN", 8);
        let free = if is_fixed { &plot.solution } else { marks };
        let wanted = if self.is_easy { 2 } else if *kind == GIVEN { knob!("GOFFERS", 8) } else { knob!("OFFERS", 12) };
        let (doubt, mut offers, mut tries) = (marks.doubt(), Vec::new(), 0);
        for (digits, wanted) in [(&plot.solution, if *kind == GIVEN || self.is_easy { wanted } else { knob!("TRUE", 3) }), (free, wanted)] {
            let (mut gainful, mut weighed) = (0, 0);
            for _ in 0..wanted * knob!("TRIES", 20) {
                tries += 1;
                let Some(piece) = proposer.propose(digits) else { continue };
                let after = self.logic.add(&piece.rules, marks);
                self.logic.take_back(&piece.rules);
                weighed += 1;
                tries += 10;
                if let Some(marks) = after {
                    let gain = doubt - marks.doubt();
                    gainful += usize::from(gain > 0);
                    offers.push(Offer { piece, marks, gain });
                }
                if gainful == wanted || weighed == 3 * wanted {
                    break;
                }
            }
        }
        self.pay(tries)?;
        Ok(offers)
    }

    /// The cells that are still open, or if none is, those that are not given.
    fn targets(&self, plot: &Plot, marks: &Marks) -> Vec<Cell> {
        let is_open = |&cell: &Cell| marks[self.base.geometry().id(cell)].has_several();
        let mut cells = Vec::from_iter(self.base.cell_list().iter().copied().filter(is_open));
        if cells.is_empty() {
            let givens = plot.given_cells();
            cells.extend(self.base.cells().filter(|it| givens.binary_search(it).is_err()));
        }
        cells
    }
}
