//! The regression library of Bernhard Hobiger's HoDoKu: a position, a technique and its result.

use std::collections::BTreeSet;

use pencilmark::sudoku::Technique::{self, *};
use pencilmark::sudoku::{Candidates, Cell, Digit, Mark, Step, Tutor};
use pencilmark::{Grid, Solver};

use crate::checker::check;
use crate::support::data;

const SHORT_CHAINS: &[Technique] = &[Skyscraper, TwoStringKite, TurbotFish];
const ONE_DIGIT: &[Technique] = &[Skyscraper, TwoStringKite, TurbotFish, XChain, XCycle];
const ANY_CHAIN: &[Technique] = &[
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    XChain,
    XCycle,
    XyChain,
    XyCycle,
    WWing,
    ForcingChain,
    MixedCycle,
];

/// HoDoKu's code and name for a technique, ours, and how many of its cases are known to be missed.
/// The scale has no rectangles that have lost one of their candidates.
const KINDS: &[(&str, &str, &[Technique], usize)] = &[
    ("0000", "Full House", &[FullHouse], 0),
    ("0002", "Hidden Single", &[HiddenSingle], 0),
    ("0003", "Naked Single", &[NakedSingle], 0),
    ("0100", "Pointing", &[Pointing], 0),
    ("0101", "Claiming", &[Claiming], 0),
    ("0110", "Locked Pair", &[NakedPair], 0),
    ("0111", "Locked Triple", &[NakedTriple], 0),
    ("0200", "Naked Pair", &[NakedPair], 0),
    ("0201", "Naked Triple", &[NakedTriple], 0),
    ("0202", "Naked Quad", &[NakedQuad], 0),
    ("0210", "Hidden Pair", &[HiddenPair], 0),
    ("0211", "Hidden Triple", &[HiddenTriple], 0),
    ("0212", "Hidden Quad", &[HiddenQuad], 0),
    ("0300", "X-Wing", &[XWing], 0),
    ("0301", "Swordfish", &[Swordfish], 0),
    ("0302", "Jellyfish", &[Jellyfish], 0),
    ("0800", "XY-Wing", &[XyWing], 0),
    ("0801", "XYZ-Wing", &[XyzWing], 0),
    ("0803", "W-Wing", &[WWing], 0),
    ("0400", "Skyscraper", &[Skyscraper], 0),
    ("0401", "Two-String Kite", &[TwoStringKite], 0),
    ("0403", "Turbot Fish", SHORT_CHAINS, 0),
    ("0600", "Uniqueness 1", &[UniqueRectangle], 9),
    ("0601", "Uniqueness 2", &[UniqueRectangle], 2),
    ("0602", "Uniqueness 3", &[UniqueRectangle], 1),
    ("0603", "Uniqueness 4", &[UniqueRectangle], 10),
    ("0604", "Uniqueness 5", &[UniqueRectangle], 1),
    ("0610", "BUG+1", &[BivalueUniversalGrave], 0),
    ("0701", "X-Chain", ONE_DIGIT, 0),
    ("0702", "XY-Chain", &[XyChain, XyCycle], 0),
    ("0703", "Remote Pair", &[XyChain, XyCycle], 0),
    ("0706", "Continuous Nice Loop", ANY_CHAIN, 0),
    ("0707", "Discontinuous Nice Loop", ANY_CHAIN, 10),
    ("0708", "AIC", ANY_CHAIN, 0),
];

struct Case {
    code: String,
    /// The technique does not apply.
    is_decoy: bool,
    board: Candidates,
    changes: BTreeSet<Mark>,
}

/// Marks such as `436`, a 4 in r3c6.
fn marks(field: &str) -> impl Iterator<Item = Mark> {
    field.split_whitespace().map(|mark| {
        let [digit, row, column] = [0, 1, 2].map(|index| mark.as_bytes()[index] - b'1');
        Mark {
            cell: Cell::new(row, column),
            digit: Digit::new(digit + 1).unwrap(),
        }
    })
}

fn read_case(line: &str) -> Case {
    let fields: Vec<_> = line.split(':').collect();
    let grid: Grid = fields[3].replace('+', "").parse().unwrap();
    let mut board = grid.candidates();
    for mark in marks(fields[4]) {
        board.remove(mark.cell, mark.digit);
    }
    Case {
        code: fields[1].split('-').next().unwrap().into(),
        is_decoy: fields[1].ends_with("-x"),
        board,
        changes: marks(fields[5]).chain(marks(fields[6])).collect(),
    }
}

/// A pattern must make exactly the case's changes, in one step or in one for each of its houses.
/// Chains may share them out, since we give only the shortest chain between two ends.
fn is_found(case: &Case, techniques: &[Technique]) -> bool {
    let solution = Solver::new().solve_unique(&case.board).unwrap();
    let steps = |&technique| Tutor::new().steps(&case.board, technique).unwrap();
    let steps: Vec<_> = techniques.iter().flat_map(steps).collect();
    for step in &steps {
        check(step, &case.board, &solution);
    }
    let changes = |is_wanted: &dyn Fn(&&Step) -> bool| -> BTreeSet<Mark> {
        let changes = |step: &Step| [step.placements(), step.eliminations()].concat();
        steps.iter().filter(is_wanted).flat_map(changes).collect()
    };
    if case.is_decoy {
        steps.is_empty()
    } else if techniques[0] >= XCycle {
        changes(&|_| true).is_superset(&case.changes)
    } else {
        steps.iter().any(|step| {
            changes(&|other| *other == step) == case.changes
                || changes(&|other| other.candidates() == step.candidates()) == case.changes
        })
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn the_cases_are_found_with_their_eliminations() {
    let text = data("hodoku-cases.txt");
    let lines = text.lines().filter(|line| line.starts_with(':'));
    let cases: Vec<_> = lines.map(read_case).collect();
    let mut shortfalls = Vec::new();
    for &(code, name, techniques, may_miss) in KINDS {
        let cases: Vec<_> = cases.iter().filter(|case| case.code == code).collect();
        let found = cases.iter().filter(|case| is_found(case, techniques));
        let found = found.count();
        println!("{name}: {found} of {}", cases.len());
        shortfalls.extend((found == 0 || found + may_miss < cases.len()).then_some(name));
    }
    assert!(shortfalls.is_empty(), "{shortfalls:?}");
}
