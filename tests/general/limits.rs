//! Budgets, large grids, and boards that are built to be a burden.

use pencilmark::sudoku::{Cage, Cell, Digit, SolveError};
use pencilmark::{Budget, Grid, Solver, seeded};

use crate::samples::{full_grid, sized, with_blanks, with_cages};

fn within(steps: u64) -> Solver {
    Solver::new().budget(Budget::steps(steps))
}

#[test]
fn a_search_gives_up_when_its_budget_is_spent() {
    let outcome = within(10).solve(&Grid::empty(sized(16)));
    assert!(matches!(outcome, Err(SolveError::OutOfBudget(_))));
}

#[test]
fn the_empty_grid_of_every_size_is_filled_in_few_steps() {
    for size in [4, 6, 8, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25] {
        for layout in [sized(size), sized(size).with_diagonals()] {
            let solution = within(20_000).solve(&Grid::empty(layout));
            assert!(solution.unwrap().is_solved());
        }
    }
}

#[test]
fn cages_as_large_as_a_house_are_solved() {
    let rng = &mut seeded(1);
    let killer = with_cages(&full_grid(&sized(25), rng), 25, 1.0, rng);
    let solution = within(20_000).solve(&with_blanks(&killer, 330, rng));
    assert!(solution.unwrap().is_solved());
}

#[test]
fn cages_that_miss_the_total_of_their_rows_are_refuted_without_a_guess() {
    let upright = |column| Cage::new(16, [Cell::new(0, column), Cell::new(1, column)]);
    let layout = sized(16).with_cages((0..16).map(upright)).unwrap();
    assert_eq!(within(0).count(&Grid::empty(layout), 1), Ok(0));
}

#[test]
fn a_blank_without_pencil_marks_has_no_solution() {
    let mut marks = Grid::empty(sized(12)).candidates();
    marks.set(Cell::new(11, 11), Default::default()).unwrap();
    assert_eq!(within(0).count(&marks, 1), Ok(0));
}

#[test]
fn more_cells_than_digits_for_them_are_refuted_in_few_steps() {
    let mut marks = Grid::empty(sized(25)).candidates();
    let twelve = (1..=12).filter_map(Digit::new).collect();
    for column in 0..13 {
        marks.set(Cell::new(7, column), twelve).unwrap();
    }
    assert_eq!(within(20_000).count(&marks, 1), Ok(0));
}
