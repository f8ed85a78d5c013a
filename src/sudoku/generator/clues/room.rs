//! Which parts of the picture are taken, so that clues neither cross nor crowd each other.
//!
//! A *spot* is the middle of a cell, of an edge or of a cell of the margin, or a corner. Two
//! diagonal steps that cross want the same corner, and so do two little killer arrows.
//!
//! ```text
//!   m   m   m      m: margin
//!     + e + e      +: corner
//!   m e c e c      e: edge
//!     + e + e      c: cell
//! ```

use alloc::vec;
use alloc::vec::Vec;

use super::form::{Form, direction_of};
use crate::sudoku::grid::{Cell, ClueShape, Direction, Layout};

/// A sign is not put by a cell that has so many of its edges taken.
const CROWDED_EDGES: usize = 2;

/// Half cells down and to the right, from the middle of the margin's top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Spot([u8; 2]);

impl Spot {
    fn of(cell: Cell) -> Self {
        Self::between(cell, cell)
    }

    fn between(one: Cell, other: Cell) -> Self {
        Self([
            one.row() + other.row() + 2,
            one.column() + other.column() + 2,
        ])
    }

    fn moved(self, direction: Direction, halves: i8) -> Self {
        let step = direction.step();
        Self([0, 1].map(|axis| self.0[axis].wrapping_add_signed(step[axis] * halves)))
    }

    /// The four spots that are so many half cells up, down, left and right.
    fn around(self, halves: i8) -> [Self; 4] {
        use Direction::*;
        [Up, Down, Left, Right].map(|side| self.moved(side, halves))
    }
}

#[derive(Clone)]
pub struct Room {
    /// For each row of spots, a bit for each that is taken.
    taken: Vec<u64>,
}

impl Room {
    /// What the clues of `layout` leave free.
    pub fn beside(layout: &Layout) -> Self {
        let taken = vec![0; 2 * usize::from(layout.size()) + 3];
        let mut room = Self { taken };
        for shape in layout.constraints().iter().flat_map(|it| it.draw(layout)) {
            room.take_shape(&shape);
        }
        room
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        !self.has(Spot::of(cell))
    }

    /// Whether a line may go on from one cell to the next. A diagonal step keeps clear of those
    /// beside it, which would be much nearer than straight ones are.
    pub fn allows_step(&self, from: Cell, to: Cell) -> bool {
        let (middle, is_diagonal) = (
            Spot::between(from, to),
            from.row() != to.row() && from.column() != to.column(),
        );
        let hugs = || middle.around(2).into_iter().any(|corner| self.has(corner));
        self.is_free(to) && !self.has(middle) && !(is_diagonal && hugs())
    }

    pub fn allows(&self, form: Form, place: &[Cell]) -> bool {
        let is_crowded = |&cell: &Cell| {
            let edges = Spot::of(cell).around(1).into_iter();
            edges.filter(|&edge| self.has(edge)).count() >= CROWDED_EDGES
        };
        let mut is_free = match form {
            Form::Edge => !place.iter().any(is_crowded),
            Form::Line { .. } => place.windows(2).all(|it| self.allows_step(it[0], it[1])),
            _ => true,
        };
        each_spot(form, place, |spot| is_free &= !self.has(spot));
        is_free
    }

    pub fn take(&mut self, form: Form, place: &[Cell]) {
        each_spot(form, place, |spot| self.insert(spot));
    }

    fn take_shape(&mut self, shape: &ClueShape) {
        match *shape {
            ClueShape::Line(ref line) => line_spots(&line.cells, |spot| self.insert(spot)),
            ClueShape::Area(ref cells) | ClueShape::Outline { ref cells, .. } => {
                self.take(Form::Patch, cells);
            }
            ClueShape::Tint(cell, _)
            | ClueShape::Disc(cell)
            | ClueShape::Square(cell)
            | ClueShape::Label(cell, _)
            | ClueShape::Digits(cell, _) => self.insert(Spot::of(cell)),
            ClueShape::Pointer {
                cell, neighbour, ..
            } => self.insert(Spot::between(cell, neighbour)),
            ClueShape::Sign(cells, _) => self.take(Form::Edge, &cells),
            ClueShape::Corner(cell, _) => {
                corner_spots(Spot::of(cell).moved(Direction::UpLeft, 1), |it| {
                    self.insert(it)
                });
            }
            ClueShape::Outside {
                first, direction, ..
            } => {
                margin_spots(first, direction, |spot| self.insert(spot));
            }
            ClueShape::Diagonal(_) => {}
        }
    }

    fn has(&self, Spot([down, right]): Spot) -> bool {
        self.taken[usize::from(down)] >> right & 1 != 0
    }

    fn insert(&mut self, Spot([down, right]): Spot) {
        self.taken[usize::from(down)] |= 1 << right;
    }
}

fn each_spot(form: Form, place: &[Cell], mut visit: impl FnMut(Spot)) {
    match form {
        Form::Digit => {}
        Form::Cell | Form::Patch => place.iter().copied().map(Spot::of).for_each(visit),
        Form::Edge => visit(Spot::between(place[0], place[1])),
        Form::Corner => corner_spots(Spot::between(place[0], place[3]), visit),
        Form::Line { .. } => line_spots(place, visit),
        Form::House | Form::Side | Form::Diagonal => {
            margin_spots(place[0], direction_of(place), visit)
        }
    }
}

fn line_spots(cells: &[Cell], visit: impl FnMut(Spot)) {
    let steps = cells.windows(2).map(|it| Spot::between(it[0], it[1]));
    (cells.iter().copied().map(Spot::of).chain(steps)).for_each(visit);
}

/// With the edges that meet there, so that no two circles stand side by side.
fn corner_spots(corner: Spot, visit: impl FnMut(Spot)) {
    corner.around(1).into_iter().chain([corner]).for_each(visit);
}

/// The number, and where it looks into the grid.
fn margin_spots(first: Cell, direction: Direction, visit: impl FnMut(Spot)) {
    let spots = [-2, -1].map(|halves| Spot::of(first).moved(direction, halves));
    spots.into_iter().for_each(visit);
}
