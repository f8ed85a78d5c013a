//! A damaged puzzle is an error, and its neighbours survive.

use pencilmark::Grid;
use pencilmark::sudoku::text::Format;
use proptest::prelude::*;

use crate::samples::{ONE, SOLVED, TWO, block, classic, grids, reading};
use crate::spellings::{self, Rows, rows_of};
use crate::support::seeded_cases;
use crate::writing::written;

/// Spells `damaged` in each way, alone and between two sound puzzles.
fn is_refused_in_place(damaged: &Rows, seed: u64) -> Result<(), TestCaseError> {
    let (before, after) = (classic(seed ^ 1), classic(seed ^ 2));
    let [befores, afters] = [&before, &after].map(|grid| spellings::all(&rows_of(grid)));
    for (index, text) in spellings::all(damaged).iter().enumerate() {
        prop_assert_eq!(grids(text), [None], "\n{}", text);
        let text = [&befores[index], text, &afters[index]]
            .map(String::as_str)
            .join("\n");
        let expected = [Some(before.clone()), None, Some(after.clone())];
        prop_assert_eq!(grids(&text), expected, "\n{}", text);
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded_cases(40))]

    #[test]
    fn a_missing_cell_is_an_error(seed: u64, row in 0..9usize, column in 0..9usize) {
        let mut rows = rows_of(&classic(seed));
        rows[row].remove(column);
        is_refused_in_place(&rows, seed)?;
    }

    #[test]
    fn an_extra_cell_is_an_error(seed: u64, row in 0..9usize, column in 0..9usize, digit in 1..=9u8) {
        let mut rows = rows_of(&classic(seed));
        rows[row].insert(column, digit);
        is_refused_in_place(&rows, seed)?;
    }

    #[test]
    fn a_missing_row_is_an_error(seed: u64, row in 0..9usize) {
        let mut rows = rows_of(&classic(seed));
        rows.remove(row);
        is_refused_in_place(&rows, seed)?;
    }
}

proptest! {
    #![proptest_config(seeded_cases(8))]

    #[test]
    fn a_written_form_with_a_character_deleted_is_an_error_or_the_same(seed: u64) {
        let grid = classic(seed);
        for &format in Format::ALL {
            let whole = written(format, [&grid]);
            for index in 0..whole.len() {
                let mut text = whole.clone();
                text.remove(index);
                prop_assert!(text.parse::<Grid>().ok().is_none_or(|read| read == grid), "\n{}", text);
            }
        }
    }
}

#[test]
fn a_line_that_is_cut_anywhere_is_no_grid_of_another_size() {
    for length in 1..81 {
        for line in [ONE, TWO, &ONE.replace('.', "0")] {
            let read = grids(format!("{ONE}\n{}\n{TWO}", &line[..length]));
            let is_stroke = line[..length].trim_matches('.').is_empty();
            assert!(
                is_stroke || read == [ONE.parse().ok(), None, TWO.parse().ok()],
                "{length}: {read:?}"
            );
        }
    }
}

#[test]
fn each_scrap_in_a_list_of_puzzles_is_an_error_of_its_own() {
    for scraps in [
        &["abc123456"][..],
        &["1,2,3,4"],
        &["123", "12345", "1..4.6.8..5."],
    ] {
        let read = grids(format!("{ONE}\n{}\n{TWO}", scraps.join("\n")));
        let errors = read.iter().filter(|grid| grid.is_none()).count();
        assert_eq!(
            (errors, read.len()),
            (scraps.len(), scraps.len() + 2),
            "{scraps:?}"
        );
    }
}

#[test]
fn a_json_object_without_its_puzzle_keeps_its_place() {
    for value in ["null", "\"\"", "\"n/a\""] {
        let text = format!("[{{\"puzzle\": {value}}}, {{\"puzzle\": \"{TWO}\"}}]");
        assert_eq!(reading(text), ["line 1: expected 81 cells, found 0", TWO]);
    }
}

#[test]
fn a_text_that_is_cut_after_any_row_ends_in_an_error() {
    for (blank, gap) in [("0", ""), ("0", " "), (".", ""), ("", ",")] {
        for rows in 1..9 {
            let (whole, cut) = (block(ONE, blank, gap), block(&TWO[..9 * rows], blank, gap));
            let text = format!("Grid 01\n{whole}Grid 02\n{cut}");
            assert_eq!(grids(&text), [ONE.parse().ok(), None], "{text}");
        }
    }
}

#[test]
fn an_open_bracket_or_quote_swallows_no_later_puzzle() {
    let [one, two] = [ONE, TWO].map(|line| line.parse().ok());
    let text = format!(
        "[[1, 0, 0, 4, 0, 6, 0, 8, 0], [0, 5, 0, 0\n\n{}",
        block(TWO, "0", "")
    );
    assert_eq!(grids(text), [None, two.clone()]);
    assert_eq!(grids(format!("[\"{ONE}\", '{TWO}]")), [one, two]);
}

#[test]
fn a_block_with_an_unknown_blank_keeps_its_place() {
    for (blank, gap) in [("?", " "), ("o", "")] {
        let text = format!("{}\n{ONE}", block(TWO, blank, gap));
        let error = format!("line 1, column 1: '{blank}' is not a digit or a blank");
        assert_eq!(reading(text), [&error, ONE]);
    }
}

#[test]
fn a_full_stop_is_no_cell() {
    let zeros = ONE.replace('.', "0");
    assert_eq!(reading(format!("Mine is {zeros}.")), [ONE]);
    assert_eq!(grids(format!("Mine is {}.", &zeros[1..])), [None]);
}

#[test]
fn no_puzzle_of_a_line_is_dropped_in_silence() {
    assert_eq!(grids(format!("Try `{ONE}` or **{TWO}**")), [None]);
    let [one, two] = [ONE, TWO].map(|line| line.parse().ok());
    assert_eq!(
        grids(format!("[\"{ONE}\", \"\", \"{TWO}\"]")),
        [one, None, two]
    );
}

#[test]
fn a_short_row_does_not_borrow_from_a_long_one() {
    let text = block(ONE, ".", "").replacen(".\n", "\n.", 1);
    assert_eq!(reading(text), ["line 1: expected 9 cells, found 8"]);
}

#[test]
fn blocks_with_nothing_between_them_do_not_borrow_a_row() {
    let text = block(ONE, ".", "")[10..].to_string() + &block(TWO, ".", "");
    assert_eq!(
        reading(text),
        ["line 1: expected 9 rows in the grid that starts here, found 17"]
    );
}

#[test]
fn a_solution_never_stands_in_for_its_damaged_puzzle() {
    assert_eq!(
        reading(format!("{} {SOLVED}", &ONE[1..])),
        ["line 1: expected 81 cells, found 80"]
    );
}

#[test]
fn an_error_names_the_line_the_column_and_the_character() {
    let text = format!("{ONE}\n\n{}é{}\n", &TWO[..6], &TWO[7..]);
    assert_eq!(
        reading(text),
        [ONE, "line 3, column 7: 'é' is not a digit or a blank"]
    );
    assert_eq!(
        reading(ONE.replace('.', "?")),
        ["line 1, column 2: '?' is not a digit or a blank"]
    );
}

#[test]
fn a_line_of_text_in_a_list_of_puzzles_keeps_its_place() {
    let error = |line| {
        format!("line {line}: expected a puzzle on this line; if it is a comment, start it with #")
    };
    assert_eq!(
        reading(format!("{ONE}\nnot a grid\n{TWO}")),
        [ONE, &error(2), TWO]
    );
    assert_eq!(
        reading(format!("invalid\nno solution\n{TWO}")),
        [&error(1), &error(2), TWO]
    );
}
