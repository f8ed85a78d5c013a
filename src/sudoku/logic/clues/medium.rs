//! About what the Medium steps see in one primitive, for a generator that weighs hundreds of clues
//! and can't build a layout for each.

use alloc::vec::Vec;

use super::equation::{Equation, Fillings};
use super::narrower::{fits_case, keep_apart};
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{CellId, Digit, DigitSet, Geometry, Primitive, PrimitiveRoom, Test};

// Past these, a Medium step heeds only the cells that are filled, or only the bounds of a sum.
const OPEN_IN_A_SUM: usize = 3;
const OPEN_IN_A_RULE: usize = 5;
const FITTING_CASES: usize = 6;

#[derive(Debug)]
pub(crate) struct MediumRule {
    primitive: Primitive,
    equation: Option<Equation>,
}

/// Room for a rule to work in.
#[derive(Default)]
pub(crate) struct RuleRoom {
    /// Those of its cells, before and after.
    pub sets: Vec<DigitSet>,
    /// Whether to see more than a Medium step does, where that costs no more.
    pub is_thorough: bool,
    before: Vec<DigitSet>,
    states: Vec<u32>,
    primitive: PrimitiveRoom,
}

impl MediumRule {
    pub fn new(primitive: Primitive, geometry: &Geometry) -> Self {
        let equation = match &primitive.test {
            Test::Sum { weights, total } => Some(Equation::new(geometry, &primitive.cells, weights.clone(), total)),
            _ => None,
        };
        Self { primitive, equation }
    }

    pub fn cells(&self) -> &[CellId] {
        &self.primitive.cells
    }

    /// How many sets of digits it looks at, roughly.
    pub fn cost(&self) -> usize {
        self.cells().len() * match &self.primitive.test {
            Test::Automaton(automaton) => automaton.states().len(),
            Test::Cases(cases) => cases.len(),
            Test::Sum { .. } => 16,
            _ => 4,
        }
    }

    /// Leaves in `room` those `digits` of each of its cells that may pass, and says whether all have some.
    pub fn narrow(&self, digits: impl Fn(CellId) -> DigitSet, geometry: &Geometry, room: &mut RuleRoom) -> bool {
        room.sets.clear();
        match &self.primitive.test {
            Test::Sum { .. } | Test::Cases(_) | Test::Automaton(_) => {
                room.sets.extend(self.cells().iter().copied().map(digits));
                self.narrow_long(geometry, room)
            }
            _ => {
                let kept = self.primitive.narrow(digits, &mut room.primitive);
                room.sets.extend(kept.map(|(_, &set)| set));
                !room.sets.contains(&DigitSet::EMPTY)
            }
        }
    }

    fn narrow_long(&self, geometry: &Geometry, room: &mut RuleRoom) -> bool {
        let (cells, sets) = (self.cells(), &mut room.sets);
        let sees = |one: usize, other: usize| geometry.sees(cells[one], cells[other]);
        let open = sets.iter().filter(|set| set.has_several()).count();
        if let Some(equation) = &self.equation {
            let fillings = (open <= OPEN_IN_A_SUM).then(|| Fillings::new(equation, sets, sees));
            return match fillings.flatten() {
                Some(mut fillings) => fillings.narrow(sets),
                None => equation.keep_within_bounds(sets).is_some(),
            };
        }
        let is_broad = !room.is_thorough && match &self.primitive.test {
            Test::Cases(cases) => cases.iter().filter(|it| fits_case(it, sets)).nth(FITTING_CASES).is_some(),
            _ => open > OPEN_IN_A_RULE,
        };
        room.before.clone_from(sets);
        if is_broad {
            (sets.iter_mut().filter(|set| set.has_several())).for_each(|set| *set = geometry.digits());
            keep_apart(sets, sees);
        }
        match &self.primitive.test {
            Test::Automaton(automaton) => automaton.narrow(sets, &mut room.states),
            Test::Cases(cases) => keep_cases(cases, sets),
            _ => {}
        }
        (sets.iter_mut().zip(&room.before)).for_each(|(set, &before)| *set &= before);
        !sets.contains(&DigitSet::EMPTY)
    }
}

fn keep_cases(cases: &[Vec<DigitSet>], sets: &mut [DigitSet]) {
    let mut kept = [DigitSet::EMPTY; Digit::MAX as usize];
    for case in cases.iter().filter(|case| fits_case(case, sets)) {
        (kept.iter_mut().zip(case)).for_each(|(kept, &own)| *kept |= own);
    }
    (sets.iter_mut().zip(kept)).for_each(|(set, kept)| *set &= kept);
}
