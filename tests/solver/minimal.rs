//! Minimal puzzles, judged by the naive solver.

use pencilmark::sudoku::{Layout, SolveError};
use pencilmark::{Grid, Solver, seeded};

use crate::support::{Constant, naive};
use crate::{PUZZLE, grid};

fn is_minimal_by_the_naive_solver(puzzle: &Grid) -> bool {
    puzzle.filled().all(|(cell, _)| {
        let mut less = puzzle.clone();
        less.set(cell, None).unwrap();
        naive::solutions(&less, 2).len() == 2
    })
}

#[test]
fn minimizing_keeps_the_solution_and_leaves_no_spare_given() {
    let solver = Solver::new();
    let small = solver
        .solve(&Grid::empty(Layout::sized(6).unwrap()))
        .unwrap();
    for start in [grid(PUZZLE), solver.solve(&grid(PUZZLE)).unwrap(), small] {
        assert_eq!(solver.is_minimal(&start), Ok(false));
        for seed in 0..12 {
            let minimal = solver.minimize(&start, &mut seeded(seed)).unwrap();
            assert!(
                minimal
                    .filled()
                    .all(|(cell, digit)| start.get(cell) == Some(digit))
            );
            assert_eq!(naive::solutions(&minimal, 2), naive::solutions(&start, 2));
            assert!(is_minimal_by_the_naive_solver(&minimal));
            assert_eq!(solver.is_minimal(&minimal), Ok(true));
        }
    }
}

#[test]
fn one_more_given_makes_a_minimal_puzzle_not_minimal() {
    let solver = Solver::new();
    let minimal = solver.minimize(&grid(PUZZLE), &mut Constant(0)).unwrap();
    let solution = solver.solve(&minimal).unwrap();
    for cell in minimal.blanks() {
        let mut more = minimal.clone();
        more.set(cell, solution.get(cell)).unwrap();
        assert_eq!(solver.is_minimal(&more), Ok(false));
    }
}

#[test]
fn only_a_proper_puzzle_can_be_minimal() {
    let (solver, error) = (Solver::new(), SolveError::MultipleSolutions);
    assert_eq!(solver.is_minimal(&Grid::default()), Err(error));
    assert_eq!(
        solver.minimize(&Grid::default(), &mut seeded(1)),
        Err(error)
    );
}
