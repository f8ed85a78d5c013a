//! Steps that read a clue. Each says what the clue means, then what is known, then what that leaves.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Words;
use super::clue_parts::{cells_of, is_run, written};
use crate::sudoku::grid::{Cell, Digit, DigitSet, House};
use crate::sudoku::logic::reason::{CluePart, Equation, Holding, Limit, Reason, Tie, Ways};
use crate::sudoku::logic::{Mark, Step, Technique};

impl Words {
    /// The sentence of a `step` that reads a clue, from its `reason` and its `result`.
    pub(super) fn clue_step(&self, step: &Step, reason: String, result: String) -> String {
        let id = match step.reason() {
            _ if step.technique() == Technique::BrokenClue => "step-unbroken",
            Reason::ClueSingle { limit, .. } if goes_without_saying(limit) => "step-so",
            Reason::ClueNeeds { cells, .. } if cells.len() == 1 => {
                return say!(self, "step-told", reason);
            }
            Reason::ClueLimits { limits, .. }
            | Reason::ClueTotal {
                limits, ways: None, ..
            } => match &limits[..] {
                _ if limits.iter().any(has_bounds) => "step-then",
                [_] => "step-so",
                _ => return say!(self, "step-told", reason),
            },
            _ => "step-then",
        };
        say!(self, id, reason, result)
    }

    /// `losses` say how the cell has lost the other digits that the clue leaves it.
    pub(super) fn clue_single(
        &self,
        part: &CluePart,
        limit: &Limit,
        losses: Vec<String>,
    ) -> String {
        let Limit { given, leaves } = limit;
        let reading = Reading::of(part);
        if goes_without_saying(limit) {
            return self.with_facts(&reading, self.part(part), given);
        }
        let start = self.following(
            &reading,
            self.part(part),
            given,
            self.told(&reading, leaves),
        );
        say!(self, "part-but", start, text = self.clauses(losses))
    }

    pub(super) fn clue_limits(&self, part: &CluePart, limits: &[Limit], struck: &[Mark]) -> String {
        self.with_limits(&Reading::of(part), self.part(part), limits, struck)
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
        digits: DigitSet,
        cells: &[Cell],
    ) -> String {
        let (reading, count) = (Reading::of(part), digits.len());
        let leaves = say!(
            self,
            "part-needs",
            digit = self.all_digits(digits),
            count,
            cells = self.or(cells)
        );
        let start = match ways {
            Some(ways) => say!(
                self,
                "part-hence",
                start = self.clue_ways(part, ways),
                leaves
            ),
            None => self.following(&reading, self.part(part), given, leaves),
        };
        match cells {
            [_] => start,
            _ => say!(self, "part-points", start, count),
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
        struck: &[Mark],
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
            _ => self.with_limits(&Reading { part: None, all }, start, limits, struck),
        }
    }

    /// A bound is worth telling. Any other limit goes by those of the candidates `struck` that it
    /// rules out, since what it leaves may be long gone.
    fn with_limits(
        &self,
        reading: &Reading<'_>,
        start: String,
        limits: &[Limit],
        struck: &[Mark],
    ) -> String {
        let mut left = struck.to_vec();
        limits.iter().fold(start, |start, limit| {
            let is_out = |mark: &Mark| {
                (limit.leaves.iter())
                    .any(|it| it.cell == mark.cell && !it.digits.contains(mark.digit))
            };
            let own: Vec<_>;
            (own, left) = left.iter().copied().partition(is_out);
            let leaves = match has_bounds(limit) {
                true => self.bounds(reading, &limit.leaves, &own),
                false if limits.len() == 1 => return self.with_facts(reading, start, &limit.given),
                false => self.none_of(&own),
            };
            self.following(reading, start, &limit.given, leaves)
        })
    }

    /// The bounds among `leaves`, then any digit that alone is left, then what else is `struck`.
    fn bounds(&self, reading: &Reading<'_>, leaves: &[Holding], struck: &[Mark]) -> String {
        let (runs, others): (Vec<Holding>, Vec<_>) =
            leaves.iter().partition(|it| is_run(it.digits));
        let others = others
            .iter()
            .map(|&Holding { cell, digits }| match digits.single() {
                Some(digit) => say!(self, "holds-only", cell, digit = self.digit(digit)),
                None => self.none_of(&Vec::from_iter(
                    struck.iter().copied().filter(|it| it.cell == cell),
                )),
            });
        let clauses = [self.told(reading, &runs)].into_iter().chain(others);
        self.list("list-clauses", clauses.filter(|it| !it.is_empty()))
    }

    fn told(&self, reading: &Reading<'_>, holdings: &[Holding]) -> String {
        self.holdings(holdings, reading.all, |cell| match reading.part {
            Some(part) => self.cell_on(part, cell),
            None => cell.to_string(),
        })
    }

    /// `text`, with what a player works out on the way from what is `given`.
    fn worked_out(&self, reading: &Reading<'_>, text: String, given: &[Holding]) -> String {
        let remarks = reading.part.map(|part| self.sandwich_remarks(part, given));
        self.aside(text, remarks.unwrap_or_default())
    }

    /// Adds what is `given` to `start`, where the step's result is all that follows.
    fn with_facts(&self, reading: &Reading<'_>, start: String, given: &[Holding]) -> String {
        let text = match given {
            [] => start,
            _ => say!(self, "part-facts", start, given = self.told(reading, given)),
        };
        self.worked_out(reading, text, given)
    }

    /// Adds a sentence to `start`. Nothing may be `given`.
    fn following(
        &self,
        reading: &Reading<'_>,
        start: String,
        given: &[Holding],
        leaves: String,
    ) -> String {
        if given.is_empty() {
            return say!(
                self,
                "part-hence",
                start = self.worked_out(reading, start, given),
                leaves
            );
        }
        let given = self.worked_out(reading, self.told(reading, given), given);
        say!(self, "part-given", start, given, leaves)
    }
}

/// What some facts are about: a part of a clue, or else a total.
struct Reading<'a> {
    part: Option<&'a CluePart>,
    /// All digits of the grid.
    all: DigitSet,
}

impl<'a> Reading<'a> {
    fn of(part: &'a CluePart) -> Self {
        Self {
            part: Some(part),
            all: part.digits,
        }
    }
}

/// Whether the limit of a single leaves just the digit that is placed.
fn goes_without_saying(limit: &Limit) -> bool {
    limit.leaves.iter().all(|it| it.digits.len() == 1)
}

fn has_bounds(limit: &Limit) -> bool {
    limit.leaves.iter().any(|it| is_run(it.digits))
}
