//! What a known sum leaves for its blanks, and which candidates that rules out.

use alloc::vec::Vec;

use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::sudoku::grid::{CellId, Digit, DigitSet};
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::known_sums::KnownSum;
use crate::sudoku::logic::marks::Scope;
use crate::sudoku::logic::position::Position;
use crate::sudoku::sums::{Blanks, Census, used_by_different};

/// The digits tried in a search for fillings, after which one is taken to exist.
pub const PATIENCE: u32 = 2_000;

/// Up to this many blanks, it is quicker to go through all fillings than to look for a few.
const FEW: usize = 4;

/// Up to this many blanks of a 9x9, that search never lacks the patience. So a quicker way that always
/// tells gives the same ratings.
const ALWAYS_TOLD: usize = 5;

/// How many cells of `known` are blank, or 0 if none of them is in `scope`.
pub fn changed_blanks(position: Position<'_>, scope: Scope, known: &KnownSum) -> usize {
    let (mut blanks, mut is_changed) = (0, false);
    for &cell in &known.cells {
        blanks += usize::from(!position.digits(cell).is_empty());
        is_changed |= scope.touches(position.geometry, cell);
    }
    if is_changed { blanks } else { 0 }
}

/// Blanks that must add up to `total`.
pub struct Remainder<'a> {
    position: Position<'a>,
    pub blanks: Vec<CellId>,
    pub total: usize,
    /// The digits of the filled cells.
    pub placed: DigitSet,
    pub all_differ: bool,
}

impl<'a> Remainder<'a> {
    pub fn of(position: Position<'a>, known: &KnownSum) -> Self {
        let mut rest = Self {
            position,
            blanks: Vec::with_capacity(known.cells.len()),
            total: known.sum,
            placed: DigitSet::EMPTY,
            all_differ: true,
        };
        for &cell in &known.cells {
            if let Some(digit) = position.value(cell) {
                rest.total = rest.total.saturating_sub(digit.get().into());
                rest.placed |= digit;
            } else {
                rest.all_differ &= rest
                    .blanks
                    .iter()
                    .all(|&it| position.geometry.sees(it, cell));
                rest.blanks.push(cell);
            }
        }
        rest
    }

    /// What its only blank must be.
    pub fn last_blank(&self) -> Candidate {
        Candidate::new(self.blanks[0], Digit::from_index(self.total - 1))
    }

    /// The candidates of each blank.
    pub fn marks(&self) -> Vec<DigitSet> {
        (self.blanks.iter().map(|&cell| self.position.digits(cell))).collect()
    }

    /// The candidates that are in no filling which takes each blank's digit from its `options`.
    pub fn misfits(
        &self,
        options: &[DigitSet],
        meter: &Meter<'_>,
    ) -> Result<Vec<Candidate>, OutOfBudget> {
        let besides = |used: &[DigitSet]| {
            let unused = |(&cell, &used)| self.position.candidates_besides(cell, used);
            Vec::from_iter(self.blanks.iter().zip(used).flat_map(unused))
        };
        if self.all_differ
            && (FEW..=ALWAYS_TOLD).contains(&options.len())
            && let Some(used) = used_by_different(options, self.total)
        {
            meter.spend(8 * options.len() as u64)?;
            return Ok(besides(&used));
        } else if let Some(census) = self.census(options, meter)? {
            return Ok(besides(&census.used));
        }
        let (mut misfits, mut untried) = (Vec::new(), self.marks());
        let (mut trial, mut filling) = (options.to_vec(), options.to_vec());
        for (place, &cell) in self.blanks.iter().enumerate() {
            while let Some(digit) = untried[place].iter().next() {
                untried[place] -= digit;
                trial[place] = digit.into();
                match self.find(&trial, &mut filling, meter)? {
                    Some(false) => misfits.push(Candidate::new(cell, digit)),
                    Some(true) => {
                        (untried.iter_mut().zip(&filling)).for_each(|(left, &used)| *left -= used)
                    }
                    None => {}
                }
            }
            trial[place] = options[place];
        }
        Ok(misfits)
    }

    /// The digits that are in every filling of a cage.
    pub fn needed(&self, meter: &Meter<'_>) -> Result<DigitSet, OutOfBudget> {
        let marks = self.marks();
        let present = marks
            .iter()
            .fold(DigitSet::EMPTY, |all, &digits| all | digits);
        if let Some(census) = self.census(&marks, meter)? {
            return Ok(census.needed & present);
        }
        let mut filling = marks.clone();
        present.iter().try_fold(DigitSet::EMPTY, |needed, digit| {
            let without: Vec<_> = marks.iter().map(|&digits| digits - digit).collect();
            let is_needed = self.find(&without, &mut filling, meter)? == Some(false);
            Ok(if is_needed { needed | digit } else { needed })
        })
    }

    /// Goes through all fillings, if the blanks are few.
    fn census(
        &self,
        options: &[DigitSet],
        meter: &Meter<'_>,
    ) -> Result<Option<Census>, OutOfBudget> {
        if !(2..=FEW).contains(&options.len()) {
            return Ok(None);
        }
        let tries: usize = options[2..].iter().map(|digits| digits.len()).product();
        meter.spend(4 + tries as u64)?;
        Ok(Some(self.with_blanks(options, |blanks| blanks.census())))
    }

    /// Whether the `options` allow a `filling`; `None` if it is hard to say.
    fn find(
        &self,
        options: &[DigitSet],
        filling: &mut [DigitSet],
        meter: &Meter<'_>,
    ) -> Result<Option<bool>, OutOfBudget> {
        let mut patience = PATIENCE;
        let answer = self.with_blanks(options, |blanks| blanks.find(filling, &mut patience));
        meter.spend(u64::from(PATIENCE - patience) * options.len() as u64)?;
        Ok(answer)
    }

    pub fn with_blanks<T>(&self, options: &[DigitSet], ask: impl FnOnce(Blanks<'_>) -> T) -> T {
        let sees = |one: usize, other: usize| {
            (self.position.geometry).sees(self.blanks[one], self.blanks[other])
        };
        ask(Blanks {
            options,
            total: self.total,
            differ: (!self.all_differ).then_some(&sees),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use crate::rng::{below, seeded};
    use crate::sudoku::grid::{AsBoard, Candidates, Grid};
    use crate::sudoku::logic::marks::Marks;
    use alloc::vec;

    fn all_fillings(position: Position<'_>, cells: &[CellId]) -> Vec<Vec<Candidate>> {
        cells.iter().fold(vec![Vec::new()], |starts, &cell| {
            let mut longer = Vec::new();
            for start in &starts {
                let fits =
                    |&next: &Candidate| !start.iter().any(|&it| position.are_rivals(it, next));
                let options = position.candidates_in(cell, DigitSet::ALL).filter(fits);
                longer.extend(options.map(|next| [&start[..], &[next]].concat()));
            }
            longer
        })
    }

    #[test]
    fn misfits_and_needed_digits_agree_with_trying_every_filling() {
        let (rng, meter) = (&mut seeded(1), &Meter::silent(Budget::UNLIMITED));
        let (in_row, scattered) = ([0, 1, 2, 3, 4], [0, 40, 4, 80, 36]);
        for round in 0..400 {
            let cells = [in_row, scattered][round % 2].map(CellId::new)[..1 + round % 5].to_vec();
            let sets = (0..81).map(|_| DigitSet::from_bits(1 + below(rng, 511) as u32));
            let board = Candidates::from_parts(Grid::default(), sets.collect());
            let marks = Marks::new(board.board());
            let (position, sum) = (
                marks.at(board.layout().geometry()),
                1 + below(rng, 9 * cells.len()),
            );
            let mut fillings = all_fillings(position, &cells);
            fillings.retain(|it| it.iter().map(|it| it.digit().index() + 1).sum::<usize>() == sum);

            let rest = Remainder::of(position, &KnownSum { cells, sum });
            let candidates =
                (rest.blanks.iter()).flat_map(|&cell| position.candidates_in(cell, DigitSet::ALL));
            let unused = candidates.filter(|one| !fillings.iter().any(|it| it.contains(one)));
            assert_eq!(rest.misfits(&rest.marks(), meter), Ok(unused.collect()));
            let digits = |it: &Vec<Candidate>| it.iter().map(|it| it.digit()).collect::<DigitSet>();
            let needed = fillings.iter().map(digits).reduce(|one, other| one & other);
            if let Some(needed) = needed.filter(|_| rest.all_differ) {
                assert_eq!(rest.needed(meter), Ok(needed));
            }
        }
    }
}
