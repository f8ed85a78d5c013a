//! One puzzle on several threads.

use std::ops::ControlFlow;

use pencilmark::sudoku::{Layout, SolveError};
use pencilmark::{Budget, Grid, Solver, seeded};

use crate::samples::{full_grid, sized, with_blanks, with_cages};
use crate::support::slow::endless_killer;

/// `solution` with so many blanks that it has thousands of others, which takes many rounds to count.
fn loose_puzzle(solution: &Grid) -> (Grid, u64) {
    let mut puzzles = (20..81).map(|blanks| with_blanks(solution, blanks, &mut seeded(1)));
    let counted = puzzles.find_map(|puzzle| {
        let count = Solver::new().count(&puzzle, 100_000).unwrap();
        (10_000..100_000)
            .contains(&count)
            .then_some((puzzle, count))
    });
    counted.unwrap()
}

#[test]
fn any_number_of_threads_gives_the_same_count() {
    let rng = &mut seeded(1);
    let classic = full_grid(&Layout::CLASSIC, rng);
    let killer = with_cages(&classic, 4, 0.1, rng);
    for solution in [classic, killer, full_grid(&sized(8), rng)] {
        let (puzzle, count) = loose_puzzle(&solution);
        for solver in [0, 2, 5].map(|threads| Solver::new().threads(threads)) {
            assert_eq!(solver.count(&puzzle, u64::MAX), Ok(count));
            assert_eq!(solver.count(&puzzle, count - 1), Ok(count - 1));
            assert_eq!(
                solver.solve_unique(&puzzle),
                Err(SolveError::MultipleSolutions)
            );
            assert_eq!(solver.solve(&puzzle), Solver::new().solve(&puzzle));
        }
    }
}

#[test]
fn threads_share_one_budget_and_can_be_called_off() {
    let solver = Solver::new().threads(3);
    let limited = solver.budget(Budget::steps(500));
    let outcome = limited.solve_unique(&endless_killer());
    assert!(matches!(outcome, Err(SolveError::OutOfBudget(_))));

    let mut last = 0;
    let outcome = solver.count_with_progress(&Grid::default(), u64::MAX, |progress| {
        last = progress.steps;
        match last < 50_000 {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    });
    assert!(outcome.is_err() && (50_000..100_000).contains(&last));
}
