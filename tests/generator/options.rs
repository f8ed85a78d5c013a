//! Each option is met, alone and with others.

use std::collections::HashSet;

use pencilmark::rand::Rng;
use pencilmark::sudoku::{Difficulty, Pattern, Puzzle, Rating, Symmetry, Technique, Tutor};
use pencilmark::{Budget, Generator, Grid, seeded, seeded_stream};
use proptest::prelude::*;
use proptest::{option, sample::select};

use crate::check::{self, HEART, grade, has_symmetry, is_minimal, proper, yields_to_basics};
use crate::support::seeded_cases;

fn rating(text: &str) -> Rating {
    text.parse().unwrap()
}

#[test]
fn with_no_option_puzzles_are_minimal_and_of_any_rating() {
    let puzzles = proper(&Generator::new(), 40);
    let bands: HashSet<_> = puzzles.iter().map(|it| grade(it).difficulty()).collect();
    assert!(bands.len() >= 4, "{bands:?}");
    assert!((puzzles[..5].iter()).all(|it| is_minimal(it.grid(), Symmetry::None)));
}

#[test]
fn each_difficulty_comes_with_each_symmetry() {
    for &symmetry in Symmetry::ALL {
        for &difficulty in Difficulty::ALL {
            let generator = Generator::new().difficulty(difficulty).symmetry(symmetry);
            let puzzle = &proper(&generator, 1)[0];
            assert_eq!(grade(puzzle).difficulty(), difficulty);
            assert!(has_symmetry(puzzle.grid(), symmetry), "{symmetry} {puzzle}");
            assert!(difficulty != Difficulty::Hard || is_minimal(puzzle.grid(), symmetry));
        }
    }
}

#[test]
fn a_symmetry_knows_the_grids_that_have_it() {
    for &made_with in Symmetry::ALL {
        let puzzle = &proper(&Generator::new().symmetry(made_with), 1)[0];
        for &symmetry in Symmetry::ALL {
            let grid = puzzle.grid();
            assert_eq!(symmetry.holds_for(grid), has_symmetry(grid, symmetry));
        }
        assert_eq!(made_with.to_string().parse(), Ok(made_with));
    }
    let error = "round".parse::<Symmetry>().unwrap_err();
    assert!(error.to_string().contains("half-turn"));
}

#[test]
fn an_easy_puzzle_keeps_36_givens_unless_told_otherwise() {
    let easy = Generator::new().difficulty(Difficulty::Easy);
    let givens = |generator: &Generator| -> Vec<_> {
        let puzzles = proper(generator, 10);
        assert!(puzzles.iter().all(|it| grade(it).rating() <= rating("1.5")));
        puzzles.iter().map(|it| it.grid().filled_count()).collect()
    };
    assert!(givens(&easy).iter().all(|&givens| givens >= 36));
    assert!(
        givens(&easy.clone().symmetry(Symmetry::All))
            .iter()
            .all(|&givens| givens >= 36)
    );
    assert_eq!(givens(&easy.clone().givens(28..=28)), [28; 10]);
    assert!(
        givens(&easy.minimal(true))
            .iter()
            .all(|&givens| givens < 30)
    );
}

#[test]
fn a_medium_puzzle_needs_only_singles_and_locked_candidates() {
    let medium = proper(&Generator::new().difficulty(Difficulty::Medium), 40);
    assert!(medium.iter().all(|puzzle| yields_to_basics(puzzle.grid())));
    let hard = proper(&Generator::new().difficulty(Difficulty::Hard), 5);
    assert!(!hard.iter().any(|puzzle| yields_to_basics(puzzle.grid())));
}

#[test]
fn a_puzzle_can_be_kept_within_some_techniques() {
    use Technique::*;
    let basics = Generator::new().solvable_with([HiddenSingle, NakedSingle, Pointing, Claiming]);
    assert!(
        proper(&basics, 20)
            .iter()
            .all(|it| yields_to_basics(it.grid()))
    );

    let known = [NakedSingle, NakedPair];
    for puzzle in proper(&Generator::new().solvable_with(known).givens(30..), 5) {
        let grade = Tutor::new().techniques(known).rate(puzzle.grid());
        assert!(grade.unwrap().is_exact());
    }
}

#[test]
fn the_rating_is_in_the_range() {
    for (least, most) in [
        ("3.2", "4.0"),
        ("2.0", "2.0"),
        ("4.5", "5.7"),
        ("8.3", "8.6"),
    ] {
        let range = rating(least)..=rating(most);
        for puzzle in proper(&Generator::new().rating(range.clone()), 3) {
            assert!(range.contains(&grade(&puzzle).rating()));
        }
    }
    let both = (Generator::new().difficulty(Difficulty::Hard)).rating(..rating("3.2"));
    assert_eq!(grade(&proper(&both, 1)[0]).rating(), rating("3.0"));
}

#[test]
fn a_technique_to_practise_is_the_hardest_step() {
    use Technique::*;
    for technique in [
        NakedSingle,
        Claiming,
        XWing,
        XyWing,
        UniqueRectangle,
        XyChain,
    ] {
        for puzzle in proper(&Generator::new().technique(technique), 2) {
            assert_eq!(grade(&puzzle).hardest(), Some(technique));
        }
    }
}

#[test]
fn with_a_difficulty_the_technique_is_one_of_the_steps() {
    let generator = Generator::new().technique(Technique::NakedPair);
    for puzzle in proper(&generator.difficulty(Difficulty::Expert), 3) {
        assert!(grade(&puzzle).techniques().contains(Technique::NakedPair));
        assert_eq!(puzzle.difficulty(), Difficulty::Expert);
    }
}

#[test]
fn rare_numbers_of_givens_are_reached() {
    let count = |generator: Generator| proper(&generator, 1)[0].grid().filled_count();
    assert!(count(Generator::new().givens(..21)) <= 20);
    assert_eq!(count(Generator::new().givens(81..)), 81);
    assert!(count(Generator::new().givens(45..).difficulty(Difficulty::Hard)) >= 45);

    let crowded = &proper(&Generator::new().givens(28..).minimal(true), 1)[0];
    assert!(crowded.grid().filled_count() >= 28 && is_minimal(crowded.grid(), Symmetry::None));
}

#[test]
fn puzzles_are_cut_from_a_given_solution() {
    let solution = Generator::new().full_grid(&mut seeded(2)).unwrap();
    let generator = Generator::new().solution(solution.clone());
    for generator in [generator.clone(), generator.difficulty(Difficulty::Hard)] {
        let puzzles: HashSet<_> = proper(&generator, 4).into_iter().collect();
        assert_eq!(puzzles.len(), 4);
        assert!(puzzles.iter().all(|puzzle| puzzle.solution() == &solution));
    }
}

#[test]
fn the_givens_draw_the_pattern() {
    let heart: Pattern = HEART.parse().unwrap();
    let generator = Generator::new().pattern(heart).difficulty(Difficulty::Hard);
    for puzzle in proper(&generator, 3) {
        let drawn = puzzle.to_string().replace(|c: char| c != '.', "x");
        assert_eq!(drawn, HEART.replace('\n', ""));
        assert_eq!(grade(&puzzle).difficulty(), Difficulty::Hard);
    }
}

#[test]
fn a_pattern_reads_from_pictures_and_from_puzzles() {
    let heart: Pattern = HEART.parse().unwrap();
    assert_eq!(heart.to_string(), HEART);
    let spaced = HEART
        .replace('x', "# ")
        .replace('.', "_ ")
        .replace('\n', "\r\n");
    assert_eq!(spaced.parse(), Ok(heart.clone()));
    assert_eq!(HEART.replace('\n', "").parse(), Ok(heart));

    let puzzle = &proper(&Generator::new(), 1)[0];
    assert_eq!(
        format!("{puzzle:#}").parse(),
        Ok(Pattern::from(puzzle.grid()))
    );
}

#[test]
fn a_damaged_pattern_is_refused_with_its_line() {
    let complaint = |text: &str| text.parse::<Pattern>().unwrap_err().to_string();
    assert!(complaint(&HEART.replacen("x..x.", "x.?x.", 1)).starts_with("line 2: '?'"));
    assert!(complaint(&HEART[1..]).starts_with("line 1 has 8 cells"));
    assert!(complaint("").contains("0 cells"));
}

#[test]
fn puzzle_n_of_a_seed_comes_from_stream_n_of_any_kind_of_generator() {
    for generator in [
        Generator::new(),
        Generator::new().difficulty(Difficulty::Hard),
    ] {
        let rng: &mut dyn Rng = &mut seeded_stream(9, 4);
        assert_eq!(generator.generate(rng), generator.generate_nth(9, 4));
        assert_ne!(generator.generate_nth(9, 5), generator.generate_nth(9, 4));
    }
}

#[test]
fn the_budget_decides_whether_a_puzzle_comes_but_not_which() {
    let generator = Generator::new().technique(Technique::XWing);
    let within = |steps| {
        generator
            .clone()
            .budget(Budget::steps(steps))
            .generate_nth(1, 0)
    };
    let found: Vec<_> = (0..24)
        .filter_map(|power| within(1 << power).ok())
        .collect();
    assert!((1..20).contains(&found.len()));
    assert!(found.iter().all(|it| Ok(it) == within(u64::MAX).as_ref()));
}

#[test]
fn only_a_grid_with_one_solution_is_a_puzzle() {
    let made = &proper(&Generator::new(), 1)[0];
    let checked = Puzzle::new(made.grid().clone()).unwrap();
    assert_eq!((&checked, checked.solution()), (made, made.solution()));
    assert!(Puzzle::new(Grid::default()).is_err());
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn whatever_is_handed_over_meets_every_option(
        seed: u64,
        size in select(&[4u8, 6, 9, 9][..]),
        difficulty in option::of(select(Difficulty::ALL)),
        symmetry in select(Symmetry::ALL),
        percent in option::of((20..60usize, 0..15usize)),
        minimal in option::of(any::<bool>()),
    ) {
        let share = |percent| percent * usize::from(size * size) / 100;
        let givens = percent.map(|(least, more)| share(least)..=share(least + more));
        let generator = Generator::new().size(size).symmetry(symmetry);
        let generator = difficulty.into_iter().fold(generator, Generator::difficulty);
        let generator = givens.clone().into_iter().fold(generator, Generator::givens);
        let generator = minimal.into_iter().fold(generator, Generator::minimal);
        let Ok(puzzle) = generator.budget(Budget::steps(10_000)).generate_nth(seed, 0) else {
            return Err(TestCaseError::reject("no puzzle"));
        };
        let grid = puzzle.grid();
        check::assert_proper(&puzzle);
        prop_assert!(has_symmetry(grid, symmetry));
        prop_assert!(difficulty.is_none_or(|it| grade(&puzzle).difficulty() == it));
        prop_assert!(givens.is_none_or(|it| it.contains(&grid.filled_count())));
        prop_assert!(minimal != Some(true) || is_minimal(grid, symmetry));
    }
}

#[test]
fn a_size_leaves_the_rules_of_a_layout_or_a_solution_alone() {
    let x = pencilmark::sudoku::Layout::CLASSIC.with_diagonals();
    let solution = Generator::new()
        .layout(x.clone())
        .full_grid(&mut pencilmark::seeded(1))
        .unwrap();
    for generator in [
        Generator::new().layout(x.clone()).size(9),
        Generator::new().size(9).layout(x.clone()),
        Generator::new().solution(solution).size(9),
    ] {
        assert_eq!(generator.generate_nth(1, 0).unwrap().grid().layout(), &x);
    }
}

#[test]
fn one_seed_gives_other_options_other_solutions() {
    let new = Generator::new;
    let mut generators = vec![
        new(),
        new().givens(30..),
        new().givens(31..),
        new().symmetry(Symmetry::HalfTurn),
        new().symmetry(Symmetry::LeftRight),
        new().technique(Technique::Pointing),
        new().technique(Technique::Claiming),
        new().variant(pencilmark::sudoku::Variant::Killer),
    ];
    generators.extend(Difficulty::ALL.iter().map(|&it| new().difficulty(it)));
    let mut solutions = std::collections::HashSet::new();
    for generator in &generators {
        for index in 0..8 {
            let puzzle = generator.generate_nth(20261225, index).unwrap();
            assert!(
                solutions.insert(puzzle.solution().values().to_vec()),
                "{generator:?}"
            );
        }
    }
}

#[test]
fn a_puzzle_in_any_spelling_is_the_pattern_of_its_givens() {
    use pencilmark::sudoku::Pattern;
    let expected: Pattern = "x..x.x....x.x..x".parse().unwrap();
    for text in [
        "1..4.4....4.4..1",
        "1xx4x4xxxx4x4xx1",
        "1**4\n*4**\n**4*\n4**1",
        "1..4.4....4.4..1+x",
        "1001010000101001",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&expected), "{text}");
    }
    assert_eq!("x".repeat(16).parse::<Pattern>().unwrap().cells().len(), 16);
    assert!("x..x\n.x..\n..x.\nx..".parse::<Pattern>().is_err());
}
