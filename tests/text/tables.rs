//! Tables with a puzzle in each row, and spreadsheets with a cell in each cell.

use proptest::prelude::*;

use crate::samples::{ONE, SOLVED, TWO, block, grids, reading};
use crate::support::seeded_cases;

#[test]
fn a_puzzle_a_row_is_read_under_any_header() {
    for text in [
        format!("quizzes,solutions\n{ONE},{SOLVED}\n{TWO},{SOLVED}\n"),
        format!("solution\tpuzzle\n{SOLVED}\t{ONE}\n{SOLVED}\t{TWO}\n"),
        format!("sep=;\nNr;Rätsel;Stufe\n1;\"{ONE}\";2,5\n;;\n2;\"{TWO}\";3,5\n"),
        format!("Week 31,,\n\nid,puzzle,solution\n,,-\n1,{ONE},{SOLVED}\n2,{TWO},\n"),
        format!(
            "id,puzzle,solution\n1,{ONE},{SOLVED}\n2,{TWO},{SOLVED}\nTotal,,{}0\n",
            &SOLVED[1..]
        ),
        format!("puzzle,note\n{ONE},\"two\nlines, or so\"\n{TWO},\n"),
        format!("puzzle\n'{ONE}\n=\"{TWO}\"\n"),
        format!("puzzle,solution\n{ONE},1.23457E+80\n{TWO},1.23457E+80\n"),
    ] {
        assert_eq!(reading(&text), [ONE, TWO], "{text}");
    }
}

#[test]
fn a_table_may_have_an_id_and_a_column_for_each_cell() {
    let row = |line| block(line, "0", ",").trim_end().replace('\n', ",");
    for (id, prefix) in [("id", "c"), ("", "")] {
        let names: Vec<_> = (0..81).map(|n| format!("{prefix}{n}")).collect();
        let (names, whole, short) = (names.join(","), row(ONE), &row(TWO)[2..]);
        let text = format!("{id},{names}\n1,{whole}\n2,{short}\n");
        assert_eq!(reading(text), [ONE, "line 3: expected 82 cells, found 81"]);
    }
}

#[test]
fn a_sheet_that_has_lost_a_row_spares_its_neighbours() {
    for blank in ["", "0"] {
        for between in ["\n", ",,,,,,,,\n", ",,,,,,,,\nNext,,,,,,,,\n"] {
            let sheets = [ONE, &ONE[..72], TWO].map(|line| block(line, blank, ","));
            let text = sheets.join(between);
            assert_eq!(
                grids(&text),
                [ONE.parse().ok(), None, TWO.parse().ok()],
                "{text}"
            );
        }
    }
}

#[test]
fn a_row_without_its_puzzle_is_an_error() {
    let text = format!("id,puzzle,solution\n1,{ONE},{SOLVED}\n2,,{SOLVED}\n3,n/a,\n4,{TWO},\n");
    let error = |line| format!("line {line}: this row of the table has no puzzle");
    assert_eq!(reading(text), [ONE, &error(3), &error(4), TWO]);
}

#[test]
fn a_puzzle_that_a_spreadsheet_has_rounded_says_so() {
    let padded = |line: &str| line[..15].replace('.', "0") + &"0".repeat(66);
    let in_full = format!("{};{}", padded(ONE), padded(SOLVED));
    for row in [
        "4.3E+80",
        "1.00406e+80;1.23457e+80",
        "4,3E+78;1,2E+80",
        &in_full,
    ] {
        let read = reading(format!("puzzle;solution\n{row}\n{TWO};\n"));
        assert!(
            read[0].starts_with("line 2") && read[0].contains("a spreadsheet has rounded"),
            "{read:?}"
        );
        assert_eq!(read[1..], [TWO]);
    }
}

#[test]
fn a_sheet_may_have_titles_padding_and_names_for_its_columns() {
    let sheet = block(ONE, "", ",");
    let indexed = sheet
        .lines()
        .zip(0..)
        .map(|(row, index)| format!("{index},{row}\n"));
    for text in [
        format!("Week 31,,,,,,,,\n,,,,,,,,\n{sheet},,,,,,,,\n"),
        format!("A,B,C,D,E,F,G,H,I\n{sheet}"),
        format!(",0,1,2,3,4,5,6,7,8\n{}", indexed.collect::<String>()),
        sheet.replace('\n', ",\n"),
        sheet.replace('1', "1.0"),
    ] {
        assert_eq!(reading(&text), [ONE], "{text}");
    }
    assert_eq!(
        reading(format!("{sheet},,,,,,,,\n{}", block(TWO, "", ","))),
        [ONE, TWO]
    );
}

#[test]
fn an_empty_row_of_a_sheet_is_nine_blanks() {
    for row in 0..9 {
        let mut line = SOLVED.to_string();
        line.replace_range(9 * row..9 * row + 9, ".........");
        for (title, gap) in [("", ","), ("", "\t"), ("Week 31;;;;;;;;\n", ";")] {
            assert_eq!(
                reading(title.to_string() + &block(&line, "", gap)),
                [line.as_str()]
            );
        }
    }
}

#[test]
fn padding_does_not_stand_in_for_a_lost_row() {
    let eight_rows = block(&ONE[..72], "", ",");
    assert_eq!(
        grids(format!("Week 31,,,,,,,,\n,,,,,,,,\n{eight_rows}")),
        [None]
    );
}

#[test]
fn a_word_in_a_cell_is_named_as_the_cause() {
    for word in ["n/a", "about 5", "#DIV/0!"] {
        for gap in [",", "\t"] {
            let text = block(ONE, "", gap).replacen('5', word, 1);
            let expected = "line 2, column 2: expected a number from 1 to 9 or a blank";
            assert_eq!(reading(text), [expected]);
        }
    }
}

#[test]
fn a_spreadsheet_error_is_no_comment() {
    let text = format!("puzzle,solution\n{ONE},\n#N/A,{SOLVED}\n{TWO},\n");
    assert_eq!(
        reading(text),
        [ONE, "line 3: this row of the table has no puzzle", TWO]
    );
}

proptest! {
    #![proptest_config(seeded_cases(2000))]

    /// A zero-width space means nothing, but keeps a line off the short cut for big files.
    #[test]
    fn the_short_cut_reads_a_row_as_the_recognizers_do(
        header in prop::sample::select(&["", "a,b,c", "puzzle,solution", "id,puzzle,solution", "solution,x,y"]),
        row in prop::collection::vec(
            prop::sample::select(&[
                ONE, ONE, TWO, SOLVED, ",", ",", ",", ",", " ", ";", "\"", "17", "2.5", "#", "=", "Total", "solution",
                "-", "E+80", "+x", "",
            ]),
            1..8,
        ),
    ) {
        let first = header.split(',').map(|name| if name == "solution" { SOLVED } else { ONE });
        let above = format!("{header}\n{}\n", first.collect::<Vec<_>>().join(","));
        let row = row.concat();
        prop_assert_eq!(reading(format!("{above}{row}\n")), reading(format!("{above}{row}\u{200b}\n")));
    }
}
