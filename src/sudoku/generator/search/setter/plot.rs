//! The clues and givens of a puzzle in the making.

use alloc::rc::Rc;
use alloc::vec::Vec;

use crate::sudoku::generator::clues::{GIVEN, Kind, Marks, Piece, Room};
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
    pub fn puzzle(&self, base: &Layout) -> Grid {
        let (mut grid, mut cages, mut constraints) = (Grid::empty(base.clone()), Vec::new(), Vec::new());
        for clue in self.pieces.iter().flat_map(|piece| &piece.clues) {
            match clue {
                Clue::Given(cell, digit) => grid.write(*cell, digit.get()),
                Clue::Cage(cage) => cages.push(cage.clone()),
                Clue::Constraint(constraint) => constraints.push(constraint.clone()),
                Clue::Diagonals | Clue::Windows => {}
            }
        }
        let mut layout = Ok(base.clone());
        if !cages.is_empty() {
            layout = base.with_cages(cages);
        }
        if !constraints.is_empty() {
            constraints.extend_from_slice(base.constraints());
            layout = layout.and_then(|it| it.with_constraints(constraints));
        }
        grid.on(&layout.expect("clues that are read off a solution are valid"))
    }

    /// Whether each quarter of the grid has a fair part of the clues that lie inside it.
    pub fn is_spread(&self, size: u8) -> bool {
        /// With fewer clues than this, some quarter may well be empty.
        const FEW: usize = 5;
        let inside = (self.pieces.iter()).filter(|it| *it.kind != GIVEN && !it.kind.form.is_outside());
        let cells = Vec::from_iter(inside.clone().flat_map(|piece| piece.cells()));
        let halves = [0..size / 2, size.div_ceil(2)..size];
        let is_fair = |rows: &core::ops::Range<u8>, columns: &core::ops::Range<u8>| {
            let within = |it: &&Cell| rows.contains(&it.row()) && columns.contains(&it.column());
            // Half of what its area would give it.
            2 * cells.iter().filter(within).count() * usize::from(size).pow(2) >= cells.len() * rows.len() * columns.len()
        };
        inside.map(|piece| piece.places.len()).sum::<usize>() < FEW
            || halves.iter().all(|rows| halves.iter().all(|columns| is_fair(rows, columns)))
    }
}
