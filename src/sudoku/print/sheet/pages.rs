//! Plans the pages of a sheet, where all that can fail is found, and then draws them one by one.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::super::shape::{Group, Point, Shape, point};
use super::super::{Drawing, Figure, PrintError};
use super::caption::caption;
use super::fit::Paragraph;
use super::frame::{Frame, Heading, SMALLEST_CELL};
use super::slots::Slots;
use super::{Answers, PerPage, Sheet};

pub struct Pages<'a> {
    sheet: &'a Sheet,
    frame: Frame,
    puzzles: Section<'a>,
    answers: Option<Section<'a>>,
}

/// A run of pages that have the same heading and slots.
struct Section<'a> {
    /// What its grids are, as in [`Group::role`].
    role: &'static str,
    heading: Heading,
    slots: Slots,
    panels: Vec<Panel<'a>>,
}

/// What one slot shows.
struct Panel<'a> {
    number: u64,
    label: &'a str,
    figure: Cow<'a, Figure>,
    /// The solution that stands upside down beneath it.
    beneath: Option<Figure>,
    /// Empty until its section has slots.
    caption: Vec<Shape>,
}

impl<'a> Pages<'a> {
    pub fn new(sheet: &'a Sheet) -> Result<Self, PrintError> {
        let mut puzzles = panels(sheet)?;
        let mut answers = Vec::new();
        for puzzle in &mut puzzles {
            if sheet.answers == Answers::Back
                && let Some(answer) = puzzle.take_answer()
            {
                answers.push(answer);
            }
        }
        let size = largest(&puzzles, |panel| Some(&panel.figure));
        let usual = PerPage::usual(size.ok_or(PrintError::NoPuzzles)?, puzzles.len());
        let per_page = sheet.per_page.unwrap_or(usual);
        let beneath = largest(&puzzles, |panel| panel.beneath.as_ref());

        let frame = Frame::new(sheet)?;
        let heading = frame.heading(&sheet.title)?;
        let slots = Slots::for_puzzles(frame.area_below(&heading), frame.scale, per_page, beneath);
        let puzzles = Section::new("puzzle", heading, slots, puzzles)?;
        let answers = largest(&answers, |panel| Some(&panel.figure)).map(|size| {
            let heading = frame.heading(&sheet.answers_title)?;
            let slots = Slots::for_answers(frame.area_below(&heading), frame.scale, size);
            Section::new("solution", heading, slots, answers)
        });
        Ok(Self {
            sheet,
            puzzles,
            answers: answers.transpose()?,
            frame,
        })
    }

    pub fn count(&self) -> usize {
        self.puzzles.page_count() + self.answers.as_ref().map_or(0, Section::page_count)
    }

    pub fn draw(&self, index: usize) -> Drawing {
        let Self { sheet, frame, .. } = self;
        let mut groups = match (&self.answers, index.checked_sub(self.puzzles.page_count())) {
            (Some(answers), Some(index)) => answers.page(index),
            _ => self.puzzles.page(index),
        };
        let number = u64::from(sheet.first_page) + index as u64;
        groups.push(frame.footer(sheet.page_numbers.then_some(number)));
        groups.retain(|group| !group.shapes.is_empty());
        for group in &mut groups {
            group.origin = group.origin + frame.corner(number);
        }
        let title = Some(Paragraph::unbroken(&sheet.title)).filter(|title| !title.is_empty());
        Drawing {
            width: sheet.paper.width,
            height: sheet.paper.height,
            title: title.unwrap_or_else(|| "Sudoku".into()),
            groups,
            #[cfg(feature = "fonts")]
            font: sheet.font.clone(),
        }
    }
}

impl<'a> Section<'a> {
    #[inline(never)]
    fn new(
        role: &'static str,
        heading: Heading,
        slots: Slots,
        mut panels: Vec<Panel<'a>>,
    ) -> Result<Self, PrintError> {
        for panel in &mut panels {
            if slots.side < f32::from(panel.figure.layout().size()) * SMALLEST_CELL {
                return Err(PrintError::NoRoom);
            }
            panel.caption = caption(panel.number, panel.label, &slots)?;
        }
        Ok(Self {
            role,
            heading,
            slots,
            panels,
        })
    }

    fn page_count(&self) -> usize {
        self.panels.len().div_ceil(self.slots.count())
    }

    /// From the top left of the frame.
    #[inline(never)]
    fn page(&self, index: usize) -> Vec<Group> {
        let Self { role, slots, .. } = self;
        let panels = self.panels[index * slots.count()..].iter();
        let mut groups = Vec::from([self.heading.group.clone()]);
        for (slot, panel) in (0..slots.count()).zip(panels) {
            let corner = slots.corner(slot) + point(0.0, self.heading.height);
            groups.push(Group::new("caption", corner, panel.caption.clone()));
            groups.push(Group::new(role, corner, panel.figure.shapes(slots.side)));
            if let Some(solution) = &panel.beneath {
                groups.push(inverted(solution, corner, slots));
            }
        }
        groups
    }
}

impl Panel<'_> {
    /// Moves its solution to a panel of its own.
    fn take_answer(&mut self) -> Option<Self> {
        Some(Self {
            number: self.number,
            label: "",
            figure: Cow::Owned(self.beneath.take()?),
            beneath: None,
            caption: Vec::new(),
        })
    }
}

/// The puzzles, each with its solution if that is printed anywhere.
fn panels(sheet: &Sheet) -> Result<Vec<Panel<'_>>, PrintError> {
    let numbered = (u64::from(sheet.first_number)..).zip(&sheet.items);
    let wanted = sheet.answers != Answers::None;
    let mut panels = Vec::new();
    for (number, item) in numbered {
        let solution = item.solution.as_ref().filter(|_| wanted);
        let wrong = PrintError::WrongSolution { number };
        let beneath = solution.map(|solution| item.figure.solved_by(solution).ok_or(wrong));
        panels.push(Panel {
            number,
            label: &item.label,
            figure: Cow::Borrowed(&item.figure),
            beneath: beneath.transpose()?,
            caption: Vec::new(),
        });
    }
    Ok(panels)
}

/// A solution beneath the grid at `corner`.
fn inverted(solution: &Figure, corner: Point, slots: &Slots) -> Group {
    let far_corner = corner + point((slots.side + slots.solution_side) / 2.0, slots.depth);
    Group {
        inverted: true,
        ..Group::new("solution", far_corner, solution.shapes(slots.solution_side))
    }
}

/// The number of rows in the largest of these figures of the panels.
#[inline(never)]
fn largest(
    panels: &[Panel<'_>],
    figure: for<'a> fn(&'a Panel<'_>) -> Option<&'a Figure>,
) -> Option<u8> {
    let size = |panel| Some(figure(panel)?.layout().size());
    panels.iter().map(size).fold(None, Option::max)
}
