//! Draws what lies above the lines of the grid: signs on edges, circles on corners, and small print.
//! Lengths are in cells.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::lanes::{either_way, steps};
use super::{Clues, center};
use crate::page::shape::{Align, Color, Path, Point, Style, Text, Weight, point};
use crate::sudoku::grid::{Cell, ClueShape, Digit, Sign};
use crate::sudoku::print::figure::painter::{Painter, corner};

pub const CORNER_RADIUS: f32 = 0.28;
/// Where the small print at the foot of a cell starts, and how wide it may be.
pub const LABEL_TOP: f32 = 0.71;
pub const LABEL_ROOM: f32 = 0.9;
const PRINT: f32 = 0.21;
const DOT: f32 = 0.115;
const NUMBERED_DOT: f32 = 0.155;
/// Between signs on one edge.
const PITCH: f32 = 0.32;
pub const HAIRLINE: f32 = 0.022;
const LETTER_LINE: f32 = 0.038;

impl Painter<'_> {
    /// What lies above the lines of the grid.
    pub fn clues_above(&mut self, clues: &Clues) {
        let mut edges = BTreeMap::<_, Vec<_>>::new();
        for shape in &clues.shapes {
            match *shape {
                ClueShape::Sign(cells, sign) => edges
                    .entry(either_way(cells))
                    .or_default()
                    .push((cells, sign)),
                ClueShape::Pointer {
                    cell,
                    neighbour,
                    points_out,
                } => self.pointer(cell, neighbour, points_out),
                ClueShape::Corner(cell, ref digits) => self.corner_circle(corner(cell), digits),
                _ => {}
            }
        }
        let has_angles = (edges.values().flatten()).any(|it| matches!(it.1, Sign::GreaterThan));
        for (&[one, other], signs) in &edges {
            let along = (center(other) - center(one)).left() * PITCH.min(0.9 / signs.len() as f32);
            for (place, &(cells, sign)) in signs.iter().enumerate() {
                let aside = along * (place as f32 - (signs.len() - 1) as f32 / 2.0);
                self.sign(
                    sign,
                    middle(cells) + aside,
                    center(cells[1]) - center(cells[0]),
                    has_angles,
                );
            }
        }
        for line in clues.lines().filter(|_| self.figure.small_print) {
            let is_free = |&step: &_| !edges.contains_key(&either_way(step));
            let step = steps(line).find(is_free).or(steps(line).next());
            if let Some((badge, step)) = line.badge.as_ref().zip(step) {
                self.badge(badge, middle(step));
            }
        }
        let corners = BTreeMap::from_iter(clues.corners());
        for (&cell, label) in &clues.labels {
            let indent = corners.get(&Cell::new(cell.row() + 1, cell.column() + 1));
            let at =
                corner(cell) + point(0.86 - indent.map_or(0.0, |it| it - 0.1), LABEL_TOP + 0.09);
            self.text(
                label.clone(),
                at,
                Style::black(PRINT, Weight::Bold, Align::Right),
                LABEL_ROOM,
            );
        }
        self.outside_clues(clues);
    }

    /// `ahead` leads from its first cell to its second. In a grid that `has_angles`, a letter stands
    /// in a ring, so that a V is not taken for one.
    fn sign(&mut self, sign: Sign, at: Point, ahead: Point, has_angles: bool) {
        let upright =
            |corners: &[[f32; 2]]| Vec::from_iter(corners.iter().map(|&[x, y]| at + point(x, y)));
        let corners = match sign {
            Sign::WhiteDot(number) => return self.dot(at, number, Color::WHITE, Color::BLACK),
            Sign::BlackDot(number) => return self.dot(at, number, Color::BLACK, Color::WHITE),
            Sign::X => upright(&[
                [-0.075, -0.1],
                [0.075, 0.1],
                [0.0, 0.0],
                [0.075, -0.1],
                [-0.075, 0.1],
            ]),
            Sign::V => upright(&[[-0.08, -0.095], [0.0, 0.105], [0.08, -0.095]]),
            Sign::GreaterThan => {
                let path = chevron(at, ahead, 0.1, 0.19);
                self.fill(path.mapped(|at| self.place(at)), Color::WHITE);
                self.trace(&path, Color::WHITE, 3.0 * LETTER_LINE);
                return self.trace(&path, Color::BLACK, LETTER_LINE);
            }
        };
        match has_angles {
            true => self.framed(&Path::circle(at, 0.19), Color::WHITE),
            false => self.disc_at(at, 0.16, Color::WHITE),
        }
        self.trace(&Path::through(&corners), Color::BLACK, LETTER_LINE);
    }

    fn dot(&mut self, at: Point, number: Option<u8>, fill: Color, color: Color) {
        let radius = number.map_or(DOT, |_| NUMBERED_DOT);
        self.disc_at(at, radius + 0.035, Color::WHITE);
        self.framed(&Path::circle(at, radius), fill);
        if let Some(number) = number {
            let style = Style {
                color,
                ..Style::black(0.23, Weight::Bold, Align::Center)
            };
            self.text(number.to_string(), at, style, 2.1 * radius);
        }
    }

    fn pointer(&mut self, cell: Cell, neighbour: Cell, points_out: bool) {
        let out = center(neighbour) - center(cell);
        let ahead = if points_out { out } else { out * -1.0 };
        let path = chevron(center(cell) + out * 0.395, ahead, 0.04, 0.11);
        self.trace(&path, Color::gray(0x40), 0.03);
    }

    /// More than two digits stand in two rows.
    fn corner_circle(&mut self, at: Point, digits: &[Digit]) {
        self.framed(&Path::circle(at, CORNER_RADIUS), Color::WHITE);
        let symbols = Vec::from_iter(digits.iter().map(|&digit| self.symbol(digit)));
        let rows = symbols.chunks(2);
        let size = if rows.len() == 1 { 0.3 } else { 0.245 };
        let top = -0.11 * (rows.len() as f32 - 1.0);
        for (index, row) in rows.enumerate() {
            let at = at + point(0.0, top + 0.22 * index as f32);
            let style = Style::black(size, Weight::Regular, Align::Center);
            self.text(row.join(" "), at, style, 2.1 * CORNER_RADIUS);
        }
    }

    fn badge(&mut self, text: &str, at: Point) {
        let width = Text::guess_width(text, Weight::Bold) * PRINT + 0.1;
        self.framed(&Path::rectangle(at, point(width, 0.26)), Color::WHITE);
        let style = Style::black(PRINT, Weight::Bold, Align::Center);
        self.text(String::from(text), at, style, 1.2 * width);
    }

    /// Fills a `path` that is in cells, and draws a fine line round it.
    pub(super) fn framed(&mut self, path: &Path, fill: Color) {
        self.fill(path.mapped(|at| self.place(at)), fill);
        self.trace(path, Color::BLACK, HAIRLINE);
    }
}

fn middle([one, other]: [Cell; 2]) -> Point {
    (center(one) + center(other)) * 0.5
}

/// An open arrowhead round `at` that points `ahead`. It reaches `depth` that way, and `span` aside.
pub fn chevron(at: Point, ahead: Point, depth: f32, span: f32) -> Path {
    let barb = |side: f32| at - ahead * depth + ahead.left() * side;
    Path::through(&[barb(-span), at + ahead * depth, barb(span)])
}
