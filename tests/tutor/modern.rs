//! The modern ladder: what it solves, and that each of its techniques has its turn.

use pencilmark::sudoku::Technique::{self, *};
use pencilmark::sudoku::{Difficulty, Grade, TechniqueSet, Tutor};
use pencilmark::{Generator, Grid};

use crate::checker::follow;

pub fn tutor() -> Tutor {
    Tutor::new().techniques(TechniqueSet::MODERN)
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
    assert!(count >= 160);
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
    assert!(count >= 130);
}
