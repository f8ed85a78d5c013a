//! Each engine, alone and in batches, against the naive solver.

use pencilmark::sudoku::{Cell, Digit, Layout, SolveError};
use pencilmark::{Generator, Grid, Solver, seeded};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::solvers;
use crate::support::{naive, seeded_cases};

/// A minimal puzzle with some givens taken out or changed, and some digits added: grids with one
/// solution, several, none, and clashes.
fn damaged_puzzle() -> impl Strategy<Value = Grid> {
    let edits = prop::collection::vec((any::<Index>(), 0..4u8, 1..=9u8), 0..3);
    (any::<u64>(), edits).prop_map(|(seed, edits)| {
        let mut grid = Generator::new()
            .generate(&mut seeded(seed))
            .unwrap()
            .grid()
            .clone();
        for (place, kind, value) in edits {
            let givens: Vec<_> = grid.filled().map(|(cell, _)| cell).collect();
            let blank = *place.get(&grid.blanks().collect::<Vec<_>>());
            let fitting = grid
                .candidates()
                .get(blank)
                .iter()
                .cycle()
                .nth(value.into());
            let (cell, digit) = match kind {
                0 | 1 => (*place.get(&givens), None),
                2 => (blank, fitting),
                _ => (blank, Digit::new(value)),
            };
            grid.set(cell, digit).unwrap();
        }
        grid
    })
}

fn naive_verdict(grid: &Grid) -> Result<Grid, SolveError> {
    match &naive::solutions(grid, 2)[..] {
        [] if naive::Rules::of(grid).allow(grid.values()) => Err(SolveError::NoSolution),
        [] => Err(SolveError::Conflict(grid.conflicts()[0])),
        [only] => Ok(only.clone()),
        _ => Err(SolveError::MultipleSolutions),
    }
}

fn sorted(grids: impl IntoIterator<Item = Grid>) -> Vec<Grid> {
    let mut grids: Vec<_> = grids.into_iter().collect();
    grids.sort();
    grids
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn solutions_are_those_of_the_naive_solver(grid in damaged_puzzle()) {
        const LIMIT: usize = 60;
        let expected = sorted(naive::solutions(&grid, LIMIT));
        for solver in solvers() {
            let found: Vec<_> = solver.solutions(&grid).take(LIMIT).map(Result::unwrap).collect();
            prop_assert_eq!(solver.solve(&grid).ok(), found.first().cloned());
            prop_assert_eq!(solver.count(&grid, LIMIT as u64), Ok(expected.len() as u64));
            prop_assert_eq!(solver.solve_unique(&grid), naive_verdict(&grid));
            if expected.len() < LIMIT {
                prop_assert_eq!(&sorted(found), &expected);
            }
        }
        prop_assert_eq!(Solver::new().solve(&grid), Solver::portable().solve(&grid));
    }

    #[test]
    fn pencil_marks_rule_out_exactly_the_solutions_that_lack_them(
        grid in damaged_puzzle(),
        struck in prop::collection::vec((0..9u8, 0..9u8, 1..=9u8), 0..12),
    ) {
        let all = naive::solutions(&grid, 200);
        prop_assume!(all.len() < 200);
        let mut marks = grid.candidates();
        for (row, column, digit) in struck {
            marks.remove(Cell::new(row, column), Digit::new(digit).unwrap());
        }
        let fits = |solution: &Grid| solution.filled().all(|(cell, digit)| marks.get(cell).contains(digit));
        let expected = sorted(all.into_iter().filter(fits));
        for solver in solvers() {
            prop_assert_eq!(&sorted(solver.solutions(&marks).map(Result::unwrap)), &expected);
            prop_assert_eq!(solver.solve_unique_batch([&marks]).next(), Some(solver.solve_unique(&marks)));
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(30))]

    #[test]
    fn a_batch_of_any_length_gives_the_naive_answers_in_order(
        mut grids in prop::collection::vec(damaged_puzzle(), 10),
        place in 0..10usize,
    ) {
        grids.insert(place, Grid::empty(Layout::sized(4).unwrap()));
        let expected: Vec<_> = grids.iter().map(naive_verdict).collect();
        for solver in solvers() {
            for length in 0..=grids.len() {
                let found: Vec<_> = solver.solve_unique_batch(&grids[..length]).collect();
                prop_assert_eq!(&found, &expected[..length]);
            }
        }
    }
}

#[test]
fn the_damaged_puzzles_are_of_every_kind() {
    use proptest::strategy::ValueTree;

    let mut runner = proptest::test_runner::TestRunner::new(seeded_cases(1));
    let mut verdict = || naive_verdict(&damaged_puzzle().new_tree(&mut runner).unwrap().current());
    let kinds: std::collections::HashSet<_> = (0..60)
        .map(|_| verdict().err().as_ref().map(std::mem::discriminant))
        .collect();
    assert_eq!(kinds.len(), 4);
}
