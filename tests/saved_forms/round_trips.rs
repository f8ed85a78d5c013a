//! The `serde` forms also serve a format that names no fields and numbers its variants.

use std::fmt::Debug;

use pencilmark::bulls_cows::{Breaker, Game, Rules, Score, Strategy};
use pencilmark::sudoku::print::{Answers, Length, Paper, PerPage, Symbols};
use pencilmark::sudoku::{
    Difficulty, Digit, Pattern, Puzzle, Symmetry, Technique, TechniqueSet, Tutor, Variant,
};
use pencilmark::{Generator, Guess, Secret};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::FIRST_VARIANTS;

#[track_caller]
fn comes_back<T: Debug + DeserializeOwned + PartialEq + Serialize>(value: &T) {
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(postcard::from_bytes(&bytes).as_ref(), Ok(value));
}

#[test]
fn puzzles_and_what_the_tutor_says_of_them_come_back() {
    let variants = FIRST_VARIANTS
        .iter()
        .map(|&it| Generator::new().variant(it));
    for generator in variants.chain([Generator::new()]) {
        let puzzle = generator
            .difficulty(Difficulty::Expert)
            .generate_nth(1, 0)
            .unwrap();
        let grid = puzzle.grid();
        comes_back(&puzzle);
        comes_back(&(
            grid.layout().clone(),
            grid.candidates(),
            Pattern::from(grid),
        ));
        comes_back(&Tutor::new().rate(grid).unwrap());
        for step in Tutor::new().explain(grid).unwrap() {
            comes_back(&step.unwrap());
        }
        let mut played = puzzle.solution().clone();
        for cell in grid.layout().cells().take(20) {
            played.set(cell, Digit::new(1)).unwrap();
        }
        comes_back(&(
            played.conflicts(),
            Tutor::new().mistakes(grid, &played).unwrap(),
        ));
    }
}

#[test]
fn games_come_back() {
    let (secret, guess) = (Secret::new(3768).unwrap(), Guess::new(1234).unwrap());
    let mut game = Game::new(secret, 5);
    game.guess(guess).unwrap();
    let breaker = Breaker::from(&game);
    comes_back(&(
        secret,
        guess,
        Rules::MASTERMIND,
        Score::new(1, 2),
        game.turns()[0],
    ));
    comes_back(&breaker.tree(Strategy::First).unwrap());
    comes_back(&(game, breaker));
}

#[test]
fn settings_come_back() {
    comes_back(&(TechniqueSet::STANDARD, Strategy::Random { seed: 7 }));
    comes_back(&(
        Paper::A5,
        Length::mm(15.0),
        PerPage::Six,
        Answers::Back,
        Symbols::Numbers,
    ));
}

#[test]
fn a_saved_puzzle_keeps_opening() {
    let puzzle: Puzzle = postcard::from_bytes(b"\x10....2..414.2....\x104123231414323241").unwrap();
    assert_eq!(puzzle.to_string(), "....2..414.2....");
}

/// The names of the variants that are saved as the numbers below `count`.
fn names<T: DeserializeOwned + ToString>(count: u8) -> String {
    let name = |number| postcard::from_bytes::<T>(&[number, 0]).unwrap().to_string();
    (0..count).map(name).collect::<Vec<_>>().join(", ")
}

#[test]
fn variants_keep_their_numbers() {
    assert_eq!(
        names::<Difficulty>(5),
        "easy, medium, hard, expert, extreme"
    );
    assert_eq!(names::<Variant>(4), "x, windoku, jigsaw, killer");
    assert_eq!(
        names::<Strategy>(8),
        "auto, first, random, minimax, expected-size, entropy, most-parts, optimal"
    );
    assert_eq!(
        names::<Symmetry>(10),
        "none, half-turn, quarter-turn, left-right, top-bottom, both-mirrors, falling-diagonal, \
         rising-diagonal, both-diagonals, all"
    );
    assert_eq!(
        names::<Technique>(45),
        "Full House, Hidden Single, Cage Remainder, Direct Pointing, Direct Claiming, Direct \
         Hidden Pair, Naked Single, Cage Combination, Direct Hidden Triple, Rule of 45, \
         Pointing, Claiming, Cage Lock, Naked Pair, X-Wing, Hidden Pair, Naked Triple, \
         Swordfish, Hidden Triple, XY-Wing, XYZ-Wing, Unique Rectangle, Unique Loop, Naked \
         Quad, Jellyfish, Hidden Quad, Bivalue Universal Grave, Aligned Pair Exclusion, \
         X-Cycle, XY-Cycle, Skyscraper, Two-String Kite, Turbot Fish, X-Chain, Mixed Cycle, \
         XY-Chain, Forcing Chain, W-Wing, Aligned Triple Exclusion, Nishio, Cell Forcing \
         Chains, House Forcing Chains, Dynamic Chains, Dynamic Chains Plus, Nested Chains"
    );
}
