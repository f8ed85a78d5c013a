//! The modern ladder: what it solves, and that each of its techniques has its turn.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use pencilmark::rand::RngExt;
use pencilmark::sudoku::Technique::{self, *};
use pencilmark::sudoku::{
    Advice, Cell, Difficulty, Exercise, Game, Grade, InPlay, Puzzle, Reveal, Step, TechniqueSet,
    Tutor, Words,
};
use pencilmark::{Budget, Generator, Grid, Language, Solver};
use proptest::prelude::*;

use crate::checker::{check, follow};
use crate::soundness::{boards, dug, full_grid};
use crate::support::example::run;
use crate::support::seeded_cases;

pub fn tutor() -> Tutor {
    Tutor::new().techniques(TechniqueSet::MODERN)
}

/// A puzzle that needs each technique, and the position where it does.
static WORKED: LazyLock<Vec<(Grid, Exercise)>> = LazyLock::new(|| {
    let read = |line: &str| {
        let (puzzle, name) = line.split_once(' ').unwrap();
        let puzzle: Grid = puzzle.parse().unwrap();
        let exercise = tutor().exercise(&puzzle, name.parse().unwrap()).unwrap();
        (puzzle, exercise.unwrap_or_else(|| panic!("no {name}")))
    };
    let lines = include_str!("../../examples/sudoku_tutor/worked.txt").lines();
    lines.map(read).collect()
});

fn worked(technique: Technique) -> &'static (Grid, Exercise) {
    let found = WORKED
        .iter()
        .find(|it| it.1.step().technique() == technique);
    found.unwrap_or_else(|| panic!("no {technique}"))
}

fn newer_techniques() -> impl Iterator<Item = Technique> {
    let is_older = |it| TechniqueSet::STANDARD.contains(it) || TechniqueSet::CLUES.contains(it);
    TechniqueSet::MODERN.iter().filter(move |&it| !is_older(it))
}

#[test]
fn each_technique_has_its_turn_at_its_rating() {
    for technique in newer_techniques().chain([Skyscraper, WWing, UniqueRectangle, XyChain]) {
        let (puzzle, exercise) = worked(technique);
        assert_eq!(
            exercise.step().rating(),
            TechniqueSet::MODERN.rating_of(technique)
        );
        assert_eq!(tutor().hint(exercise).as_ref(), Ok(exercise.step()));
        assert!(follow(tutor(), &puzzle.candidates()).is_exact());
    }
}

#[test]
fn each_technique_has_its_sentence() {
    let expected = Vec::from_iter(include_str!("modern-sentences.txt").lines());
    assert_eq!(expected.len(), WORKED.len());
    for ((_, exercise), expected) in WORKED.iter().zip(expected) {
        assert_eq!(exercise.step().to_string(), expected);
    }
}

#[test]
fn every_step_is_told_in_every_language_and_loads_back() {
    let cells = |text: &str| -> BTreeSet<Cell> {
        let words = text.split(|it: char| !it.is_ascii_alphanumeric());
        words.filter_map(|it| it.parse().ok()).collect()
    };
    let steps = WORKED
        .iter()
        .flat_map(|it| tutor().explain(&it.0).unwrap().flatten());
    for step in steps.filter(|it| it.rating() >= TechniqueSet::MODERN.rating_of(Skyscraper)) {
        for language in Language::ALL {
            let words = Words::new(language.clone());
            let [place, whole] =
                [Reveal::Place, Reveal::Step].map(|it| words.hint(&step, it).to_string());
            assert!(
                !format!("{place}{whole}").contains(['{', '}', '$']),
                "{whole}"
            );
            assert_eq!(cells(&whole), cells(&step.to_string()), "{whole}");
        }
        let json = serde_json::to_string(&step).unwrap();
        assert_eq!(serde_json::from_str::<Step>(&json).unwrap(), step);
    }
}

#[test]
fn a_pruned_explanation_keeps_what_each_step_needs() {
    for (puzzle, _) in WORKED.iter() {
        let solution = Solver::new().solve_unique(puzzle).unwrap();
        let mut steps = tutor().explain(puzzle).unwrap().pruned();
        while let (board, Some(step)) = (steps.candidates(), steps.next()) {
            check(&step.unwrap(), &board, &solution);
        }
    }
}

#[test]
fn an_avoidable_rectangle_needs_to_know_the_givens() {
    let (puzzle, exercise) = worked(AvoidableRectangle);
    let board = exercise.candidates();
    let count = |givens| {
        tutor()
            .steps(&InPlay::new(givens, board), AvoidableRectangle)
            .unwrap()
            .len()
    };
    assert!(count(puzzle) > 0);
    assert_eq!(tutor().steps(board, AvoidableRectangle), Ok(vec![]));
    // Givens that leave many solutions prove nothing, and nor do those of another puzzle.
    let empty = Grid::default();
    assert_eq!([&empty, &worked(AlsXz).0].map(count), [0, 0]);
}

#[test]
fn clues_are_read_on_the_modern_ladder_too() {
    let mut used = TechniqueSet::EMPTY;
    for puzzle in crate::constraints::PUZZLES.iter() {
        let grade = follow(tutor(), &puzzle.candidates());
        assert!(grade.is_exact(), "{puzzle}");
        used.extend(grade.techniques());
    }
    assert!(used.contains(CluePair) && newer_techniques().any(|it| used.contains(it)));
}

#[test]
fn the_generator_makes_puzzles_and_exercises_on_the_modern_ladder() {
    let modern = Generator::new().solvable_with(TechniqueSet::MODERN);
    for (generator, technique) in [
        (Generator::new(), EmptyRectangle),
        (Generator::new(), AlsXz),
        (modern.clone(), Skyscraper),
    ] {
        let generator = generator.technique(technique);
        let puzzle = generator.generate_nth(1, 0).unwrap();
        assert_eq!(tutor().rate(&puzzle).unwrap().hardest(), Some(technique));
        assert!(
            generator
                .tutor()
                .exercise(&puzzle, technique)
                .unwrap()
                .is_some()
        );
        assert_eq!(
            puzzle.rating(),
            Tutor::new().rate(&puzzle).unwrap().rating()
        );
    }
    for &difficulty in Difficulty::ALL {
        let puzzle = modern
            .clone()
            .difficulty(difficulty)
            .generate_nth(1, 0)
            .unwrap();
        assert_eq!(tutor().rate(&puzzle).unwrap().difficulty(), difficulty);
    }
    assert!(modern.technique(DirectPointing).check().is_err());
}

#[test]
fn the_program_shows_a_worked_step_and_goes_on_to_the_next_digit() {
    let (puzzle, exercise) = worked(FinnedXWing);
    let output = |args: &[&str], input: String| run("sudoku_tutor", args, input).stdout;
    let step = exercise.step().to_string();
    assert!(output(&["--show", "finned-x-wing"], puzzle.to_string()).contains(&step));
    let next = output(&["--techniques", "modern", "--next"], puzzle.to_string());
    assert!(next.contains(&tutor().next_digit(puzzle).unwrap()[0].to_string()));
    assert!(
        output(&["--techniques", "modern"], puzzle.to_string())
            .contains("4.0\thard\tFinned X-Wing")
    );
}

#[test]
fn a_standard_technique_is_shown_as_itself_and_within_the_ceiling() {
    let show =
        |technique, args: &[&str]| run("sudoku_tutor", args, worked(technique).0.to_string());
    for technique in [Skyscraper, TurbotFish, XyChain] {
        let shown = show(technique, &["--show", technique.name()]);
        assert!(
            shown
                .stdout
                .contains(&worked(technique).1.step().to_string())
        );
    }
    let standard = show(
        Skyscraper,
        &["--show", "skyscraper", "--techniques", "standard"],
    );
    assert!(!standard.stdout.contains("(r5c4 and r5c8)"), "an X-Wing");
    let capped = show(AlsXz, &["--show", "als-xz", "--ceiling", "3"]);
    assert!(capped.stdout.starts_with("No step of ALS-XZ"));
}

#[test]
fn a_minus_leaves_out_and_a_slip_gets_a_guess() {
    let parse = |text: &str| text.parse::<TechniqueSet>().map_err(|it| it.to_string());
    assert_eq!(
        parse("modern,-als-xz"),
        Ok(TechniqueSet::MODERN.without(AlsXz))
    );
    assert_eq!(parse("standard,-als-xz"), parse("standard"));
    assert!(parse("-als-xz").is_err());
    assert_eq!(
        parse("y-wing,simple-colouring"),
        Ok([XyWing, SimpleColoring].into())
    );
    for (slip, meant) in [("modren", "modern"), ("medusa", "3d-medusa")] {
        assert!(
            parse(slip)
                .unwrap_err()
                .ends_with(&format!("did you mean {meant}?"))
        );
    }
}

#[test]
fn the_maker_prints_the_ladder_that_was_ordered_and_the_givens_that_matter() {
    let make = |args: &str| run("sudoku_maker", &Vec::from_iter(args.split(' ')), "").stdout;
    let rows = make("--seed 1 --solvable-with modern,-als-xz -d hard -n 4 --format csv");
    assert_eq!(rows.matches(",hard,").count(), 4);
    let order = "--seed 1 --technique avoidable-rectangle";
    let givens = make(&format!("{order} --format line"));
    for format in ["full", "csv", "json"] {
        let text = make(&format!("{order} --exercise --format {format}"));
        assert!(text.contains(givens.trim()), "{text}");
        assert_eq!(
            pencilmark::sudoku::text::read(text.as_bytes())
                .flatten()
                .count(),
            1
        );
    }
}

#[test]
fn a_game_knows_its_givens() {
    let mut game = Game::new(Puzzle::new(worked(AvoidableRectangle).0.clone()).unwrap());
    let mut used = TechniqueSet::EMPTY;
    while let Ok(Advice::Step(step)) = game.hint_from(&tutor()) {
        used = used.with(step.technique());
        game.apply(&step.into()).unwrap();
    }
    assert!(game.is_won() && used.contains(AvoidableRectangle));
}

/// Where the marks are the clues, one that is missing may be what forbids the swap.
#[test]
fn rectangles_are_sound_in_puzzles_of_pencil_marks() {
    let (rng, mut found) = (&mut pencilmark::seeded(2), 0);
    for _ in 0..60 {
        let solution = full_grid((6, &[]), rng);
        let mut board = Grid::empty(solution.layout().clone()).candidates();
        while Solver::new().solve_unique(&board).is_err() {
            let (cell, truth) = solution.filled().nth(rng.random_range(0..36)).unwrap();
            let wrong = (board.get(cell) - truth).iter().nth(rng.random_range(0..5));
            wrong.inspect(|&digit| _ = board.remove(cell, digit));
        }
        for technique in [UniqueRectangle, HiddenRectangle] {
            for step in tutor().steps(&board, technique).unwrap() {
                check(&step, &board, &solution);
                found += 1;
            }
        }
        follow(tutor(), &board);
    }
    assert!(found > 0);
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn every_step_on_every_layout_is_sound((board, _) in boards()) {
        follow(tutor().budget(Budget::steps(2_000_000)), &board);
    }
}

proptest! {
    #![proptest_config(seeded_cases(12))]

    #[test]
    fn the_steps_of_each_technique_are_sound_on_every_layout((board, solution) in boards()) {
        for technique in newer_techniques() {
            let steps = tutor().budget(Budget::steps(500_000)).steps(&board, technique);
            for step in steps.iter().flatten().step_by(7).take(10) {
                prop_assert_eq!(step.technique(), technique);
                check(step, &board, &solution);
            }
        }
    }

    /// An explanation skips what has not changed since it last looked; a hint looks at everything.
    #[test]
    fn an_explanation_is_the_same_as_one_hint_after_another((start, _) in boards()) {
        let mut steps = tutor().budget(Budget::steps(2_000_000)).explain(&start).unwrap();
        while let (board, Some(Ok(step))) = (steps.candidates(), steps.next()) {
            prop_assert_eq!(tutor().hint(&InPlay::new(start.grid(), &board)), Ok(step));
        }
    }
}

#[test]
#[ignore = "needs a release build"]
fn the_largest_grids_are_explained_soundly() {
    let rng = &mut pencilmark::seeded(5);
    for size in [16, 25] {
        let puzzle = dug(&full_grid((size, &[]), rng), rng);
        let grade = follow(
            tutor().budget(Budget::steps(100_000_000)),
            &puzzle.candidates(),
        );
        assert!(newer_techniques().any(|it| grade.techniques().contains(it)));
        println!("{puzzle} {grade}");
    }
}

fn grades(difficulty: Difficulty) -> Vec<Grade> {
    let generator = Generator::new().difficulty(difficulty);
    let puzzle = |index| generator.generate_nth(99, index).unwrap();
    let grade = |index| follow(tutor(), &puzzle(index).grid().candidates());
    (0..200)
        .map(grade)
        .inspect(|it| assert!(it.is_exact()))
        .collect()
}

#[test]
#[ignore = "needs a release build"]
fn most_extreme_puzzles_need_no_forcing_step() {
    let forcing = [
        Nishio,
        CellForcingChains,
        HouseForcingChains,
        DynamicChains,
        DynamicChainsPlus,
        NestedChains,
    ];
    let is_unforced = |grade: &&Grade| !forcing.iter().any(|&it| grade.techniques().contains(it));
    let count = grades(Difficulty::Extreme)
        .iter()
        .filter(is_unforced)
        .count();
    println!("{count} of 200 with no forcing step");
    assert!(count >= 165);
}

#[test]
#[ignore = "needs a release build"]
fn most_expert_puzzles_need_no_chain() {
    let is_chain = |it: Technique| {
        ["Chain", "Loop", "Cycle", "Nishio"]
            .iter()
            .any(|word| it.name().contains(word))
    };
    let has_none = |grade: &&Grade| !grade.techniques().iter().any(is_chain);
    let count = grades(Difficulty::Expert).iter().filter(has_none).count();
    println!("{count} of 200 with no chain, loop or cycle");
    assert!(count >= 170);
}
