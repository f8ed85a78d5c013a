//! A search of any layout, by the engine that suits it.

use alloc::boxed::Box;

use super::classic::Backtracker;
use super::general::LearningSearch;
use super::small::SmallSearch;
use super::tally::Engine;
use crate::budget::OutOfBudget;
use crate::meter::Meter;
use crate::sudoku::grid::{AsBoard, BoardRef, Candidates, Grid, Layout, Test};
use crate::vector::Cpu;

#[derive(Clone, Debug)]
pub(super) enum Search {
    Classic(Box<Backtracker>, Layout),
    Small(Box<SmallSearch>),
    Learning(LearningSearch),
}

impl Search {
    /// A board whose digits clash has no solution.
    pub fn new(cpu: Cpu, board: BoardRef<'_>) -> Self {
        let layout = board.grid.layout();
        if is_classic_but_for_marks(layout) {
            let mut search = Box::new(Backtracker::new(cpu));
            start_classic(&mut search, board);
            Self::Classic(search, layout.clone())
        } else if SmallSearch::suits(layout) {
            Self::Small(Box::new(SmallSearch::new(&board.candidates())))
        } else {
            Self::Learning(LearningSearch::new(&board.candidates()))
        }
    }

    /// Turns to another board of the same layout.
    pub fn start_over(&mut self, board: &Candidates) {
        match self {
            Self::Classic(search, _) => start_classic(search, board.board()),
            Self::Small(search) => search.start_over(board),
            Self::Learning(search) => search.start_over(board),
        }
    }

    /// Hands a large part of what is left to another search, if there are two parts.
    #[cfg(feature = "std")]
    pub fn split_off(&mut self) -> Option<Self> {
        Some(match self {
            Self::Classic(search, layout) => {
                Self::Classic(search.split_off()?.into(), layout.clone())
            }
            Self::Small(search) => Self::Small(search.split_off()?.into()),
            Self::Learning(search) => Self::Learning(search.split_off()?),
        })
    }
}

impl Engine for Search {
    fn advance(&mut self, meter: &Meter<'_>) -> Result<bool, OutOfBudget> {
        match self {
            Self::Classic(search, _) => search.advance(meter),
            Self::Small(search) => search.advance(meter),
            Self::Learning(search) => search.advance(meter),
        }
    }

    fn solution(&self) -> Grid {
        match self {
            Self::Classic(search, layout) => search.solution().on(layout),
            Self::Small(search) => search.solution(),
            Self::Learning(search) => search.solution(),
        }
    }
}

/// Whether its only extra rules are on the digits of single cells, as in odd-even.
fn is_classic_but_for_marks(layout: &Layout) -> bool {
    let mut tests = layout.primitives().iter().map(|it| &it.test);
    layout.box_shape() == Layout::CLASSIC.box_shape()
        && layout.geometry().group_count() == Layout::CLASSIC.geometry().group_count()
        && tests.all(|test| matches!(test, Test::Digits(_)))
}

fn start_classic(search: &mut Backtracker, board: BoardRef<'_>) {
    let layout = board.grid.layout();
    if layout.is_classic() {
        return search.start(board);
    }
    let mut sets = board.candidates().sets().to_vec();
    for primitive in layout.primitives() {
        if let Test::Digits(digits) = primitive.test {
            sets[primitive.cells[0].index()] &= digits;
        }
    }
    search.start(Candidates::from_parts(Grid::default(), sets).board());
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;
    use alloc::vec::Vec;

    use rand::Rng;

    use super::*;
    use crate::budget::Budget;
    use crate::rng::{below, seeded};
    use crate::sudoku::grid::{Cell, Constraint};
    use crate::sudoku::{Generator, Solver};

    /// A sum of a few cells that lie close together, true of `solution`. Most are added, some are
    /// taken away, and a few count twice.
    fn sum_in(solution: &Grid, rng: &mut impl Rng) -> Constraint {
        let size = usize::from(solution.layout().size());
        let corner = [below(rng, size - 2), below(rng, size - 2)];
        let terms = Vec::from_iter((0..3 + below(rng, 5)).map(|_| {
            let [row, column] = corner.map(|it| (it + below(rng, 3)) as u8);
            ([1, 1, 1, 1, -1][below(rng, 5)], Cell::new(row, column))
        }));
        let value = |&(weight, cell): &(i16, Cell)| {
            i32::from(weight) * i32::from(solution.get(cell).unwrap().get())
        };
        let total = terms.iter().map(value).sum();
        Constraint::CustomSum {
            least: total,
            most: total,
            terms,
        }
    }

    fn all(mut search: Search, steps_at_a_time: u64) -> (BTreeSet<Grid>, usize) {
        let (mut solutions, mut halts) = (BTreeSet::new(), 0);
        loop {
            match search.next(&Meter::silent(Budget::steps(steps_at_a_time))) {
                Ok(Some(solution)) => assert!(solutions.insert(solution)),
                Ok(None) => return (solutions, halts),
                Err(OutOfBudget) => halts += 1,
            }
        }
    }

    #[cfg(feature = "std")]
    #[test]
    fn the_parts_of_a_search_have_each_of_its_solutions_once() {
        let rng = &mut seeded(1);
        for rules in ["", "+x", "+cages=12:r1c1r1c2r2c1"].repeat(4) {
            let empty: Grid = (".".repeat(81) + rules).parse().unwrap();
            let mut puzzle = Solver::new().solve(&empty).unwrap();
            while Solver::new().count(&puzzle, 200) != Ok(200) {
                puzzle.values_mut()[below(rng, 81)] = 0;
            }
            let whole = Search::new(Cpu::detect(), puzzle.board());
            let (mut parts, mut found, mut splits) = (Vec::from([whole.clone()]), Vec::new(), 0);
            while let Some(mut part) = parts.pop() {
                match part.next(&Meter::silent(Budget::steps(2))) {
                    Ok(None) => continue,
                    Ok(Some(solution)) => found.push(solution),
                    Err(OutOfBudget) => parts.extend(part.split_off().inspect(|_| splits += 1)),
                }
                parts.push(part);
            }
            found.sort();
            assert!(splits > 0 && found.iter().eq(&all(whole, u64::MAX).0));
        }
    }

    /// These take long enough for restarts and combined equations to come into play.
    #[test]
    fn both_engines_find_the_same_solutions_of_hard_sums() {
        let (rng, mut long_searches) = (&mut seeded(1), 0);
        for size in [6, 8, 9].repeat(3) {
            let solution = Generator::new().size(size).full_grid(rng).unwrap();
            let mut sums = Vec::new();
            let board = loop {
                sums.extend((0..size / 2).map(|_| sum_in(&solution, rng)));
                let layout = solution.layout().with_constraints(sums.clone()).unwrap();
                let board = Grid::empty(layout).candidates();
                let count = Solver::new().budget(Budget::steps(1000)).count(&board, 50);
                if count.is_ok_and(|count| count < 50) {
                    break board;
                }
            };
            let (found, halts) = all(Search::new(Cpu::Portable, board.board()), 100);
            let (expected, _) = all(Search::Learning(LearningSearch::new(&board)), u64::MAX);
            assert_eq!(found, expected);
            assert!(found.iter().any(|it| it.values() == solution.values()));
            long_searches += usize::from(halts > 1);
        }
        assert!(long_searches >= 3, "{long_searches}");
    }
}
