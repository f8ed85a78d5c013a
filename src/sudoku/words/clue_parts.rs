//! What a clue says of the cells that a step reads, and what is known of those cells.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use super::Words;
use crate::sudoku::grid::{Cell, Constraint, ConstraintKind, Digit, DigitSet};
use crate::sudoku::logic::reason::{CluePart, Equation, Holding, Ways};

impl Words {
    /// `the arrow from r1c1 to r1c3 means that r1c2+r1c3 = r1c1`.
    pub(super) fn part(&self, part: &CluePart) -> String {
        // A rule on one cell or two names them itself.
        let is_thermometer = part.clue.kind() == ConstraintKind::Thermometer;
        let clue = match (&part.equation, part.cells.len()) {
            (None, ..=2) if !is_thermometer => self.clue(part.clue.kind()),
            _ => self.clue_name(part),
        };
        let rule = match &part.equation {
            Some(equation) => self.equation_with_peers(equation),
            None => self.part_rule(part),
        };
        let alternates = matches!(part.clue, Constraint::Whispers { gap, .. } if 2 * usize::from(gap) >= part.digits.len());
        let remark = alternates.then(|| say!(self, "part-alternate"));
        self.aside(say!(self, "part-says", clue, rule), remark)
    }

    /// The message of its kind, which may use any of the variables here.
    fn part_rule(
        &self,
        CluePart {
            clue,
            cells,
            digits,
            ..
        }: &CluePart,
    ) -> String {
        let (number, listed) = match clue {
            Constraint::Whispers { gap, .. } if cells.len() > 2 => {
                return say!(self, "part-whole-line", gap);
            }
            Constraint::Whispers { gap: number, .. }
            | Constraint::Difference {
                difference: number, ..
            }
            | Constraint::Ratio { ratio: number, .. }
            | Constraint::Xv { sum: number, .. }
            | Constraint::Skyscraper { count: number, .. } => ((*number).into(), String::new()),
            Constraint::Sandwich { sum, .. } | Constraint::XSum { sum, .. } => {
                let ends = [digits.iter().next(), digits.iter().last()];
                (
                    *sum,
                    self.and(ends.into_iter().flatten().map(|it| self.digit(it))),
                )
            }
            Constraint::Quadruple { digits, .. } => {
                (0, self.and(digits.iter().map(|&it| self.digit(it))))
            }
            Constraint::GivenMarks { digits, .. } => (0, self.any_digit(*digits)),
            Constraint::Entropic { cells: line } | Constraint::Modular { cells: line } => {
                let is_third = |run: &[Cell]| cells[..] == [run[0], run[3]];
                (
                    if line.windows(4).any(is_third) { 3 } else { 1 },
                    String::new(),
                )
            }
            _ => (0, String::new()),
        };
        let [first, second, last] = [cells.first(), cells.get(1), cells.last()]
            .map(|cell| self.and(cell.or(cells.first())));
        let id = format!("clue-{}-says", clue.kind());
        say!(
            self,
            &id,
            first,
            second,
            last,
            cells = self.and(cells),
            number,
            digits = listed
        )
    }

    pub(super) fn equation_with_peers(&self, equation: &Equation) -> String {
        let peers = equation.has_peers.then(|| say!(self, "part-peers"));
        self.aside(written(equation, cells_of(equation)), peers)
    }

    /// That cells hold one of some digits, in the fewest words. `name` gives their names.
    pub(super) fn holdings(
        &self,
        holdings: &[Holding],
        all: DigitSet,
        name: impl Fn(Cell) -> String,
    ) -> String {
        let mut groups: Vec<(DigitSet, Vec<String>)> = Vec::new();
        for &Holding { cell, digits } in holdings {
            match groups.iter_mut().find(|(known, _)| *known == digits) {
                Some((_, cells)) => cells.push(name(cell)),
                None => groups.push((digits, [name(cell)].into())),
            }
        }
        let clauses = groups
            .iter()
            .map(|(digits, cells)| self.holding(cells, *digits, all));
        self.list("list-clauses", clauses)
    }

    fn holding(&self, cells: &[String], digits: DigitSet, all: DigitSet) -> String {
        let (count, cells, lacking) = (cells.len(), self.and(cells), all - digits);
        let (Some(lowest), Some(highest)) = (digits.iter().next(), digits.iter().last()) else {
            return say!(self, "holds-nothing", cells, count);
        };
        let is_run = is_run(digits);
        let (least, most) = (self.digit(lowest), self.digit(highest));
        if is_run && all.above(highest).is_empty() {
            say!(self, "holds-at-least", cells, count, least)
        } else if is_run && lowest.get() == 1 {
            say!(self, "holds-at-most", cells, count, most)
        } else if is_run {
            say!(self, "holds-from-to", cells, count, least, most)
        } else if is_told_by_lack(digits, all) {
            say!(
                self,
                "holds-not",
                cells,
                count,
                digits = self.no_digit(lacking)
            )
        } else {
            say!(self, "holds", cells, count, digits = self.any_digit(digits))
        }
    }

    /// `r1c1 is not 3 or 4`.
    pub(super) fn lacking(&self, cell: Cell, digits: DigitSet) -> String {
        say!(
            self,
            "holds-not",
            cells = cell,
            count = 1,
            digits = self.no_digit(digits)
        )
    }

    /// On a thermometer, a cell comes with its place.
    pub(super) fn cell_on(&self, part: &CluePart, cell: Cell) -> String {
        let line = match &part.clue {
            Constraint::Thermometer { cells } | Constraint::SlowThermometer { cells } => &cells[..],
            _ => &[],
        };
        match line.iter().position(|&it| it == cell) {
            Some(index) if line.len() > 2 => {
                say!(
                    self,
                    "part-place",
                    cell,
                    place = index + 1,
                    count = line.len()
                )
            }
            _ => cell.to_string(),
        }
    }

    pub(super) fn ways(&self, part: &CluePart, ways: &Ways) -> String {
        match (ways, &part.equation) {
            (Ways::Fillings(ways), Some(equation)) => self.fillings(equation, ways),
            (Ways::Fillings(ways), None) => {
                self.or(ways.iter().map(|it| figures(it.iter().copied(), "/")))
            }
            (Ways::Sets(sets), _) => self.or(sets.iter().map(|&set| figures(set, "-"))),
            (Ways::Cases(cases), _) => self.cases(part, cases),
        }
    }

    /// Ways that are all the orders of some digits are told once.
    pub(super) fn fillings(&self, equation: &Equation, ways: &[Vec<Digit>]) -> String {
        let sorted = |way: &[Digit]| {
            let mut terms = Vec::from_iter(
                equation
                    .terms
                    .iter()
                    .map(|it| it.0)
                    .zip(way.iter().copied()),
            );
            terms.sort_unstable();
            terms
        };
        self.or(ways.iter().filter_map(|way| {
            let (terms, sum) = (
                sorted(way),
                written(equation, way.iter().map(|it| it.get())),
            );
            let alike = Vec::from_iter(ways.iter().filter(|it| sorted(it) == terms));
            match alike.len() > 1 && alike.len() == orders(&terms) {
                true => (alike[0] == way).then(|| say!(self, "part-any-order", sum)),
                false => Some(sum),
            }
        }))
    }

    /// Cases that use the same cells go together.
    fn cases(&self, part: &CluePart, cases: &[Vec<DigitSet>]) -> String {
        let mut groups: Vec<(Vec<Cell>, Vec<String>)> = Vec::new();
        let mut others = Vec::new();
        for case in cases {
            let Some((cells, sum)) = case_as_sum(part, case) else {
                let holdings = part.cells.iter().zip(case);
                let holdings =
                    Vec::from_iter(holdings.map(|(&cell, &digits)| Holding { cell, digits }));
                others.push(self.holdings(&holdings, part.digits, |cell| cell.to_string()));
                continue;
            };
            match groups.iter_mut().find(|(known, _)| known[..] == cells) {
                Some((_, sums)) => sums.push(sum),
                None => groups.push((cells.into(), [sum].into())),
            }
        }
        groups.sort();
        let id = format!("clue-{}-case", part.clue.kind());
        let told = groups.iter().map(|(ends, sums)| {
            say!(
                self,
                &id,
                sums = self.or(sums),
                first = ends[0],
                last = ends[1]
            )
        });
        self.joined("list-cases", told.chain(others))
    }
}

/// The ways to arrange some sorted `terms` among those of their weight.
fn orders(terms: &[(i32, Digit)]) -> usize {
    let factorial = |run: &[(i32, Digit)]| (1..=run.len()).fold(1, usize::saturating_mul);
    let by_weight = terms.chunk_by(|one, next| one.0 == next.0).map(factorial);
    let repeats = terms.chunk_by(|one, next| one == next).map(factorial);
    by_weight.fold(1, usize::saturating_mul) / repeats.fold(1, usize::saturating_mul)
}

/// Whether they are three or more, with no gap.
pub(super) fn is_run(digits: DigitSet) -> bool {
    digits.len() > 2 && digits.highest().index() - digits.lowest().index() + 1 == digits.len()
}

/// Whether it is shorter to say which of `all` are not among `digits`.
fn is_told_by_lack(digits: DigitSet, all: DigitSet) -> bool {
    !is_run(digits) && (1..digits.len()).contains(&(all - digits).len())
}

/// The two cells that mark out the sum in a case of a sandwich or an X-sum, and that sum.
fn case_as_sum(part: &CluePart, case: &[DigitSet]) -> Option<([Cell; 2], String)> {
    let first = *case.first()?;
    let (ends, sum) = match part.clue {
        Constraint::Sandwich { .. } => {
            let is_crust = |set: &DigitSet| set.iter().next().is_some_and(|it| it.get() == 1);
            let ends = [
                case.iter().position(is_crust)?,
                case.iter().rposition(is_crust)?,
            ];
            match case.get(ends[0] + 1..ends[1])?.first() {
                Some(&filling) => (ends, figures(filling, "+")),
                None => (ends, "0".into()),
            }
        }
        Constraint::XSum { .. } => {
            let last = first.single()?.index();
            let others = case.get(1..=last).and_then(<[_]>::first).copied();
            (
                [0, last],
                figures(first.iter().chain(others.unwrap_or_default()), "+"),
            )
        }
        _ => return None,
    };
    Some(([*part.cells.get(ends[0])?, *part.cells.get(ends[1])?], sum))
}

/// Digits in figures, with `sign` between them.
pub(super) fn figures(digits: impl IntoIterator<Item = Digit>, sign: &str) -> String {
    Vec::from_iter(digits.into_iter().map(|it| it.get().to_string())).join(sign)
}

pub(super) fn cells_of(equation: &Equation) -> impl Iterator<Item = Cell> {
    equation.terms.iter().map(|&(_, cell)| cell)
}

/// `r1c2+r1c3 = r1c1`, with `names` for the terms in turn.
pub(super) fn written(equation: &Equation, names: impl Iterator<Item: Display>) -> String {
    let (mut left, mut right) = (Vec::new(), Vec::new());
    for (&(weight, _), name) in equation.terms.iter().zip(names) {
        let side = if weight < 0 { &mut right } else { &mut left };
        side.push(match weight.unsigned_abs() {
            1 => name.to_string(),
            times => format!("{times}×{name}"),
        });
    }
    let Equation { least, most, .. } = *equation;
    if least != most {
        let taken = right.iter().flat_map(|term| ["−", term]);
        return format!(
            "{least} ≤ {}{} ≤ {most}",
            left.join("+"),
            String::from_iter(taken)
        );
    }
    match least {
        ..0 => left.push(least.unsigned_abs().to_string()),
        0 => {}
        1.. => right.push(least.to_string()),
    }
    let [left, right] = [left, right].map(|it| {
        if it.is_empty() {
            "0".into()
        } else {
            it.join("+")
        }
    });
    format!("{left} = {right}")
}
