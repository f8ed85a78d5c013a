//! Plans the pages of a sheet, where all that can fail is found, and then draws them one by one.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::super::shape::{
    Align, Color, Group, Path, Pen, Point, Shape, Style, Text, Weight, point,
};
use super::super::{Drawing, Figure, Length, Paper, PrintError};
use super::fit::Paragraph;
use super::slots::Slots;
use super::{Answers, Entry, PerPage, Sheet};

// Lengths are in points on A4, and are multiplied by the scale of the page.
const TITLE_SIZE: f32 = 20.0;
const TITLE_HEIGHT: f32 = 52.0;
const ABOVE_RULE: f32 = 5.0;
const BELOW_RULE: f32 = 12.0;
const FOOTER_SIZE: f32 = 7.0;
const PAGE_NUMBER_SIZE: f32 = 9.0;
const FOOTER_HEIGHT: f32 = 12.0;
const ABOVE_FOOTER: f32 = 10.0;
/// In points at any scale: a millimetre.
const SMALLEST_CELL: f32 = Length::mm(1.0).points;

pub struct Pages<'a> {
    sheet: &'a Sheet,
    frame: Frame,
    footer: Paragraph,
    puzzles: Section,
    answers: Option<Section>,
    /// For each entry.
    labels: Vec<Paragraph>,
    /// The entries whose solution is printed, in order, each with the figure of that solution.
    solutions: Vec<(usize, Figure)>,
}

/// The part of the page within the margins.
struct Frame {
    margin: f32,
    size: Point,
    /// How much larger than on A4 the text and the gaps are.
    scale: f32,
}

/// A run of pages that have the same heading and slots.
struct Section {
    title: Paragraph,
    /// Where the slots begin, below the top of the frame.
    top: f32,
    slots: Slots,
    pages: usize,
}

impl Frame {
    fn new(sheet: &Sheet) -> Result<Self, PrintError> {
        let Paper { width, height } = sheet.paper;
        if !sheet.paper.is_valid() {
            return Err(PrintError::PaperSize);
        }
        let margin = sheet
            .margin
            .unwrap_or(Length::points(width.min(height) / 14.0));
        if !margin.is_valid() || !sheet.gutter.is_valid() {
            return Err(PrintError::Margin);
        }
        let margin = margin.points;
        let size = point(
            width - 2.0 * margin - sheet.gutter.points,
            height - 2.0 * margin,
        );
        if size.x.min(size.y) <= SMALLEST_CELL {
            return Err(PrintError::NoRoom);
        }
        // Text grows with a poster, but shrinks more slowly than a pocket book does.
        let ratio = width.min(height) / Paper::A4.width;
        let scale = ratio.max((0.4 + 0.6 * ratio).min(1.5 * ratio));
        Ok(Self {
            margin,
            size,
            scale,
        })
    }
}

impl Section {
    /// A section for `count` grids of up to `size` rows.
    fn new(
        frame: &Frame,
        title: &str,
        (count, size): (usize, u8),
        arrange: impl FnOnce(Point) -> Slots,
    ) -> Result<Self, PrintError> {
        let style = Style::black(TITLE_SIZE * frame.scale, Weight::Bold, Align::Center);
        let title = Paragraph::fit(
            title,
            style,
            point(frame.size.x, TITLE_HEIGHT * frame.scale),
        )?;
        let top = match title.height() {
            0.0 => 0.0,
            height => height + (ABOVE_RULE + BELOW_RULE) * frame.scale,
        };
        let foot = (ABOVE_FOOTER + FOOTER_HEIGHT) * frame.scale;
        let slots = arrange(frame.size - point(0.0, top + foot));
        if slots.side < f32::from(size) * SMALLEST_CELL {
            return Err(PrintError::NoRoom);
        }
        Ok(Self {
            title,
            top,
            slots,
            pages: count.div_ceil(slots.count()),
        })
    }
}

impl<'a> Pages<'a> {
    pub fn new(sheet: &'a Sheet) -> Result<Self, PrintError> {
        let size = largest(sheet.entries.iter().map(|entry| &entry.figure));
        let size = size.ok_or(PrintError::NoPuzzles)?;
        let (frame, count) = (Frame::new(sheet)?, sheet.entries.len());
        let solutions = solutions(sheet)?;
        let solution_size = largest(solutions.iter().map(|(_, figure)| figure));
        let size_for = |answers| solution_size.filter(|_| sheet.answers == answers);

        let per_page = sheet.per_page.unwrap_or(usual_per_page(size, count));
        let puzzles = Section::new(&frame, &sheet.title, (count, size), |area| {
            Slots::for_puzzles(area, frame.scale, per_page, size_for(Answers::Inverted))
        })?;
        let answers = size_for(Answers::Back).map(|size| {
            Section::new(
                &frame,
                &sheet.answers_title,
                (solutions.len(), size),
                |area| Slots::for_answers(area, frame.scale, size),
            )
        });
        let labels = sheet.entries.iter().enumerate();
        let labels =
            labels.map(|(index, entry)| label(entry, number(sheet, index), &puzzles.slots));
        let style = Style::black(FOOTER_SIZE * frame.scale, Weight::Regular, Align::Left);
        let room = point(0.85 * frame.size.x, FOOTER_HEIGHT * frame.scale);
        Ok(Self {
            sheet,
            footer: Paragraph::fit(&sheet.footer, style, room)?,
            answers: answers.transpose()?,
            labels: labels.collect::<Result<_, _>>()?,
            frame,
            puzzles,
            solutions,
        })
    }

    pub fn count(&self) -> usize {
        self.puzzles.pages + self.answers.as_ref().map_or(0, |answers| answers.pages)
    }

    pub fn draw(&self, page: usize) -> Drawing {
        let mut groups = match (&self.answers, page.checked_sub(self.puzzles.pages)) {
            (Some(answers), Some(page)) => self.answer_page(answers, page),
            _ => self.puzzle_page(page),
        };
        groups.push(self.footer(page + 1));
        groups.retain(|group| !group.shapes.is_empty());
        let gutter = if page.is_multiple_of(2) {
            self.sheet.gutter.points
        } else {
            0.0
        };
        for group in &mut groups {
            group.origin = group.origin + point(self.frame.margin + gutter, self.frame.margin);
        }
        let title = Paragraph::unbroken(&self.sheet.title);
        Drawing {
            width: self.sheet.paper.width,
            height: self.sheet.paper.height,
            title: if title.is_empty() {
                "Sudoku".into()
            } else {
                title
            },
            groups,
            #[cfg(feature = "fonts")]
            font: self.sheet.font.clone(),
        }
    }

    fn puzzle_page(&self, page: usize) -> Vec<Group> {
        let (section, slots) = (&self.puzzles, &self.puzzles.slots);
        let mut groups = Vec::from([self.heading(section)]);
        for (corner, index) in places(section, page, self.sheet.entries.len()) {
            let mut caption = self.caption(index, corner, slots);
            let anchor = point(slots.side, caption_height(slots));
            caption.shapes.extend(self.labels[index].shapes(anchor));
            let puzzle = self.sheet.entries[index].figure.shapes(slots.side);
            groups.extend([caption, Group::new("puzzle", corner, puzzle)]);
            let found = self
                .solutions
                .binary_search_by_key(&index, |&(index, _)| index);
            if let (Ok(found), Answers::Inverted) = (found, self.sheet.answers) {
                let far_corner = point((slots.side + slots.solution_side) / 2.0, slots.depth);
                let shapes = self.solutions[found].1.shapes(slots.solution_side);
                groups.push(Group {
                    inverted: true,
                    ..Group::new("solution", corner + far_corner, shapes)
                });
            }
        }
        groups
    }

    fn answer_page(&self, section: &Section, page: usize) -> Vec<Group> {
        let mut groups = Vec::from([self.heading(section)]);
        for (corner, place) in places(section, page, self.solutions.len()) {
            let (index, figure) = &self.solutions[place];
            groups.push(self.caption(*index, corner, &section.slots));
            groups.push(Group::new(
                "solution",
                corner,
                figure.shapes(section.slots.side),
            ));
        }
        groups
    }

    fn heading(&self, section: &Section) -> Group {
        let (width, scale, height) = (self.frame.size.x, self.frame.scale, section.title.height());
        let mut shapes: Vec<_> = section.title.shapes(point(width, height) * 0.5).collect();
        if !shapes.is_empty() {
            let (pen, y) = (
                Pen::solid(Color::BLACK, 0.6 * scale),
                height + ABOVE_RULE * scale,
            );
            let mut rule = Path::default();
            rule.line(point(pen.width / 2.0, y), point(width - pen.width / 2.0, y));
            shapes.push(Shape::Stroke(rule, pen));
        }
        Group::new("title", Point::default(), shapes)
    }

    fn caption(&self, index: usize, corner: Point, slots: &Slots) -> Group {
        let number = number_text(number(self.sheet, index), slots);
        Group::new("caption", corner, [Shape::Text(number)].into())
    }

    fn footer(&self, page_number: usize) -> Group {
        let Frame { size, scale, .. } = self.frame;
        let mut shapes: Vec<_> = self.footer.shapes(Point::default()).collect();
        if self.sheet.page_numbers {
            shapes.push(Shape::Text(Text {
                content: page_number.to_string(),
                anchor: point(size.x, 0.0),
                style: Style::black(PAGE_NUMBER_SIZE * scale, Weight::Regular, Align::Right),
                room: 0.12 * size.x,
            }));
        }
        Group::new(
            "footer",
            point(0.0, size.y - FOOTER_HEIGHT * scale / 2.0),
            shapes,
        )
    }
}

/// The corner of each grid on a page of `section`, with its place among all `count` of them.
fn places(section: &Section, page: usize, count: usize) -> impl Iterator<Item = (Point, usize)> {
    let corners = (0..section.slots.count()).map(|slot| section.slots.corner(slot));
    let corners = corners.map(|corner| corner + point(0.0, section.top));
    corners.zip(page * section.slots.count()..count)
}

fn number(sheet: &Sheet, index: usize) -> u64 {
    u64::from(sheet.first_number) + index as u64
}

/// The middle of a caption's text, from the top of its grid.
fn caption_height(slots: &Slots) -> f32 {
    -0.52 * slots.caption
}

fn number_text(number: u64, slots: &Slots) -> Text {
    Text {
        content: number.to_string(),
        anchor: point(0.0, caption_height(slots)),
        style: Style::black(0.68 * slots.caption, Weight::Bold, Align::Left),
        room: 0.5 * slots.side,
    }
}

/// The entry's label, in the room that its number leaves.
fn label(entry: &Entry, number: u64, slots: &Slots) -> Result<Paragraph, PrintError> {
    let Text {
        content,
        style,
        room,
        ..
    } = number_text(number, slots);
    let taken = (Text::guess_width(&content, style.weight) + 0.6) * style.size;
    let room = point(slots.side - taken.min(room), 0.9 * slots.caption);
    let style = Style::black(0.56 * slots.caption, Weight::Regular, Align::Right);
    Paragraph::fit(&entry.label, style, room)
}

fn solutions(sheet: &Sheet) -> Result<Vec<(usize, Figure)>, PrintError> {
    let entries = sheet.entries.iter().enumerate();
    let printed = entries.filter(|_| sheet.answers != Answers::None);
    let figures = printed.filter_map(|(index, entry)| {
        let figure = entry.figure.solved_by(entry.solution.as_ref()?);
        let number = number(sheet, index);
        Some(
            figure
                .map(|figure| (index, figure))
                .ok_or(PrintError::WrongSolution { number }),
        )
    });
    figures.collect()
}

/// The number of rows in the largest of the figures.
fn largest<'a>(figures: impl Iterator<Item = &'a Figure>) -> Option<u8> {
    figures.map(|figure| figure.layout().size()).max()
}

fn usual_per_page(size: u8, count: usize) -> PerPage {
    let legible = match size {
        ..=6 => PerPage::Six,
        7..=9 => PerPage::Four,
        _ => PerPage::One,
    };
    let needed = match count {
        ..=1 => PerPage::One,
        2 => PerPage::Two,
        3..=4 => PerPage::Four,
        _ => PerPage::Six,
    };
    legible.min(needed)
}
