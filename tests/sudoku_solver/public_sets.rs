//! The public puzzle sets, from file to answers.

use std::collections::BTreeSet;

use pencilmark::Grid;

use crate::solver;
use crate::support::{data, data_path, naive};

fn answers(args: &[&str], set: &str) -> Vec<String> {
    let path = data_path(set);
    let run = solver(&[args, &[path.to_str().unwrap()]].concat(), "");
    let answers: Vec<_> = run.stdout.lines().map(String::from).collect();
    assert_eq!(answers.len(), data(set).lines().count(), "{set}");
    answers
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn every_puzzle_gets_a_solution_that_keeps_the_rules() {
    let rules = naive::Rules::of(&Grid::default());
    let values = |line: &str| {
        line.bytes()
            .map(|b| b.saturating_sub(b'0'))
            .collect::<Vec<_>>()
    };
    for set in [
        "minimal",
        "17-clue",
        "top1465",
        "hardest-11plus",
        "hardest-1106",
    ] {
        let set = format!("{set}.txt");
        for (puzzle, answer) in data(&set).lines().zip(answers(&[], &set)) {
            assert!(
                answer.len() == 81 && rules.is_solution(&values(puzzle), &values(&answer)),
                "{puzzle}"
            );
        }
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn ambiguous_puzzles_are_called_so() {
    assert_eq!(
        answers(&[], "multiple-solutions.txt"),
        ["multiple solutions"; 10_000]
    );
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn counts_are_the_published_ones() {
    let sets = [
        ("solution-counts.txt", &["--count"][..]),
        ("awkward.txt", &["--count", "--limit", "2"]),
    ];
    for (set, args) in sets {
        let published: Vec<_> = data(set)
            .lines()
            .map(|line| line[82..].to_string())
            .collect();
        assert_eq!(answers(args, set), published);
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn no_two_17_clue_puzzles_are_equivalent() {
    let forms = BTreeSet::from_iter(answers(&["--canonical"], "17-clue.txt"));
    assert_eq!(forms.len(), 49_158);
}
