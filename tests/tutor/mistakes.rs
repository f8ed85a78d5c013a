//! Finding where a player went wrong.

use pencilmark::Grid;
use pencilmark::sudoku::{Board, Cell, Digit, HintError, Layout, MistakesError, SolveError, Tutor};

use crate::samples::EASY;

fn puzzle() -> Grid {
    EASY.parse().unwrap()
}

fn mark(cell: &str, digit: u8) -> (Cell, Digit) {
    (cell.parse().unwrap(), Digit::new(digit).unwrap())
}

fn mistakes(played: &impl Board) -> Vec<String> {
    let mistakes = Tutor::new().mistakes(&puzzle(), played).unwrap();
    mistakes.iter().map(ToString::to_string).collect()
}

#[test]
fn right_entries_and_eliminations_are_no_mistakes() {
    let mut board = puzzle().candidates();
    for step in Tutor::new().explain(&puzzle()).unwrap() {
        step.unwrap().apply(&mut board).unwrap();
        assert!(mistakes(&board).is_empty());
    }
}

#[test]
fn a_wrong_entry_is_found_and_the_marks_that_it_cleared_are_forgiven() {
    let mut board = puzzle().candidates();
    let (cell, digit) = mark("r1c3", 1);
    board.place(cell, digit).unwrap();
    assert!(board.grid().conflicts().is_empty());
    assert_eq!(
        Tutor::new().hint(&board),
        Err(SolveError::NoSolution.into())
    );
    assert_eq!(mistakes(&board), ["the 1 in r1c3 is wrong"]);
    assert_eq!(mistakes(board.grid()), ["the 1 in r1c3 is wrong"]);
}

#[test]
fn a_true_candidate_that_was_struck_out_is_found() {
    let mut board = puzzle().candidates();
    let (cell, digit) = mark("r1c3", 4);
    board.remove(cell, digit);
    let error = HintError::Solve(SolveError::NoSolution);
    assert_eq!(Tutor::new().hint(&board), Err(error));
    assert_eq!(
        mistakes(&board),
        ["the 4 in r1c3 was struck out, but belongs there"]
    );
}

#[test]
fn a_changed_given_is_found() {
    let mut played = puzzle();
    let (cell, _) = mark("r1c1", 5);
    played.set(cell, None).unwrap();
    assert_eq!(mistakes(&played), ["the given 5 in r1c1 was changed"]);
    let found = Tutor::new().mistakes(&puzzle(), &played).unwrap();
    assert_eq!(found[0].cell(), cell);
}

#[test]
fn the_puzzle_must_be_proper_and_the_board_must_fit_it() {
    let small = Grid::empty(Layout::sized(4).unwrap());
    assert_eq!(
        Tutor::new().mistakes(&puzzle(), &small),
        Err(MistakesError::DifferentLayout)
    );
    assert_eq!(
        Tutor::new().mistakes(&small, &small),
        Err(SolveError::MultipleSolutions.into())
    );
}

#[test]
fn a_corrected_entry_leaves_no_mistake_behind() {
    let mut board = puzzle().candidates();
    for (cell, digit) in [mark("r1c3", 1), mark("r1c3", 4)] {
        board.place(cell, digit).unwrap();
    }
    assert!(mistakes(&board).is_empty() && Tutor::new().hint(&board).is_ok());
}
