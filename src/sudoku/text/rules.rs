//! The text form of a layout: `+x`, `+windoku`, `+boxes=3x2`, `+regions=aaab/acbb/ccbd/cddd` and
//! `+cages=3:r1c1r1c2/7:r1c3r1c4`.
//!
//! In a line the rules follow the cells. Above a block each rule has lines of its own, where spaces
//! stand for `=` and `/`, and a rule that is named again goes on.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::ReadErrorKind;
use crate::sudoku::grid::{BoxShape, Cage, Cell, Digit, House, Layout, LayoutError};

/// Rules that have been read, and wait for their grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Rules {
    boxes: Option<BoxShape>,
    regions: Vec<u8>,
    diagonals: bool,
    windows: bool,
    cages: Vec<Cage>,
}

impl Rules {
    /// Whether `text` opens with what is meant as a rule.
    pub(super) fn start(text: &str) -> bool {
        matches!(text.as_bytes(), [b'+', letter, ..] if letter.is_ascii_alphabetic())
    }

    /// Whether `text` opens with the name of a rule.
    pub(super) fn are_named(text: &str) -> bool {
        let name = text
            .strip_prefix('+')
            .and_then(|text| text.split(['+', '=']).next());
        matches!(name, Some("x" | "windoku" | "boxes" | "regions" | "cages"))
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Adds each `+rule` of `text`.
    pub(super) fn add(&mut self, text: &str) -> Result<(), ReadErrorKind> {
        text.split('+').skip(1).try_for_each(|rule| {
            self.add_one(rule).ok_or_else(|| ReadErrorKind::Rule {
                text: rule.trim().chars().take(40).collect(),
            })
        })
    }

    fn add_one(&mut self, rule: &str) -> Option<()> {
        let mut words = rule.split(['=', '/', ' ', '\t']).filter(|w| !w.is_empty());
        let name = words.next()?.to_ascii_lowercase();
        let items: Vec<_> = words.collect();
        match (name.as_str(), items.as_slice()) {
            ("x", []) => self.diagonals = true,
            ("windoku", []) => self.windows = true,
            ("boxes", [shape]) if self.boxes.is_none() && self.regions.is_empty() => {
                let (height, width) = shape.split_once('x')?;
                let (height, width) = (height.parse().ok()?, width.parse().ok()?);
                self.boxes = Some(BoxShape { height, width });
            }
            ("regions", [_, ..]) if self.boxes.is_none() => {
                self.regions.extend(items.concat().bytes());
            }
            ("cages", [_, ..]) => {
                for item in items {
                    self.cages.push(cage(item)?);
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// The size of the grid, if the rules fix one that can be.
    pub(super) fn size(&self) -> Option<usize> {
        let of_boxes = |shape: BoxShape| usize::from(shape.height) * usize::from(shape.width);
        let of_regions = (!self.regions.is_empty()).then(|| self.regions.len().isqrt());
        let size = self.boxes.map(of_boxes).or(of_regions);
        size.filter(|size| (4..=Digit::MAX.into()).contains(size))
    }

    /// The layout with these rules. `plain` is the one that the cells alone suggest.
    pub(super) fn layout(
        &self,
        plain: impl FnOnce() -> Result<Layout, LayoutError>,
    ) -> Result<Layout, LayoutError> {
        let layout = match self.boxes {
            Some(shape) => Layout::boxed(shape.height, shape.width)?,
            None if self.regions.is_empty() => plain()?,
            None => Layout::jigsaw(&self.regions)?,
        };
        add_to(layout, self.diagonals, self.windows, &self.cages)
    }
}

/// Adds to a layout of boxes or regions its further rules.
pub(super) fn add_to(
    mut layout: Layout,
    diagonals: bool,
    windows: bool,
    cages: &[Cage],
) -> Result<Layout, LayoutError> {
    if diagonals {
        layout = layout.with_diagonals();
    }
    if windows {
        layout = layout.with_windows()?;
    }
    match cages {
        [] => Ok(layout),
        _ => layout.with_cages(cages.iter().cloned()),
    }
}

/// Reads `12:r1c1r1c2`.
fn cage(text: &str) -> Option<Cage> {
    let (sum, cells) = text.split_once(':')?;
    let starts = || cells.match_indices(['r', 'R']).map(|(start, _)| start);
    let ends = starts().skip(1).chain([cells.len()]);
    let starts = [0].into_iter().chain(starts().skip(1));
    let cells = starts
        .zip(ends)
        .map(|(from, to)| cells[from..to].parse().ok());
    let cells: Vec<Cell> = cells.collect::<Option<_>>()?;
    Some(Cage::new(sum.parse().ok()?, cells))
}

/// Where rules are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    AfterLine,
    AboveBlock,
}

/// Writes the rules that `layout` has beyond the usual ones of its size. `state_size` has even the
/// usual boxes written.
pub(super) fn write(
    out: &mut dyn Write,
    layout: &Layout,
    state_size: bool,
    place: Place,
) -> fmt::Result {
    let mut rule = |name: &str, lines: &[Vec<String>]| match place {
        Place::AfterLine if lines.is_empty() => write!(out, "+{name}"),
        Place::AfterLine => write!(out, "+{name}={}", lines.concat().join("/")),
        Place::AboveBlock if lines.is_empty() => writeln!(out, "+{name}"),
        Place::AboveBlock => {
            (lines.iter()).try_for_each(|l| writeln!(out, "+{name} {}", l.join(" ")))
        }
    };
    if layout.has_diagonals() {
        rule("x", &[])?;
    }
    if layout.has_windows() {
        rule("windoku", &[])?;
    }
    match layout.box_shape() {
        Some(shape) if !state_size && is_usual(shape) => {}
        Some(BoxShape { height, width }) => {
            rule("boxes", &[[alloc::format!("{height}x{width}")].into()])?;
        }
        None => {
            let rows = region_rows(layout).into_iter().map(|row| match place {
                Place::AfterLine => [row].into(),
                Place::AboveBlock => row.chars().map(String::from).collect(),
            });
            rule("regions", &rows.collect::<Vec<_>>())?;
        }
    }
    if !layout.cages().is_empty() {
        let first_row = |cage: &Cage| cage.cells().first().map(|cell| cell.row());
        let rows = layout.cages().chunk_by(|a, b| first_row(a) == first_row(b));
        let rows = rows.map(|cages| cages.iter().map(cage_text).collect());
        rule("cages", &rows.collect::<Vec<_>>())?;
    }
    Ok(())
}

/// Whether [`Layout::sized`] gives boxes of this shape.
fn is_usual(BoxShape { height, width }: BoxShape) -> bool {
    height <= width && !(height + 1..width).any(|side| (height * width).is_multiple_of(side))
}

/// For each row of a jigsaw, a letter for the region of each cell.
pub(super) fn region_rows(layout: &Layout) -> Vec<String> {
    let letter = |cell| match layout.box_of(cell) {
        Some(House::Region(number)) => char::from(b'a' + number),
        _ => '?',
    };
    let row = |row| layout.cells_of(House::Row(row)).iter().copied().map(letter);
    (0..layout.size()).map(|r| row(r).collect()).collect()
}

fn cage_text(cage: &Cage) -> String {
    let cells: String = cage.cells().iter().map(Cell::to_string).collect();
    alloc::format!("{}:{cells}", cage.sum())
}
