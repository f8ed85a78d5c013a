//! Proposing clues, one with its mirror images at a time.
//!
//! A clue is read off digits that are drawn from pencil marks. If those are a solution's, the clue is
//! true of it. If they are what logic has left open, it is true of a grid that may or may not exist,
//! and the search can look for one. That is how long lines, and symmetric ones, come about.

use alloc::vec::Vec;

use rand::Rng;

use super::form::{Form, line_length};
use super::kind::{Kind, Run};
use super::line::NextCells;
use super::marks::Marks;
use super::piece::{KnownRules, Piece};
use super::room::Room;
use crate::rng::{Dice, SeededRng, below};
use crate::sudoku::generator::Symmetry;
use crate::sudoku::grid::{Cell, Digit, Layout};

/// How often digits are drawn for a mirror image before the whole piece is given up.
const DRAWS_PER_IMAGE: usize = 4;

pub struct Proposer<'a> {
    pub kind: &'static Kind,
    pub layout: &'a Layout,
    pub symmetry: Symmetry,
    pub room: &'a Room,
    /// The cells of which a piece is to have one at least.
    pub targets: &'a [Cell],
    /// Where a line may branch off.
    pub bulbs: &'a [Cell],
    pub known: &'a mut KnownRules,
    pub rng: &'a mut SeededRng,
}

impl<'a> Proposer<'a> {
    /// One try at a piece that some digits out of `marks` would make true.
    pub fn propose(&mut self, marks: &Marks) -> Option<Piece> {
        let form = self.kind.form;
        let target = *self.targets.get(below(self.rng, self.targets.len()))?;
        let first = match form {
            Form::Line {
                shortest, longest, ..
            } => {
                let length = line_length(shortest, longest, self.layout.size(), self.rng);
                self.line_near(target, length, marks)?
            }
            _ => {
                let place = form.place_at(target, self.layout, &mut Dice(self.rng.next_u64()));
                self.read(&place.filter(|it| self.room.allows(form, it))?, marks)?
            }
        };
        let images = form.images(&first.cells, self.symmetry, self.layout.size());
        if !images.is_empty() && !self.has_room(&first.cells, &images) {
            return None;
        }
        let mut runs = Vec::from([first]);
        for image in images {
            runs.push(self.read_image(image, marks)?);
        }
        let clues = runs.iter().map(self.kind.clue).collect();
        let places = runs.into_iter().map(|run| run.cells).collect();
        Some(Piece::new(
            self.kind,
            places,
            clues,
            self.layout,
            self.known,
        ))
    }

    fn has_room(&self, first: &[Cell], images: &[Vec<Cell>]) -> bool {
        let (mut room, form) = (self.room.clone(), self.kind.form);
        room.take(form, first);
        images.iter().all(|image| {
            let is_free = room.allows(form, image);
            room.take(form, image);
            is_free
        })
    }

    /// A line that starts at `target` or near it, and passes through some target.
    fn line_near(&mut self, target: Cell, length: usize, marks: &Marks) -> Option<Run<'a>> {
        let mut dice = Dice(self.rng.next_u64());
        let reach = dice.roll(length);
        let offset = [(); 2].map(|()| dice.roll(2 * reach + 1) as i8 - reach as i8);
        let may_start = |cell: &Cell| self.room.is_free(*cell) || self.bulbs.contains(cell);
        let mut last = self.layout.moved(target, offset).filter(may_start)?;
        let mut run = self.empty_run(length);
        self.extend(&mut run, last, marks)?;
        while run.cells.len() < length {
            let mut cells = NextCells::of(&run.cells, length, self.layout);
            let mut dice = Dice(self.rng.next_u64());
            last = loop {
                let next = cells.draw(&mut dice)?;
                if self.room.allows_step(last, next) && self.extend(&mut run, next, marks).is_some()
                {
                    break next;
                }
            };
        }
        let is_target = |cell| self.targets.binary_search(cell).is_ok();
        run.cells.iter().any(is_target).then_some(run)
    }

    /// The image of a line may run either way.
    fn read_image(&mut self, mut place: Vec<Cell>, marks: &Marks) -> Option<Run<'a>> {
        let draw = |it: &mut Self, place: &[Cell]| {
            (0..DRAWS_PER_IMAGE).find_map(|_| it.read(place, marks))
        };
        draw(self, &place).or_else(|| {
            place.reverse();
            matches!(self.kind.form, Form::Line { .. }).then(|| draw(self, &place))?
        })
    }

    fn read(&mut self, place: &[Cell], marks: &Marks) -> Option<Run<'a>> {
        let mut run = self.empty_run(place.len());
        for &cell in place {
            self.extend(&mut run, cell, marks)?;
        }
        Some(run)
    }

    fn empty_run(&self, length: usize) -> Run<'a> {
        Run {
            layout: self.layout,
            cells: Vec::with_capacity(length),
            digits: Vec::with_capacity(length),
            length,
        }
    }

    /// Adds `cell` to `run`, with a random one of its marks that fits. `None` if none does.
    fn extend(&mut self, run: &mut Run<'_>, cell: Cell, marks: &Marks) -> Option<()> {
        let geometry = self.layout.geometry();
        let mut options = marks[geometry.id(cell)];
        for (&other, &digit) in run.cells.iter().zip(&run.digits) {
            if geometry.sees(geometry.id(cell), geometry.id(other)) {
                options -= Digit::new(digit)?;
            }
        }
        run.cells.push(cell);
        let mut dice = Dice(self.rng.next_u64());
        while let Some(digit) = options.iter().nth(dice.roll(options.len())) {
            run.digits.push(digit.get());
            if (self.kind.fits)(run) {
                return Some(());
            }
            run.digits.pop();
            options -= digit;
        }
        run.cells.pop();
        None
    }
}
