//! What the tutor says of a puzzle.

use std::ops::ControlFlow;

use pencilmark::sudoku::{Difficulty, Rating, SolveError, Technique, Tutor};
use pencilmark::{Budget, Generator, Grid, seeded};

use crate::support::FIRST_VARIANTS;
use crate::{EASY, X_WING, naive, puzzles, seconds};

/// Arto Inkala's puzzle of 2012, rated 10.7.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

fn every_layout() -> Vec<Generator> {
    let sizes = [4, 6, 12, 16].map(|size| Generator::new().size(size));
    let variants = FIRST_VARIANTS
        .iter()
        .map(|&it| Generator::new().variant(it));
    let by_difficulty = |it: Generator| {
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
            .map(|band| it.clone().difficulty(band))
    };
    sizes
        .into_iter()
        .chain(variants.flat_map(by_difficulty))
        .collect()
}

#[test]
fn it_is_what_the_documented_model_gives_on_every_layout() {
    let variants = every_layout().into_iter().flat_map(|it| puzzles(&it, 2));
    for puzzle in puzzles(&Generator::new(), 60).into_iter().chain(variants) {
        let (ours, naive) = (seconds(&puzzle), naive::seconds(puzzle.grid()));
        assert!(
            (f64::from(ours) - naive).abs() < 1.0,
            "{puzzle}: {ours}, not {naive}"
        );
    }
}

/// Seeded puzzles of an effort depend on these.
#[test]
fn it_stays_as_it_is() {
    assert_eq!([EASY, X_WING].map(|it| seconds(&grid(it))), [250, 792]);
}

#[test]
fn it_comes_with_the_same_grade_as_a_rating() {
    let limited = Tutor::new().ceiling(Rating::from_tenths(20));
    for puzzle in puzzles(&Generator::new(), 60) {
        for tutor in [
            Tutor::new(),
            limited,
            Tutor::new().techniques([Technique::NakedSingle]),
        ] {
            let both = tutor.rate_with_effort(&puzzle, |_| ControlFlow::Continue(()));
            let each = (tutor.rate(&puzzle).unwrap(), tutor.effort(&puzzle).unwrap());
            assert_eq!(both, Ok(each), "{puzzle}");
        }
    }
}

#[test]
fn equivalent_puzzles_differ_little_and_easy_ones_not_at_all() {
    let mut rng = seeded(1);
    let mut gaps = Vec::new();
    for puzzle in puzzles(&Generator::new(), 300) {
        let twin = puzzle.grid().random_equivalent(&mut rng).unwrap();
        let (one, other) = (seconds(&puzzle), seconds(&twin));
        assert!(
            one == other || puzzle.difficulty() > Difficulty::Easy,
            "{puzzle}"
        );
        gaps.push(100 * one.abs_diff(other) / one.max(other));
    }
    gaps.sort_unstable();
    assert!(
        gaps[150] == 0 && gaps[270] < 8 && gaps[299] < 30,
        "{gaps:?}"
    );
}

#[test]
fn it_rises_with_the_difficulty_and_on_to_the_hardest_puzzles() {
    let median = |&band| {
        let puzzles = puzzles(&Generator::new().difficulty(band), 41);
        let mut efforts: Vec<_> = puzzles.iter().map(seconds).collect();
        *efforts.select_nth_unstable(20).1
    };
    let medians: Vec<_> = Difficulty::ALL.iter().map(median).collect();
    assert!(medians.is_sorted_by(|one, next| one < next), "{medians:?}");
    assert!(seconds(&grid(INKALA)) > 4 * medians[4]);
}

#[test]
fn it_rises_with_the_size_of_the_grid() {
    let easy = |size| Generator::new().size(size).difficulty(Difficulty::Easy);
    let efforts = [4, 6, 9, 12, 16, 25].map(|size| seconds(&puzzles(&easy(size), 1)[0]));
    assert!(efforts.is_sorted_by(|one, next| one < next), "{efforts:?}");
}

#[test]
fn limits_leave_a_lower_bound() {
    for puzzle in puzzles(&Generator::new().difficulty(Difficulty::Expert), 20) {
        let under = |tenths| Tutor::new().ceiling(Rating::from_tenths(tenths));
        let bounds = [0, 15, 28, 44, 255].map(|tenths| under(tenths).effort(&puzzle).unwrap());
        assert!(
            bounds.is_sorted() && bounds[0] < bounds[4],
            "{puzzle}: {bounds:?}"
        );
        let hurried = Tutor::new().budget(Budget::steps(10)).effort(&puzzle);
        assert!(hurried.unwrap() <= bounds[4], "{puzzle}");
    }
}

#[test]
fn a_board_in_play_has_the_effort_that_is_left() {
    let puzzle = grid(X_WING);
    let mut steps = Tutor::new().explain(&puzzle).unwrap();
    assert_eq!(seconds(&steps.candidates()), seconds(&puzzle));
    steps.find(|step| step.as_ref().unwrap().technique() == Technique::XWing);
    assert!((1..seconds(&puzzle)).contains(&seconds(&steps.candidates())));
    steps.by_ref().for_each(drop);
    assert_eq!(seconds(&steps.candidates()), 0);
}

#[test]
fn only_a_board_with_one_solution_has_one() {
    let effort = Tutor::new().effort(&Grid::default());
    assert_eq!(effort, Err(SolveError::MultipleSolutions));
}

#[test]
#[cfg(feature = "serde")]
fn it_keeps_its_json_and_its_bytes() {
    let effort = pencilmark::sudoku::Effort::from_seconds(307);
    assert_eq!(serde_json::to_string(&effort).unwrap(), "307");
    assert_eq!(serde_json::from_str("307").ok(), Some(effort));
    assert_eq!(postcard::to_allocvec(&effort).unwrap(), [0xb3, 0x02]);
    assert_eq!(postcard::from_bytes(&[0xb3, 0x02]), Ok(effort));
}
