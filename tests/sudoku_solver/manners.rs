//! Files, pipes and wrong calls.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use crate::support::example::command;
use crate::{PUZZLE, SOLUTION, solver};

#[test]
fn files_are_read_in_order_and_a_missing_one_stops_nothing() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("two puzzles.txt");
    std::fs::write(&path, format!("{PUZZLE}\n{PUZZLE}1")).unwrap();
    let path = path.to_str().unwrap();
    let run = solver(&[path, "no such file", "-"], PUZZLE);
    assert_eq!(run.stdout, format!("{SOLUTION}\ninvalid\n{SOLUTION}\n"));
    let expected = format!("{path}: line 2: expected 81 cells, found 82\nno such file: ");
    assert!(run.stderr.starts_with(&expected), "{}", run.stderr);
    assert_eq!(run.code, 1);
}

#[test]
fn input_without_a_puzzle_is_an_error() {
    let run = solver(&[], "# nothing\n");
    assert_eq!((run.stdout.as_str(), run.code), ("", 1));
    assert!(run.stderr.starts_with("no puzzle found"));
}

#[test]
fn a_puzzle_is_answered_before_the_next_arrives() {
    for threads in ["1", "3"] {
        let mut child = command("sudoku_solver")
            .args(["--threads", threads])
            .spawn()
            .unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            writeln!(child.stdin.as_ref().unwrap(), "{PUZZLE}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    for threads in ["1", "3"] {
        let mut child = command("sudoku_solver")
            .args(["--threads", threads])
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let lines = format!("{PUZZLE}\n").repeat(100);
        while child
            .stdin
            .as_ref()
            .unwrap()
            .write_all(lines.as_bytes())
            .is_ok()
        {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    for args in [
        &["--limit", "3"][..],
        &["--count", "--canonical"],
        &["--canonical", "--limit", "3"],
        &["--convert", "xml"],
        &["--convert", "csv", "--output", "sheet.svg"],
        &["--threads", "0"],
        &["--title", "Monday"],
    ] {
        let run = solver(args, PUZZLE);
        assert_eq!((run.stdout.as_str(), run.code), ("", 2), "{args:?}");
    }
}

#[test]
fn the_help_shows_a_worked_call() {
    let run = solver(&["--help"], "");
    assert!(
        run.stdout
            .contains(&format!("echo {PUZZLE} | sudoku_solver"))
    );
}
