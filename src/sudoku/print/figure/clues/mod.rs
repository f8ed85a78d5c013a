//! Draws the clues of the modern variants, from the shapes that their kinds describe them in.
//!
//! Areas and `lines` lie beneath the grid's own lines, and `signs` above them. The numbers `outside`
//! widen the figure. Digits and pencil marks come last. Lengths are in cells.

mod lanes;
mod lines;
mod outside;
mod patterns;
mod signs;

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Figure;
use super::outline::{edges, parts};
use super::painter::{Painter, corner};
use crate::page::shape::{Color, Path, Pen, Point, Text, Weight, point};
use crate::sudoku::grid::{Cell, ClueShape, Diagonal, Rgb, Sign};

const AREA: Color = Color::gray(0xE2);
const RIM: Color = Color::gray(0xB0);
const RIM_WIDTH: f32 = 0.09;
/// Lighter and larger than a bulb, so that one shows on the other.
const PARITY: Color = Color::gray(0xDA);
const DIAGONAL: Color = Color([0x5A, 0xB0, 0xE0]);
/// What a clue's small print may grow to, to keep a minimum size.
const LARGEST_PRINT: f32 = 0.25;
/// The same for a number outside the grid.
const LARGEST_OUTSIDE: f32 = 0.38;

/// The shapes of all the clues that a figure shows.
pub struct Clues {
    pub shapes: Vec<ClueShape>,
    /// All that is written at the foot of each cell.
    labels: BTreeMap<Cell, String>,
    /// Whether any shape reaches into a cell from its edge.
    pub crowds_edges: bool,
}

impl Clues {
    pub fn of(figure: &Figure) -> Self {
        let layout = figure.layout();
        let mut shapes = Vec::from_iter(layout.constraints().iter().flat_map(|it| it.draw(layout)));
        if !figure.small_print {
            shapes.retain(|shape| !is_small_print(shape));
        }
        let at_edge = |it: &_| {
            matches!(
                it,
                ClueShape::Sign(..) | ClueShape::Corner(..) | ClueShape::Pointer { .. }
            )
        };
        Self {
            labels: labels(&shapes, figure),
            crowds_edges: shapes.iter().any(at_edge),
            shapes,
        }
    }

    pub fn has_sums(&self) -> bool {
        (self.shapes.iter()).any(|it| matches!(it, ClueShape::Outline { .. }))
    }

    /// The cells that are not white.
    pub fn tints(&self) -> impl Iterator<Item = (&[Cell], Color)> {
        self.shapes.iter().filter_map(|shape| match shape {
            ClueShape::Tint(cell, color) => Some((core::slice::from_ref(cell), ink(*color))),
            ClueShape::Area(cells) => Some((&cells[..], AREA)),
            _ => None,
        })
    }

    /// The cells whose top left corner is taken, each with how far small print must keep from it.
    pub fn corners(&self) -> impl Iterator<Item = (Cell, f32)> {
        self.shapes.iter().filter_map(|shape| match shape {
            ClueShape::Corner(cell, _) => Some((*cell, signs::CORNER_RADIUS - 0.05)),
            _ => None,
        })
    }

    /// How far down `cell` its small print starts, if it has any.
    pub fn label_top(&self, cell: Cell) -> Option<f32> {
        self.labels.contains_key(&cell).then_some(signs::LABEL_TOP)
    }

    /// The least side of a cell in which its small print has that `size`.
    pub fn least_cell(&self, size: f32) -> f32 {
        let labels = self.labels.values();
        let widths = labels.map(|it| Text::guess_width(it, Weight::Bold) / signs::LABEL_ROOM);
        let is_fine = |it: &ClueShape| match it {
            ClueShape::Line(line) => line.badge.is_some(),
            ClueShape::Outline { is_dashed, .. } => !is_dashed,
            ClueShape::Outside { .. } => false,
            _ => is_small_print(it),
        };
        let is_outside = |it: &ClueShape| matches!(it, ClueShape::Outside { .. });
        match self.shapes.iter().any(is_fine) {
            true => size * widths.fold(1.0 / LARGEST_PRINT, f32::max),
            false if self.shapes.iter().any(is_outside) => size / LARGEST_OUTSIDE,
            false => 0.0,
        }
    }
}

fn is_small_print(shape: &ClueShape) -> bool {
    matches!(
        shape,
        ClueShape::Outline { .. }
            | ClueShape::Sign(_, Sign::WhiteDot(Some(_)) | Sign::BlackDot(Some(_)))
            | ClueShape::Corner(..)
            | ClueShape::Label(..)
            | ClueShape::Digits(..)
            | ClueShape::Outside { .. }
    )
}

/// Among several areas, one that falls apart has its number in each part.
fn labels(shapes: &[ClueShape], figure: &Figure) -> BTreeMap<Cell, String> {
    let mut labels = BTreeMap::<Cell, Vec<String>>::new();
    let mut add = |cell: Cell, text| labels.entry(cell).or_default().push(text);
    let mut areas = Vec::new();
    for shape in shapes {
        match shape {
            ClueShape::Label(cell, text) => add(*cell, text.clone()),
            ClueShape::Digits(cell, digits) if digits.is_empty() => add(*cell, "–".into()),
            ClueShape::Digits(cell, digits) => {
                let spelt = digits.iter().map(|it| figure.symbols.spell(it).to_string());
                add(*cell, Vec::from_iter(spelt).join(figure.between_digits()));
            }
            ClueShape::Area(cells) if figure.small_print => areas.push(parts(cells)),
            _ => {}
        }
    }
    for (number, parts) in (1..).zip(&areas) {
        if areas.len() > 1 && parts.len() > 1 {
            parts
                .iter()
                .for_each(|part| add(part[0], format!("#{number}")));
        }
    }
    (labels
        .into_iter()
        .map(|(cell, texts)| (cell, texts.join(" "))))
    .collect()
}

impl Painter<'_> {
    /// What lies beneath the lines of the grid.
    pub fn clues_beneath(&mut self, clues: &Clues) {
        let size = f32::from(self.figure.layout().size());
        for shape in &clues.shapes {
            let mut path = Path::default();
            match shape {
                ClueShape::Area(cells) => {
                    for [from, to] in edges(cells, RIM_WIDTH / 2.0) {
                        path.line(from, to);
                    }
                    self.trace(&path, RIM, RIM_WIDTH);
                }
                ClueShape::Disc(cell) => self.disc_at(center(*cell), 0.42, PARITY),
                ClueShape::Square(cell) => {
                    path.square(
                        self.place(corner(*cell) + point(0.11, 0.11)),
                        0.78 * self.cell,
                    );
                    self.fill(path, PARITY);
                }
                _ => {}
            }
        }
        for shape in &clues.shapes {
            if let ClueShape::Diagonal(diagonal) = shape {
                let (mut path, left) = (
                    Path::default(),
                    if *diagonal == Diagonal::Rising {
                        size
                    } else {
                        0.0
                    },
                );
                path.line(point(0.0, left), point(size, size - left));
                self.trace(&path, DIAGONAL, 0.035);
            }
        }
        self.clue_lines(clues);
    }

    /// Strokes a `path` that is in cells, with round ends.
    fn trace(&mut self, path: &Path, color: Color, width: f32) {
        let pen = Pen::round(color, (width * self.cell).max(self.minimums.line));
        self.stroke(path.mapped(|at| self.place(at)), pen);
    }

    fn disc_at(&mut self, at: Point, radius: f32, color: Color) {
        self.fill(Path::circle(self.place(at), radius * self.cell), color);
    }
}

fn center(cell: Cell) -> Point {
    corner(cell) + point(0.5, 0.5)
}

fn ink(Rgb(color): Rgb) -> Color {
    let [_, channels @ ..] = color.to_be_bytes();
    Color(channels)
}
