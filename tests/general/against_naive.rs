//! On each kind of layout, the engine finds just the solutions that the naive solver does.

use std::collections::BTreeSet;

use pencilmark::rand::seq::IndexedRandom;
use pencilmark::rand::{Rng, RngExt};
use pencilmark::sudoku::{Digit, Layout};
use pencilmark::{Grid, Solver, seeded};
use proptest::prelude::*;

use crate::samples::{full_grid, jigsaw, sized, with_blanks, with_cages};
use crate::support::{naive, seeded_cases};

/// Past this many solutions, only their number and their soundness are compared.
const LIMIT: usize = 60;

/// Each kind of layout, with the most blanks that the naive solver copes with quickly.
fn layouts() -> Vec<(Layout, usize)> {
    let nine = "aaabbcccc aadbbbbcc aadbbbcce aadffffce dddfffeee ddgffheei dgghhheei ggghhiiii \
                ggghhhiii";
    vec![
        (sized(4), 16),
        (sized(4).with_diagonals(), 16),
        (sized(4).with_windows().unwrap(), 16),
        (jigsaw("aaabb aabbb ccdde ccdee cddee"), 25),
        (sized(6), 32),
        (Layout::boxed(3, 2).unwrap().with_diagonals(), 32),
        (jigsaw("aaabbb aaccbb accccb dddeff ddeeff deeeff"), 32),
        (sized(8), 46),
        (sized(9).with_diagonals(), 62),
        (sized(9).with_windows().unwrap(), 62),
        (sized(9).with_windows().unwrap().with_diagonals(), 62),
        (jigsaw(nine), 60),
        (sized(10), 66),
        (sized(12).with_diagonals(), 90),
        (sized(16), 140),
        (sized(16).with_windows().unwrap(), 150),
        (sized(25), 260),
    ]
}

/// Blanks from half of `most` to all of it, and in one puzzle of four a digit that may be wrong.
fn puzzle(solution: &Grid, most: usize, rng: &mut impl Rng) -> Grid {
    let blanks = rng
        .random_range(most / 2..=most)
        .max(rng.random_range(1..=most));
    let mut puzzle = with_blanks(solution, blanks, rng);
    if rng.random_ratio(1, 4) {
        let cell = *puzzle.blanks().collect::<Vec<_>>().choose(rng).unwrap();
        let digits = match rng.random_ratio(1, 4) {
            true => puzzle.layout().digits(),
            false => puzzle.candidates().get(cell),
        };
        let digit = *digits.iter().collect::<Vec<_>>().choose(rng).unwrap();
        puzzle.set(cell, digit).unwrap();
    }
    puzzle
}

fn assert_agrees(puzzle: &Grid) {
    let expected: BTreeSet<_> = naive::solutions(puzzle, LIMIT).into_iter().collect();
    let solutions = Solver::new().solutions(puzzle).take(LIMIT);
    let found: Vec<_> = solutions.map(Result::unwrap).collect();
    let distinct: BTreeSet<_> = found.iter().cloned().collect();
    let count = Solver::new().count(puzzle, LIMIT as u64).unwrap() as usize;
    let counts = [found.len(), distinct.len(), count];
    assert_eq!(counts, [expected.len(); 3], "{puzzle}");
    if expected.len() < LIMIT {
        assert_eq!(distinct, expected, "{puzzle}");
    }
    let rules = naive::Rules::of(puzzle);
    let is_sound = |grid: &Grid| rules.is_solution(puzzle.values(), grid.values());
    assert!(found.iter().all(is_sound), "{puzzle}");
}

proptest! {
    #![proptest_config(seeded_cases(24))]

    #[test]
    fn every_layout_has_the_same_solutions(seed: u64) {
        let rng = &mut seeded(seed);
        for (layout, most) in layouts() {
            assert_agrees(&puzzle(&full_grid(&layout, rng), most, rng));
        }
    }

    #[test]
    fn every_layout_has_the_same_solutions_as_a_killer(seed: u64) {
        let rng = &mut seeded(seed);
        for (layout, most) in layouts() {
            let largest = rng.random_range(2..=usize::from(layout.size()));
            let share = *[0.2, 0.8, 1.0].choose(rng).unwrap();
            let solution = with_cages(&full_grid(&layout, rng), largest, share, rng);
            assert_agrees(&puzzle(&solution, most, rng));
        }
    }

    #[test]
    fn pencil_marks_leave_just_the_solutions_that_fit_them(seed: u64) {
        let rng = &mut seeded(seed);
        let puzzle = with_blanks(&full_grid(&sized(6), rng), 27, rng);
        let mut marks = puzzle.candidates();
        for cell in puzzle.blanks() {
            marks.remove(cell, Digit::new(rng.random_range(1..=20)).unwrap());
        }
        let fits = |grid: &Grid| grid.filled().all(|(cell, digit)| marks.get(cell).contains(digit));
        let all = naive::solutions(&puzzle, usize::MAX);
        let expected: BTreeSet<_> = all.into_iter().filter(fits).collect();
        let found: BTreeSet<_> = Solver::new().solutions(&marks).map(Result::unwrap).collect();
        prop_assert_eq!(found, expected);
    }
}
