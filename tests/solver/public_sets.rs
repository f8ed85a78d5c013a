//! The solver on published puzzles.

use pencilmark::sudoku::{Candidates, SolveError};
use pencilmark::{Budget, Solver, seeded};

use crate::support::{data, data_grids, naive};
use crate::{grid, solvers};

fn with_numbers(set: &str) -> Vec<(pencilmark::Grid, u64)> {
    let entry = |line: &str| (grid(&line[..81]), line[81..].trim().parse().unwrap());
    data(set).lines().map(entry).collect()
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn every_proper_puzzle_is_solved_by_every_path() {
    for set in [
        "minimal.txt",
        "17-clue.txt",
        "top1465.txt",
        "hardest-11plus.txt",
        "hardest-1106.txt",
    ] {
        let puzzles = data_grids(set);
        let rules = naive::Rules::of(&puzzles[0]);
        for solver in solvers() {
            for (puzzle, solution) in puzzles.iter().zip(solver.solve_unique_batch(&puzzles)) {
                assert_eq!(solver.solve_unique(puzzle), solution);
                assert!(rules.is_solution(puzzle.values(), solution.unwrap().values()));
            }
        }
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn ambiguous_puzzles_are_found_out() {
    let puzzles = data_grids("multiple-solutions.txt");
    let results = Solver::new().solve_unique_batch(&puzzles);
    assert_eq!(
        results
            .filter(|result| *result == Err(SolveError::MultipleSolutions))
            .count(),
        10_000
    );
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn counts_are_the_published_ones() {
    for (puzzle, count) in with_numbers("solution-counts.txt") {
        assert_eq!(
            solvers().map(|solver| solver.count(&puzzle, u64::MAX)),
            [Ok(count); 2]
        );
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn awkward_grids_take_few_steps_however_they_are_shuffled() {
    let (solver, mut rng) = (Solver::new().budget(Budget::steps(20_000)), seeded(1));
    for (puzzle, count) in with_numbers("awkward.txt") {
        for _ in 0..300 {
            let shuffled = puzzle.random_equivalent(&mut rng).unwrap();
            assert_eq!(solver.count(&shuffled, 2), Ok(count));
        }
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn the_minimal_and_the_17_clue_puzzles_are_minimal() {
    for set in ["minimal.txt", "17-clue.txt"] {
        for puzzle in data_grids(set).iter().step_by(10) {
            assert_eq!(Solver::new().is_minimal(puzzle), Ok(true));
        }
    }
}

/// tdoku finds one solution of each too, in up to 22 million guesses.
#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn hard_pencil_marks_are_solved_within_a_million_guesses() {
    for line in data("hard-marks.txt").lines() {
        let marks: Candidates = line.parse().unwrap();
        let solver = Solver::new().budget(Budget::steps(1_000_000)).threads(2);
        let solution = solver.solve_unique(&marks).unwrap();
        assert!(naive::Rules::of(&solution).is_solution(&[0; 81], solution.values()));
        let is_marked = |(cell, digit)| marks.get(cell).contains(digit);
        assert!(solution.filled().all(is_marked));
    }
}
