//! Pours headings, paragraphs and rules down the page, and on to the next when it is full.

use alloc::string::String;
use alloc::vec::Vec;

use super::part::RuleNote;
use super::prose::{Passage, Start, paragraphs};
use crate::page::shape::{Align, Group, Point, Shape, Style, Text, Weight, point};
use crate::page::{Frame, PrintError, lines, printable};

// Lengths are in points on A4, and are multiplied by the scale of the page.
const TITLE_SIZE: f32 = 28.0;
const BODY_SIZE: f32 = 13.0;
const NOTE_SIZE: f32 = 10.0;
const EXAMPLE_SIDE: f32 = 175.0;
const EXAMPLE_CELL: f32 = 13.0;
/// A small example takes less than that side, so that more rules share a page.
const LARGEST_EXAMPLE_CELL: f32 = 22.0;
/// The distance between lines, in ems.
const LEADING: f32 = 1.45;
/// In ems, of a first line or of what follows a bullet.
const INDENT: f32 = 1.0;
/// The same after the number of an item.
const NUMBER_INDENT: f32 = 2.0;
/// An example shrinks to this share of its side before its rule moves to the next page.
const EXAMPLE_DOWN_TO: f32 = 0.75;
/// Lines end a little short, as their widths are guessed, and one that overran would be shrunk.
const MEASURE: f32 = 0.96;

/// Pages that are being filled. Groups are placed from the top left of the frame.
pub struct Flow<'a> {
    frame: &'a Frame,
    /// The full ones.
    pages: Vec<Vec<Group>>,
    page: Vec<Group>,
    /// How far down the page is filled.
    pub y: f32,
}

/// A text that is broken into lines for a column.
pub struct Block {
    role: &'static str,
    start: Start,
    lines: Vec<String>,
    style: Style,
    left: f32,
    width: f32,
}

impl Block {
    pub fn line_height(&self) -> f32 {
        LEADING * self.style.size
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.line_height()
    }

    /// Those of one line, from the left of the frame and the top of the line.
    fn shapes(&self, index: usize) -> Vec<Shape> {
        let text = |content: &String, left: f32, room: f32| {
            let x = match self.style.align {
                Align::Left => left,
                Align::Center => left + room / 2.0,
                Align::Right => left + room,
            };
            Shape::Text(Text {
                content: content.clone(),
                anchor: point(x, self.line_height() / 2.0),
                style: self.style,
                room,
            })
        };
        let line = |indent: f32| text(&self.lines[index], self.left + indent, self.width - indent);
        match (index, &self.start) {
            (0, Start::Marker(marker)) => [text(marker, 0.0, self.left), line(0.0)].into(),
            (0, Start::Indented) => [line(INDENT * self.style.size)].into(),
            _ => [line(0.0)].into(),
        }
    }
}

impl<'a> Flow<'a> {
    /// Starts with `title`, and a line beneath it that may be blank.
    pub fn opening(frame: &'a Frame, title: &str, subtitle: &str) -> Result<Self, PrintError> {
        let mut flow = Self {
            frame,
            pages: Vec::new(),
            page: Vec::new(),
            y: 0.1 * frame.size.y,
        };
        let (width, style) = (
            frame.size.x,
            frame.style(TITLE_SIZE, Weight::Bold, Align::Center),
        );
        let title = frame.fit(title, style, point(width, 0.3 * frame.size.y))?;
        let mut shapes = Vec::from_iter(title.shapes(point(width, title.height()) * 0.5));
        let rule = title.height() + 0.35 * style.size;
        shapes.push(frame.rule(point(0.0, rule), width));
        flow.place("title", shapes);
        flow.y += rule + 0.35 * style.size;
        let style = frame.style(BODY_SIZE, Weight::Regular, Align::Center);
        flow.pour(flow.block("subtitle", subtitle, style, 0.0, width)?)?;
        flow.skip(1.5);
        Ok(flow)
    }

    pub fn body(&self, weight: Weight) -> Style {
        self.frame.style(BODY_SIZE, weight, Align::Left)
    }

    pub fn text(&mut self, text: &str) -> Result<(), PrintError> {
        for paragraph in paragraphs(text)? {
            for passage in paragraph {
                self.pour(self.passage(passage)?)?;
            }
            self.skip(0.6);
        }
        Ok(())
    }

    fn passage(&self, Passage { start, text }: Passage) -> Result<Block, PrintError> {
        let style = self.body(Weight::Regular);
        let block = |text, left| self.block("text", text, style, left, self.frame.size.x - left);
        let block = match &start {
            Start::Flush => block(&text, 0.0)?,
            Start::Marker(it) if it.ends_with('.') => block(&text, NUMBER_INDENT * style.size)?,
            Start::Marker(_) => block(&text, INDENT * style.size)?,
            Start::Indented => {
                let first = block(&text, INDENT * style.size)?.lines.into_iter().next();
                let mut rest = block(&text[first.as_ref().map_or(0, String::len)..], 0.0)?;
                rest.lines.splice(..0, first);
                rest
            }
        };
        Ok(Block { start, ..block })
    }

    /// The example stands beside the words, or beneath them if it is large.
    pub fn rule(&mut self, note: &RuleNote) -> Result<(), PrintError> {
        let Frame { size, scale, .. } = *self.frame;
        let (example, minimums) = (&note.example, self.frame.minimums());
        let rows = f32::from(example.rows());
        let wish =
            EXAMPLE_SIDE.clamp(EXAMPLE_CELL * rows, LARGEST_EXAMPLE_CELL * rows.max(6.0)) * scale;
        let least = example.least_side(minimums);
        let side = (wish.min(size.x).min(self.bottom())).max(least);
        if side > size.x {
            return Err(PrintError::NoRoom);
        }
        let (bold, regular) = (self.body(Weight::Bold), self.body(Weight::Regular));
        let words = |left: f32| {
            let block = |text, style| self.block("rule", text, style, left, size.x - left);
            Ok([block(&note.title, bold)?, block(&note.text, regular)?])
        };
        let height = |blocks: &[Block; 2]| blocks.iter().map(Block::height).sum::<f32>();
        let gap = LEADING * regular.size;
        let is_roomy = |blocks: &_| {
            size.x - side - gap > 13.0 * regular.size && height(blocks) < self.bottom()
        };
        let beside = words(side + gap).ok().filter(is_roomy);
        if let Some(blocks) = beside {
            let here = self.bottom() - self.y - 1.0;
            let fits_here = here >= least.max(EXAMPLE_DOWN_TO * side).max(height(&blocks));
            let side = if fits_here { side.min(here) } else { side };
            self.keep_together(side.max(height(&blocks)))?;
            let end = self.y + side;
            self.place("example", example.shapes(side, point(side, side), minimums));
            blocks.into_iter().try_for_each(|it| self.pour(it))?;
            self.y = self.y.max(end);
        } else {
            let blocks: [Block; 2] = words(0.0)?;
            let above = height(&blocks) + 0.6 * gap;
            // With a point to spare, so that rounding can't turn the page.
            let [here, overleaf] = [self.y, 0.0].map(|top| self.bottom() - top - above - 1.0);
            let fits_here = here >= least.max(EXAMPLE_DOWN_TO * side);
            let side = side.min(if fits_here { here } else { overleaf }).max(least);
            self.keep_together(match side <= overleaf {
                true => above + side,
                false => height(&blocks).min(self.bottom()),
            })?;
            blocks.into_iter().try_for_each(|it| self.pour(it))?;
            self.skip(0.6);
            self.keep_together(side)?;
            let corner = point((size.x - side) / 2.0, self.y);
            let shapes = example.shapes(side, point(side, side), minimums);
            self.page.push(Group::new("example", corner, shapes));
            self.y += side;
        }
        self.skip(1.5);
        Ok(())
    }

    /// The smaller print of a note, across the page.
    pub fn small_block(&self, text: &str, weight: Weight) -> Result<Block, PrintError> {
        let style = self.frame.style(NOTE_SIZE, weight, Align::Left);
        self.block("note", text, style, 0.0, self.frame.size.x)
    }

    /// `text` in lines, for the column from `left` that has that `width`.
    pub fn block(
        &self,
        role: &'static str,
        text: &str,
        style: Style,
        left: f32,
        width: f32,
    ) -> Result<Block, PrintError> {
        let ems = MEASURE * width / style.size;
        let lines = lines(&printable(text)?, style.weight, ems, usize::MAX);
        Ok(Block {
            role,
            start: Start::Flush,
            lines: lines.ok_or(PrintError::NoRoom)?,
            style,
            left,
            width,
        })
    }

    /// Neither its first line nor its last is left alone on a page.
    pub fn pour(&mut self, block: Block) -> Result<(), PrintError> {
        let (height, count) = (block.line_height(), block.lines.len());
        for index in 0..count {
            let together = match count - index {
                rest @ ..=3 if index == 0 => rest,
                2 => 2,
                _ => 1 + usize::from(index == 0),
            };
            self.keep_together(together as f32 * height)?;
            self.place(block.role, block.shapes(index));
            self.y += height;
        }
        Ok(())
    }

    /// Turns the page unless it has so much room left.
    pub fn keep_together(&mut self, height: f32) -> Result<(), PrintError> {
        if height > self.bottom() {
            return Err(PrintError::NoRoom);
        }
        if self.y + height > self.bottom() {
            self.pages.push(core::mem::take(&mut self.page));
            self.y = 0.0;
        }
        Ok(())
    }

    /// Leaves so many lines empty.
    pub fn skip(&mut self, lines: f32) {
        self.y += lines * LEADING * self.body(Weight::Regular).size;
    }

    /// Adds shapes that start where the page is filled to.
    pub fn place(&mut self, role: &'static str, shapes: Vec<Shape>) {
        self.page.push(Group::new(role, self.position().1, shapes));
    }

    /// The page that is being filled, counted from 0, and the place on it.
    pub fn position(&self) -> (usize, Point) {
        (self.pages.len(), point(0.0, self.y))
    }

    pub fn finish(mut self) -> Vec<Vec<Group>> {
        self.pages.push(self.page);
        self.pages
    }

    fn bottom(&self) -> f32 {
        self.frame.size.y - self.frame.foot()
    }
}
