//! Confirms a step from the roles in its reason, the board and the rules. It knows nothing of the
//! solution or of the tutor's searches, and works everything out the slow way.

mod chains;
mod clues;
mod modern;
mod patterns;
mod sums;

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use pencilmark::sudoku::reason::Unit;
use pencilmark::sudoku::{
    Candidates, Cell, Digit, DigitSet, Grid, House, Layout, Mark, Reason, Step,
};

/// What a reason proves.
#[derive(Default)]
struct Proved {
    true_marks: BTreeSet<Mark>,
    false_marks: BTreeSet<Mark>,
}

/// A board as a player sees it.
#[derive(Clone)]
struct View<'a> {
    grid: &'a Grid,
    layout: &'a Layout,
    marks: BTreeSet<Mark>,
}

pub fn confirm(step: &Step, board: &Candidates) -> Result<()> {
    let (grid, layout) = (board.grid(), board.layout());
    let marks = grid
        .blanks()
        .flat_map(|cell| marks_in(cell, board.get(cell)));
    View {
        grid,
        layout,
        marks: marks.collect(),
    }
    .confirm(step)
}

fn marks_in(cell: Cell, digits: DigitSet) -> impl Iterator<Item = Mark> {
    digits.iter().map(move |digit| Mark { cell, digit })
}

fn are_distinct<T: Ord>(items: &[T]) -> bool {
    BTreeSet::from_iter(items).len() == items.len()
}

impl View<'_> {
    fn confirm(&self, step: &Step) -> Result<()> {
        let proved = match step.reason() {
            reason @ (Reason::CageSum { .. }
            | Reason::RuleOf45 { .. }
            | Reason::CageNeeds { .. }
            | Reason::LockedInCage { .. }) => self.sum(reason)?,
            reason @ (Reason::TwoLinks { .. }
            | Reason::WWing { .. }
            | Reason::Chain { .. }
            | Reason::Loop { .. }) => self.chain(reason, step.technique())?,
            reason @ (Reason::ClueSingle { .. }
            | Reason::ClueLimits { .. }
            | Reason::ClueWays { .. }
            | Reason::ClueNeeds { .. }
            | Reason::CluePointing { .. }
            | Reason::ClueTotal { .. }) => self.clue(reason)?,
            Reason::Proof {
                cases, branches, ..
            } => self.proof(*cases, branches, step.lemmas())?,
            reason => match self.modern(reason)? {
                Some(proved) => proved,
                None => self.pattern(step)?,
            },
        };
        for mark in step.placements() {
            ensure!(proved.true_marks.contains(mark), "{mark} is not proved");
        }
        for mark in step
            .eliminations()
            .iter()
            .filter(|it| self.marks.contains(it))
        {
            ensure!(proved.false_marks.contains(mark), "{mark} is not refuted");
        }
        Ok(())
    }

    fn digits(&self, cell: Cell) -> DigitSet {
        let marks = marks_in(cell, self.layout.digits());
        marks
            .filter(|it| self.marks.contains(it))
            .map(|it| it.digit)
            .collect()
    }

    fn blanks(&self, cells: &[Cell]) -> Vec<Cell> {
        (cells
            .iter()
            .copied()
            .filter(|&it| self.grid.get(it).is_none()))
        .collect()
    }

    fn is_in(&self, cell: Cell, house: House) -> bool {
        self.layout.cells_of(house).contains(&cell)
    }

    fn lacks(&self, house: House, digit: Digit) -> bool {
        let cells = self.layout.cells_of(house);
        !cells.is_empty() && cells.iter().all(|&it| self.grid.get(it) != Some(digit))
    }

    /// The candidates of a unit that is still open, one of which must thus be true.
    fn options(&self, unit: Unit) -> Result<Vec<Mark>> {
        Ok(match unit {
            Unit::Cell(cell) if self.grid.get(cell).is_none() => {
                marks_in(cell, self.digits(cell)).collect()
            }
            Unit::Places { house, digit } if self.lacks(house, digit) => {
                let cells = self.layout.cells_of(house).iter();
                (cells
                    .map(|&cell| Mark { cell, digit })
                    .filter(|it| self.marks.contains(it)))
                .collect()
            }
            _ => bail!("{unit:?} is settled"),
        })
    }

    /// Checks that `digit` must go in one of `cells` for `house`.
    fn confined(&self, house: House, digit: Digit, cells: &[Cell]) -> Result<()> {
        let places = self.options(Unit::Places { house, digit })?;
        ensure!(
            places.iter().all(|it| cells.contains(&it.cell)),
            "{digit} has another place in {house}"
        );
        Ok(())
    }

    /// Checks that `cell` must take one of `digits`.
    fn limited(&self, cell: Cell, digits: impl IntoIterator<Item = Digit>) -> Result<()> {
        let digits = DigitSet::from_iter(digits);
        let options = self.options(Unit::Cell(cell))?;
        ensure!(
            options.iter().all(|it| digits.contains(it.digit)),
            "{cell} has another candidate"
        );
        Ok(())
    }

    fn are_rivals(&self, one: Mark, other: Mark) -> bool {
        match one.cell == other.cell {
            true => one.digit != other.digit,
            false => one.digit == other.digit && self.layout.sees(one.cell, other.cell),
        }
    }

    fn refute(&self, is_false: impl Fn(Mark) -> bool) -> Proved {
        Proved {
            false_marks: self
                .marks
                .iter()
                .copied()
                .filter(|&it| is_false(it))
                .collect(),
            ..Proved::default()
        }
    }

    /// What follows if one of `marks` is true.
    fn one_of(&self, marks: &[Mark]) -> Proved {
        Proved {
            true_marks: marks
                .iter()
                .copied()
                .filter(|&mark| marks.iter().all(|&it| it == mark))
                .collect(),
            ..self.refute(|mark| marks.iter().all(|&it| self.are_rivals(it, mark)))
        }
    }

    /// The same if `digit` is in one of `cells`.
    fn in_one_of(&self, digit: Digit, cells: &[Cell]) -> Proved {
        self.one_of(&Vec::from_iter(
            cells.iter().map(|&cell| Mark { cell, digit }),
        ))
    }

    /// Every way to give `cells` digits from their `options` without a clash.
    fn fillings(&self, cells: &[Cell], options: impl Fn(Cell) -> DigitSet) -> Vec<Vec<Mark>> {
        cells.iter().fold(vec![Vec::new()], |starts, &cell| {
            let (mut longer, digits) = (Vec::new(), options(cell));
            for start in &starts {
                let fits = |&next: &Mark| !start.iter().any(|&it| self.are_rivals(it, next));
                longer.extend(
                    marks_in(cell, digits)
                        .filter(fits)
                        .map(|next| [&start[..], &[next]].concat()),
                );
            }
            longer
        })
    }
}
