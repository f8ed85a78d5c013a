//! Plans the pages of a sheet, where all that can fail is found, and then draws them one by one.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::explanations::Explanations;
use super::panel::Panel;
use super::{Answers, Sheet, rules};
use crate::page::shape::{Group, Point, Shape, point};
use crate::page::{
    Area, Drawing, Frame, Heading, Minimums, Paragraph, PerPage, Picture, PrintError, Slots,
    caption, paginate,
};
use crate::sudoku::Words;

/// The side that a riddle has by default, for each of its [rows](Picture::rows), in points.
const ROOMY_ROW: f32 = 22.0;
/// In points. A page has fewer riddles than were asked for, sooner than smaller text.
const LEGIBLE_TEXT: f32 = 6.0;
const MOST_RULES_ON_A_SHARED_PAGE: usize = 2;

pub struct Pages<'a> {
    sheet: &'a Sheet,
    frame: Frame,
    small_print: Paragraph,
    /// Those of the puzzles, and then any of the answers.
    sections: Vec<Section<'a>>,
    /// For each of their pages, its section and its place there.
    places: Vec<(usize, usize)>,
    /// The pages after those.
    explanations: Vec<Vec<Group>>,
}

/// A run of pages that have the same title and instruction.
struct Section<'a> {
    /// What its grids are, as in [`Group::role`].
    role: &'static str,
    panels: Vec<Panel<'a>>,
    /// One for each panel.
    captions: Vec<Vec<Shape>>,
    pages: Vec<Page>,
}

struct Page {
    heading: Vec<Group>,
    panels: Range<usize>,
    slots: Slots,
}

impl<'a> Pages<'a> {
    pub fn new(sheet: &'a Sheet) -> Result<Self, PrintError> {
        let mut puzzles = Panel::all(sheet)?;
        let answers: Vec<_> = match sheet.answers {
            Answers::Back | Answers::Only => {
                puzzles.iter_mut().filter_map(Panel::take_answer).collect()
            }
            Answers::Inverted | Answers::None => Vec::new(),
        };
        if sheet.answers == Answers::Only {
            puzzles.clear();
        }
        if puzzles.is_empty() && answers.is_empty() {
            return Err(PrintError::NoPuzzles);
        }
        let frame = Frame::new(sheet.setup.clone())?;
        let mut pages = Self {
            sheet,
            small_print: frame.small_print(&sheet.footer)?,
            frame,
            sections: Vec::new(),
            places: Vec::new(),
            explanations: Vec::new(),
        };
        let runs = Vec::from_iter(
            puzzles
                .chunk_by(|one, other| one.instruction == other.instruction)
                .map(<[_]>::len),
        );
        let mut puzzles = puzzles.into_iter();
        for count in runs {
            pages.add(pages.plan_puzzles(puzzles.by_ref().take(count).collect())?);
        }
        if !answers.is_empty() {
            pages.add(pages.plan_answers(answers)?);
        }
        if sheet.explanations {
            pages.explanations = pages.plan_explanations()?;
        }
        Ok(pages)
    }

    fn add(&mut self, section: Section<'a>) {
        self.places
            .extend((0..section.pages.len()).map(|page| (self.sections.len(), page)));
        self.sections.push(section);
    }

    pub fn count(&self) -> usize {
        self.places.len() + self.explanations.len()
    }

    pub fn draw(&self, index: usize) -> Drawing {
        let Self { sheet, frame, .. } = self;
        let mut groups = match self.places.get(index) {
            Some(&(section, page)) => self.sections[section].page(page),
            None => self.explanations[index - self.places.len()].clone(),
        };
        let number = u64::from(sheet.first_page) + index as u64;
        groups.push(frame.footer(number, sheet.page_numbers, &self.small_print));
        let title = Some(Paragraph::unbroken(&sheet.title)).filter(|title| !title.is_empty());
        let game = || match self.sections[0].panels[0].grid_size {
            Some(_) => "Sudoku".into(),
            None => say!(sheet.language, "riddle-title"),
        };
        frame.page(number, title.unwrap_or_else(game), groups)
    }

    fn plan_puzzles(&self, panels: Vec<Panel<'a>>) -> Result<Section<'a>, PrintError> {
        let (sheet, mut heading) = (self.sheet, Heading::new(&self.frame));
        if sheet.name_line {
            heading = heading.name_line(&say!(sheet.language, "caption-name"))?;
        }
        let heading = heading
            .title(&sheet.title)?
            .instruction(&sheet.instruction)?
            .instruction(&panels[0].instruction)?;
        let paginated = |range: Range<usize>, heading: &Heading<'_>| {
            let area = self.area_below(heading);
            let wish = |panel| puzzle_slots(panel, area, sheet.per_page, panels.len());
            paginate(panels[range].iter().map(wish))
        };
        let words = Words::new(sheet.language.clone());
        let mut pages = Vec::new();
        for (range, _) in paginated(0..panels.len(), &heading) {
            // Its rules take room from the grids of a page, but the same ones stay on it.
            let puzzles = panels[range.clone()]
                .iter()
                .map(|it| (it.number, &it.rules[..]));
            let heading = heading.clone().rules(&rules::notes(puzzles, &words))?;
            let slots = paginated(range.clone(), &heading)[0].1;
            pages.push(Page {
                heading: heading.groups,
                panels: range,
                slots,
            });
        }
        self.section("puzzle", panels, pages)
    }

    fn plan_answers(&self, panels: Vec<Panel<'a>>) -> Result<Section<'a>, PrintError> {
        let heading = Heading::new(&self.frame).title(&self.answers_title())?;
        let area = self.area_below(&heading);
        let asked = self
            .answers_per_page()
            .map(|count| Slots::for_answers(area, count));
        // A few answers grow to fill their page, though not beyond the size of their puzzles.
        let puzzle_pages = self.sections.iter().flat_map(|it| &it.pages);
        let beside = puzzle_pages.map(|page| page.slots.count).min();
        let few = u8::try_from(panels.len())
            .unwrap_or(u8::MAX)
            .max(beside.unwrap_or(1));
        let pages = paginate(panels.iter().map(|panel| {
            let (rows, proportion) = (panel.picture.rows(), panel.picture.proportion());
            match (asked, Slots::for_answers_of_size(area, rows)) {
                (Some(asked), _) => asked.shaped(proportion),
                _ if proportion.is_some() => Slots::for_lines(area, rows),
                (_, usual) if usual.count > few => Slots::for_answers(area, few),
                (_, usual) => usual,
            }
        }));
        let page = |(panels, slots)| Page {
            heading: heading.groups.clone(),
            panels,
            slots,
        };
        self.section("solution", panels, pages.into_iter().map(page).collect())
    }

    fn plan_explanations(&self) -> Result<Vec<Vec<Group>>, PrintError> {
        let title = say!(self.sheet.language, "riddle-explanations");
        let heading = Heading::new(&self.frame).title(&title)?;
        let mut text = Explanations::new(&self.frame, self.area_below(&heading));
        (self.sheet.explained_riddles()).try_for_each(|(name, steps)| text.add(&name, &steps))?;
        Ok(text
            .finish()
            .map(|text| [&heading.groups[..], &[text]].concat())
            .collect())
    }

    /// Answers with no puzzles take on the puzzles' settings.
    fn answers_per_page(&self) -> Option<u8> {
        let inherited = self
            .sheet
            .per_page
            .filter(|_| self.sheet.answers == Answers::Only);
        (self.sheet.answers_per_page.map(u8::from)).or(inherited.map(PerPage::get))
    }

    fn answers_title(&self) -> String {
        let sheet = self.sheet;
        let inherits = sheet.answers == Answers::Only && !sheet.title.trim().is_empty();
        (sheet.answers_title.clone())
            .or_else(|| inherits.then(|| sheet.title.clone()))
            .unwrap_or_else(|| say!(sheet.language, "caption-solutions"))
    }

    fn area_below(&self, heading: &Heading<'_>) -> Area {
        Area {
            has_captions: caption::is_shown(self.sheet.caption.as_deref()),
            ..heading.area_below(self.sheet.page_numbers || self.small_print.height() > 0.0)
        }
    }

    fn section(
        &self,
        role: &'static str,
        panels: Vec<Panel<'a>>,
        pages: Vec<Page>,
    ) -> Result<Section<'a>, PrintError> {
        let (pattern, mut captions) = (self.sheet.caption.as_deref(), Vec::new());
        for page @ Page { slots, .. } in &pages {
            for panel in &panels[page.panels.clone()] {
                if slots.side < panel.picture.least_side(slots.minimums()) {
                    return Err(PrintError::NoRoom);
                }
                // At the back a number is enough, unless the caption asks for more.
                let is_labelled = role == "puzzle" || pattern.is_some();
                let label = if is_labelled { &*panel.label } else { "" };
                captions.push(caption::shapes(pattern, panel.number, label, slots)?);
            }
        }
        Ok(Section {
            role,
            panels,
            captions,
            pages,
        })
    }
}

impl Section<'_> {
    /// From the top left of the frame.
    fn page(&self, index: usize) -> Vec<Group> {
        let Page {
            heading,
            panels,
            slots,
        } = &self.pages[index];
        let mut groups = heading.clone();
        for (slot, index) in panels.clone().enumerate() {
            let (panel, corner) = (&self.panels[index], slots.corner(slot));
            groups.push(Group::new("caption", corner, self.captions[index].clone()));
            let shapes = panel
                .picture
                .shapes(slots.side, slots.room, slots.minimums());
            groups.push(Group::new(self.role, corner, shapes));
            groups.extend(
                (panel.beneath.iter()).map(|solution| inverted(&**solution, corner, slots)),
            );
        }
        groups
    }
}

/// The slots that `panel` would have among `count` of its like.
fn puzzle_slots(panel: &Panel<'_>, area: Area, asked: Option<PerPage>, count: usize) -> Slots {
    let beneath = panel.beneath.as_ref().map(|it| it.rows());
    let usual = match panel.rules.len() > MOST_RULES_ON_A_SHARED_PAGE {
        true => PerPage::One,
        false => PerPage::usual(panel.grid_size.unwrap_or(9), count),
    };
    let Some(proportion) = panel.picture.proportion() else {
        let slots = |count| Slots::for_puzzles(area, count, beneath);
        let mut counts =
            (PerPage::ALL.into_iter()).filter(|&count| count <= asked.unwrap_or(usual));
        let legible = counts.rfind(|&count| panel.legible_side <= slots(count).side.max(0.0));
        return slots(legible.unwrap_or(PerPage::One));
    };
    let slots = |count| match (Slots::for_puzzles(area, count, None), beneath) {
        (slots, Some(length)) => slots.above_line(proportion, length),
        (slots, None) => slots.shaped(Some(proportion)),
    };
    let legible = Minimums {
        text: LEGIBLE_TEXT,
        ..area.minimums
    };
    let (most, least_side) = match asked {
        Some(asked) => (asked, panel.picture.least_side(legible)),
        None => (usual, ROOMY_ROW * f32::from(panel.picture.rows())),
    };
    let mut counts = PerPage::ALL.into_iter().filter(|&count| count <= most);
    slots((counts.rfind(|&count| slots(count).side >= least_side)).unwrap_or(PerPage::One))
}

/// A solution beneath the puzzle at `corner`: in the middle for a grid, and else on the right.
fn inverted(solution: &dyn Picture, corner: Point, slots: &Slots) -> Group {
    let side = slots.solution_side;
    let right = solution
        .proportion()
        .map_or((slots.side + side) / 2.0, |_| slots.room.x);
    let shapes = solution.shapes(side, point(side, side), slots.minimums());
    Group {
        inverted: true,
        ..Group::new("solution", corner + point(right, slots.depth), shapes)
    }
}
