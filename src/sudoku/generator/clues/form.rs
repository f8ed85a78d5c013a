//! The shapes of clues. A *place* is the cells that one clue lies on or looks at, in order.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::successors;

use crate::rng::{Dice, SeededRng, below};
use crate::sudoku::generator::Symmetry;
use crate::sudoku::grid::{Cell, Direction, Layout};

const LARGEST_PATCH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A digit in a cell, which may lie on any other clue.
    Digit,
    /// A mark that fills a cell.
    Cell,
    /// Between two side neighbours.
    Edge,
    /// Where four cells meet.
    Corner,
    /// A few cells that hang together by their sides.
    Patch,
    /// Through so many cells, on 9x9. One that starts in a bulb may share it with another.
    Line {
        shortest: usize,
        longest: usize,
        has_bulb: bool,
    },
    /// Left of a row, or above a column.
    House,
    /// At either end of a row or a column.
    Side,
    /// At either end of a diagonal.
    Diagonal,
}

impl Form {
    /// How much of it a grid of that size can hold, in the units of [`load`](Self::load).
    pub fn capacity(self, size: usize) -> usize {
        match self {
            Self::Digit | Self::Cell | Self::Patch | Self::Line { .. } => size * size,
            Self::Edge => 2 * size * (size - 1),
            Self::Corner => (size - 1) * (size - 1),
            Self::House => 2 * size,
            Self::Side | Self::Diagonal => 4 * size,
        }
    }

    pub fn load(self, place: &[Cell]) -> usize {
        match self {
            Self::Patch | Self::Line { .. } => place.len(),
            _ => 1,
        }
    }

    pub fn is_outside(self) -> bool {
        matches!(self, Self::House | Self::Side | Self::Diagonal)
    }

    /// A random place that has `cell`. A line gets none, since its digits decide its way.
    pub fn place_at(self, cell: Cell, layout: &Layout, dice: &mut Dice) -> Option<Vec<Cell>> {
        use Direction::*;
        let mut one_of = |directions: &[Direction]| directions[dice.roll(directions.len())];
        let mut place = match self {
            Self::Line { .. } => return None,
            Self::Digit | Self::Cell => vec![cell],
            Self::Edge => vec![
                cell,
                layout.moved(cell, one_of(&[Up, Down, Left, Right]).step())?,
            ],
            Self::Corner => {
                let far =
                    layout.moved(cell, one_of(&[UpLeft, UpRight, DownLeft, DownRight]).step())?;
                let others =
                    [(cell, far), (far, cell)].map(|(a, b)| Cell::new(a.row(), b.column()));
                [[cell, far], others].concat()
            }
            Self::Patch => patch(cell, layout, dice)?,
            Self::House => ray(cell, one_of(&[Down, Right]), layout)?,
            Self::Side => ray(cell, one_of(&[Up, Down, Left, Right]), layout)?,
            Self::Diagonal => ray(
                cell,
                one_of(&[UpLeft, UpRight, DownLeft, DownRight]),
                layout,
            )?,
        };
        self.put_in_order(&mut place);
        Some(place)
    }

    /// The other places that `symmetry` takes `place` to.
    pub fn images(self, place: &[Cell], symmetry: Symmetry, size: u8) -> Vec<Vec<Cell>> {
        let mut images = Vec::<Vec<Cell>>::new();
        if symmetry == Symmetry::None {
            return images;
        }
        let of_cells = Vec::from_iter(place.iter().map(|&cell| symmetry.images(cell, size)));
        for turn in 1..of_cells[0].len() {
            let mut image = Vec::from_iter(of_cells.iter().map(|cells| cells[turn]));
            self.put_in_order(&mut image);
            // Only a row or a column says something else from its other end.
            let is_same =
                |it: &[Cell]| it == image || self != Self::Side && it.iter().rev().eq(&image);
            if !is_same(place) && !images.iter().any(|it| is_same(it)) {
                images.push(image);
            }
        }
        images
    }

    fn put_in_order(self, place: &mut [Cell]) {
        if !matches!(self, Self::Line { .. } | Self::Side | Self::Diagonal) {
            place.sort_unstable();
        }
    }
}

/// A random length for a line that is `shortest` to `longest` cells long on 9x9.
pub fn line_length(shortest: usize, longest: usize, size: u8, rng: &mut SeededRng) -> usize {
    let scaled = |length: usize, size: u8| ((length * usize::from(size) + 4) / 9).max(3);
    let (shortest, longest) = (scaled(shortest, size.min(9)), scaled(longest, size.min(12)));
    shortest + below(rng, longest - shortest + 1)
}

/// The way from the first cell of `place` to the second.
pub fn direction_of(place: &[Cell]) -> Direction {
    let step = step_between(place[0], place[1]);
    let direction = Direction::ALL.into_iter().find(|it| it.step() == step);
    direction.expect("the cells of a place are neighbours")
}

/// So many rows down and columns to the right.
pub fn step_between(from: Cell, to: Cell) -> [i8; 2] {
    [
        to.row() as i8 - from.row() as i8,
        to.column() as i8 - from.column() as i8,
    ]
}

pub fn touches(one: Cell, other: Cell) -> bool {
    step_between(one, other).iter().all(|it| it.abs() <= 1)
}

/// From edge to edge through `cell`, unless that is just a corner of the grid.
fn ray(cell: Cell, direction: Direction, layout: &Layout) -> Option<Vec<Cell>> {
    let back = direction.step().map(|it| -it);
    let first = successors(Some(cell), |&cell| layout.moved(cell, back)).last()?;
    Some(direction.cells_within(first, layout.size())).filter(|cells| cells.len() > 1)
}

fn patch(cell: Cell, layout: &Layout, dice: &mut Dice) -> Option<Vec<Cell>> {
    let (mut cells, count) = (vec![cell], 2 + dice.roll(LARGEST_PATCH - 1));
    while cells.len() < count.min(usize::from(layout.size()) - 1) {
        let around = cells.iter().flat_map(|&cell| layout.side_neighbours(cell));
        let around = Vec::from_iter(around.filter(|cell| !cells.contains(cell)));
        cells.push(*around.get(dice.roll(around.len()))?);
    }
    Some(cells)
}
