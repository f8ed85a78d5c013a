//! Puts a finding into words and highlights.
//!
//! A technique says what is seen and why it matters; the conclusion is added here. Naming a cell
//! or a house through the story also highlights it, so words and picture can't drift apart.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use super::bits::ones;
use super::finding::{Effect, Finding};
use super::node::Node;
use super::position::Position;
use super::{Claim, Link, Mark, Step, Technique};
use crate::order::Order;
use crate::sudoku::grid::{Cell, Digit, House};

/// `a`, `a and b`, or `a, b and c`, with `word` in place of "and".
pub(super) fn list(items: impl IntoIterator<Item: Display>, word: &str) -> String {
    join(
        items.into_iter().map(|item| item.to_string()).collect(),
        word,
    )
}

fn join(mut items: Vec<String>, word: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        format!("{} {word} {last}", items.join(", "))
    }
}

pub(super) fn digit_name(digit: usize) -> Digit {
    Digit::from_index(digit)
}

/// A set of digits as `1, 2 and 3`, with `word` in place of "and".
pub(super) fn digit_names(digits: u32, word: &str) -> String {
    list(ones(digits).map(digit_name), word)
}

/// A step in the making.
pub(super) struct Story<'a> {
    pub position: Position<'a>,
    step: Step,
}

impl<'a> Story<'a> {
    /// The step for a finding that was made in `position`.
    pub fn tell(position: Position<'a>, finding: &Finding<'_>) -> Step {
        let step = Step {
            technique: finding.technique,
            rating: finding.rating,
            placements: Vec::new(),
            eliminations: Vec::new(),
            cells: Vec::new(),
            houses: Vec::new(),
            candidates: Vec::new(),
            links: Vec::new(),
            reason: String::new(),
        };
        let mut story = Self { position, step };
        (finding.tell)(&mut story);
        story.conclude(finding.effect);
        let mut step = story.step;
        step.cells
            .extend(step.candidates.iter().map(|mark| mark.cell));
        tidy(&mut step.cells);
        tidy(&mut step.houses);
        tidy(&mut step.candidates);
        step
    }

    /// Adds to the reason. It must end where "so r1c1 is 5" can follow, or with a line break.
    pub fn say(&mut self, words: impl AsRef<str>) {
        self.step.reason += words.as_ref();
    }

    pub fn cell(&mut self, cell: usize) -> Cell {
        let cell = self.position.geometry.cell(cell);
        self.step.cells.push(cell);
        cell
    }

    /// Names cells, and highlights their candidates among `digits`.
    pub fn cells(
        &mut self,
        cells: impl IntoIterator<Item = usize>,
        digits: u32,
        word: &str,
    ) -> String {
        let name = |cell| {
            self.show(cell, digits);
            self.cell(cell)
        };
        list(cells.into_iter().map(name), word)
    }

    pub fn house(&mut self, house: usize) -> House {
        let house = self.position.geometry.house(house);
        self.step.houses.push(house);
        house
    }

    pub fn houses(&mut self, houses: impl IntoIterator<Item = usize>) -> String {
        list(houses.into_iter().map(|house| self.house(house)), "and")
    }

    /// Highlights the candidates of `cell` among `digits`.
    pub fn show(&mut self, cell: usize, digits: u32) {
        for node in self.position.nodes_in(cell, digits) {
            self.mark(node);
        }
    }

    pub fn mark(&mut self, node: Node) -> Mark {
        let mark = self.name(node);
        self.step.candidates.push(mark);
        mark
    }

    /// Names candidates without highlighting them.
    pub fn marks(&self, nodes: &[Node], word: &str) -> String {
        list(nodes.iter().map(|&node| self.name(node)), word)
    }

    pub fn link(&mut self, from: Claim, to: Claim, branch: usize) {
        self.step.links.push(Link {
            from,
            to,
            branch: branch as u8,
        });
    }

    fn name(&self, node: Node) -> Mark {
        Mark {
            cell: self.position.geometry.cell(node.cell()),
            digit: digit_name(node.digit()),
        }
    }

    fn conclude(&mut self, effect: Effect<'_>) {
        use Technique::{CageCombination, CageRemainder, RuleOf45};
        let follows_sum = matches!(
            self.step.technique,
            CageCombination | CageRemainder | RuleOf45
        );
        // Sums are in figures, while a digit past 9 is a letter.
        let spell = |digit: Digit| match digit.get() {
            value @ 10.. if follows_sum => format!("{digit} ({value})"),
            _ => digit.to_string(),
        };
        let conclusion = match effect {
            Effect::Place(node) => {
                let mark = self.mark(node);
                self.step.placements.push(mark);
                format!("{} is {}", mark.cell, spell(mark.digit))
            }
            Effect::Remove(nodes) => {
                self.step.eliminations = nodes.iter().map(|&node| self.name(node)).collect();
                tidy(&mut self.step.eliminations);
                denials(&self.step.eliminations, &spell)
            }
        };
        let lead = if self.step.reason.ends_with('\n') {
            "So"
        } else {
            ", so"
        };
        self.say(format!("{lead} {conclusion}."));
    }
}

fn tidy<T: Ord>(items: &mut Vec<T>) {
    items.order();
    items.dedup();
}

/// `r1c1 and r1c2 can't be 3; r5c5 can't be 3 or 4`: cells that lose the same digits go together.
fn denials(marks: &[Mark], spell: &dyn Fn(Digit) -> String) -> String {
    let mut groups: Vec<(u32, Vec<Cell>)> = Vec::new();
    for marks in marks.chunk_by(|a, b| a.cell == b.cell) {
        let lost = marks
            .iter()
            .fold(0, |set, mark| set | 1 << mark.digit.index());
        match groups.iter_mut().find(|(digits, _)| *digits == lost) {
            Some((_, cells)) => cells.push(marks[0].cell),
            None => groups.push((lost, [marks[0].cell].into())),
        }
    }
    let deny = |(lost, cells): (u32, _)| {
        format!(
            "{} can't be {}",
            list(cells, "and"),
            list(ones(lost).map(digit_name).map(spell), "or")
        )
    };
    groups.into_iter().map(deny).collect::<Vec<_>>().join("; ")
}
