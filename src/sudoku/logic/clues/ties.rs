//! The weak links that tables of pairs make: a 5 on one side of a white dot rules out a 7 on the other.

use super::{ByCell, Clues};
use crate::sudoku::grid::{CellId, ConstraintKind, DigitSet, House, Layout, Primitive, Test};
use crate::sudoku::logic::candidate::Candidate;
use crate::sudoku::logic::position::Position;

/// A table of pairs, as one of its two cells has it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tie {
    other: CellId,
    primitive: u32,
    is_first: bool,
}

pub(super) fn of(layout: &Layout) -> ByCell<Tie> {
    let pairs =
        (layout.primitives().iter().zip(0..)).filter(|it| matches!(it.0.test, Test::Pair(_)));
    let ends = pairs.flat_map(|(Primitive { cells, .. }, primitive)| {
        [0, 1].map(|own| {
            let tie = Tie {
                other: cells[1 - own],
                primitive,
                is_first: own == 0,
            };
            (cells[own], tie)
        })
    });
    ByCell::new(layout.cell_count(), ends)
}

impl Clues {
    /// Visits the candidates that a table rules out if `candidate` is true. Some may come twice.
    #[inline]
    pub fn each_tied(
        &self,
        position: Position<'_>,
        candidate: Candidate,
        mut visit: impl FnMut(Candidate),
    ) {
        for tie in self.ties.of(candidate.cell()) {
            for digit in self.barred(tie, candidate, position.digits(tie.other)) {
                visit(Candidate::new(tie.other, digit));
            }
        }
    }

    /// The kind of a clue whose table keeps two candidates from both being true.
    pub fn tie_between(&self, one: Candidate, other: Candidate) -> Option<ConstraintKind> {
        let bars = |tie: &&Tie| {
            tie.other == other.cell() && !self.barred(tie, one, other.digit().into()).is_empty()
        };
        let tie = self.ties.of(one.cell()).iter().find(bars)?;
        Some(self.kind_of(&self.layout.primitives()[tie.primitive as usize]))
    }

    /// The kind of constraint through which two cells see each other, unless a usual house has both.
    pub fn sight_between(&self, cells: [CellId; 2]) -> Option<ConstraintKind> {
        let (geometry, mut kind) = (self.layout.geometry(), None);
        for house in geometry.shared_houses(cells).iter() {
            kind = match geometry.house(house) {
                House::Disjoint(_) => Some(ConstraintKind::Disjoint),
                House::Extra(_) => Some(ConstraintKind::ExtraRegion),
                _ => return None,
            };
        }
        self.group_of(cells).or(kind)
    }

    /// The kind of a clue that makes two cells differ.
    pub fn group_of(&self, cells: [CellId; 2]) -> Option<ConstraintKind> {
        let has_both = |it: &&Primitive| {
            matches!(it.test, Test::Differ) && cells.iter().all(|cell| it.cells.contains(cell))
        };
        (self.layout.primitives().iter().find(has_both)).map(|it| self.kind_of(it))
    }

    fn kind_of(&self, primitive: &Primitive) -> ConstraintKind {
        self.layout.constraints()[usize::from(primitive.constraint)].kind()
    }

    /// Those of `digits` in the other cell that don't go with `own`.
    #[inline]
    fn barred(&self, tie: &Tie, own: Candidate, digits: DigitSet) -> DigitSet {
        match &self.layout.primitives()[tie.primitive as usize].test {
            Test::Pair(table) if tie.is_first => digits - table.after(own.digit()),
            Test::Pair(table) => digits - table.narrowed([digits, own.digit().into()])[0],
            _ => DigitSet::EMPTY,
        }
    }
}
