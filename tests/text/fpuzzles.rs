//! f-puzzles JSON, and the links that carry it.

use pencilmark::sudoku::text::{
    self, Description, Entry, Format, Omission, ReadErrorKind, WriteError, Writer,
};
use pencilmark::sudoku::{Candidates, Constraint, ConstraintKind, Layout, SolveError};
use pencilmark::{Grid, Solver};
use serde_json::{Value, json};

use crate::constraints::{self, clues, six_with};
use crate::samples::{classic, reading};
use crate::support;
use crate::writing::written;

const LINKS: [Format; 2] = [Format::FPuzzles, Format::SudokuPad];

/// An empty grid with these keys.
fn puzzle(size: usize, mut keys: Value) -> Value {
    keys["size"] = size.into();
    keys["grid"] = json!(vec![vec![json!({}); size]; size]);
    keys
}

fn entry(puzzle: &Value) -> Entry {
    puzzle.to_string().parse().unwrap()
}

/// What follows the cells in its line.
fn rules(puzzle: &Value) -> String {
    let line = entry(puzzle).grid().to_string();
    line.trim_start_matches('.').into()
}

fn omissions(puzzle: &Value) -> Vec<String> {
    Vec::from_iter(entry(puzzle).omissions().iter().map(Omission::to_string))
}

/// The JSON of a link, unpacked in the plainest way.
fn unpacked(link: &str) -> Value {
    let alphabet = Vec::from_iter(
        ('A'..='Z')
            .chain('a'..='z')
            .chain('0'..='9')
            .chain(['+', '/']),
    );
    let sextets = link[link.find("N4").unwrap()..].chars();
    let sextets = sextets.map_while(|c| alphabet.iter().position(|&it| it == c));
    let mut bits = sextets.flat_map(|it| (0..6).rev().map(move |place| it >> place & 1));
    let mut number = |width| {
        (0..width)
            .map(|place| bits.next().unwrap() << place)
            .sum::<usize>()
    };
    let (mut table, mut strings) = (vec![vec![]; 3], Vec::<Vec<u16>>::new());
    loop {
        let last = strings.last().cloned().unwrap_or_default();
        let string = match number(table.len().ilog2() + 1) {
            2 => {
                return String::from_utf16(&strings.concat())
                    .unwrap()
                    .parse()
                    .unwrap();
            }
            code @ ..2 => {
                table.push(vec![number(8 << code) as u16]);
                table[table.len() - 1].clone()
            }
            code if code == table.len() => [&last[..], &last[..1]].concat(),
            code => table[code].clone(),
        };
        table.extend((!last.is_empty()).then(|| [&last[..], &string[..1]].concat()));
        strings.push(string);
    }
}

#[test]
fn each_key_gives_its_rule() {
    let line = json!([{"lines": [["R2C1", "R2C2", "R3C3"]]}]);
    let pair = |value| json!([{"cells": ["R1C1", "R1C2"], "value": value}]);
    let outside = |cell| json!([{"cell": cell, "value": "4"}]);
    #[rustfmt::skip]
    let cases = [
        (json!({"diagonal+": true, "antiking": false}), "+diagonal=rising"),
        (json!({"diagonal+": true, "diagonal-": true}), "+x"),
        (json!({"nonconsecutive": true, "negative": ["ratio", "xv"]}), "+non-consecutive+negative-ratio+negative-xv"),
        (json!({"killercage": pair("5")}), "+cages=5:r1c1r1c2"),
        (json!({"killercage": pair("")}), "+extra-cage=?:r1c1r1c2"),
        (json!({"killercage": [pair("5")[0], pair("6")[0]]}), "+cages=5:r1c1r1c2+extra-cage=6:r1c1r1c2"),
        (json!({"difference": pair(""), "ratio": pair("3"), "xv": pair("X")}), "+difference=1:r1c1r1c2+ratio=3:r1c1r1c2+xv=10:r1c1r1c2"),
        (json!({"thermometer": [{"lines": [["R1C1", "R1C2"], ["R1C1", "R2C1"], ["R1C1"]]}]}), "+thermo=r1c1r1c2/r1c1r2c1"),
        (json!({"whispers": line, "betweenline": line}), "+whispers=3:r2c1r2c2r3c3+between=r2c1r2c2r3c3"),
        (json!({"arrow": [{"cells": ["R2C1"], "lines": line[0]["lines"]}]}), "+arrow=r2c1:r2c2r3c3"),
        (json!({"quadruple": [{"cells": ["R3C3", "R2C2", "R2C3", "R3C2"], "values": [1, 1]}]}), "+quadruple=11:r2c2"),
        (json!({"littlekillersum": [{"cell": "R7C4", "direction": "UL", "value": 9}]}), "+little-killer=9:r6c3:up-left"),
        (json!({"sandwichsum": outside("R0C2"), "xsum": outside("R3C7")}), "+sandwich=4:r1c2:down+x-sum=4:r3c6:left"),
        (json!({"sandwichsum": [{"cell": "R0C2"}], "xv": pair(""), "solution": [0], "disabledlogic": []}), ""),
    ];
    for (keys, expected) in cases {
        let puzzle = puzzle(6, keys);
        assert_eq!(
            (rules(&puzzle).as_str(), omissions(&puzzle)),
            (expected, vec![])
        );
    }
}

#[test]
fn only_givens_and_given_marks_are_clues() {
    let mut puzzle = puzzle(4, json!({}));
    puzzle["grid"][0] = json!([
        {"value": 2, "given": true}, {"value": 3}, {"givenPencilMarks": [1, 4]},
        {"centerPencilMarks": [1], "givenPencilMarks": null},
    ]);
    let expected = ["2...............+marks=14:r1c3"];
    assert_eq!(reading(format!("{puzzle:#}")), expected);
    assert_eq!(
        reading(json!({"id": 1, "data": [puzzle]}).to_string()),
        expected
    );
    assert_eq!(entry(&puzzle).candidates(), None);
}

#[test]
fn cells_without_a_box_have_only_their_rows_and_columns() {
    let mut latin = puzzle(4, json!({}));
    latin["grid"] = json!(vec![vec![json!({"region": null}); 4]; 4]);
    let count = |puzzle: &Value| Solver::new().count(&entry(puzzle), 1000);
    assert_eq!(count(&latin), Ok(576));
    // One box forces the other three.
    for (row, column) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        latin["grid"][row][column] = json!({});
    }
    assert_eq!(count(&latin), Ok(288));
    latin["disjointgroups"] = true.into();
    assert!(reading(latin.to_string())[0].contains("a rule about boxes"));
    assert_eq!(
        rules(&puzzle(5, json!({}))),
        "+regions=aaaaa/bbbbb/ccccc/ddddd/eeeee"
    );
}

#[test]
fn a_cage_that_no_digits_can_fill_leaves_no_solution() {
    let row = |row, sum| json!({"cells": Vec::from_iter((1..=4).map(|it| format!("R{row}C{it}"))), "value": sum});
    let halves =
        |at, sum| json!({"cells": [format!("R4C{at}"), format!("R4C{}", at + 1)], "value": sum});
    let wrong_total = json!([
        row(1, 10),
        row(2, 10),
        row(3, 10),
        halves(1, 3),
        halves(3, 6)
    ]);
    for cages in [json!([row(1, 11)]), wrong_total] {
        let entry = entry(&puzzle(4, json!({"killercage": cages})));
        assert_eq!(Solver::new().solve(&entry), Err(SolveError::NoSolution));
    }
}

#[test]
fn a_malformed_clue_is_an_error_that_names_it() {
    #[rustfmt::skip]
    let cases = [
        (json!({"thermometer": [{"lines": [["R1C1", "A2"]]}]}), "\"thermometer\" should hold"),
        (json!({"thermometer": [{"lines": [["R1C4", "R1C5"]]}]}), "r1c5, which is outside"),
        (json!({"antiknight": "maybe"}), "\"antiknight\" should hold true or false"),
        (json!({"odd": {"cell": "R1C1"}}), "\"odd\" should hold"),
        (json!({"arrow": [{"cells": ["R1C1"], "lines": [["R1C2", "R1C3"]]}]}), "\"arrow\" should hold"),
        (json!({"sandwichsum": [{"cell": "R2C2", "value": "3"}]}), "beside a row or a column"),
        (json!({"littlekillersum": [{"cell": "R0C1", "direction": "DR", "cells": ["R1C2"]}]}), "\"littlekillersum\""),
    ];
    for (keys, message) in cases {
        let error = puzzle(4, keys).to_string().parse::<Entry>().unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
    assert!(reading(puzzle(3, json!({})).to_string())[0].contains("not 3x3"));
}

#[test]
fn what_may_be_a_rule_is_reported_and_keeps_a_bare_grid_from_being_read() {
    let lines = json!([["R1C1", "R1C2"]]);
    #[rustfmt::skip]
    let cases = [
        (json!({"lockout": []}), r#"the unknown key "lockout""#),
        (json!({"negative": ["foglight"]}), r#"the unknown key "negative.foglight""#),
        (json!({"renban": [{"lines": lines, "wrap": true}]}), r#"the unknown key "renban.wrap""#),
        (json!({"killercage": [{"cells": lines[0], "value": "<6"}]}), r#"the value "<6" under "killercage""#),
        (json!({"line": [{"lines": lines}]}), r#"1 drawing under "line" that no rule explains"#),
        (json!({"line": [{"lines": lines, "fromConstraint": "Renban"}]}), r#"1 drawing under "line" that no rule explains"#),
        (json!({"renban": [{"lines": lines}], "circle": [{"cells": lines[0]}]}), r#"1 drawing under "circle" that no rule explains"#),
        (json!({"ruleset": "Normal rules apply. Anti-knight, too"}), r#"what only the ruleset says: "Anti-knight, too""#),
        (json!({"antiking": true, "ruleset": "Corner digits must be odd."}), r#"what only the ruleset says: "Corner digits must be odd""#),
        (json!({"ratio": [{"cells": lines[0]}], "ruleset": "All dots are given"}), r#"what only the ruleset says: "All dots are given""#),
    ];
    for (keys, expected) in cases {
        let puzzle = puzzle(4, keys);
        assert_eq!(omissions(&puzzle), [expected]);
        let error = puzzle.to_string().parse::<Grid>().unwrap_err();
        assert!(matches!(error.kind(), ReadErrorKind::Incomplete(_)));
    }
    let mut puzzle = puzzle(4, json!({}));
    puzzle["grid"][0][0] = json!({"c": "#FF0000", "value": 1});
    assert_eq!(
        omissions(&puzzle),
        ["the colour of 1 cell", "1 digit not marked as given"]
    );
}

#[test]
fn what_only_shows_or_tells_a_rule_is_not_reported() {
    let puzzle = puzzle(
        4,
        json!({
            "renban": [{"lines": [["R1C1", "R1C2"], ["R3C1", "R3C2"]]}],
            "line": [{"lines": [["R1C2", "R1C1"]]}, {"lines": [["R3C1", "R3C2"]], "isNewConstraint": true}],
            "cage": [{"cells": [], "value": "title: Rain"}, {"cells": [], "value": "msgcorrect: Well done"}],
            "ruleset": "Each row, column and box must contain each digit. The digits on a line are a run. Have fun!",
        }),
    );
    assert_eq!(omissions(&puzzle), [""; 0]);
    assert_eq!(entry(&puzzle).description().unwrap().title, "Rain");
}

#[test]
fn json_that_comes_in_pieces_is_not_read_without_its_rules() {
    let long = puzzle(4, json!({"size": 4})).to_string();
    let long = format!(
        r#"{}, "title": "{}", "antiking": true}}"#,
        &long[..long.len() - 1],
        "a".repeat(80_000)
    );
    let read = reading(long);
    assert!(read.len() == 1 && read[0].contains("64 KiB"), "{read:?}");
}

#[test]
fn each_kind_survives_a_link_or_has_an_equivalent_or_is_refused() {
    use ConstraintKind::{CustomAutomaton, CustomPairs, CustomSum, GreaterThan};
    for (clue, format) in clues().flat_map(|clue| LINKS.map(|it| (clue.clone(), it))) {
        let (kind, grid, mut link) = (clue.kind(), six_with([clue]), String::new());
        let result = Writer::new(format).try_write(&grid, &mut link);
        assert_eq!(format.suits(&grid), result.is_ok());
        match kind {
            CustomPairs | CustomSum | CustomAutomaton => {
                assert_eq!(
                    (result, link.as_str()),
                    (Err(WriteError::Constraint { kind }), "")
                );
                assert_eq!(written(format, [&grid]), format!("{grid}\n"));
            }
            GreaterThan => assert_eq!(link.parse(), Ok(six_with("thermo=r2c3r2c2".parse()))),
            _ => assert_eq!(link.parse(), Ok(grid), "{kind}"),
        }
    }
}

#[test]
fn a_cell_that_allows_no_digit_stays_so() {
    let marks = ["marks=12:r1c1", "marks=34:r1c1"].map(|it| it.parse::<Constraint>().unwrap());
    let layout = Layout::sized(4).unwrap().with_constraints(marks).unwrap();
    let read: Grid = written(Format::FPuzzles, [Grid::empty(layout)])
        .parse()
        .unwrap();
    assert_eq!(Solver::new().count(&read, 1), Ok(0));
}

#[test]
fn a_rule_that_sudokupad_does_not_draw_comes_with_its_drawing() {
    let grid: Grid = "................+whispers=2:r1c1r1c2+skyscraper=2:r4c2:up"
        .parse()
        .unwrap();
    let json = unpacked(&written(Format::FPuzzles, [grid]));
    let lines = json!([["R1C1", "R1C2"]]);
    assert_eq!(json["whispers"], json!([{"lines": lines, "value": "2"}]));
    let line = json!({"lines": lines, "outlineC": "#67F067", "width": 0.3, "fromConstraint": "German Whispers"});
    assert_eq!(json["line"], json!([line]));
    assert_eq!(json["skyscraper"], json!([{"cell": "R5C2", "value": "2"}]));
    assert_eq!(json["text"][0]["cells"], json!(["R5C2"]));
}

#[test]
fn words_and_pencil_marks_survive_a_link() {
    let mut description = Description::default();
    description.title = "\"Rain\" \\ 雨 🌧 \u{1b}".into();
    (description.author, description.ruleset) = ("</b>".into(), "As usual.\n\tEnjoy".into());
    let entry = Entry::described(classic(1), description.clone());
    assert_eq!(
        unpacked(&written(Format::FPuzzles, [&entry]))["title"],
        description.title
    );
    let marks = classic(1).candidates();
    for format in LINKS {
        assert_eq!(written(format, [&entry]).parse(), Ok(entry.clone()));
        assert_eq!(
            written(format, [&marks]).parse::<Candidates>(),
            Ok(marks.clone())
        );
    }
}

#[test]
#[ignore = "needs PENCILMARK_DATA"]
fn each_public_variant_survives_every_form() {
    let table = support::data("variants.tsv");
    let rows = Vec::from_iter(table.lines().map(|line| Vec::from_iter(line.split('\t'))));
    let column = |name| rows[0].iter().position(|&it| it == name).unwrap();
    let (mut reported, mut shared) = (0, 0);
    for row in &rows[1..] {
        let entry = text::read(row[column("fpuzzles")]).next().unwrap().unwrap();
        let grid = entry.grid();
        constraints::assert_survives_text(grid);
        constraints::assert_survives_serde(grid);
        for format in LINKS {
            let again: Entry = written(format, [&entry]).parse().unwrap();
            assert_eq!(
                (again.grid(), again.description()),
                (grid, entry.description())
            );
            assert!(
                again
                    .omissions()
                    .iter()
                    .all(|it| entry.omissions().contains(it))
            );
        }
        reported += usize::from(!entry.omissions().is_empty());
        let solution = row[column("solution")];
        let values: Vec<u8> = match solution.contains(',') {
            true => solution.split(',').flat_map(str::parse).collect(),
            false => solution.matches(|_| true).flat_map(str::parse).collect(),
        };
        if let Ok(solution) = Grid::from_values(grid.layout().clone(), &values) {
            assert!(solution.is_solved(), "{}", row[0]);
            constraints::assert_survives_share_code(solution);
            shared += 1;
        }
    }
    assert_eq!((rows.len() - 1, reported, shared), (218, 5, 206));
}
