//! Draws a step of the tutor: discs on the candidates that matter, and arrows along its chains.
//!
//! No meaning rests on red against green: what goes is also struck through, and each part of a
//! pattern has a shape of its own.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::painter::Painter;
use crate::page::shape::{Color, Path, Pen, Point, Segment, Weight, point};
use crate::sudoku::grid::ClueShape;
use crate::sudoku::logic::{Link, Mark, Reason, Step};

const GREEN: Color = Color([0x00, 0x7A, 0x33]);
const RED: Color = Color([0xC6, 0x1A, 0x1A]);
const ARROW: Color = Color([0x1F, 0x4E, 0xB4]);

/// Blue, orange, purple and teal, as sentences call them, and then yellow and grey.
const PART_COLORS: [[u8; 3]; 6] = [
    [0x9F, 0xCD, 0xFF],
    [0xFF, 0xC0, 0x5C],
    [0xCB, 0xA6, 0xF5],
    [0x6F, 0xDB, 0xCC],
    [0xF0, 0xE6, 0x5A],
    [0xC4, 0xC4, 0xC4],
];

/// What a candidate is to a step. Of two roles, the later one shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// A chain holds it to be false.
    Denied,
    Pattern,
    /// It is in this one of the step's parts.
    Part(usize),
    Eliminated,
    Placed,
}

impl Role {
    fn color(self) -> Color {
        Color(match self {
            Self::Denied => [0xDF, 0xCF, 0xF2],
            Self::Pattern => PART_COLORS[0],
            Self::Part(part) => PART_COLORS[part % PART_COLORS.len()],
            Self::Eliminated => [0xFF, 0xB8, 0xB0],
            Self::Placed => [0x86, 0xDF, 0x96],
        })
    }

    /// A disc, or for a later part a square, a diamond or a hexagon.
    fn badge(self, center: Point, radius: f32) -> Path {
        let corners: &[(f32, f32)] = match self {
            Self::Part(part) if part % 4 == 1 => &[(0.88, 0.88), (-0.88, 0.88)],
            Self::Part(part) if part % 4 == 2 => &[(1.2, 0.0), (0.0, 1.2)],
            Self::Part(part) if part % 4 == 3 => &[(1.08, 0.0), (0.54, 0.94), (-0.54, 0.94)],
            _ => return Path::circle(center, radius),
        };
        let half = |side: f32| {
            corners
                .iter()
                .map(move |&(x, y)| center + point(x, y) * (side * radius))
        };
        let (mut badge, corners) = (Path::default(), Vec::from_iter(half(1.0).chain(half(-1.0))));
        badge.polygon(corners[0], &corners[1..]);
        badge
    }
}

/// Whether `step` can only be shown among pencil marks.
pub fn needs_marks(step: &Step) -> bool {
    !step.eliminations().is_empty() || !step.links().is_empty()
}

/// The role that shows for each of the step's candidates.
fn roles(step: &Step) -> BTreeMap<Mark, Role> {
    let mut roles = BTreeMap::new();
    for claim in step.links().iter().flat_map(|link| [link.from, link.to]) {
        let role = if claim.holds {
            Role::Pattern
        } else {
            Role::Denied
        };
        let known = roles.entry(claim.mark).or_insert(role);
        *known = role.max(*known);
    }
    // Arrows touch just one candidate of a group.
    if let Reason::Chain { links } | Reason::Loop { links, .. } = step.reason() {
        let groups = links
            .iter()
            .map(|it| &it.from.marks)
            .filter(|it| it.len() > 1);
        for &mark in groups.flatten() {
            roles.entry(mark).or_insert(Role::Denied);
        }
    }
    for (part, marks) in step.candidates_by_color().into_iter().enumerate() {
        roles.extend(marks.into_iter().map(|mark| (mark, Role::Part(part))));
    }
    for &mark in step.candidates() {
        roles.entry(mark).or_insert(Role::Pattern);
    }
    let (eliminated, placed) = (step.eliminations().iter(), step.placements().iter());
    // A colour that is false stays in sight.
    let is_coloring = matches!(step.reason(), Reason::Coloring { .. });
    let eliminated = eliminated.filter(|it| !(is_coloring && step.candidates().contains(it)));
    roles.extend(eliminated.map(|&mark| (mark, Role::Eliminated)));
    roles.extend(placed.map(|&mark| (mark, Role::Placed)));
    roles
}

impl Painter<'_> {
    /// Without pencil marks, a step shows as the digits that it places.
    pub fn placements(&mut self, step: &Step) {
        for &mark in step.placements() {
            if self.is_open(mark) {
                self.digit(mark.cell, mark.digit, Weight::Bold, GREEN);
            }
        }
    }

    /// Draws the step's arrows and its candidates, and returns those candidates.
    pub fn highlights(&mut self, step: &Step) -> BTreeMap<Mark, Role> {
        for link in step.links() {
            if self.is_open(link.from.mark) && self.is_open(link.to.mark) {
                self.arrow(link);
            }
        }
        let mut drawn = roles(step);
        drawn.retain(|&mark, _| self.is_open(mark));
        for (&mark, &role) in &drawn {
            let (center, radius) = self.disc(mark);
            self.fill(role.badge(center, radius), role.color());
            self.mark(mark, Color::BLACK);
            if step.eliminations().contains(&mark) {
                let (mut strike, half) = (Path::default(), point(0.66, -0.66) * radius);
                strike.line(center - half, center + half);
                self.stroke(strike, Pen::solid(RED, 0.15 * radius));
            }
        }
        drawn
    }

    /// The shapes of the clues that the figure's step reads. Those in the grid are lit by their cells.
    pub fn hinted_shapes(&self) -> Vec<ClueShape> {
        let layout = self.figure.layout();
        let clues = self.figure.hint.iter().flat_map(Step::clues);
        let own = clues.filter(|clue| layout.constraints().binary_search(clue).is_ok());
        own.flat_map(|clue| clue.draw(layout)).collect()
    }

    /// Whether the figure has a blank for `mark`, as it may not if the step is another puzzle's.
    fn is_open(&self, Mark { cell, digit }: Mark) -> bool {
        let (grid, layout) = (&self.figure.grid, self.figure.layout());
        layout.contains(cell) && layout.digits().contains(digit) && grid.get(cell).is_none()
    }

    /// Its centre and its radius, in points.
    fn disc(&self, mark: Mark) -> (Point, f32) {
        let (center, size) = self.mark_place(mark);
        (self.place(center), 0.56 * size * self.cell)
    }

    /// It bows to its left, to pass between the marks in line and clear of an arrow back.
    fn arrow(&mut self, link: &Link) {
        let ((from, radius), (to, _)) = (self.disc(link.from.mark), self.disc(link.to.mark));
        if from == to {
            return;
        }
        let bow = if link.from.mark.cell == link.to.mark.cell {
            3.2
        } else {
            2.2
        };
        let apex = (from + to) * 0.5 + (to - from).unit().left() * (bow * radius);
        let (start, back) = (from + (apex - from).unit() * radius, (apex - to).unit());
        let (tip, base) = (to + back * radius, to + back * (2.0 * radius));
        let [first, second] = [start, base].map(|end| end + (apex - end) * (2.0 / 3.0));
        let shaft = Path([Segment::Move(start), Segment::Curve([first, second, base])].into());
        let pen = Pen {
            dash_period: (!link.is_strong()).then_some(1.1 * radius),
            ..Pen::solid(ARROW, 0.17 * radius)
        };
        let (mut head, barb) = (Path::default(), back.left() * (0.42 * radius));
        head.polygon(tip, &[base + barb, base - barb]);
        self.stroke(shaft, pen);
        self.fill(head, ARROW);
    }
}
