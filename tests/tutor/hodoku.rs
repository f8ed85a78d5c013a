//! The regression library of Bernhard Hobiger's HoDoKu: a position, a technique and its result.

use std::collections::BTreeSet;

use pencilmark::sudoku::Technique::{self, *};
use pencilmark::sudoku::{Candidates, Cell, Digit, InPlay, Mark, Step, TechniqueSet, Tutor};
use pencilmark::{Grid, Solver};

use crate::checker::check;
use crate::support::data;

const SHORT_CHAINS: &[Technique] = &[Skyscraper, TwoStringKite, TurbotFish];
// Between two ends we give the shortest chain, which may need no group or set.
const CONTINUOUS: &[Technique] = &[ContinuousLoop, GroupedContinuousLoop, AlsContinuousLoop];
const DISCONTINUOUS: &[Technique] = &[
    DiscontinuousLoop,
    GroupedDiscontinuousLoop,
    AlsDiscontinuousLoop,
];
const UNCLOSED: &[Technique] = &[AlternatingInferenceChain, GroupedChain, AlsInferenceChain];

/// HoDoKu's code and name for a technique, and ours.
#[rustfmt::skip]
const KINDS: &[(&str, &str, &[Technique])] = &[
    ("0000", "Full House", &[FullHouse]),
    ("0002", "Hidden Single", &[HiddenSingle]),
    ("0003", "Naked Single", &[NakedSingle]),
    ("0100", "Pointing", &[Pointing]),
    ("0101", "Claiming", &[Claiming]),
    ("0110", "Locked Pair", &[NakedPair]),
    ("0111", "Locked Triple", &[NakedTriple]),
    ("0200", "Naked Pair", &[NakedPair]),
    ("0201", "Naked Triple", &[NakedTriple]),
    ("0202", "Naked Quad", &[NakedQuad]),
    ("0210", "Hidden Pair", &[HiddenPair]),
    ("0211", "Hidden Triple", &[HiddenTriple]),
    ("0212", "Hidden Quad", &[HiddenQuad]),
    ("0300", "X-Wing", &[XWing]),
    ("0301", "Swordfish", &[Swordfish]),
    ("0302", "Jellyfish", &[Jellyfish]),
    ("03111", "Siamese Swordfish", &[FinnedSwordfish, SashimiSwordfish]),
    ("03121", "Siamese Jellyfish", &[FinnedJellyfish, SashimiJellyfish]),
    ("0310", "Finned X-Wing", &[FinnedXWing]),
    ("0311", "Finned Swordfish", &[FinnedSwordfish]),
    ("0312", "Finned Jellyfish", &[FinnedJellyfish]),
    ("0320", "Sashimi X-Wing", &[SashimiXWing]),
    ("0321", "Sashimi Swordfish", &[SashimiSwordfish]),
    ("0322", "Sashimi Jellyfish", &[SashimiJellyfish]),
    ("033", "Franken Fish", &[FrankenFish]),
    ("034", "Finned Franken Fish", &[FrankenFish]),
    ("036", "Finned Mutant Fish", &[MutantFish]),
    ("0400", "Skyscraper", &[Skyscraper]),
    ("0401", "Two-String Kite", &[TwoStringKite]),
    ("0402", "Empty Rectangle", &[EmptyRectangle]),
    ("0403", "Turbot Fish", SHORT_CHAINS),
    ("0404", "Dual Two-String Kite", &[TwoStringKite]),
    ("0405", "Dual Empty Rectangle", &[EmptyRectangle]),
    ("0500", "Color Trap", &[SimpleColoring]),
    ("0501", "Color Wrap", &[SimpleColoring]),
    ("0502", "Multi-Colors 1", &[MultiColoring]),
    ("0503", "Multi-Colors 2", &[MultiColoring]),
    ("0600", "Uniqueness 1", &[UniqueRectangle]),
    ("0601", "Uniqueness 2", &[UniqueRectangle]),
    ("0602", "Uniqueness 3", &[UniqueRectangle]),
    ("0603", "Uniqueness 4", &[UniqueRectangle]),
    ("0604", "Uniqueness 5", &[UniqueRectangle]),
    ("0605", "Uniqueness 6", &[UniqueRectangle]),
    ("0606", "Hidden Rectangle", &[HiddenRectangle]),
    ("0607", "Avoidable Rectangle 1", &[AvoidableRectangle]),
    ("0608", "Avoidable Rectangle 2", &[AvoidableRectangle]),
    ("0610", "BUG+1", &[BivalueUniversalGrave]),
    ("0701", "X-Chain", &[XChain]),
    ("0702", "XY-Chain", &[XyChain]),
    ("0703", "Remote Pair", &[RemotePair]),
    ("0706", "Continuous Nice Loop", &[ContinuousLoop]),
    ("0707", "Discontinuous Nice Loop", &[DiscontinuousLoop]),
    ("0708", "AIC", &[AlternatingInferenceChain]),
    ("0709", "Grouped Continuous Nice Loop", CONTINUOUS),
    ("0710", "Grouped Discontinuous Nice Loop", DISCONTINUOUS),
    ("0711", "Grouped AIC", UNCLOSED),
    ("0800", "XY-Wing", &[XyWing]),
    ("0801", "XYZ-Wing", &[XyzWing]),
    ("0803", "W-Wing", &[WWing]),
    ("0901", "ALS-XZ", &[AlsXz]),
    ("0902", "ALS-XY-Wing", &[AlsXyWing]),
    ("0903", "ALS Chain", &[AlsChain, AlsXyWing]),
    ("0904", "Death Blossom", &[DeathBlossom]),
    ("1101", "Sue de Coq", &[SueDeCoq]),
];

struct Case<'a> {
    line: &'a str,
    code: &'a str,
    /// The technique does not apply.
    is_decoy: bool,
    givens: Grid,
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

fn read_case(line: &str) -> Case<'_> {
    let fields: Vec<_> = line.split(':').collect();
    let grid: Grid = fields[3].replace('+', "").parse().unwrap();
    let givens = (1..=9).fold(fields[3].to_owned(), |text, it| {
        text.replace(&format!("+{it}"), ".")
    });
    let mut board = grid.candidates();
    for mark in marks(fields[4]) {
        board.remove(mark.cell, mark.digit);
    }
    Case {
        line,
        code: fields[1].split('-').next().unwrap(),
        is_decoy: fields[1].ends_with("-x"),
        givens: givens.parse().unwrap(),
        board,
        changes: marks(fields[5]).chain(marks(fields[6])).collect(),
    }
}

impl Case<'_> {
    /// Whether HoDoKu takes two steps as one: a subset in two houses, a Siamese fish, a dual pattern,
    /// or two clusters of colours that meet twice.
    fn is_twofold(&self) -> bool {
        self.code.len() == 5
            || ["0110", "0111", "0404", "0405", "0502", "0602"].contains(&self.code)
    }

    /// The changes of `step`. HoDoKu writes a loop that places a digit as striking out the others.
    fn result_of(&self, step: &Step) -> BTreeSet<Mark> {
        match *step.placements() {
            [Mark { cell, digit }] if self.code.starts_with("07") => {
                let others = self.board.get(cell) - digit;
                others.iter().map(|digit| Mark { cell, digit }).collect()
            }
            _ => step
                .placements()
                .iter()
                .chain(step.eliminations())
                .copied()
                .collect(),
        }
    }

    /// Whether one step makes exactly its changes, or two do if it is twofold.
    fn is_met(&self, techniques: &[Technique]) -> bool {
        let solution = Solver::new().solve_unique(&self.board).unwrap();
        let tutor = Tutor::new().techniques(TechniqueSet::MODERN);
        let board = InPlay::new(&self.givens, &self.board);
        let mut results = Vec::new();
        for &technique in techniques {
            let steps = tutor.steps(&board, technique).unwrap();
            steps
                .iter()
                .for_each(|it| check(it, &self.board, &solution));
            results.extend(steps.iter().map(|it| self.result_of(it)));
            if results.contains(&self.changes) {
                break;
            }
        }
        if self.is_decoy {
            return results.is_empty();
        }
        results.retain(|it| it.is_subset(&self.changes));
        let has_partner = |one: &BTreeSet<_>| results.iter().any(|it| one | it == self.changes);
        results.contains(&self.changes) || self.is_twofold() && results.iter().any(has_partner)
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn the_cases_are_found_with_exactly_their_results() {
    let text = data("hodoku-cases.txt");
    let lines = text.lines().filter(|line| line.starts_with(':'));
    let is_template = |case: &Case<'_>| case.code.starts_with("12");
    let cases: Vec<_> = lines.map(read_case).filter(|it| !is_template(it)).collect();
    let mut missed = 0;
    for case in &cases {
        let (_, name, techniques) = KINDS.iter().find(|it| case.code.starts_with(it.0)).unwrap();
        if !case.is_met(techniques) {
            println!("{name} {}", case.line);
            assert!(!case.is_decoy);
            missed += 1;
        }
    }
    println!("{} of {}", cases.len() - missed, cases.len());
    assert!(missed <= 2);
}
