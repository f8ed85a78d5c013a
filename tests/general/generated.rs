//! Generated puzzles of every layout have one solution, and the tutor takes no wrong step on them.

use pencilmark::sudoku::Variant::{Jigsaw, Killer, Windoku, X};
use pencilmark::sudoku::{Difficulty, Mark, Puzzle, Rating, Tutor, Variant};
use pencilmark::{Budget, Generator, seeded};

use crate::samples::{full_grid, sized, with_blanks, with_cages};
use crate::sat::is_only_solution;
use crate::support::naive;

pub fn generator(size: u8, variants: &[Variant]) -> Generator {
    (variants.iter().copied()).fold(Generator::new().size(size), Generator::variant)
}

/// Each size up to 16 with each variant that it can have, and the variants combined on a few.
fn kinds() -> Vec<(u8, &'static [Variant])> {
    let boxed = [4, 6, 8, 9, 10, 12, 14, 15, 16];
    let kinds: [(&[Variant], &[u8]); 10] = [
        (&[], &boxed),
        (&[X], &boxed),
        (&[Windoku], &[4, 9, 16]),
        (&[Jigsaw], &[4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]),
        (&[Killer], &boxed),
        (&[X, Windoku], &[9]),
        (&[X, Jigsaw], &[9]),
        (&[X, Killer], &[6, 9]),
        (&[Windoku, Killer], &[9]),
        (&[Jigsaw, Killer], &[7, 9]),
    ];
    let each_size = |(variants, sizes): (_, &[u8])| -> Vec<_> {
        sizes.iter().map(|&size| (size, variants)).collect()
    };
    kinds.into_iter().flat_map(each_size).collect()
}

/// Follows the tutor to the end. Where its limits stop it, it is told one digit and goes on.
/// Gives the highest rating of the steps that were checked.
pub fn assert_steps_are_sound(puzzle: &Puzzle, hardest: Difficulty) -> Rating {
    let tutor = Tutor::new().ceiling(*hardest.ratings().end());
    let tutor = tutor.budget(Budget::steps(20_000_000));
    let solution = puzzle.solution();
    let is_right = |mark: &Mark| solution.get(mark.cell) == Some(mark.digit);
    let (mut board, mut highest) = (puzzle.grid().candidates(), None);
    loop {
        let mut steps = tutor.explain(&board).unwrap();
        for step in steps.by_ref().map_while(Result::ok) {
            let is_sound =
                step.placements().iter().all(is_right) && !step.eliminations().iter().any(is_right);
            assert!(is_sound, "{step} in {}", puzzle.grid());
            highest = highest.max(Some(step.rating()));
        }
        board = steps.candidates();
        let Some(cell) = board.grid().blanks().next() else {
            return highest.expect("the tutor takes a step");
        };
        board.place(cell, solution.get(cell).unwrap()).unwrap();
    }
}

fn assert_unique_and_soundly_taught(count: u64, hardest: Difficulty) {
    for (size, variants) in kinds() {
        let any = generator(size, variants);
        // Unless more is asked, singles solve a large grid, and the other steps would go untested.
        let hard = any.clone().difficulty(Difficulty::Hard);
        let check = |generator: &Generator, index| {
            let puzzle = generator.generate_nth(8, index).unwrap();
            let grid = puzzle.grid();
            assert!(is_only_solution(grid, puzzle.solution()), "{grid}");
            assert_steps_are_sound(&puzzle, hardest)
        };
        for index in 0..count {
            check(&any, index);
            if size > 9 && index % 5 == 0 {
                assert_eq!(check(&hard, index).difficulty(), Difficulty::Hard);
            }
        }
    }
}

#[test]
fn a_puzzle_of_each_layout_is_unique_and_soundly_taught() {
    assert_unique_and_soundly_taught(1, Difficulty::Hard);
}

#[test]
#[ignore = "takes seconds; PENCILMARK_PUZZLES sets how many of each layout"]
fn many_puzzles_of_each_layout_are_unique_and_soundly_taught() {
    let count = std::env::var("PENCILMARK_PUZZLES").map_or(5, |count| count.parse().unwrap());
    assert_unique_and_soundly_taught(count, Difficulty::Extreme);
}

#[test]
fn killers_are_as_hard_as_was_asked_though_the_tutor_did_not_finish_them() {
    for (size, variants) in kinds() {
        if variants.contains(&Killer) {
            let generator = generator(size, variants).difficulty(Difficulty::Medium);
            for index in 0..40 / u64::from(size) {
                let grid = generator.generate_nth(9, index).unwrap().grid().clone();
                let grade = Tutor::new().rate(&grid).unwrap();
                assert_eq!(grade.difficulty(), Difficulty::Medium, "{grid}");
            }
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_puzzle_of_each_layout() {
    let puzzle = |(size, variants)| generator(size, variants).generate_nth(8, 0).unwrap();
    let text = |kind| puzzle(kind).grid().to_string();
    let text: String = kinds().into_iter().map(text).collect();
    let mix = |hash: u64, byte| hash.wrapping_mul(257).wrapping_add(u64::from(byte));
    assert_eq!(text.bytes().fold(0, mix), 5_360_637_062_150_157_495);
}

#[test]
fn the_sat_check_tells_unique_puzzles_from_others_as_the_naive_solver_does() {
    let rng = &mut seeded(1);
    let mut verdicts = [0, 0];
    for round in 0..60 {
        let plain = full_grid(&sized(6), rng);
        let (solution, blanks) = match round % 2 {
            0 => (plain, 16),
            _ => (with_cages(&plain, 4, 0.8, rng), 26),
        };
        let puzzle = with_blanks(&solution, blanks, rng);
        let is_unique = naive::solutions(&puzzle, 2).len() == 1;
        assert_eq!(is_only_solution(&puzzle, &solution), is_unique, "{puzzle}");
        verdicts[usize::from(is_unique)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 10), "{verdicts:?}");
}
