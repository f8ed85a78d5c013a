//! Reasons that read a clue, against every way to fill that clue which its definition allows.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use pencilmark::Grid;
use pencilmark::sudoku::reason::{CluePart, Equation, Holding, Limit, Tie, Ways};
use pencilmark::sudoku::{Cell, Constraint, ConstraintKind, DigitSet, House, Layout, Mark, Reason};

use super::{Proved, View};
use crate::definitions::holds;

/// A digit for each of some cells.
type Filling = Vec<Mark>;

/// The fillings of each clue that has come up.
type Known = HashMap<(Layout, Constraint), Rc<[Filling]>>;

thread_local! {
    static KNOWN: RefCell<Known> = RefCell::default();
}

fn has(filling: &Filling, Holding { cell, digits, .. }: &Holding) -> bool {
    (filling.iter()).any(|it| it.cell == *cell && digits.contains(it.digit))
}

fn meets(filling: &Filling, equation: &Equation) -> bool {
    let value = |cell| {
        filling
            .iter()
            .find(|it| it.cell == cell)
            .unwrap()
            .digit
            .get()
    };
    let terms = equation.terms.iter();
    let total: i32 = terms
        .map(|&(weight, cell)| weight * i32::from(value(cell)))
        .sum();
    (equation.least..=equation.most).contains(&total)
}

fn is_among(filling: &Filling, cells: &[Cell], ways: &Ways) -> bool {
    let at = |cell: &Cell| filling.iter().find(|it| it.cell == *cell).unwrap().digit;
    let digits = Vec::from_iter(cells.iter().map(at));
    match ways {
        Ways::Fillings(ways) => ways.contains(&digits),
        Ways::Sets(sets) => sets.contains(&digits.into_iter().collect()),
        Ways::Cases(cases) => {
            (cases.iter()).any(|case| case.iter().zip(&digits).all(|(set, &it)| set.contains(it)))
        }
        other => panic!("no check for {other:?}"),
    }
}

fn digits_in(ways: &Ways, place: usize) -> DigitSet {
    match ways {
        Ways::Fillings(ways) => ways.iter().map(|way| way[place]).collect(),
        Ways::Sets(sets) => sets.iter().copied().flatten().collect(),
        Ways::Cases(cases) => cases.iter().flat_map(|case| case[place]).collect(),
        other => panic!("no check for {other:?}"),
    }
}

impl View<'_> {
    pub(super) fn clue(&self, reason: &Reason) -> Result<Proved> {
        Ok(match reason {
            Reason::ClueLimits { part, limits, .. } => self.limits(&self.ways_of(part)?, limits)?,
            Reason::ClueSingle {
                part,
                limit,
                blockers,
                struck,
                ties,
                ..
            } => {
                self.limits(&self.ways_of(part)?, std::slice::from_ref(limit))?;
                let Holding {
                    cell, mut digits, ..
                } = limit.leaves[0];
                for blocker in blockers {
                    ensure!(self.grid.get(blocker.cell) == Some(blocker.digit));
                    self.sight(blocker.cell, cell, ties)?;
                    digits -= blocker.digit;
                }
                ensure!((self.digits(cell) & *struck).is_empty());
                self.in_one_of(
                    (digits - *struck).single().context("several are left")?,
                    &[cell],
                )
            }
            Reason::ClueWays {
                part, given, ways, ..
            } => {
                let fillings = self.given(&self.ways_of(part)?, given)?;
                ensure!(
                    fillings.iter().all(|it| is_among(it, &part.cells, ways)),
                    "a way is missing"
                );
                self.refute(|mark| {
                    let place = part.cells.iter().position(|&it| it == mark.cell);
                    place.is_some_and(|it| !digits_in(ways, it).contains(mark.digit))
                })
            }
            Reason::ClueNeeds {
                part,
                given,
                ways,
                digit,
                cells,
                others,
                ..
            } => {
                let digits = *others | *digit;
                for filling in self.given(&self.ways_of(part)?, given)? {
                    ensure!(
                        ways.iter()
                            .all(|ways| is_among(&filling, &part.cells, ways))
                    );
                    let there = filling.iter().filter(|it| cells.contains(&it.cell));
                    ensure!(
                        digits.is_subset(there.map(|it| it.digit).collect()),
                        "{filling:?} does without one"
                    );
                }
                let mut proved = self.in_one_of(*digit, cells);
                for other in *others {
                    (proved.false_marks).extend(self.in_one_of(other, cells).false_marks);
                }
                proved
            }
            &Reason::CluePointing {
                house,
                digit,
                ref cells,
                ref ties,
                ..
            } => {
                self.confined(house, digit, cells)?;
                ensure!(ties.iter().all(|it| self.are_tied(it.from, it.to, it.kind)));
                let rules_out = |from, to| {
                    self.are_rivals(from, to)
                        || ties.iter().any(|it| (it.from, it.to) == (from, to))
                };
                self.refute(|mark| {
                    cells
                        .iter()
                        .all(|&cell| rules_out(Mark { cell, digit }, mark))
                })
            }
            Reason::ClueTotal {
                house,
                sums,
                rest,
                limits,
                ways,
                ..
            } => {
                sums.iter().try_for_each(|it| self.ways_of(it).map(drop))?;
                ensure!(
                    self.adds_up(self.layout.cells_of(*house), sums, rest),
                    "{rest:?}"
                );
                let cells = Vec::from_iter(rest.terms.iter().map(|it| it.1));
                let mut fillings = self.fillings(&cells, |_| self.layout.digits());
                fillings.retain(|it| meets(it, rest));
                if let Some(ways) = ways {
                    let left = self.given(&fillings, &limits[0].given)?;
                    ensure!(
                        left.iter().all(|it| is_among(it, &cells, ways)),
                        "a way is missing"
                    );
                }
                self.limits(&fillings, limits)?
            }
            other => bail!("no check for {other:?}"),
        })
    }

    /// `from` must see `to`, and `ties` name a constraint just if no plain house or cage has both.
    pub(super) fn sight(&self, from: Cell, to: Cell, ties: &[Tie]) -> Result<()> {
        ensure!(self.layout.sees(from, to));
        let has_both = |cells: &[Cell]| cells.contains(&from) && cells.contains(&to);
        let mut houses = self
            .layout
            .houses_of(from)
            .filter(|it| !matches!(it, House::Disjoint(_) | House::Extra(_)));
        let share_house = houses.any(|it| has_both(self.layout.cells_of(it)));
        let share_cage = self.layout.cages().iter().any(|it| has_both(it.cells()));
        match ties
            .iter()
            .find(|it| (it.from.cell, it.to.cell) == (from, to))
        {
            Some(tie) => ensure!(
                !share_house
                    && self
                        .layout
                        .constraints()
                        .iter()
                        .any(|it| it.kind() == tie.kind)
            ),
            None => ensure!(share_house || share_cage, "how does {from} see {to}?"),
        }
        Ok(())
    }

    /// Whether `rest` is the total of a house, with each of `sums` added or taken away.
    fn adds_up(&self, house: &[Cell], sums: &[CluePart], rest: &Equation) -> bool {
        (0..1 << sums.len()).any(|signs| {
            let mut weights = BTreeMap::from_iter(house.iter().map(|&cell| (cell, 1)));
            let mut total: i32 = (1..=house.len() as i32).sum();
            for (place, equation) in sums.iter().flat_map(|it| &it.equation).enumerate() {
                let sign = if signs >> place & 1 == 0 { 1 } else { -1 };
                for &(weight, cell) in &equation.terms {
                    *weights.entry(cell).or_default() += sign * weight;
                }
                total += sign * equation.least;
            }
            let terms = weights
                .into_iter()
                .filter(|it| it.1 != 0)
                .map(|(cell, weight)| (weight, cell));
            terms.eq(rest.terms.iter().copied()) && [rest.least, rest.most] == [total; 2]
        })
    }

    fn limits(&self, fillings: &[Filling], limits: &[Limit]) -> Result<Proved> {
        for Limit { given, leaves, .. } in limits {
            for filling in self.given(fillings, given)? {
                ensure!(
                    leaves.iter().all(|it| has(&filling, it)),
                    "{filling:?} is allowed"
                );
            }
        }
        let leaves = Vec::from_iter(limits.iter().flat_map(|it| &it.leaves));
        Ok(self.refute(|mark| {
            (leaves.iter()).any(|it| it.cell == mark.cell && !it.digits.contains(mark.digit))
        }))
    }

    /// Those of `fillings` that fit some facts, which must be true of the board.
    fn given(&self, fillings: &[Filling], facts: &[Holding]) -> Result<Vec<Filling>> {
        for fact in facts {
            match self.grid.get(fact.cell) {
                Some(digit) => ensure!(fact.digits.contains(digit), "{fact:?}"),
                None => self.limited(fact.cell, fact.digits)?,
            }
        }
        let fits = |filling: &&Filling| facts.iter().all(|it| has(filling, it));
        Ok(fillings.iter().filter(fits).cloned().collect())
    }

    /// The ways to fill the clue of `part`, which must be in the layout and bear out its equation.
    fn ways_of(&self, part: &CluePart) -> Result<Rc<[Filling]>> {
        ensure!(self.layout.constraints().contains(&part.clue));
        let fillings = self.ways_over(&part.clue, &part.cells);
        ensure!(!fillings.is_empty());
        let equation = part.equation.iter();
        ensure!(
            equation
                .into_iter()
                .all(|equation| fillings.iter().all(|it| meets(it, equation)))
        );
        Ok(fillings)
    }

    /// Whether a clue of this kind allows no filling with both marks.
    pub(super) fn are_tied(&self, one: Mark, other: Mark, kind: ConstraintKind) -> bool {
        let mut clues = self
            .layout
            .constraints()
            .iter()
            .filter(|it| it.kind() == kind);
        clues.any(|clue| {
            let fillings = self.ways_over(clue, &[one.cell, other.cell]);
            !(fillings.iter()).any(|it| it.contains(&one) && it.contains(&other))
                && [one, other]
                    .iter()
                    .all(|mark| fillings[0].iter().any(|it| it.cell == mark.cell))
        })
    }

    /// The ways to fill a clue. One that reaches past its own cells is taken on two `cells` alone.
    fn ways_over(&self, clue: &Constraint, cells: &[Cell]) -> Rc<[Filling]> {
        let all = |cells: &[Cell]| self.fillings(cells, |_| self.layout.digits());
        if let &[one, other] = cells
            && let Some(allows) = self.pair_rule(clue, one, other)
        {
            let values = |it: &Filling| allows(it[0].digit.get(), it[1].digit.get());
            return all(cells).into_iter().filter(values).collect();
        }
        KNOWN.with_borrow_mut(|known| {
            let fillings = known
                .entry((self.layout.clone(), clue.clone()))
                .or_insert_with(|| {
                    let (mut cells, mut grid) =
                        (clue.cells(self.layout), Grid::empty(self.layout.clone()));
                    cells.sort_unstable();
                    cells.dedup();
                    let is_allowed = |filling: &Filling| {
                        filling
                            .iter()
                            .for_each(|it| grid.set(it.cell, it.digit).unwrap());
                        holds(clue, &[], &grid)
                    };
                    all(&cells).into_iter().filter(is_allowed).collect()
                });
            fillings.clone()
        })
    }

    fn pair_rule(
        &self,
        clue: &Constraint,
        one: Cell,
        other: Cell,
    ) -> Option<Box<dyn Fn(u8, u8) -> bool>> {
        use Constraint::*;
        let clues = self.layout.constraints();
        let touch = one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1;
        let on_edge = |cells: &[Cell; 2]| cells.contains(&one) && cells.contains(&other);
        let is_dot = |it: &Constraint| matches!(it, Difference { cells, .. } | Ratio { cells, .. } if on_edge(cells));
        let is_xv = |it: &Constraint| matches!(it, Xv { cells, .. } if on_edge(cells));
        let [no_dot, no_xv] =
            [clues.iter().any(is_dot), clues.iter().any(is_xv)].map(|it| touch && !it);
        let index = |cell: Cell, house: Vec<Cell>| -> Box<dyn Fn(u8, u8) -> bool> {
            let place = |cell| (1..).zip(&house).find(|it| *it.1 == cell).map(|it| it.0);
            match place(one)
                .zip(place(other))
                .filter(|_| [one, other].contains(&cell))
            {
                Some((own, far)) => Box::new(move |a, b| (a == far) == (b == own)),
                None => Box::new(|_, _| true),
            }
        };
        let cells_where = |test: &dyn Fn(&Cell) -> bool| self.layout.cells().filter(test).collect();
        Some(match *clue {
            NonConsecutive if no_dot => Box::new(|a, b| a.abs_diff(b) != 1),
            NegativeRatio if no_dot => Box::new(|a, b| a != 2 * b && b != 2 * a),
            NegativeXv if no_xv => Box::new(|a, b| a + b != 5 && a + b != 10),
            Minimum { cell } if touch && cell == one => Box::new(|a, b| a < b),
            Maximum { cell } if touch && cell == other => Box::new(|a, b| a < b),
            Minimum { cell } if touch && cell == other => Box::new(|a, b| a > b),
            Maximum { cell } if touch && cell == one => Box::new(|a, b| a > b),
            RowIndexer { cell } => index(cell, cells_where(&|it| it.column() == cell.column())),
            ColumnIndexer { cell } => index(cell, cells_where(&|it| it.row() == cell.row())),
            BoxIndexer { cell } => index(
                cell,
                cells_where(&|&it| self.layout.box_of(it) == self.layout.box_of(cell)),
            ),
            // Cells that see each other differ in every filling.
            AntiKnight
            | AntiKing
            | NonConsecutive
            | NegativeRatio
            | NegativeXv
            | Minimum { .. }
            | Maximum { .. } => Box::new(|_, _| true),
            _ => return None,
        })
    }
}
