//! Saved puzzles and options, which every later version must load.

use pencilmark::Generator;
use pencilmark::sudoku::{Pattern, Puzzle, Symmetry, Variant};
use serde_json::{from_str, to_string};

const PUZZLE: &str = r#"{"puzzle":"....2..414.2....","solution":"4123231414323241"}"#;

#[test]
fn a_puzzle_is_saved_as_its_givens_and_its_solution() {
    let puzzle: Puzzle = from_str(PUZZLE).unwrap();
    assert_eq!(to_string(&puzzle).unwrap(), PUZZLE);
    let without_solution = from_str::<Puzzle>(r#"{"puzzle":"....2..414.2...."}"#).unwrap();
    assert_eq!(without_solution.solution(), puzzle.solution());
}

#[test]
fn a_puzzle_of_each_variant_comes_back_the_same() {
    for &variant in Variant::ALL {
        let puzzle = Generator::new()
            .size(if variant > Variant::Killer { 6 } else { 9 })
            .variant(variant)
            .generate_nth(1, 0)
            .unwrap();
        let loaded: Puzzle = from_str(&to_string(&puzzle).unwrap()).unwrap();
        assert_eq!((&loaded, loaded.solution()), (&puzzle, puzzle.solution()));
    }
}

#[test]
fn loading_checks_the_puzzle_and_its_solution() {
    let complaint = |json: String| from_str::<Puzzle>(&json).unwrap_err().to_string();
    assert!(complaint(PUZZLE.replace("2..414.2", "2..4....")).contains("multiple solutions"));
    assert!(complaint(PUZZLE.replace("4123", "1423")).contains("not the solution"));
}

#[test]
fn options_are_saved_as_they_print() {
    let ring: Pattern = ".xx.x..xx..x.xx.".parse().unwrap();
    let options = (Symmetry::HalfTurn, Variant::Killer, ring);
    let json = r#"["half-turn","killer",".xx.\nx..x\nx..x\n.xx."]"#;
    assert_eq!(to_string(&options).unwrap(), json);
    assert_eq!(options, from_str(json).unwrap());
    assert!(from_str::<Pattern>(r#""x.x""#).is_err());
}
