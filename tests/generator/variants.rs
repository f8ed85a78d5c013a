//! Other sizes and rules, with the options that classic puzzles have.

use std::collections::HashSet;

use pencilmark::sudoku::{Difficulty, Layout, Symmetry, Technique, Variant};
use pencilmark::{Generator, seeded};

use crate::check::{HEART, grade, has_symmetry, is_minimal, proper};
use crate::support::FIRST_VARIANTS;

#[test]
fn each_traditional_variant_comes_in_each_difficulty() {
    for variant in FIRST_VARIANTS {
        for &difficulty in Difficulty::ALL {
            let generator = Generator::new().variant(variant).difficulty(difficulty);
            let puzzle = generator.generate_nth(1, 0).unwrap();
            assert_eq!(grade(&puzzle).difficulty(), difficulty, "{variant}");
            let layout = puzzle.grid().layout().to_string().to_lowercase();
            assert_eq!(layout, format!("9x9 {variant}"));
        }
        assert_eq!(variant.to_string().to_uppercase().parse(), Ok(variant));
    }
}

#[test]
fn each_size_has_puzzles_with_a_symmetry() {
    for size in 4..=25 {
        let has_boxes = Layout::sized(size).is_ok();
        if !has_boxes && size > 11 {
            continue;
        }
        let generator = Generator::new().size(size).symmetry(Symmetry::QuarterTurn);
        let jigsaw = (!has_boxes).then_some(Variant::Jigsaw);
        let generator = jigsaw.into_iter().fold(generator, Generator::variant);
        let puzzle = generator.generate_nth(1, 0).unwrap();
        assert_eq!(puzzle.grid().layout().size(), size);
        assert!(has_symmetry(puzzle.grid(), Symmetry::QuarterTurn));
        assert!(puzzle.solution().is_solved());
        grade(&puzzle);
    }
}

#[test]
fn variants_combine_in_any_order() {
    let with = |variants: [_; 3]| {
        variants
            .into_iter()
            .fold(Generator::new().size(6), Generator::variant)
    };
    let generator = with([Variant::X, Variant::Jigsaw, Variant::Killer]);
    assert_eq!(
        generator,
        with([Variant::Killer, Variant::X, Variant::Jigsaw])
    );
    let puzzle = &proper(&generator, 1)[0];
    let layout = puzzle.grid().layout();
    assert!(layout.has_diagonals() && layout.box_shape().is_none() && !layout.cages().is_empty());
}

#[test]
fn a_jigsaw_is_drawn_anew_unless_a_layout_is_given() {
    let puzzles = proper(&Generator::new().size(6).variant(Variant::Jigsaw), 5);
    let layouts: HashSet<_> = puzzles.iter().map(|it| it.grid().layout()).collect();
    assert_eq!(layouts.len(), 5);

    let layout = puzzles[0].grid().layout();
    for puzzle in proper(&Generator::new().layout(layout.clone()), 5) {
        assert_eq!(puzzle.grid().layout(), layout);
        assert!(is_minimal(puzzle.grid(), Symmetry::None));
    }
}

#[test]
fn a_variant_of_a_set_difficulty_can_be_minimal() {
    let generator = Generator::new().size(6).variant(Variant::X).minimal(true);
    for puzzle in proper(&generator.difficulty(Difficulty::Medium), 3) {
        assert_eq!(grade(&puzzle).difficulty(), Difficulty::Medium);
        assert!(is_minimal(puzzle.grid(), Symmetry::None));
    }
}

#[test]
fn a_killer_has_givens_only_if_it_is_easy_or_asked_for_some() {
    let killer = Generator::new().variant(Variant::Killer);
    let givens = |generator: Generator| generator.generate_nth(1, 0).unwrap().grid().filled_count();
    assert_eq!(givens(killer.clone()), 0);
    assert_eq!(givens(killer.clone().difficulty(Difficulty::Medium)), 0);
    assert!(givens(killer.clone().difficulty(Difficulty::Easy)) > 0);
    assert_eq!(givens(killer.clone().givens(5..=5)), 5);
    assert_eq!(
        givens(killer.pattern(HEART.parse().unwrap())),
        HEART.matches('x').count()
    );
}

#[test]
fn a_killer_can_teach_the_rule_of_45() {
    let generator = Generator::new().size(6).variant(Variant::Killer);
    for puzzle in proper(&generator.technique(Technique::RuleOf45), 2) {
        assert_eq!(grade(&puzzle).hardest(), Some(Technique::RuleOf45));
    }
}

#[test]
fn a_large_puzzle_is_dug_as_far_as_its_difficulty_needs() {
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        let generator = Generator::new().size(16).difficulty(difficulty);
        let puzzle = generator.generate_nth(1, 0).unwrap();
        assert_eq!(grade(&puzzle).difficulty(), difficulty);
        assert!(difficulty != Difficulty::Easy || puzzle.grid().filled_count() >= 113);
    }
}

#[test]
fn a_full_grid_keeps_the_rules_of_its_variant() {
    for &variant in Variant::ALL {
        let grid = Generator::new()
            .size(if variant > Variant::Killer { 6 } else { 9 })
            .variant(variant)
            .full_grid(&mut seeded(1))
            .unwrap();
        assert!(
            grid.is_solved() && Layout::sized(grid.layout().size()).as_ref() != Ok(grid.layout())
        );
    }
}
