//! The numbers outside the grid, and the margins that they need. Lengths are in cells.

use alloc::collections::BTreeSet;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::Clues;
use super::signs::{HAIRLINE, chevron};
use crate::page::shape::{Align, Color, Path, Point, Style, Weight, point};
use crate::sudoku::grid::{ClueShape, Mount};
use crate::sudoku::print::figure::painter::Painter;
use crate::sudoku::print::figure::shading::HINT_CELL;

/// From its centre, with room to spare.
const REACH: f32 = 0.42;
/// Only clues that contradict each other could need more.
const MOST_ROWS: i16 = 4;

struct Placed<'a> {
    shape: &'a ClueShape,
    number: u16,
    mount: Mount,
    at: Point,
    ahead: Point,
}

impl Clues {
    /// How far its clues reach beyond a grid of that `size`: left and above, then right and below.
    pub fn margins(&self, size: u8) -> [Point; 2] {
        let far = point(size.into(), size.into());
        let widest = |one: Point, other: Point| point(one.x.max(other.x), one.y.max(other.y));
        let reach = point(REACH, REACH);
        (self.outside().iter()).fold(Default::default(), |[before, after], it| {
            [
                widest(before, reach - it.at),
                widest(after, it.at + reach - far),
            ]
        })
    }

    /// What the margins add to the side of a square that holds the grid and its clues in its middle,
    /// and how much of that is on the left and above.
    pub fn square_margin(&self, size: u8) -> (f32, Point) {
        let [before, after] = self.margins(size);
        let both = before + after;
        let margin = both.x.max(both.y);
        (margin, before + (point(margin, margin) - both) * 0.5)
    }

    /// One whose place is taken steps back along its own line.
    fn outside(&self) -> Vec<Placed<'_>> {
        let mut taken = BTreeSet::new();
        let place = |shape| {
            let &ClueShape::Outside {
                number,
                first,
                direction,
                mount,
            } = shape
            else {
                return None;
            };
            let [down, right] = direction.step().map(i16::from);
            let back = |steps: i16| {
                [
                    i16::from(first.column()) - steps * right,
                    i16::from(first.row()) - steps * down,
                ]
            };
            let free = (1..MOST_ROWS).map(back).find(|&it| taken.insert(it));
            let [x, y] = free
                .unwrap_or(back(MOST_ROWS))
                .map(|it| f32::from(it) + 0.5);
            let ahead = point(right.into(), down.into());
            Some(Placed {
                shape,
                number,
                mount,
                at: point(x, y),
                ahead,
            })
        };
        self.shapes.iter().filter_map(place).collect()
    }
}

impl Painter<'_> {
    pub(super) fn outside_clues(&mut self, clues: &Clues) {
        let hinted = self.hinted_shapes();
        for Placed {
            shape,
            number,
            mount,
            mut at,
            ahead,
        } in clues.outside()
        {
            let paper = match hinted.contains(shape) {
                true => {
                    self.fill(Path::circle(self.place(at), REACH * self.cell), HINT_CELL);
                    HINT_CELL
                }
                false => Color::WHITE,
            };
            let (size, room) = match mount {
                Mount::None => (0.5, 1.0),
                Mount::Circle => {
                    self.framed(&Path::circle(at, 0.36), paper);
                    (0.42, 0.72)
                }
                Mount::Square => {
                    self.framed(&Path::rectangle(at, point(0.64, 0.64)), paper);
                    (0.42, 0.72)
                }
                Mount::Arrow => {
                    let tip = at + ahead * 0.4;
                    let mut path = chevron(tip - ahead * 0.05, ahead, 0.05, 0.07);
                    path.line(at + ahead * 0.14, tip);
                    self.trace(&path, Color::BLACK, 1.6 * HAIRLINE);
                    at = at - ahead * 0.11;
                    (0.42, 0.76)
                }
            };
            let style = Style::black(size, Weight::Regular, Align::Center);
            self.text(number.to_string(), at, style, room);
        }
    }
}
