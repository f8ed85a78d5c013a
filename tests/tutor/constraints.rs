//! The tutor under the constraints of the modern variants.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use pencilmark::rand::Rng;
use pencilmark::sudoku::print::Figure;
use pencilmark::sudoku::{
    Candidates, Cell, Constraint, ConstraintKind, Difficulty, Digit, Focus, HintError, Layout,
    Reveal, Step, Technique, TechniqueSet, Tutor, Variant, Words,
};
use pencilmark::{Budget, Generator, Grid, Language, Solver};

use crate::checker::{check, follow};
use crate::roles::confirm;
use crate::support::example::run;
use crate::{random_clues, samples};

/// Two minimal 6x6 puzzles for each kind, with a few clues of it.
pub static PUZZLES: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    let rng = &mut pencilmark::seeded(1);
    let kinds = ConstraintKind::ALL.iter().flat_map(|&kind| [kind; 2]);
    kinds.map(|kind| puzzle_of(&[kind; 5], rng)).collect()
});

/// The steps that read their clues, and those of chains: some that are taken, and some that are not.
pub static CLUE_STEPS: LazyLock<Vec<(Candidates, Step)>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for puzzle in PUZZLES.iter() {
        let mut steps = Tutor::new().explain(puzzle).unwrap();
        let boards = std::iter::from_fn(|| Some((steps.candidates(), steps.next()?).0));
        for board in boards.step_by(12) {
            let chains = [Technique::CellForcingChains, Technique::DynamicChains];
            for technique in TechniqueSet::CLUES.iter().chain(chains) {
                let found = Tutor::new().steps(&board, technique).unwrap();
                let some = found.first().into_iter().chain(found.iter().skip(1).last());
                all.extend(some.map(|step| (board.clone(), step.clone())));
            }
        }
    }
    all
});

/// A puzzle with a clue of each of `kinds`, as far as they go together.
fn puzzle_of(kinds: &[ConstraintKind], rng: &mut impl Rng) -> Grid {
    let solve = |layout: &Layout| Solver::new().solve(&Grid::empty(layout.clone())).ok();
    let mut layout = Layout::sized(6).unwrap();
    for &kind in kinds {
        let mut tries = (0..50).filter_map(|_| {
            let clue = random_clues::constraint(kind, &layout, rng);
            // A longer one has too many fillings to go through.
            (clue.cells(&layout).len() <= 6).then_some(())?;
            let clues = layout.constraints().iter().cloned().chain([clue]);
            layout.with_constraints(clues).ok()
        });
        layout = tries.find(|it| solve(it).is_some()).unwrap_or(layout);
    }
    assert!(layout.constraints().iter().any(|it| it.kind() == kinds[0]));
    Solver::new()
        .minimize(&solve(&layout).unwrap(), rng)
        .unwrap()
}

fn layout(size: u8, clues: &str) -> Layout {
    let clues = clues.split(' ').map(|it| it.parse().unwrap());
    Layout::sized(size)
        .unwrap()
        .with_constraints(clues)
        .unwrap()
}

/// Only its thermometer tells where the 1 and the 2 of the first row go.
fn thermo() -> Grid {
    let values = [0, 0, 3, 4, 3, 4, 1, 2, 0, 0, 4, 3, 4, 3, 2, 1];
    Grid::from_values(layout(4, "thermo=r1c1r1c2"), &values).unwrap()
}

#[test]
fn rules_that_only_make_cells_differ_are_taught_and_rated() {
    for (size, clues) in [
        (9, "anti-knight"),
        (9, "anti-king diagonal=rising"),
        (9, "disjoint"),
        (
            6,
            "extra-region=r2c2r2c3r2c4r3c2r3c3r3c4 extra-cage=?:r5c3r5c4r6c4r4c3",
        ),
    ] {
        let plain = Generator::new().layout(layout(size, clues));
        for generator in [plain.clone().minimal(true), plain.variant(Variant::Killer)] {
            let puzzle = generator.generate_nth(1, 0).unwrap();
            let tutor = Tutor::new().budget(Budget::steps(2_000_000));
            let grade = follow(tutor, &puzzle.grid().candidates());
            assert!(grade.hardest().is_some(), "{clues}");
        }
    }
}

#[test]
fn uniqueness_is_not_assumed_under_any_constraint() {
    let puzzle = samples::needing(Technique::UniqueRectangle);
    let mut steps = Tutor::new().explain(&puzzle).unwrap();
    let board = loop {
        let board = steps.candidates();
        if steps.next().unwrap().unwrap().technique() == Technique::UniqueRectangle {
            break board;
        }
    };
    let (cell, digit) = puzzle.filled().next().unwrap();
    for clue in [
        format!("marks={digit}:{cell}"),
        "extra-region=r1c1r1c2".into(),
    ] {
        let constrained: Candidates = format!("{board}+{clue}").parse().unwrap();
        assert_eq!(
            Tutor::new().steps(&constrained, Technique::UniqueRectangle),
            Ok(Vec::new())
        );
    }
}

#[test]
fn a_puzzle_of_every_kind_is_solved_by_steps_that_hold() {
    let rng = &mut pencilmark::seeded(2);
    let mixed = ConstraintKind::ALL[7..]
        .chunks(3)
        .map(|it| puzzle_of(&it.repeat(2), rng));
    for puzzle in PUZZLES.iter().cloned().chain(mixed) {
        assert!(
            follow(Tutor::new(), &puzzle.candidates()).is_exact(),
            "{puzzle}"
        );
    }
}

#[test]
fn steps_that_are_passed_over_hold_too_and_each_technique_has_some() {
    for (board, step) in CLUE_STEPS.iter() {
        check(step, board, &Solver::new().solve_unique(board).unwrap());
    }
    let met = TechniqueSet::from_iter(CLUE_STEPS.iter().map(|it| it.1.technique()));
    assert!(
        TechniqueSet::CLUES.iter().all(|it| met.contains(it)),
        "{met:?}"
    );
}

/// The checker would pass any step if it checked nothing.
#[test]
fn a_step_fails_without_its_clue_or_without_its_facts() {
    let board = thermo().candidates();
    let mut narrowed = board.clone();
    narrowed.remove(Cell::new(0, 1), Digit::new(1).unwrap());
    let steps = Tutor::new()
        .steps(&narrowed, Technique::ClueBounds)
        .unwrap();
    assert!(confirm(&steps[0], &narrowed).is_ok() && confirm(&steps[0], &board).is_err());
    let plain = Grid::from_values(Layout::sized(4).unwrap(), thermo().values()).unwrap();
    assert!(confirm(&steps[0], &plain.candidates()).is_err());
}

#[test]
fn pruned_steps_and_the_steps_to_each_digit_hold_on_the_board_that_they_leave() {
    for puzzle in PUZZLES.iter().step_by(2) {
        let solution = Solver::new().solve_unique(puzzle).unwrap();
        let follow = |steps: Vec<Step>| {
            let mut board = puzzle.candidates();
            for step in steps {
                check(&step, &board, &solution);
                step.apply(&mut board).unwrap();
            }
            board
        };
        let pruned = Tutor::new().explain(puzzle).unwrap().pruned();
        assert_eq!(
            *follow(pruned.map(Result::unwrap).collect()).grid(),
            solution
        );
        let board = follow(Tutor::new().next_digit(puzzle).unwrap());
        assert_eq!(board.grid().blanks().count() + 1, puzzle.blanks().count());
    }
}

/// A path remembers which clues it has looked at, and a hint starts afresh.
#[test]
fn hint_after_hint_gives_the_explanation() {
    for puzzle in PUZZLES.iter().step_by(2) {
        let mut steps = Tutor::new().explain(puzzle).unwrap();
        while let (board, Some(step)) = (steps.candidates(), steps.next()) {
            assert_eq!(Tutor::new().hint(&board), step, "{board}");
        }
    }
}

#[test]
fn every_kind_that_a_step_reads_has_its_words_in_every_language() {
    let mut read = BTreeSet::new();
    for (_, step) in CLUE_STEPS.iter() {
        if let Focus::Clue(kind, _) = step.focus() {
            read.insert(kind);
            for language in Language::ALL {
                let sentence = Words::new(language.clone()).sentence(step);
                assert!(!sentence.contains("clue-"), "{sentence}");
            }
        }
    }
    let unread = ConstraintKind::ALL.iter().filter(|it| !read.contains(it));
    assert_eq!(
        Vec::from_iter(unread.map(ToString::to_string)),
        [
            "diagonal",
            "anti-knight",
            "anti-king",
            "disjoint",
            "extra-region"
        ]
    );
}

#[test]
fn a_clue_is_read_at_a_glance_or_not_at_all_as_the_techniques_say() {
    let (tutor, puzzle) = (Tutor::new(), thermo());
    assert_eq!(tutor.rate(&puzzle).unwrap().difficulty(), Difficulty::Easy);
    let step = tutor.hint(&puzzle).unwrap();
    let hint = |reveal| Words::default().hint(&step, reveal).to_string();
    assert_eq!(
        hint(Reveal::Place),
        "Look at the thermometer from r1c1 to r1c2."
    );
    assert_eq!(
        hint(Reveal::Technique),
        "Clue Single: look at the thermometer from r1c1 to r1c2."
    );

    let patterns = TechniqueSet::from(&Technique::ALL[..20]);
    assert_eq!(
        tutor.techniques(patterns).hint(&puzzle),
        Err(HintError::Stuck)
    );
    let by_chains = tutor
        .techniques(TechniqueSet::STANDARD)
        .rate(&puzzle)
        .unwrap();
    assert!(by_chains.is_exact() && by_chains.difficulty() == Difficulty::Extreme);
}

#[test]
fn reading_clues_takes_time_and_changes_nothing_without_them() {
    let mut helped = thermo();
    helped.set(Cell::new(0, 0), Digit::new(1)).unwrap();
    assert!(Tutor::new().effort(&thermo()).unwrap() > Tutor::new().effort(&helped).unwrap());
    for sample in samples::SAMPLES.iter().filter(|it| it.tenths < 95) {
        let standard = Tutor::new().techniques(TechniqueSet::STANDARD);
        assert_eq!(
            Tutor::new().rate(&sample.grid()),
            standard.rate(&sample.grid())
        );
    }
}

#[test]
fn the_longest_clues_on_the_largest_grid_are_told_and_keep_to_a_budget() {
    let plain = Layout::sized(25).unwrap();
    let solution = Solver::new().solve(&Grid::empty(plain.clone())).unwrap();
    let total: i32 = (plain.cells().skip(1))
        .map(|it| i32::from(solution.get(it).unwrap().get()))
        .sum();
    let terms = plain.cells().skip(1).map(|cell| (1, cell)).collect();
    let sum = Constraint::CustomSum {
        least: total,
        most: total,
        terms,
    };
    let mut puzzle =
        Grid::from_values(plain.with_constraints([sum]).unwrap(), solution.values()).unwrap();
    plain
        .cells()
        .take(2)
        .for_each(|cell| puzzle.set(cell, None).unwrap());
    let steps = Tutor::new().steps(&puzzle, Technique::ClueSingle).unwrap();
    let mark = steps[0].placements()[0];
    assert_eq!(solution.get(mark.cell), Some(mark.digit));
    assert!(
        steps[0]
            .to_string()
            .starts_with("Clue Single: the weighted sum at r1c2")
    );
    let poor = Tutor::new().budget(Budget::steps(1000));
    assert!(matches!(
        poor.steps(&puzzle, Technique::ClueSingle),
        Err(HintError::OutOfBudget(_))
    ));
}

#[test]
fn a_figure_lights_the_number_of_a_clue_that_its_step_reads() {
    let puzzle: Grid = format!("{}+sandwich=0:r1c1:right", samples::EASY)
        .parse()
        .unwrap();
    let step = &Tutor::new()
        .steps(&puzzle, Technique::ClueCombination)
        .unwrap()[0];
    // A step of another puzzle tints the same cells.
    let lit_shapes = |line: String| {
        let figure = Figure::new(&line.parse::<Grid>().unwrap().candidates()).hint(step);
        figure
            .draw()
            .to_svg()
            .unwrap()
            .to_lowercase()
            .matches("#ffeeb4")
            .count()
    };
    let line = puzzle.to_string();
    assert_eq!(
        lit_shapes(line.clone()),
        lit_shapes(line.replace("sandwich=0", "sandwich=2")) + 1
    );
}

#[test]
fn the_program_rates_a_variant_and_leads_to_its_next_digit() {
    let line = thermo().to_string();
    let rated = run("sudoku_tutor", &[], &line);
    assert!(
        rated.code == 0 && rated.stdout.contains("\t1.5\teasy"),
        "{rated:?}"
    );
    let next = run("sudoku_tutor", &["--next"], &line).stdout;
    assert!(
        next.contains("from r1c1 to r1c2 means that its digits rise"),
        "{next}"
    );
}
