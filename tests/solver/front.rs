//! What `Solver` promises, one case at a time.

use pencilmark::sudoku::{Cell, Digit, DigitSet, Layout, SolveError};
use pencilmark::{Budget, Generator, Grid, Solver, seeded};

use crate::support::naive;
use crate::{PUZZLE, grid, solvers};

/// Four digits are barred from all but three cells of the bottom middle box. Nothing else is
/// known, so a search that does not learn tries the rest of the grid in every way.
const PIGEONHOLE: &str =
    "...1.3......2.4...............3.1......4.2.......................................";

/// A puzzle that needs a guess.
fn needing_guesses() -> Grid {
    let no_guesses = Solver::new().budget(Budget::steps(0));
    let mut rng = seeded(1);
    let mut puzzles = std::iter::repeat_with(|| Generator::new().generate(&mut rng).unwrap());
    let puzzle = puzzles.find(|puzzle| no_guesses.solve(puzzle.grid()).is_err());
    puzzle.unwrap().grid().clone()
}

#[test]
fn a_clash_is_named_with_its_cells() {
    let clashing = grid(&PUZZLE.replacen("6..195...", "6..195.6.", 1));
    let error = Solver::new().solve_unique(&clashing).unwrap_err();
    assert_eq!(
        error.to_string(),
        "6 appears twice in row 2, at r2c1 and r2c8"
    );
    assert_eq!(Solver::new().solve(&clashing), Err(error));
    assert_eq!(Solver::new().count(&clashing, 5), Ok(0));
    assert_eq!(Solver::new().solutions(&clashing).count(), 0);
}

#[test]
fn a_full_grid_is_its_own_solution_unless_any_one_cell_is_wrong() {
    let full = Solver::new().solve(&grid(PUZZLE)).unwrap();
    assert_eq!(Solver::new().solve_unique(&full).as_ref(), Ok(&full));
    for (cell, digit) in full.filled() {
        let mut wrong = full.clone();
        wrong.set(cell, Digit::new(digit.get() % 9 + 1)).unwrap();
        assert!(matches!(
            Solver::new().solve(&wrong),
            Err(SolveError::Conflict(_))
        ));
    }
}

#[test]
fn a_blank_with_no_marks_has_no_solution() {
    for cell in Layout::CLASSIC.cells() {
        let mut marks = Grid::default().candidates();
        marks.set(cell, DigitSet::EMPTY).unwrap();
        assert_eq!(Solver::new().solve(&marks), Err(SolveError::NoSolution));
    }
}

#[test]
fn the_empty_grid_has_ever_more_different_solutions() {
    let (empty, rules) = (Grid::default(), naive::Rules::of(&Grid::default()));
    let found: std::collections::BTreeSet<_> = Solver::new()
        .solutions(&empty)
        .take(2000)
        .map(Result::unwrap)
        .collect();
    assert_eq!(found.len(), 2000);
    assert!(
        found
            .iter()
            .all(|full| rules.is_solution(empty.values(), full.values()))
    );
    assert_eq!(Solver::new().count(&empty, 0), Ok(0));
}

#[test]
fn a_contradiction_in_a_sparse_grid_is_found_in_few_steps() {
    let sparse = grid(PIGEONHOLE);
    assert_eq!(sparse.conflicts(), []);
    for solver in solvers().map(|solver| solver.budget(Budget::steps(20_000))) {
        assert_eq!(solver.solve(&sparse), Err(SolveError::NoSolution));
        assert!(
            solver
                .solve_unique_batch([&sparse])
                .eq([Err(SolveError::NoSolution)])
        );
    }
}

#[test]
fn running_out_of_budget_is_an_error_everywhere() {
    let (puzzle, solver) = (needing_guesses(), Solver::new().budget(Budget::steps(0)));
    let is_out = |result| matches!(result, Err(SolveError::OutOfBudget(_)));
    assert!(is_out(solver.solve_unique(&puzzle)));
    assert!(solver.solve_unique_batch([&puzzle]).all(is_out));
    assert!(solver.count(&puzzle, 2).is_err());
    assert_eq!(
        solver
            .solutions(&puzzle)
            .map(|item| item.is_ok())
            .collect::<Vec<_>>(),
        [false]
    );
}

#[test]
fn a_batch_and_a_single_call_run_out_of_budget_alike() {
    let puzzle = needing_guesses();
    for steps in 0..12 {
        let solver = Solver::new().budget(Budget::steps(steps));
        assert!(
            solver
                .solve_unique_batch([&puzzle])
                .eq([solver.solve_unique(&puzzle)])
        );
    }
}

#[test]
fn a_batch_takes_from_an_endless_iterator_as_it_goes() {
    let mut taken = 0;
    let puzzles = std::iter::repeat(grid(PUZZLE)).inspect(|_| taken += 1);
    assert_eq!(
        Solver::new()
            .solve_unique_batch(puzzles)
            .take(300)
            .flatten()
            .count(),
        300
    );
    assert_eq!(taken, 512);
}

#[test]
fn a_batch_knows_how_many_results_are_left() {
    let mut results = Solver::new().solve_unique_batch(vec![grid(PUZZLE); 300]);
    results.next();
    assert_eq!(results.len(), 299);
}

#[test]
fn other_layouts_get_the_same_kinds_of_answer() {
    let mut small = Grid::empty(Layout::sized(4).unwrap());
    let solver = Solver::new();
    assert_eq!(
        solver.solve_unique(&small),
        Err(SolveError::MultipleSolutions)
    );
    assert_eq!(solver.solutions(&small).count(), 288);
    let full = solver.solve(&small).unwrap();
    assert_eq!(solver.solve_unique(&full), Ok(full));
    small.set(Cell::new(0, 0), Digit::new(1)).unwrap();
    small.set(Cell::new(0, 1), Digit::new(1)).unwrap();
    assert_eq!(solver.solve(&small), Err(small.conflicts()[0].into()));
}

#[cfg(feature = "rayon")]
#[test]
fn threads_change_no_answer() {
    let puzzles = [grid(PUZZLE), Grid::default(), needing_guesses()];
    let puzzles: Vec<_> = puzzles.iter().cycle().take(1000).collect();
    let solver = Solver::new();
    assert!(
        solver
            .solve_unique_batch(&puzzles)
            .eq(solver.par_solve_unique_batch(&puzzles))
    );
}

#[test]
fn of_several_clashes_the_first_is_named() {
    let grid: Grid = "11..22..33..44..".parse().unwrap();
    let error = Solver::new().solve(&grid).unwrap_err().to_string();
    assert!(error.contains("1 appears twice in row 1"), "{error}");
}
