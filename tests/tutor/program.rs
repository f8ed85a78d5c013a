//! `sudoku_tutor`, as a user runs it.

use pencilmark::Grid;
use pencilmark::sudoku::{Digit, Technique};

use crate::samples::{self, EASY, SAMPLES};
use crate::support::example::{Run, run};

fn tutor(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    run("sudoku_tutor", args, input)
}

#[test]
fn each_puzzle_gets_a_line_of_four_fields() {
    let wing = samples::needing(Technique::XyWing);
    let run = tutor(&[], format!("{EASY}\n{wing}\n"));
    let expected = format!("{EASY}\t1.2\teasy\tHidden Single\n{wing}\t4.2\thard\tXY-Wing\n");
    assert_eq!((run.stdout, run.code), (expected, 0));
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let quick = SAMPLES.iter().filter(|sample| sample.tenths < 85);
    let input: String = quick.map(|sample| format!("{}\n", sample.puzzle)).collect();
    let one = tutor(&["--threads", "1"], input.repeat(4));
    assert_eq!(one.stdout.lines().count(), 4 * input.lines().count());
    assert_eq!(one, tutor(&["--threads", "3"], input.repeat(4)));
}

#[test]
fn limits_give_a_rating_of_at_least() {
    let wing = samples::needing(Technique::XyWing).to_string();
    let rating = |args| {
        tutor(args, &wing)
            .stdout
            .split('\t')
            .nth(1)
            .unwrap()
            .to_owned()
    };
    assert_eq!(rating(&["--ceiling", "2.8"]), "3.0+");
    assert!(rating(&["--techniques", "hidden-single,naked-single"]).ends_with('+'));
}

#[test]
fn a_bad_puzzle_keeps_its_line_and_fails_the_run() {
    let empty = ".".repeat(81);
    let run = tutor(&[], format!("{empty}\n{}\n{EASY}\n", &EASY[1..]));
    let lines: Vec<_> = run.stdout.lines().collect();
    assert_eq!(lines[0], format!("{empty}\tmultiple solutions"));
    assert_eq!((lines[1], lines.len(), run.code), ("invalid", 3, 1));
    assert!(run.stderr.contains("line 1") && run.stderr.contains("line 2"));
}

#[test]
fn a_hint_is_drawn_in_color_only_on_request_or_on_a_terminal() {
    let plain = tutor(&["--hint"], EASY).stdout;
    assert!(plain.contains("=8") && !plain.contains('\x1b'), "{plain}");
    assert!(plain.contains("1.2 Hidden Single: 8 has only one place in box 2"));
    let colored = tutor(&["--hint", "--color", "always"], EASY).stdout;
    assert!(colored.contains("\x1b[1;32m=8"));
}

#[test]
fn an_explanation_numbers_every_step_and_ends_with_the_rating() {
    let text = tutor(&["--explain"], EASY).stdout;
    let lines: Vec<_> = text.trim_end().lines().collect();
    assert_eq!(lines.len(), EASY.matches('.').count() + 1);
    assert!(lines[0].starts_with("  1. 1.2 Hidden Single: "));
    assert!(lines[lines.len() - 1].ends_with("\t1.2\teasy\tHidden Single"));
}

#[test]
fn a_wrong_call_exits_with_2() {
    for args in [
        ["--hint", "--explain"],
        ["--techniques", "guess"],
        ["--ceiling", "x"],
    ] {
        assert_eq!(tutor(&args, "").code, 2);
    }
}

#[test]
fn a_difficulty_that_is_only_a_bound_says_so() {
    let wing = samples::needing(Technique::XWing).to_string();
    assert!(
        tutor(&["--ceiling", "2.0"], wing)
            .stdout
            .contains("\t2.3+\tmedium+\t")
    );
    let stuck = tutor(&["--techniques", "x-wing"], EASY).stdout;
    assert!(stuck.contains("\t1.0+\teasy+\t"), "{stuck}");
}

#[test]
fn true_candidates_that_were_struck_out_are_named() {
    let mut marks = EASY.parse::<Grid>().unwrap().candidates();
    marks.remove("r1c3".parse().unwrap(), Digit::new(4).unwrap());
    let run = tutor(&["--hint"], marks.to_string());
    assert!(run.stdout.contains("\tno solution") && run.code == 1);
    let blame = "no solution, though its digits alone have one: the 4 in r1c3 was struck out";
    assert!(run.stderr.contains(blame), "{}", run.stderr);
}

#[test]
fn a_hint_on_a_variant_shows_its_rules() {
    let hint = |puzzle: &str| tutor(&["--hint"], puzzle).stdout;
    let killer = hint(".234341221434321+cages=3:r1c1r1c2");
    assert!(killer.contains("\n+cages 3:r1c1r1c2\n"), "{killer}");
    let jigsaw = hint(".234341221434321+regions=aaaa/bbcc/bbcc/dddd");
    assert!(jigsaw.contains("\n+regions a a a a\n"), "{jigsaw}");
    assert!(
        jigsaw.contains("\nregion 1: r1c1 r1c2 r1c3 r1c4\n"),
        "{jigsaw}"
    );
    assert!(!hint(EASY).contains("\n+"));
}
