//! The clues and givens of a puzzle in the making.

use alloc::rc::Rc;
use alloc::vec::Vec;

use crate::sudoku::generator::GenerateError;
use crate::sudoku::generator::clues::{GIVEN, Kind, Marks, Piece, Room, Spread};
use crate::sudoku::grid::{Cell, Clue, Grid, Layout};
use crate::sudoku::logic::MediumRule;

/// Pieces, and a full grid that they are all true of.
#[derive(Clone)]
pub(super) struct Plot {
    pub pieces: Vec<Rc<Piece>>,
    pub solution: Marks,
}

impl Plot {
    pub fn of_kind(&self, kind: &Kind) -> impl Iterator<Item = &Rc<Piece>> + Clone {
        self.pieces.iter().filter(move |piece| piece.kind == kind)
    }

    /// How much of its share `kind` has taken.
    pub fn load(&self, kind: &Kind) -> usize {
        self.of_kind(kind).map(|piece| piece.load()).sum()
    }

    pub fn givens(&self) -> usize {
        self.load(&GIVEN)
    }

    /// In reading order.
    pub fn given_cells(&self) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.of_kind(&GIVEN).flat_map(|piece| piece.cells()));
        cells.sort_unstable();
        cells
    }

    /// The bulbs of `kind` that have only one line so far.
    pub fn lone_bulbs(&self, kind: &Kind) -> Vec<Cell> {
        let firsts = self
            .of_kind(kind)
            .flat_map(|piece| &piece.places)
            .map(|place| place[0]);
        let is_lone = |&bulb: &Cell| firsts.clone().filter(|&it| it == bulb).count() == 1;
        firsts
            .clone()
            .filter(|bulb| kind.has_bulb() && is_lone(bulb))
            .collect()
    }

    /// How many of its pieces look like `piece`, as white dots do but not black ones.
    pub fn alike(&self, piece: &Piece) -> usize {
        let look = |piece: &Piece| match piece.clues.first() {
            Some(Clue::Constraint(constraint)) => Some(constraint.kind()),
            _ => None,
        };
        (self
            .of_kind(piece.kind)
            .filter(|it| look(it) == look(piece)))
        .count()
    }

    /// How much harder the picture would be to read with `piece`: for what it hides, and as a given
    /// beside others.
    pub fn clutter(&self, piece: &Piece) -> usize {
        let clutter = |other: &Rc<Piece>| piece.hidden_by(other).max(other.hidden_by(piece));
        let beside = self
            .of_kind(&GIVEN)
            .filter(|it| *piece.kind == GIVEN && it.touches(piece));
        self.pieces.iter().map(clutter).max().unwrap_or(1) * (2 + beside.count())
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rc<MediumRule>> {
        self.pieces.iter().flat_map(|piece| &piece.rules)
    }

    pub fn without(&self, piece: &Rc<Piece>) -> Self {
        let mut rest = self.clone();
        rest.pieces.retain(|other| !Rc::ptr_eq(other, piece));
        rest
    }

    /// What its pieces leave of `room`.
    pub fn room_left(&self, room: &Room) -> Room {
        let mut room = room.clone();
        for piece in &self.pieces {
            (piece.places.iter()).for_each(|place| room.take(piece.kind.form, place));
        }
        room
    }

    /// The puzzle, which also has all that `base` has.
    pub fn puzzle(&self, base: &Layout) -> Result<Grid, GenerateError> {
        let (mut grid, mut cages, mut constraints) =
            (Grid::empty(base.clone()), Vec::new(), Vec::new());
        for clue in self.pieces.iter().flat_map(|piece| &piece.clues) {
            match clue {
                Clue::Given(cell, digit) => grid.write(*cell, digit.get()),
                Clue::Cage(cage) => cages.push(cage.clone()),
                Clue::Constraint(constraint) => constraints.push(constraint.clone()),
                Clue::Diagonals | Clue::Windows => {}
            }
        }
        let mut layout = base.clone();
        if !cages.is_empty() {
            layout = layout.with_cages(cages)?;
        }
        if !constraints.is_empty() {
            constraints.extend_from_slice(base.constraints());
            layout = layout.with_constraints(constraints)?;
        }
        Ok(grid.on(&layout))
    }

    /// The crowds that a piece of `kind` should keep out of: of givens for a given, and else of clues.
    pub fn spread_for(&self, kind: &Kind, size: u8) -> Spread {
        match *kind == GIVEN {
            true => Spread::of(self.of_kind(kind).flat_map(|piece| &piece.places), size),
            false => self.spread(size),
        }
    }

    /// How the clues that lie inside a grid of that size are spread over it.
    pub fn spread(&self, size: u8) -> Spread {
        let inside =
            (self.pieces.iter()).filter(|it| *it.kind != GIVEN && !it.kind.form.is_outside());
        Spread::of(inside.flat_map(|piece| &piece.places), size)
    }
}
