//! What a part leaves of a set of digits for each of its cells.

use alloc::vec::Vec;

use super::equation::is_long;
use super::fillings::Fillings;
use super::{Clues, Form, Part};
use crate::sudoku::bits::SmallSet;
use crate::sudoku::grid::{Digit, DigitSet, PairTable, Test};

/// How closely a sum is looked at. Other parts have one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sudoku::logic) enum Depth {
    /// The least and the most that its cells can make.
    Bounds,
    /// Each way to fill them, if few enough are open.
    Fillings,
}

/// Room to narrow parts in. All that it says takes into account which cells see each other.
#[derive(Clone, Debug, Default)]
pub(in crate::sudoku::logic) struct Narrower {
    states: Vec<u32>,
    /// The steps of a budget that it has taken since they were last collected.
    pub work: u64,
}

impl Narrower {
    /// Takes digits that can't pass out of `sets`, and says whether each cell has one left. If not,
    /// what is left in `sets` has no meaning.
    pub fn narrow(
        &mut self,
        clues: &Clues,
        part: &Part,
        depth: Depth,
        sets: &mut [DigitSet],
    ) -> bool {
        let geometry = clues.layout.geometry();
        let sees = |one: usize, other: usize| geometry.sees(part.cells[one], part.cells[other]);
        self.work += 1 + (sets.len() * sets.len() / 8) as u64;
        if !keep_apart(sets, sees) {
            return false;
        }
        if let Some(equation) = &part.equation {
            if depth == Depth::Fillings
                && let Some(mut fillings) = Fillings::new(equation, sets, sees)
            {
                let is_possible = fillings.narrow(sets);
                self.work += u64::from(fillings.tries);
                return is_possible;
            }
            return equation.keep_within_bounds(sets).is_some();
        }
        match (part.form, clues.test(part)) {
            (Form::Rising { is_strict }, _) => {
                return keep_rising(sets, |place| is_strict || sees(place - 1, place));
            }
            (_, Test::Digits(digits)) => sets[0] &= *digits,
            (_, Test::Pair(table)) => keep_partners(table, sets, sees(0, 1)),
            (_, Test::OneOf(choices)) => {
                let fitting = choices.iter().filter(|&&it| fits_choice(it, sets));
                let kept = fitting.fold(DigitSet::EMPTY, |all, &choice| all | choice);
                sets.iter_mut().for_each(|set| *set &= kept);
            }
            (_, Test::Cases(cases)) => {
                self.work += cases.len() as u64;
                let mut kept = [DigitSet::EMPTY; Digit::MAX as usize];
                for case in cases.iter().filter(|case| fits_case(case, sets)) {
                    (kept.iter_mut().zip(case)).for_each(|(kept, &own)| *kept |= own);
                }
                (sets.iter_mut().zip(kept)).for_each(|(set, kept)| *set &= kept);
            }
            (_, Test::Automaton(automaton)) => {
                self.work += (automaton.states().len() * sets.len() / 4) as u64;
                automaton.narrow(sets, &mut self.states);
            }
            (_, Test::Differ | Test::Sum { .. }) => {}
        }
        !sets.contains(&DigitSet::EMPTY)
    }

    /// False only if it is certain that the part can't be met from `sets`, which it uses up.
    pub fn is_possible(&mut self, clues: &Clues, part: &Part, sets: &mut [DigitSet]) -> bool {
        let geometry = clues.layout.geometry();
        let sees = |one: usize, other: usize| geometry.sees(part.cells[one], part.cells[other]);
        if !self.narrow(clues, part, Depth::Bounds, sets) {
            return false;
        }
        let Some(equation) = &part.equation else {
            return true;
        };
        keep_apart(sets, sees)
            && Fillings::new(equation, sets, sees).is_none_or(|mut fillings| {
                let exists = fillings.exists();
                self.work += u64::from(fillings.tries);
                exists
            })
    }
}

impl Clues {
    /// Whether `part` is a sum with so many open cells that even its bounds take working out.
    pub fn is_long_sum(&self, part: &Part, sets: &[DigitSet]) -> bool {
        let is_long = |count| is_long(count, self.layout.geometry());
        part.form == Form::Sum && is_long(sets.len()) && is_long(self.breadth(part, sets))
    }

    /// How much a player has to keep in mind of a part: its cases that fit, or else its open cells.
    pub fn breadth(&self, part: &Part, sets: &[DigitSet]) -> usize {
        match (part.form, self.test(part)) {
            (Form::Cases, Test::Cases(cases)) => {
                cases.iter().filter(|case| fits_case(case, sets)).count()
            }
            _ => sets.iter().filter(|set| set.has_several()).count(),
        }
    }
}

/// Takes the digit of each settled cell from the cells that see it, and says whether all have one left.
#[inline]
pub(super) fn keep_apart(sets: &mut [DigitSet], sees: impl Fn(usize, usize) -> bool) -> bool {
    let mut place = 0;
    while let Some(&own) = sets.get(place) {
        let mut next = place + 1;
        if own.is_empty() {
            return false;
        }
        if !own.has_several() {
            for (other, set) in sets.iter_mut().enumerate() {
                if own.is_subset(*set) && sees(place, other) {
                    *set -= own;
                    if !set.has_several() {
                        next = next.min(other);
                    }
                }
            }
        }
        place = next;
    }
    true
}

/// `must_rise` says of a place whether its digit can't equal the one before.
fn keep_rising(sets: &mut [DigitSet], must_rise: impl Fn(usize) -> bool) -> bool {
    for place in 1..sets.len() {
        let (own, floor) = (sets[place], sets[place - 1].lowest());
        sets[place] = match must_rise(place) {
            true => own.above(floor),
            false => own.above(floor) | own & floor,
        };
        if sets[place].is_empty() {
            return false;
        }
    }
    for place in (1..sets.len()).rev() {
        let (own, ceiling) = (sets[place - 1], sets[place].highest());
        sets[place - 1] = match must_rise(place) {
            true => own - own.above(ceiling) - ceiling,
            false => own - own.above(ceiling),
        };
    }
    true
}

fn keep_partners(table: &PairTable, sets: &mut [DigitSet], must_differ: bool) {
    let mut kept = [DigitSet::EMPTY; 2];
    for first in sets[0] {
        let mut partners = table.after(first) & sets[1];
        if must_differ {
            partners -= first;
        }
        if !partners.is_empty() {
            kept = [kept[0] | first, kept[1] | partners];
        }
    }
    sets.copy_from_slice(&kept);
}

/// Whether each cell has one of the digits of `choice`, and each of those has a cell.
pub(super) fn fits_choice(choice: DigitSet, sets: &[DigitSet]) -> bool {
    let present = sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set);
    choice.is_subset(present) && sets.iter().all(|&set| !(set & choice).is_empty())
}

/// Whether each cell of a house has a digit in `case`, and each digit a cell.
#[inline]
pub(super) fn fits_case(case: &[DigitSet], sets: &[DigitSet]) -> bool {
    let (mut present, mut has_gap) = (DigitSet::EMPTY, false);
    for (&own, &set) in case.iter().zip(sets) {
        present |= own & set;
        has_gap |= (own & set).is_empty();
    }
    !has_gap && present.bits() == (1 << sets.len()) - 1
}
