//! About what the Medium steps see in one primitive, for a generator that weighs hundreds of clues
//! and can't build a layout for each.

use alloc::vec::Vec;
use core::cell::RefCell;

use super::equation::Equation;
use super::fillings::Fillings;
use super::narrower::{fits_case, keep_apart};
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{CellId, Digit, DigitSet, Geometry, Primitive, PrimitiveRoom, Test};

// Past these, a Medium step heeds only the cells that are filled, or only the bounds of a sum.
const OPEN_IN_A_SUM: usize = 3;
const OPEN_IN_A_RULE: usize = 5;
const FITTING_CASES: usize = 6;

type ByDigit = [DigitSet; Digit::MAX as usize];

#[derive(Debug)]
pub(crate) struct MediumRule {
    primitive: Primitive,
    reading: Reading,
}

#[derive(Debug)]
enum Reading {
    Plain,
    /// For each digit in each of the two cells, its partners in the other.
    Pair([ByDigit; 2]),
    Sum(Equation),
    /// Cases or an automaton, with the filled cells when it was last read, and what those left.
    Long(RefCell<[Vec<DigitSet>; 2]>),
}

/// Room for a rule to work in.
#[derive(Default)]
pub(crate) struct RuleRoom {
    /// What it has left of each of its cells.
    pub sets: Vec<DigitSet>,
    /// Whether a long rule is to heed all candidates, as no Medium step does.
    pub is_thorough: bool,
    /// The sets of digits that have been looked at, roughly.
    pub work: usize,
    states: Vec<u32>,
    primitive: PrimitiveRoom,
}

impl MediumRule {
    pub fn new(primitive: Primitive, geometry: &Geometry) -> Self {
        let cells = &primitive.cells;
        let reading = match &primitive.test {
            Test::Pair(table) => {
                let (mut partners, must_differ) =
                    ([ByDigit::default(); 2], geometry.sees(cells[0], cells[1]));
                for first in geometry.digits() {
                    for second in table
                        .after(first)
                        .iter()
                        .filter(|&it| it != first || !must_differ)
                    {
                        partners[0][first.index()] |= second;
                        partners[1][second.index()] |= first;
                    }
                }
                Reading::Pair(partners)
            }
            Test::Sum { weights, total } => {
                Reading::Sum(Equation::new(geometry, cells, weights.clone(), total))
            }
            Test::Cases(_) | Test::Automaton(_) => Reading::Long(RefCell::default()),
            Test::Differ | Test::Digits(_) | Test::OneOf(_) => Reading::Plain,
        };
        Self { primitive, reading }
    }

    #[inline]
    pub fn cells(&self) -> &[CellId] {
        &self.primitive.cells
    }

    /// Leaves in `room` those `digits` of each of its cells that may pass, and says whether all have some.
    #[inline]
    pub fn narrow(&self, digits: &[DigitSet], geometry: &Geometry, room: &mut RuleRoom) -> bool {
        self.narrow_sets(|cell| digits[cell.index()], geometry, room)
    }

    #[inline]
    fn narrow_sets(
        &self,
        digits: impl Fn(&CellId) -> DigitSet,
        geometry: &Geometry,
        room: &mut RuleRoom,
    ) -> bool {
        let cells = self.cells();
        room.sets.clear();
        room.work += 4 * cells.len();
        match &self.reading {
            Reading::Pair([forth, back]) => {
                let [first, second] = [digits(&cells[0]), digits(&cells[1])];
                room.sets.extend([
                    partnered(first, second, back),
                    partnered(second, first, forth),
                ]);
            }
            Reading::Plain => {
                let kept = self
                    .primitive
                    .narrow(|cell| digits(&cell), &mut room.primitive);
                room.sets.extend(kept.map(|(_, &set)| set));
            }
            Reading::Sum(equation) => {
                room.sets.extend(cells.iter().map(digits));
                return self.narrow_sum(equation, geometry, room);
            }
            Reading::Long(last) => {
                room.sets.extend(cells.iter().map(digits));
                self.narrow_long(&mut last.borrow_mut(), geometry, room);
            }
        }
        !room.sets.contains(&DigitSet::EMPTY)
    }

    /// The digits of its open cells, if it is narrow enough that it may not do without one.
    pub fn digits_at_stake(&self, digits: &[DigitSet]) -> DigitSet {
        let open =
            (self.cells().iter().map(|cell| digits[cell.index()])).filter(|set| set.has_several());
        let (count, all) = open.fold((0, DigitSet::EMPTY), |(count, all), set| {
            (count + 1, all | set)
        });
        let is_narrow = match self.primitive.test {
            Test::OneOf(_) => all.len() < 2 * count,
            Test::Sum { .. } => count <= OPEN_IN_A_SUM && all.len() <= 2 * count + 1,
            Test::Pair(_) => all.len() <= 3,
            Test::Automaton(_) => count <= OPEN_IN_A_RULE && all.len() <= count + 1,
            Test::Differ | Test::Digits(_) | Test::Cases(_) => false,
        };
        if count > 1 && is_narrow {
            all
        } else {
            DigitSet::EMPTY
        }
    }

    /// Whether one of its open cells must hold `digit`.
    pub fn needs(
        &self,
        digit: Digit,
        digits: &[DigitSet],
        geometry: &Geometry,
        room: &mut RuleRoom,
    ) -> bool {
        let without = |set: DigitSet| if set.has_several() { set - digit } else { set };
        !self.narrow_sets(|cell| without(digits[cell.index()]), geometry, room)
    }

    fn narrow_sum(&self, equation: &Equation, geometry: &Geometry, room: &mut RuleRoom) -> bool {
        let (cells, sets) = (self.cells(), &mut room.sets);
        let sees = |one: usize, other: usize| geometry.sees(cells[one], cells[other]);
        room.work += 16 * cells.len();
        if !keep_apart(sets, sees) {
            return false;
        }
        if open_count(sets) <= OPEN_IN_A_SUM
            && let Some(mut fillings) = Fillings::new(equation, sets, sees)
        {
            return fillings.narrow(sets);
        }
        equation.keep_within_bounds(sets).is_some()
    }

    fn narrow_long(
        &self,
        [filled, left]: &mut [Vec<DigitSet>; 2],
        geometry: &Geometry,
        room: &mut RuleRoom,
    ) {
        let (cells, sets) = (self.cells(), &mut room.sets);
        let is_within_sight = room.is_thorough
            || match &self.primitive.test {
                Test::Cases(cases) => cases
                    .iter()
                    .filter(|it| fits_case(it, sets))
                    .nth(FITTING_CASES)
                    .is_none(),
                _ => open_count(sets) <= OPEN_IN_A_RULE,
            };
        if is_within_sight {
            room.work += self.keep_accepted(sets, &mut room.states);
            return;
        }
        let now = sets.iter().map(|&set| {
            if set.has_several() {
                geometry.digits()
            } else {
                set
            }
        });
        if !now.clone().eq(filled.iter().copied()) {
            *filled = now.collect();
            left.clone_from(filled);
            keep_apart(left, |one, other| geometry.sees(cells[one], cells[other]));
            room.work += self.keep_accepted(left, &mut room.states);
        }
        (sets.iter_mut().zip(left)).for_each(|(set, left)| *set &= *left);
    }

    /// Gives the work that it took.
    fn keep_accepted(&self, sets: &mut [DigitSet], states: &mut Vec<u32>) -> usize {
        match &self.primitive.test {
            Test::Automaton(automaton) => {
                automaton.narrow(sets, states);
                automaton.states().len() * sets.len()
            }
            Test::Cases(cases) => {
                let mut kept = ByDigit::default();
                for case in cases.iter().filter(|case| fits_case(case, sets)) {
                    (kept.iter_mut().zip(case)).for_each(|(kept, &own)| *kept |= own);
                }
                (sets.iter_mut().zip(kept)).for_each(|(set, kept)| *set &= kept);
                cases.len() * sets.len()
            }
            _ => 0,
        }
    }
}

/// Those of `own` that are among the `partners` of one of `others`.
#[inline]
fn partnered(own: DigitSet, others: DigitSet, partners: &ByDigit) -> DigitSet {
    let mut lonely = own;
    for other in others {
        lonely -= partners[other.index()];
        if lonely.is_empty() {
            break;
        }
    }
    own - lonely
}

fn open_count(sets: &[DigitSet]) -> usize {
    sets.iter().filter(|set| set.has_several()).count()
}
