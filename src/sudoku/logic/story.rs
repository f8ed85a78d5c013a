//! Puts a finding into words and highlights.
//!
//! A technique says what is seen and why it matters; the conclusion is added here. Naming a cell
//! or a house through the story also highlights it, so words and picture can't drift apart.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{Display, Write};

use super::bits::{ones, wide_ones};
use super::finding::{Effect, Finding};
use super::geometry::HouseSet;
use super::node::Node;
use super::position::Position;
use super::{Claim, Link, Mark, Step, Technique};
use crate::order::tidy;
use crate::sudoku::grid::{Cell, Digit, DigitSet, House};

/// `a`, `a and b`, or `a, b and c`, with `word` in place of "and".
pub(super) fn list<T: Display>(items: &[T], word: &str) -> String {
    join(items.len(), &|index| &items[index], word)
}

#[inline(never)]
fn join<'a>(count: usize, item: &dyn Fn(usize) -> &'a dyn Display, word: &str) -> String {
    let mut text = String::new();
    for index in 0..count {
        // Writing to a `String` can't fail.
        _ = match index {
            0 => write!(text, "{}", item(index)),
            _ if index + 1 == count => write!(text, " {word} {}", item(index)),
            _ => write!(text, ", {}", item(index)),
        };
    }
    text
}

pub(super) fn digit_name(digit: usize) -> Digit {
    Digit::from_index(digit)
}

/// A set of digits as `1, 2 and 3`, with `word` in place of "and".
#[inline(never)]
pub(super) fn digit_names(digits: u32, word: &str) -> String {
    list(&Vec::from_iter(DigitSet::from_bits(digits)), word)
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
        for mark in &step.candidates {
            step.cells.push(mark.cell);
        }
        tidy(&mut step.cells);
        tidy(&mut step.houses);
        tidy(&mut step.candidates);
        step
    }

    /// Adds to the reason. It must end where "so r1c1 is 5" can follow, or with a line break.
    pub fn say(&mut self, words: impl Display) {
        self.write(&words);
    }

    /// Tells another step in brackets, on lines of its own.
    pub fn quote(&mut self, step: &Step) {
        let mut lead = if self.is_at_line_start() {
            "  ["
        } else {
            ":\n  ["
        };
        for line in format!("{step:#}").lines() {
            self.say(format_args!("{lead}{line}"));
            lead = "\n  ";
        }
        self.say("]\n");
    }

    pub fn is_at_line_start(&self) -> bool {
        self.step.reason.ends_with('\n')
    }

    #[inline(never)]
    fn write(&mut self, words: &dyn Display) {
        _ = write!(self.step.reason, "{words}");
    }

    #[inline(never)]
    pub fn cell(&mut self, cell: usize) -> Cell {
        let cell = self.position.geometry.cell(cell);
        self.step.cells.push(cell);
        cell
    }

    /// Names cells, and highlights their candidates among `digits`.
    #[inline(never)]
    pub fn cells(&mut self, cells: &[usize], digits: u32, word: &str) -> String {
        let first = self.step.cells.len();
        for &cell in cells {
            self.show(cell, digits);
            self.cell(cell);
        }
        list(&self.step.cells[first..], word)
    }

    /// [`cells`](Self::cells) for some `seats` of a house.
    #[inline(never)]
    pub fn seats(&mut self, house: usize, seats: u32, digits: u32, word: &str) -> String {
        let cells: Vec<_> = self.position.geometry.cells_at(house, seats).collect();
        self.cells(&cells, digits, word)
    }

    /// Names and highlights the places of a digit in a house.
    pub fn places(&mut self, house: usize, digit: usize) -> String {
        self.seats(house, self.position.places(house, digit), 1 << digit, "or")
    }

    #[inline(never)]
    pub fn house(&mut self, house: usize) -> House {
        let house = self.position.geometry.house(house);
        self.step.houses.push(house);
        house
    }

    pub fn houses(&mut self, houses: HouseSet) -> String {
        let first = self.step.houses.len();
        for house in wide_ones(houses) {
            self.house(house);
        }
        list(&self.step.houses[first..], "and")
    }

    /// Highlights the candidates of `cell` among `digits`.
    #[inline(never)]
    pub fn show(&mut self, cell: usize, digits: u32) {
        for node in self.position.nodes_in(cell, digits) {
            self.mark(node);
        }
    }

    #[inline(never)]
    pub fn mark(&mut self, node: Node) -> Mark {
        let mark = self.name(node);
        self.step.candidates.push(mark);
        mark
    }

    /// Names candidates without highlighting them.
    pub fn marks(&self, nodes: &[Node], word: &str) -> String {
        list(&self.names(nodes), word)
    }

    #[inline(never)]
    fn names(&self, nodes: &[Node]) -> Vec<Mark> {
        nodes.iter().map(|&node| self.name(node)).collect()
    }

    #[inline(never)]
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
                self.step.eliminations = self.names(nodes);
                tidy(&mut self.step.eliminations);
                denials(&self.step.eliminations, &spell)
            }
        };
        let lead = if self.is_at_line_start() {
            "So"
        } else {
            ", so"
        };
        self.say(format_args!("{lead} {conclusion}."));
    }
}

/// `r1c1 and r1c2 can't be 3; r5c5 can't be 3 or 4`: cells that lose the same digits go together.
fn denials(marks: &[Mark], spell: &dyn Fn(Digit) -> String) -> String {
    let mut losses: Vec<(Cell, u32)> = Vec::new();
    for mark in marks {
        let digit = 1 << mark.digit.index();
        match losses.last_mut() {
            Some((cell, lost)) if *cell == mark.cell => *lost |= digit,
            _ => losses.push((mark.cell, digit)),
        }
    }
    let mut text = String::new();
    while let Some(&(_, lost)) = losses.first() {
        let mut cells = Vec::new();
        losses.retain(|&(cell, digits)| {
            if digits == lost {
                cells.push(cell);
            }
            digits != lost
        });
        let digits: Vec<_> = ones(lost).map(|digit| spell(digit_name(digit))).collect();
        let lead = if text.is_empty() { "" } else { "; " };
        _ = write!(
            text,
            "{lead}{} can't be {}",
            list(&cells, "and"),
            list(&digits, "or")
        );
    }
    text
}
