//! The promises again, over thousands of puzzles.

use std::collections::HashSet;

use pencilmark::Generator;
use pencilmark::sudoku::{Difficulty, Symmetry};

use crate::check::{grade, has_symmetry, proper};

#[test]
#[ignore = "takes seconds"]
fn ten_thousand_puzzles_have_one_solution_and_no_two_are_equivalent() {
    for generator in [
        Generator::new(),
        Generator::new().difficulty(Difficulty::Medium),
    ] {
        let puzzles = proper(&generator, 10_000);
        let forms: HashSet<_> = puzzles
            .iter()
            .map(|it| it.grid().canonical().unwrap())
            .collect();
        assert_eq!(forms.len(), puzzles.len());
    }
}

/// `PENCILMARK_SAMPLE` sets the number of puzzles for each pair.
#[test]
#[ignore = "takes seconds"]
fn every_pair_of_a_difficulty_and_a_symmetry_is_met_every_time() {
    let count = std::env::var("PENCILMARK_SAMPLE").map_or(20, |count| count.parse().unwrap());
    for &symmetry in Symmetry::ALL {
        for &difficulty in Difficulty::ALL {
            let generator = Generator::new().difficulty(difficulty).symmetry(symmetry);
            for puzzle in proper(&generator, count) {
                assert_eq!(grade(&puzzle).difficulty(), difficulty, "{puzzle}");
                assert!(has_symmetry(puzzle.grid(), symmetry), "{symmetry} {puzzle}");
            }
        }
    }
}

/// Puzzles that came from one near miss would share most of their solution.
#[test]
#[ignore = "takes seconds"]
fn puzzles_that_took_a_long_climb_are_unrelated() {
    let puzzles = proper(&Generator::new().givens(..=20), 50);
    for (index, one) in puzzles.iter().enumerate() {
        for other in &puzzles[..index] {
            let cells = one
                .solution()
                .values()
                .iter()
                .zip(other.solution().values());
            assert!(cells.filter(|(one, other)| one == other).count() < 27);
        }
    }
}
