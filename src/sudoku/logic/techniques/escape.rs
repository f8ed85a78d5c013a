//! What follows from a deadly pattern: candidates that would give the puzzle two solutions, were
//! they all that their cells have left. The puzzle has one, so some *extra* candidate of those
//! cells is true. Unique loops and the bivalue universal grave share the four types of conclusion.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::sudoku::logic::bits::{Groups, count, is_single, lowest, ones, small_sets};
use crate::sudoku::logic::finding::{Effect, Finding, Flow, Search};
use crate::sudoku::logic::node::Node;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::story::{Story, digit_name, digit_names, list};
use crate::sudoku::logic::{Rating, Technique};

/// The largest naked subset that extra candidates are tried in.
const LARGEST_SUBSET: usize = 7;

/// The extra candidates of a deadly pattern, of which one is true.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    pub cells: Vec<usize>,
    /// For each of the cells.
    pub digits: Vec<u32>,
}

/// The types, in the order that players number them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// One cell has all the extras, and so takes one of them.
    OneCell,
    /// The extras are all one digit.
    OneDigit,
    /// The extras count as one more cell in a naked subset with `seats` of a house.
    Subset {
        house: usize,
        seats: u32,
        digits: u32,
    },
    /// One of two cells must take `digit` for their house, so the other takes an extra.
    Conjugate { house: usize, digit: usize },
}

/// A way out of a deadly pattern, and the candidates that it costs.
#[derive(Clone, Debug)]
pub struct Escape {
    pub way: Way,
    victims: Vec<Node>,
}

impl Extras {
    #[inline(never)]
    pub fn union(&self) -> u32 {
        self.digits.iter().fold(0, |all, digits| all | digits)
    }

    /// Every escape that strikes something out.
    pub fn escapes(&self, position: Position<'_>) -> Vec<Escape> {
        let mut escapes = Vec::new();
        let mut offer = |way, victims: Vec<Node>| {
            if !victims.is_empty() {
                escapes.push(Escape { way, victims });
            }
        };
        let extras = self.union();
        match self.cells[..] {
            [] => return escapes,
            [cell] => {
                let mut victims = Vec::new();
                position.gather(&mut victims, cell, !extras);
                offer(Way::OneCell, victims);
                return escapes;
            }
            _ if is_single(extras) => offer(
                Way::OneDigit,
                position.seen_by_all(&self.cells, lowest(extras)),
            ),
            _ => {}
        }
        let geometry = position.geometry;
        for house in geometry.boxes_first(geometry.shared_houses(self.cells.iter().copied())) {
            let own =
                (self.cells.iter()).fold(0, |seats, &cell| seats | geometry.seat_in(house, cell));
            if !is_single(extras) {
                subsets(position, house, own, extras, &mut offer);
            }
            self.conjugates(position, house, own, &mut offer);
        }
        escapes
    }

    fn conjugates(
        &self,
        position: Position<'_>,
        house: usize,
        own: u32,
        offer: &mut dyn FnMut(Way, Vec<Node>),
    ) {
        let [one, other] = self.cells[..] else { return };
        for digit in ones(position.digits(one) & position.digits(other) & !self.union()) {
            if position.places(house, digit) == own {
                let mut victims = Vec::new();
                position.gather(&mut victims, one, !(self.digits[0] | 1 << digit));
                position.gather(&mut victims, other, !(self.digits[1] | 1 << digit));
                offer(Way::Conjugate { house, digit }, victims);
            }
        }
    }
}

fn subsets(
    position: Position<'_>,
    house: usize,
    own: u32,
    extras: u32,
    offer: &mut dyn FnMut(Way, Vec<Node>),
) {
    let geometry = position.geometry;
    let sets = &position.digits_by_seat(house)[..geometry.size];
    let largest = LARGEST_SUBSET.min(count(position.missing(house)) - count(own));
    let mut visit = |seats: u32, digits| {
        let victims = position.nodes_at(house, geometry.full_set() & !(own | seats), digits);
        offer(
            Way::Subset {
                house,
                seats,
                digits,
            },
            victims,
        );
        Ok(())
    };
    for size in count(extras)..=largest {
        let mut groups = Groups {
            sets,
            size,
            visit: &mut visit,
        };
        // The visitor never halts the search.
        _ = groups.extend(small_sets(sets, size) & !own, size - 1, 0, extras);
    }
}

impl Escape {
    /// Reports it. `pattern` tells what would give two solutions.
    pub fn report(
        &self,
        search: &mut Search<'_>,
        (technique, rating): (Technique, Rating),
        extras: &Extras,
        pattern: &dyn Fn(&mut Story<'_>),
    ) -> Flow {
        let tell = |story: &mut Story<'_>| {
            pattern(story);
            let (number, upshot) = self.upshot(story, extras);
            story.say(format_args!(
                ", and the puzzle would not have just one solution. {upshot} (type {number})"
            ));
        };
        search.report(Finding::new(technique, Effect::Remove(&self.victims), &tell).rated(rating))
    }

    /// The number of its type, and what must be true.
    fn upshot(&self, story: &mut Story<'_>, extras: &Extras) -> (u8, String) {
        let mut cases = Vec::new();
        for (&cell, &digits) in extras.cells.iter().zip(&extras.digits) {
            let cell = story.cells(&[cell], digits, "");
            cases.push(format!("{cell} is {}", digit_names(digits, "or")));
        }
        let cases = list(&cases, "or");
        match self.way {
            Way::OneCell => (1, format!("Hence {cases}")),
            Way::OneDigit => (2, format!("Hence {cases}")),
            Way::Subset {
                house,
                seats,
                digits,
            } => {
                let cells = story.seats(house, seats, digits, "and");
                let (house, digits) = (story.house(house), digit_names(digits, "and"));
                (
                    3,
                    format!(
                        "Hence {cases}. Together with {cells}, that uses up {digits} in {house}"
                    ),
                )
            }
            Way::Conjugate { house, digit } => {
                let (house, digit) = (story.house(house), digit_name(digit));
                let cells = story.cells(&extras.cells, 1 << digit.index(), "and");
                let extras = digit_names(extras.union(), "or");
                (
                    4,
                    format!(
                        "One of {cells} is {digit}, which has no other place in {house}, and the \
                         other must break the pattern with {extras}"
                    ),
                )
            }
        }
    }
}
