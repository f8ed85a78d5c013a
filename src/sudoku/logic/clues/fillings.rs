//! The ways to fill the open cells of an equation, by a search that keeps within its bounds.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::equation::{Equation, digits_making};
use crate::sudoku::bits::ones;
use crate::sudoku::grid::{Digit, DigitSet};

/// The most open cells whose fillings are tried.
const MOST_OPEN: usize = 9;

/// The digits tried in one search for fillings, after which one is taken to exist.
const PATIENCE: u32 = 2_000;

#[derive(Clone, Copy, Default)]
struct Term {
    place: usize,
    weight: i64,
    digits: DigitSet,
    /// A bit for each earlier term that it sees.
    peers: u32,
    /// The least and the most that the later terms add.
    rest: [i64; 2],
}

/// A search through the fillings of the open cells of an equation.
pub(super) struct Fillings {
    terms: [Term; MOST_OPEN],
    count: usize,
    /// What the open cells must make.
    total: [i64; 2],
    /// The digits tried so far.
    pub tries: u32,
}

impl Fillings {
    /// `None` if too many cells are open. No open cell may have the digit of a settled one that it sees.
    pub fn new(
        equation: &Equation,
        sets: &[DigitSet],
        sees: impl Fn(usize, usize) -> bool,
    ) -> Option<Self> {
        let mut search = Self {
            terms: Default::default(),
            count: 0,
            total: [*equation.total.start(), *equation.total.end()],
            tries: 0,
        };
        for (place, (&digits, &weight)) in sets.iter().zip(&equation.weights).enumerate() {
            let weight = i64::from(weight);
            if let Some(digit) = digits.single() {
                search.total = search.total.map(|it| it - weight * i64::from(digit.get()));
                continue;
            }
            let earlier = search.terms[..search.count].iter().rev();
            let peers = earlier.fold(0, |all, it| all << 1 | u32::from(sees(it.place, place)));
            *search.terms.get_mut(search.count)? = Term {
                place,
                weight,
                digits,
                peers,
                rest: [0, 0],
            };
            search.count += 1;
        }
        Some(search)
    }

    /// Keeps the digits that some filling has, and says whether there is one.
    pub fn narrow(&mut self, sets: &mut [DigitSet]) -> bool {
        let mut used = [DigitSet::EMPTY; MOST_OPEN];
        for term in 0..self.count {
            let digits = self.terms[term].digits;
            while !(digits - used[term]).is_empty() {
                self.terms[term].digits = digits - used[term];
                let outcome = self.each(&mut |chosen| {
                    (used.iter_mut().zip(chosen)).for_each(|(used, &digit)| *used |= digit);
                    ControlFlow::Break(())
                });
                match outcome {
                    Ok(ControlFlow::Break(())) => {}
                    Ok(ControlFlow::Continue(())) => break,
                    Err(TooMany) => used[term] = digits,
                }
            }
            if used[term].is_empty() {
                return false;
            }
            self.terms[term].digits = used[term];
            sets[self.terms[term].place] = used[term];
        }
        self.count > 0 || self.exists()
    }

    /// False only if it is certain that there is no filling.
    pub fn exists(&mut self) -> bool {
        self.each(&mut |_| ControlFlow::Break(())) != Ok(ControlFlow::Continue(()))
    }

    /// All fillings, each with the settled digits of `sets`, unless they are more than `most`.
    pub fn list(&mut self, sets: &[DigitSet], most: usize) -> Option<Vec<Vec<Digit>>> {
        let (mut ways, terms) = (Vec::new(), self.terms);
        let outcome = self.each(&mut |chosen| {
            let mut way = Vec::from_iter(sets.iter().map(|set| set.lowest()));
            (terms.iter().zip(chosen)).for_each(|(term, it)| way[term.place] = it.lowest());
            ways.push(way);
            match ways.len() > most {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        });
        (outcome == Ok(ControlFlow::Continue(()))).then_some(ways)
    }

    fn each(&mut self, visit: Visit<'_>) -> Outcome {
        let mut rest = [0, 0];
        for term in self.terms[..self.count].iter_mut().rev() {
            term.rest = rest;
            let ends = [term.digits.lowest(), term.digits.highest()];
            let [one, other] = ends.map(|it| term.weight * i64::from(it.get()));
            rest = [rest[0] + one.min(other), rest[1] + one.max(other)];
        }
        if rest[0] > self.total[1] || rest[1] < self.total[0] {
            return Ok(ControlFlow::Continue(()));
        }
        let limit = self.tries + PATIENCE;
        self.fill(0, 0, &mut [DigitSet::EMPTY; MOST_OPEN], limit, visit)
    }

    /// Goes on from `chosen` digits for the terms before `next`, which make `sum`.
    fn fill(
        &mut self,
        next: usize,
        sum: i64,
        chosen: &mut [DigitSet; MOST_OPEN],
        limit: u32,
        visit: Visit<'_>,
    ) -> Outcome {
        if next == self.count {
            return Ok(visit(&chosen[..next]));
        }
        let term = self.terms[next];
        let [least, most] = [0, 1].map(|end| self.total[end] - sum - term.rest[1 - end]);
        let within = term.digits & digits_making(term.weight, least, most);
        for digit in ones(term.peers).fold(within, |free, peer| free - chosen[peer]) {
            self.tries += 1;
            if self.tries > limit {
                return Err(TooMany);
            }
            chosen[next] = digit.into();
            let sum = sum + term.weight * i64::from(digit.get());
            if self.fill(next + 1, sum, chosen, limit, visit)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}

/// A search has run out of patience.
#[derive(PartialEq)]
struct TooMany;

type Outcome = Result<ControlFlow<()>, TooMany>;

/// Is shown the digit of each open cell.
type Visit<'a> = &'a mut dyn FnMut(&[DigitSet]) -> ControlFlow<()>;
