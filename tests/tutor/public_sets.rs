//! Soundness on the public sets, and agreement with Sudoku Explainer 1.2.1.

use pencilmark::sudoku::text::Entry;
use pencilmark::sudoku::{Mark, Rating, SolveError, Tutor};
use pencilmark::{Budget, Grid, Solver};

use crate::checker::follow;
use crate::modern;
use crate::support::{data, data_grids};

/// Of the large sets, every so many puzzles are taken, unless `PENCILMARK_THOROUGH` is set.
fn sample(name: &str, stride: usize) -> impl Iterator<Item = Grid> {
    let is_thorough = std::env::var_os("PENCILMARK_THOROUGH").is_some();
    let stride = if is_thorough { 1 } else { stride };
    data_grids(name).into_iter().step_by(stride)
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn the_public_puzzles_are_explained_soundly_to_the_end() {
    let sets = [
        ("minimal", 4),
        ("17-clue", 20),
        ("se-rated", 4),
        ("top1465", 8),
    ];
    for (name, stride) in sets {
        for puzzle in sample(&format!("{name}.txt"), stride) {
            assert!(follow(Tutor::new(), &puzzle.candidates()).is_exact());
        }
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA and a release build"]
fn the_public_puzzles_are_explained_soundly_on_the_modern_ladder() {
    for (name, stride) in [
        ("minimal", 4),
        ("17-clue", 20),
        ("se-rated", 4),
        ("top1465", 4),
    ] {
        for puzzle in sample(&format!("{name}.txt"), stride) {
            assert!(follow(modern::tutor(), &puzzle.candidates()).is_exact());
        }
    }
    let [finished, _] = explain_everyday_variants(modern::tutor().budget(Budget::steps(2_000_000)));
    assert!(finished >= 50);
}

#[test]
#[ignore = "needs PENCILMARK_DATA and a release build"]
fn the_hardest_puzzles_are_explained_soundly_to_the_end() {
    let eleven_plus = data_grids("hardest-11plus.txt").into_iter().step_by(500);
    let for_solvers = data_grids("hardest-1106.txt").into_iter().step_by(200);
    for puzzle in eleven_plus.chain(for_solvers) {
        let grade = follow(Tutor::new(), &puzzle.candidates());
        println!("{puzzle} {grade}");
        assert!(grade.is_exact() && grade.rating() >= Rating::from_tenths(100));
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn only_puzzles_with_one_solution_are_rated() {
    for puzzle in sample("multiple-solutions.txt", 10) {
        let rated = Tutor::new().rate(&puzzle);
        assert_eq!(rated, Err(SolveError::MultipleSolutions));
    }
    for puzzle in sample("awkward.txt", 1).chain(sample("solution-counts.txt", 1)) {
        match Solver::new().solve_unique(&puzzle) {
            Ok(_) => assert!(follow(Tutor::new(), &puzzle.candidates()).is_exact()),
            Err(error) => assert_eq!(Tutor::new().rate(&puzzle), Err(error)),
        }
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn ratings_agree_with_sudoku_explainer() {
    let rate = |line: &str| {
        let (puzzle, theirs) = line.split_once(' ').unwrap();
        let ours = Tutor::new().rate(&puzzle.parse::<Grid>().unwrap()).unwrap();
        (theirs.parse::<Rating>().unwrap(), ours.rating())
    };
    let pairs: Vec<_> = data("se-rated.txt").lines().map(rate).collect();
    let share = |band: std::ops::RangeInclusive<u8>, tolerance| {
        let band = pairs.iter().filter(|pair| band.contains(&pair.0.tenths()));
        let gaps = band.map(|(theirs, ours)| theirs.tenths().abs_diff(ours.tenths()));
        let close = gaps.clone().filter(|&gap| gap <= tolerance).count();
        println!("{close} of {} within {tolerance}", gaps.clone().count());
        close as f64 / gaps.count() as f64
    };
    assert_eq!(share(0..=44, 0), 1.0);
    assert!(share(45..=62, 0) >= 0.99);
    assert!(share(65..=255, 0) >= 0.99);
    assert!(share(65..=255, 2) >= 0.995);
    for (theirs, ours) in pairs {
        assert_eq!(theirs.difficulty(), ours.difficulty());
    }
}

/// Explains the `everyday` puzzles of `variants.tsv` that have one solution, and checks each step
/// against the listed one. Gives how many are finished, and how many of those with no chain.
fn explain_everyday_variants(tutor: Tutor) -> [usize; 2] {
    let (text, mut grades) = (data("variants.tsv"), Vec::new());
    for row in text.lines().map(|row| Vec::from_iter(row.split('\t'))) {
        let [name, "everyday", _, "1", solution, _, payload, ..] = row[..] else {
            continue;
        };
        let link = format!("https://f-puzzles.com/?load={payload}");
        let puzzle = link.parse::<Entry>().unwrap().grid().clone();
        let values: Vec<u8> = match solution.contains(',') {
            true => solution.split(',').map(|it| it.parse().unwrap()).collect(),
            false => solution.bytes().map(|it| it - b'0').collect(),
        };
        let solution = Grid::from_values(puzzle.layout().clone(), &values).unwrap();
        let is_true = |mark: &Mark| solution.get(mark.cell) == Some(mark.digit);
        // A small budget may not pay for the check that the solution is unique.
        let Ok(mut steps) = tutor.explain(&puzzle) else {
            continue;
        };
        for step in steps.by_ref().flatten() {
            let is_sound =
                step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true);
            assert!(is_sound, "{name}: {step}");
        }
        grades.push(steps.grade());
    }
    grades.retain(|grade| grade.is_exact());
    let first_chain = Rating::from_tenths(60);
    let counts = [
        grades.len(),
        grades.iter().filter(|it| it.rating() < first_chain).count(),
    ];
    println!("finished, and with no chain: {counts:?}");
    counts
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn the_public_variants_are_explained_soundly_as_far_as_a_small_budget_goes() {
    let [finished, without_chains] =
        explain_everyday_variants(Tutor::new().budget(Budget::steps(500_000)));
    assert!(finished >= 50 && without_chains >= 35);
}

#[test]
#[ignore = "needs PENCILMARK_DATA and a release build"]
fn nine_in_ten_public_variants_are_explained_to_the_end() {
    let [finished, _] = explain_everyday_variants(Tutor::new());
    assert!(10 * finished >= 9 * 119);
}
