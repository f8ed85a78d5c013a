//! The parts of a puzzle that a setter can take away one by one.

use alloc::vec::Vec;
use core::{fmt, slice};

use super::constraint::Lowering;
use super::{
    BoardRef, Cage, Cell, Constraint, Digit, ExtraRule, Grid, Layout, LayoutError, Primitive,
};

/// A part of a puzzle that could be taken away. It prints as `r1c1=5`, or as the text of its rule:
/// `cages=3:r1c1r1c2`, `thermo=r1c1r1c2`, `x`, `windoku`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// A digit in its cell.
    Given(Cell, Digit),
    /// A cage of a killer.
    Cage(Cage),
    /// A thermometer, a dot or the like. Pencil marks count as [`Constraint::GivenMarks`].
    Constraint(Constraint),
    /// The two diagonals of an X Sudoku.
    Diagonals,
    /// The windows of a windoku.
    Windows,
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(cell, digit) => write!(f, "{cell}={digit}"),
            Self::Cage(cage) => {
                write!(f, "cages={}:", cage.sum())?;
                cage.cells().iter().try_for_each(|cell| cell.fmt(f))
            }
            Self::Constraint(constraint) => constraint.fmt(f),
            Self::Diagonals => f.write_str("x"),
            Self::Windows => f.write_str("windoku"),
        }
    }
}

impl Clue {
    /// What it asks of the digits of `layout`, which it fits, apart from any houses that it adds.
    pub(crate) fn primitives(&self, layout: &Layout) -> Vec<Primitive> {
        let constraint = match self {
            &Self::Given(cell, digit) => &Constraint::GivenMarks {
                digits: digit.into(),
                cell,
            },
            Self::Cage(cage) => &Constraint::ExtraCage {
                sum: Some(cage.sum()),
                cells: cage.cells().into(),
            },
            Self::Constraint(constraint) => constraint,
            Self::Diagonals | Self::Windows => return Vec::new(),
        };
        let lowered = Lowering::of(slice::from_ref(constraint), layout);
        lowered.map_or(Vec::new(), |it| it.primitives)
    }
}

impl BoardRef<'_> {
    /// Its givens, then its rules, then the pencil marks that rule out more than the givens do.
    pub(crate) fn clues(self) -> Vec<Clue> {
        let (layout, givens) = (self.grid.layout(), self.grid.filled());
        let mut clues = Vec::from_iter(givens.map(|(cell, digit)| Clue::Given(cell, digit)));
        for rule in layout.extra_rules() {
            match rule {
                ExtraRule::Diagonals => clues.push(Clue::Diagonals),
                ExtraRule::Windows => clues.push(Clue::Windows),
                ExtraRule::Cages(cages) => clues.extend(cages.iter().cloned().map(Clue::Cage)),
                ExtraRule::Constraints(_, all) => {
                    clues.extend(all.iter().cloned().map(Clue::Constraint))
                }
            }
        }
        let (unseen, marks) = (self.grid.candidates(), self.candidates());
        for cell in self.grid.blanks() {
            let struck = unseen.get(cell) - marks.get(cell);
            let digits = layout.digits() - struck;
            if !struck.is_empty() {
                clues.push(Clue::Constraint(Constraint::GivenMarks { digits, cell }));
            }
        }
        clues
    }
}

impl Layout {
    /// The puzzle with its boxes or regions, and with nothing but `clues`. Those of `beside` are no
    /// rules of it, but count where a rule looks at other clues, as one for edges without a dot does.
    pub(crate) fn puzzle_of(
        &self,
        clues: &[Clue],
        beside: &[Constraint],
    ) -> Result<Grid, LayoutError> {
        let (mut layout, mut cages, mut constraints) =
            (self.without_extra_rules(), Vec::new(), Vec::new());
        let mut grid = Grid::empty(layout.clone());
        for clue in clues {
            match clue {
                Clue::Given(cell, digit) => grid.write(*cell, digit.get()),
                Clue::Cage(cage) => cages.push(cage.clone()),
                Clue::Constraint(constraint) => constraints.push(constraint.clone()),
                Clue::Diagonals => layout = layout.with_diagonals(),
                Clue::Windows => layout = layout.with_windows()?,
            }
        }
        Ok(grid.on(&layout
            .with_cages(cages)?
            .constrained_by(constraints, beside)?))
    }
}
