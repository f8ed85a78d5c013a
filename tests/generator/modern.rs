//! The modern variants with the other options. `tests/general` checks the puzzles themselves.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use pencilmark::sudoku::Difficulty::{Easy, Expert, Extreme, Hard, Medium};
use pencilmark::sudoku::Variant::{self, *};
use pencilmark::sudoku::{
    Cell, Effort, GenerateError, Layout, Puzzle, Rating, Symmetry, Technique, Tutor,
};
use pencilmark::{Budget, Generator, Grid, Solver, seeded};

use crate::check::{grade, has_symmetry, orbit};
use crate::support::{example, scratch::Scratch};

fn of(variants: &[Variant]) -> Generator {
    variants
        .iter()
        .copied()
        .fold(Generator::new(), Generator::variant)
}

fn first(generator: Generator) -> Puzzle {
    let puzzle = generator.generate_nth(1, 0).unwrap();
    assert_eq!(
        Solver::new().solve_unique(&puzzle).as_ref(),
        Ok(puzzle.solution())
    );
    puzzle
}

fn layout(size: u8, clues: &str) -> Layout {
    let clues = clues.split(' ').map(|it| it.parse().unwrap());
    Layout::sized(size)
        .unwrap()
        .with_constraints(clues)
        .unwrap()
}

#[test]
fn medium_puzzles_have_few_givens_or_none() {
    for (variant, most) in [(Thermo, 0), (Kropki, 0), (Arrow, 5)] {
        let generator = of(&[variant]).difficulty(Medium);
        let givens = |index| {
            generator
                .generate_nth(1, index)
                .unwrap()
                .grid()
                .filled_count()
        };
        let mut counts = Vec::from_iter((0..7).map(givens));
        counts.sort_unstable();
        assert!(counts[3] <= most, "{variant}: {counts:?}");
    }
}

#[test]
fn a_symmetry_holds_for_the_places_of_clues_and_of_givens() {
    let variants = [Thermo, Kropki, LittleKiller, Quadruples, Renban]
        .into_iter()
        .cycle();
    for (&symmetry, variant) in Symmetry::ALL[1..].iter().zip(variants) {
        let puzzle = first(of(&[variant]).difficulty(Medium).symmetry(symmetry));
        let layout = puzzle.grid().layout();
        let cells =
            BTreeSet::from_iter(layout.constraints().iter().flat_map(|it| it.cells(layout)));
        let mut images = cells.iter().flat_map(|&cell| orbit(symmetry, cell, 9));
        assert!(images.all(|it| cells.contains(&it)), "{symmetry}: {puzzle}");
        assert!(
            has_symmetry(puzzle.grid(), symmetry),
            "{symmetry}: {puzzle}"
        );
    }
}

#[test]
fn each_way_to_ask_how_hard_is_met() {
    let small = of(&[Thermo]).size(6);
    for difficulty in [Expert, Extreme] {
        assert_eq!(
            grade(&first(small.clone().difficulty(difficulty))).difficulty(),
            difficulty
        );
    }
    let three = Rating::from_tenths(30);
    assert_eq!(
        grade(&first(small.clone().rating(three..=three))).rating(),
        three
    );
    let lock = first(of(&[Renban]).size(6).technique(Technique::ClueLock));
    assert_eq!(grade(&lock).hardest(), Some(Technique::ClueLock));

    let known = [Technique::HiddenSingle, Technique::ClueBounds];
    let pupil = Tutor::new().techniques(known);
    assert!(
        pupil
            .rate(&first(small.solvable_with(known)))
            .unwrap()
            .is_exact()
    );

    let efforts = Effort::from_seconds(600)..=Effort::from_seconds(700);
    let timed = first(of(&[Kropki]).effort(efforts.clone()));
    assert!(efforts.contains(&Tutor::new().effort(&timed).unwrap()));
}

#[test]
fn givens_come_in_the_number_and_the_places_that_are_asked_for() {
    let givens = |generator| Vec::from_iter(first(generator).grid().filled().map(|it| it.0));
    assert_eq!(givens(of(&[Kropki]).givens(..=0)), []);
    assert_eq!(givens(of(&[Renban]).givens(20..=20)).len(), 20);
    assert_eq!(givens(of(&[AntiKing]).givens(25..=25)).len(), 25);
    assert!(givens(of(&[Arrow]).difficulty(Easy)).len() >= 24);
    let corners = format!("x{}x", ".".repeat(79)).parse().unwrap();
    assert_eq!(
        givens(of(&[Thermo]).pattern(corners)),
        [Cell::new(0, 0), Cell::new(8, 8)]
    );
}

#[test]
fn a_minimal_puzzle_has_no_spare_clue() {
    for variant in [Thermo, Kropki, Sandwich, AntiKnight] {
        for generator in [of(&[variant]), of(&[variant]).difficulty(Medium)] {
            let puzzle = first(generator.size(6).minimal(true));
            assert_eq!(Solver::new().spare_clues(&puzzle), Ok(vec![]), "{puzzle}");
        }
    }
}

#[test]
fn clues_are_found_for_a_given_solution() {
    let solution = Generator::new().full_grid(&mut seeded(1)).unwrap();
    let puzzle = first(of(&[Thermo]).solution(solution.clone()));
    assert_eq!(puzzle.solution().values(), solution.values());
}

#[test]
fn a_layout_keeps_its_clues_and_gets_what_the_difficulty_needs() {
    let own = layout(
        9,
        "thermo=r1c1r2c2r3c3r4c4 zipper=r9c1r9c2r9c3 sandwich=10:r5c1:right",
    );
    for difficulty in [Easy, Medium, Hard] {
        let puzzle = first(Generator::new().layout(own.clone()).difficulty(difficulty));
        assert_eq!(
            (puzzle.grid().layout(), grade(&puzzle).difficulty()),
            (&own, difficulty)
        );
    }
    let puzzle = first(of(&[Renban]).layout(own.clone()));
    let clues = puzzle.grid().layout().constraints().iter();
    let (kept, added): (Vec<_>, Vec<_>) = clues.partition(|it| own.constraints().contains(it));
    assert_eq!(kept.len(), 3);
    let taken = [kept[0].cells(&own), kept[1].cells(&own)].concat();
    assert!(
        added
            .iter()
            .flat_map(|it| it.cells(&own))
            .all(|it| !taken.contains(&it))
    );
}

#[test]
fn clues_that_need_no_givens_are_not_made_harder() {
    let own = layout(4, "thermo=r1c1r1c2r1c3r1c4 anti-knight");
    let error = Generator::new()
        .layout(own)
        .difficulty(Hard)
        .generate_nth(1, 0);
    assert!(
        matches!(error, Err(GenerateError::CluesTooStrong { .. })),
        "{error:?}"
    );
}

#[test]
fn the_maker_completes_a_file_of_clues_and_drops_no_digit_in_silence() {
    let (folder, own) = (Scratch::new(), layout(6, "thermo=r1c1r2c2r3c3r4c4"));
    let run = |text: &str, more: &[&str]| {
        let file = folder.write("own.txt", text);
        let args = ["--format", "line", "--seed", "1", "--layout", &file];
        example::run("sudoku_maker", &[&args, more].concat(), "")
    };
    let made = run(&Grid::empty(own.clone()).to_string(), &[]).stdout;
    let puzzle = Puzzle::new(made.parse().unwrap()).unwrap();
    assert_eq!(
        (puzzle.grid().layout(), puzzle.difficulty()),
        (&own, Medium)
    );
    let refused = run(&made, &[]);
    assert_eq!(refused.code, 2);
    assert!(
        refused.stderr.contains("add --drop-digits"),
        "{}",
        refused.stderr
    );
    assert_eq!(run(&made, &["--drop-digits"]).stdout, made);

    let broken = Grid::empty(layout(9, "odd=r1c1 sandwich=1:r5c1:right"));
    let said = run(&broken.to_string(), &[]).stderr;
    assert!(said.starts_with("error: no grid keeps"), "{said}");
    assert!(
        said.contains("of these: +sandwich=1:r5c1:right\n"),
        "{said}"
    );
}

#[test]
fn the_maker_takes_spaces_between_variants_and_has_advice_on_other_names() {
    let run = |names| {
        example::run(
            "sudoku_maker",
            &["--seed", "1", "--size", "6", "--variant", names],
            "",
        )
    };
    let spaced = run("thermo, arrow");
    assert_eq!(
        (spaced.code, spaced.stdout),
        (0, run("thermo,arrow").stdout)
    );
    for (name, advice) in [
        ("entropic", "--layout"),
        ("german-whispers", "mean 'whispers'"),
        ("thermos", "'thermo'"),
    ] {
        let refused = run(name);
        assert!(
            refused.code == 2 && refused.stderr.contains(advice),
            "{}",
            refused.stderr
        );
    }
}

#[test]
fn no_technique_is_refused_that_a_puzzle_of_the_variant_uses() {
    for &variant in Variant::ALL.iter().filter(|&&it| it > Killer) {
        let puzzle = first(of(&[variant]).difficulty(Medium));
        for &technique in Technique::ALL
            .iter()
            .filter(|it| it.name().contains("Clue"))
        {
            if of(&[variant]).technique(technique).check().is_err() {
                assert_eq!(
                    Tutor::new().steps(&puzzle, technique),
                    Ok(Vec::new()),
                    "{variant}"
                );
                assert!(
                    !grade(&puzzle).techniques().contains(technique),
                    "{variant}"
                );
            }
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused_before_any_search() {
    let cases = [
        (of(&[Kropki, NonConsecutive]), "no place for a white dot"),
        (
            of(&[Xv]).layout(layout(9, "negative-xv")),
            "all X and V are given",
        ),
        (
            of(&[Jigsaw, Disjoint]),
            "disjoint can't be combined with a jigsaw",
        ),
        (of(&[Arrow]).size(18), "larger than 16x16"),
        (of(&[Thermo, Arrow, Xv]).size(4), "room for 2 kinds"),
        (
            of(&[AntiKing, Thermo]).size(4),
            "no 4x4 grid can be found for anti-king;",
        ),
        (of(&[X, AntiKnight]).size(6), "for x with anti-knight;"),
        (of(&[Thermo]).size(4).difficulty(Hard), "is medium at most"),
        (of(&[Whispers, Renban]).givens(..=0), "at least 1 given;"),
        (of(&[OddEven]).givens(..=6), "at least 7 givens"),
        (
            of(&[Palindrome, AntiKnight]).givens(..=7),
            "at least 8 givens",
        ),
        (
            of(&[Thermo]).technique(Technique::ClueTotal),
            "never call for it",
        ),
        (
            of(&[Arrow]).technique(Technique::CluePair),
            "never call for it",
        ),
        (
            of(&[AntiKnight]).technique(Technique::ClueLock),
            "never call for it",
        ),
        (
            of(&[]).layout(layout(9, "thermo=r1c1r2c2")).givens(..=0),
            "at least 1 given;",
        ),
        (
            of(&[Thermo]).technique(Technique::UniqueLoop),
            "the rules of this grid",
        ),
    ];
    for (generator, cause) in cases {
        let message = generator.check().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn rules_of_a_small_grid_are_refused_just_where_they_leave_no_grid_or_one_adds_nothing() {
    let count = |size, rules: &[Variant], limit| {
        let mut layout = Layout::sized(size).unwrap();
        let constraints = rules.iter().filter_map(|it| it.name().parse().ok());
        layout = layout.with_constraints(constraints).unwrap();
        if rules.contains(&X) {
            layout = layout.with_diagonals();
        }
        if rules.contains(&Windoku) {
            layout = layout.with_windows().unwrap();
        }
        Solver::new().count(&Grid::empty(layout), limit).unwrap()
    };
    let rules = [X, Windoku, AntiKnight, AntiKing, NonConsecutive, Disjoint];
    for choice in 4..64 {
        let places = (0..6).filter(|it| choice >> it & 1 == 1);
        let chosen = Vec::from_iter(places.map(|it| rules[it]));
        let adds_nothing = |&rule: &Variant| {
            let others = Vec::from_iter(chosen.iter().copied().filter(|&it| it != rule));
            count(4, &others, 300) == count(4, &chosen, 300)
        };
        let is_fit = count(4, &chosen, 1) == 1 && !chosen.iter().any(adds_nothing);
        assert_eq!(of(&chosen).size(4).check().is_ok(), is_fit, "{chosen:?}");
        let is_fit = !chosen.contains(&Windoku) && count(6, &chosen, 1) == 1;
        assert_eq!(of(&chosen).size(6).check().is_ok(), is_fit, "{chosen:?}");
    }
}

#[test]
fn a_budget_or_a_callback_ends_the_search_and_changes_no_puzzle() {
    let generator = of(&[Thermo]).difficulty(Medium);
    let within = |steps| {
        generator
            .clone()
            .budget(Budget::steps(steps))
            .generate_nth(1, 0)
    };
    assert!(matches!(
        within(1_000),
        Err(GenerateError::OutOfBudget { .. })
    ));
    assert_eq!(within(1_000_000), generator.generate_nth(1, 0));

    let mut calls = 0;
    let called_off = of(&[Arrow])
        .givens(..=0)
        .generate_with_progress(&mut seeded(1), |_| {
            calls += 1;
            if calls < 5 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
    assert!(matches!(called_off, Err(GenerateError::OutOfBudget { .. })) && calls == 5);
}
