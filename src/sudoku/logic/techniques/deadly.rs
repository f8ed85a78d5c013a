//! What follows from a deadly pattern: candidates that would give the puzzle two solutions, were
//! they all that their cells have left. The puzzle has one, so some *extra* candidate of those
//! cells is true. Unique loops and the bivalue universal grave share the four types of conclusion.

use alloc::vec::Vec;

use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{CellId, Digit, DigitSet, HouseId, Seats};
use crate::sudoku::logic::candidate::{Candidate, Effect};
use crate::sudoku::logic::flow::Flow;
use crate::sudoku::logic::position::Position;
use crate::sudoku::logic::reason::{DeadlyPattern, DeadlyType, Reason};
use crate::sudoku::logic::scan::{Finding, Scan};
use crate::sudoku::logic::story::Story;
use crate::sudoku::logic::tight_groups::tight_groups_with;
use crate::sudoku::logic::{Rating, Technique};

/// The largest naked subset that extra candidates are tried in.
const LARGEST_SUBSET: usize = 7;

/// The cells of a deadly pattern that have extra candidates, with those. One of them is true.
#[derive(Clone, Debug)]
pub struct Extras(pub Vec<(CellId, DigitSet)>);

/// The types, in the order that players number them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    /// One cell has all the extras, and so takes one of them.
    OneCell,
    /// The extras are all one digit.
    OneDigit,
    /// The extras count as one more cell in a naked subset with `seats` of a house.
    Subset {
        house: HouseId,
        seats: Seats,
        digits: DigitSet,
    },
    /// One of two cells must take `digit` for their house, so the other takes an extra.
    Conjugate { house: HouseId, digit: Digit },
}

/// The candidates that one type strikes out.
#[derive(Clone, Debug)]
pub struct Conclusion {
    pub kind: Type,
    pub victims: Vec<Candidate>,
}

impl Extras {
    fn cells(&self) -> impl Iterator<Item = CellId> {
        self.0.iter().map(|&(cell, _)| cell)
    }

    fn digits(&self) -> DigitSet {
        (self.0.iter()).fold(DigitSet::EMPTY, |all, &(_, digits)| all | digits)
    }

    /// Every conclusion that strikes something out.
    pub fn conclusions(&self, position: Position<'_>) -> Vec<Conclusion> {
        let (geometry, extras, mut found) = (position.geometry, self.digits(), Vec::new());
        let mut offer = |kind, victims: Vec<Candidate>| {
            found.extend((!victims.is_empty()).then_some(Conclusion { kind, victims }));
        };
        match self.0[..] {
            [] => {}
            [(cell, _)] => offer(
                Type::OneCell,
                position.candidates_besides(cell, extras).collect(),
            ),
            _ => {
                if let Some(digit) = extras.single() {
                    offer(
                        Type::OneDigit,
                        position.seen_by_all(&Vec::from_iter(self.cells()), digit),
                    );
                }
                for house in geometry.boxes_first(geometry.shared_houses(self.cells())) {
                    let own = (self.cells())
                        .fold(Seats::NONE, |all, cell| all | geometry.seat_in(house, cell));
                    if !extras.is_single() {
                        subsets(position, house, own, extras, &mut offer);
                    }
                    self.conjugates(position, house, own, &mut offer);
                }
            }
        }
        found
    }

    fn conjugates(
        &self,
        position: Position<'_>,
        house: HouseId,
        own: Seats,
        mut offer: impl FnMut(Type, Vec<Candidate>),
    ) {
        let [(one, _), (other, _)] = self.0[..] else {
            return;
        };
        for digit in (position.digits(one) & position.digits(other)) - self.digits() {
            if position.places(house, digit) == own {
                let others = |&(cell, extras): &(_, DigitSet)| {
                    position.candidates_besides(cell, extras | digit)
                };
                offer(
                    Type::Conjugate { house, digit },
                    self.0.iter().flat_map(others).collect(),
                );
            }
        }
    }
}

fn subsets(
    position: Position<'_>,
    house: HouseId,
    own: Seats,
    extras: DigitSet,
    mut offer: impl FnMut(Type, Vec<Candidate>),
) {
    let geometry = position.geometry;
    let cells = &position.digits_by_seat(house)[..geometry.size()];
    let largest = LARGEST_SUBSET.min(position.missing(house).len() - own.count());
    for size in extras.len()..=largest {
        // The visitor never halts the search.
        _ = tight_groups_with(extras, size, cells, own, |seats, digits| {
            let victims = position.candidates_at(house, geometry.all_seats() - own - seats, digits);
            offer(
                Type::Subset {
                    house,
                    seats,
                    digits,
                },
                victims,
            );
            Ok(())
        });
    }
}

impl Conclusion {
    /// Reports it. `pattern` tells what would give two solutions.
    pub fn report(
        &self,
        scan: &mut Scan<'_>,
        (technique, rating): (Technique, Rating),
        extras: &Extras,
        pattern: impl Fn(&mut Story<'_>) -> DeadlyPattern,
    ) -> Flow {
        let position = scan.position;
        let tell = |story: &mut Story<'_>| Reason::Uniqueness {
            pattern: pattern(story),
            extras: (extras.0.iter())
                .flat_map(|&(cell, digits)| position.candidates_in(cell, digits))
                .map(|extra| story.mark(extra))
                .collect(),
            kind: self.kind.tell(story),
        };
        scan.report(Finding::new(technique, Effect::Remove(&self.victims), &tell).rated(rating))
    }
}

impl Type {
    pub fn tell(self, story: &mut Story<'_>) -> DeadlyType {
        match self {
            Self::OneCell => DeadlyType::One,
            Self::OneDigit => DeadlyType::Two,
            Self::Subset {
                house,
                seats,
                digits,
            } => DeadlyType::Three {
                house: story.house(house),
                cells: story.seats(house, seats, digits),
                digits,
            },
            Self::Conjugate { house, digit } => {
                story.places(house, digit);
                DeadlyType::Four {
                    house: story.house(house),
                    digit,
                }
            }
        }
    }
}
