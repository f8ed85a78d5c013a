//! Steps that read a clue. Each says what the clue means, then what is known, then what that leaves.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Words;
use super::clue_parts::{cells_of, is_told_by_lack, written};
use crate::sudoku::grid::{Cell, Digit, DigitSet, House};
use crate::sudoku::logic::Mark;
use crate::sudoku::logic::reason::{CluePart, Equation, Holding, Limit, Tie, Ways};

impl Words {
    pub(super) fn clue_single(
        &self,
        part: &CluePart,
        limit: &Limit,
        blockers: &[Mark],
        struck: DigitSet,
    ) -> String {
        if goes_without_saying(limit) {
            return self.with_facts(part, &limit.given);
        }
        let marks = self.and(blockers.iter().map(|&it| self.mark(it)));
        let (digits, count) = (self.all_digits(struck), struck.len());
        let remarks = [
            (!blockers.is_empty()).then(|| say!(self, "digits-blocked", marks)),
            (count > 0).then(|| say!(self, "digits-struck", digits, count)),
        ];
        let reason = self.with_limits(
            self.part(part),
            core::slice::from_ref(limit),
            part.digits,
            |cell| self.cell_on(part, cell),
        );
        self.aside(reason, remarks.into_iter().flatten())
    }

    pub(super) fn clue_limits(&self, part: &CluePart, limits: &[Limit]) -> String {
        if only_denies(part, limits) {
            return self.with_facts(part, &limits[0].given);
        }
        self.with_limits(self.part(part), limits, part.digits, |cell| {
            self.cell_on(part, cell)
        })
    }

    pub(super) fn clue_ways(&self, part: &CluePart, ways: &Ways) -> String {
        say!(
            self,
            "part-ways",
            start = self.part(part),
            ways = self.ways(part, ways)
        )
    }

    pub(super) fn clue_needs(
        &self,
        part: &CluePart,
        given: &[Holding],
        ways: Option<&Ways>,
        digit: Digit,
        cells: &[Cell],
    ) -> String {
        let leaves = say!(
            self,
            "part-needs",
            digit = self.digit(digit),
            cells = self.or(cells)
        );
        let reason = match ways {
            Some(ways) => self.following(self.clue_ways(part, ways), String::new(), leaves),
            None => {
                let given = self.holdings(given, part.digits, |cell| self.cell_on(part, cell));
                self.following(self.part(part), given, leaves)
            }
        };
        match cells {
            [_] => reason,
            _ => say!(self, "part-points", start = reason),
        }
    }

    pub(super) fn clue_pointing(
        &self,
        house: House,
        digit: Digit,
        cells: &[Cell],
        ties: &[Tie],
    ) -> String {
        let runs = ties.chunk_by(|one, next| (one.from, one.kind) == (next.from, next.kind));
        let ties = runs.map(|run| {
            let cells = run.chunk_by(|one, next| one.to.cell == next.to.cell);
            let marks = self.and(cells.map(|ties| {
                let digit = self.all_digits(ties.iter().map(|tie| tie.to.digit).collect());
                say!(self, "mark", digit, cell = ties[0].to.cell)
            }));
            say!(
                self,
                "part-tie",
                mark = self.mark(run[0].from),
                marks,
                clue = self.clue(run[0].kind)
            )
        });
        let (house, digit) = (self.house(house), self.digit(digit));
        self.aside(
            say!(self, "part-pointing", house, digit, cells = self.or(cells)),
            ties,
        )
    }

    pub(super) fn clue_total(
        &self,
        house: House,
        sums: &[CluePart],
        rest: &Equation,
        limits: &[Limit],
        ways: Option<&Ways>,
    ) -> String {
        let all = sums.first().map_or(DigitSet::EMPTY, |part| part.digits);
        let sums = Vec::from_iter(sums.iter().filter_map(|part| {
            let equation = part.equation.as_ref()?;
            let equation = written(equation, cells_of(equation));
            Some(say!(
                self,
                "part-sum",
                equation,
                clue = self.clue(part.clue.kind())
            ))
        }));
        let start = say!(
            self,
            "part-total",
            house = self.house(house),
            total = all.iter().map(|it| u16::from(it.get())).sum::<u16>(),
            sums = self.and(sums),
            rest = self.equation_with_peers(rest)
        );
        match ways {
            Some(Ways::Fillings(ways)) => {
                say!(self, "part-ways", start, ways = self.fillings(rest, ways))
            }
            _ => self.with_limits(start, limits, all, |cell| cell.to_string()),
        }
    }

    fn with_limits(
        &self,
        start: String,
        limits: &[Limit],
        all: DigitSet,
        name: impl Fn(Cell) -> String,
    ) -> String {
        limits.iter().fold(start, |start, Limit { given, leaves }| {
            let [given, leaves] = [given, leaves].map(|it| self.holdings(it, all, &name));
            self.following(start, given, leaves)
        })
    }

    /// What a part says and what is `given`, where the step's result is all that follows.
    fn with_facts(&self, part: &CluePart, given: &[Holding]) -> String {
        let (start, name) = (self.part(part), |cell| self.cell_on(part, cell));
        match given {
            [] => start,
            _ => say!(
                self,
                "part-facts",
                start,
                given = self.holdings(given, part.digits, name)
            ),
        }
    }

    /// Adds a sentence to `start`. Nothing may be `given`.
    fn following(&self, start: String, given: String, leaves: String) -> String {
        match given.is_empty() {
            true => say!(self, "part-hence", start, leaves),
            false => say!(self, "part-given", start, given, leaves),
        }
    }
}

/// Whether the limit of a single leaves just the digit that is placed.
pub(super) fn goes_without_saying(limit: &Limit) -> bool {
    limit.leaves.iter().all(|it| it.digits.len() == 1)
}

/// Whether there is one limit, which says only what cells are not, as the step's result does too.
pub(super) fn only_denies(part: &CluePart, limits: &[Limit]) -> bool {
    let denies = |it: &Holding| is_told_by_lack(it.digits, part.digits);
    matches!(limits, [limit] if limit.leaves.iter().all(denies))
}
