//! Lines, blocks and lists, and the text around them.

use pencilmark::Grid;
use pencilmark::sudoku::text::{self, ReadErrorKind};
use proptest::prelude::*;

use crate::samples::{ONE, SOLVED, TWO, block, classic, grids, reading};
use crate::spellings::{self, rows_of};
use crate::support::seeded_cases;

proptest! {
    #![proptest_config(seeded_cases(60))]

    #[test]
    fn every_spelling_is_read(seed: u64) {
        let grid = classic(seed);
        for text in spellings::all(&rows_of(&grid)) {
            prop_assert_eq!(text.parse::<Grid>(), Ok(grid.clone()), "\n{}", text);
        }
    }

    #[test]
    fn spellings_may_be_mixed_in_one_text(seed: u64, choices: [prop::sample::Index; 12]) {
        let puzzles: Vec<_> = (0..12).map(|n| classic(seed ^ n)).collect();
        let spell = |(grid, choice): (&Grid, &prop::sample::Index)| {
            choice.get(&spellings::all(&rows_of(grid))).clone() + "\n"
        };
        let text: String = puzzles.iter().zip(&choices).map(spell).collect();
        let expected: Vec<_> = puzzles.into_iter().map(Some).collect();
        prop_assert_eq!(grids(&text), expected, "\n{}", text);
    }
}

#[test]
fn digits_in_titles_are_not_cells() {
    let (one, two) = (block(ONE, ".", ""), block(TWO, ".", ""));
    for title in [
        "Puzzle 123456789",
        "2031-04-05",
        "12",
        "No. 1234567",
        "% 1..4.6.8.",
        "Hard\n---------",
    ] {
        assert_eq!(
            reading(format!("{title}\n{one}{title}\n{two}")),
            [ONE, TWO],
            "{title}"
        );
    }
}

#[test]
fn lines_may_have_titles_numbers_and_a_count() {
    for text in [
        format!("Easy\n{ONE}\nHard\n{TWO}\nThe end"),
        format!("{ONE}\n\nHard\n{TWO}"),
        format!("{ONE}\nHard:\n{TWO}"),
        format!("{ONE}\n# hard\n{TWO}"),
        format!("7\n{ONE}\n8\n{TWO}"),
        format!("2\n{ONE}\n{TWO}"),
    ] {
        assert_eq!(reading(&text), [ONE, TWO], "{text}");
    }
}

#[test]
fn json_and_xml_may_have_many_puzzles_on_one_line() {
    let with_line_ends = block(TWO, ".", "").replace('\n', "\\n");
    for text in [
        format!("[\"{ONE}\",\"{TWO}\"]"),
        format!("[{{\"puzzle\":\"{ONE}\"}},{{\"puzzle\":\"{with_line_ends}\"}}]"),
        format!("<opensudoku><game data=\"{ONE}\"/><game data=\"{TWO}\"/></opensudoku>"),
    ] {
        assert_eq!(reading(&text), [ONE, TWO], "{text}");
    }
}

#[test]
fn a_border_as_long_as_a_puzzle_is_no_empty_grid() {
    let dashes = "-".repeat(81);
    for border in [
        &dashes,
        &format!("*{}*", &dashes[2..]),
        &format!(".{}.", &dashes[2..]),
    ] {
        assert_eq!(
            reading(format!("{border}\n{ONE}\n{border}\n{TWO}")),
            [ONE, TWO]
        );
    }
    for blank in [".", "0", "_", "*", "x", "-"] {
        assert_eq!(blank.repeat(81).parse(), Ok(Grid::default()));
    }
}

#[test]
fn a_date_as_wide_as_a_row_is_a_title() {
    assert_eq!(
        reading(format!("2031-12-5\n{}", block(ONE, ".", ""))),
        [ONE]
    );
}

#[test]
fn blocks_need_nothing_between_them() {
    let pair = block(ONE, "0", "") + &block(TWO, "0", "");
    assert_eq!(reading(&pair), [ONE, TWO]);
    assert_eq!(reading(pair.repeat(3000)), [ONE, TWO].repeat(3000));
}

#[test]
fn comments_may_stand_between_the_bands_of_a_block() {
    let rows = block(ONE, ".", "");
    let text = [&rows[..30], &rows[30..60], &rows[60..]].join("# next band\n");
    assert_eq!(reading(text), [ONE]);
}

#[test]
fn an_open_block_may_draw_its_blanks_as_spaces() {
    let text = "\
1     | 4   6 |   8
  5   |   8   |     3
7     | 1     |   5
------+-------+------
  3   | 5     | 8   1
    7 |   9   |   3
8     |   3   | 5
------+-------+------
  4   |   7   |     2
6     | 9     | 3
  1   | 3     |     8";
    assert_eq!(reading(text), [ONE]);
}

#[test]
fn the_names_of_rows_and_columns_are_not_cells() {
    let rows = block(ONE, ".", " ");
    let named = rows
        .lines()
        .zip('A'..)
        .map(|(row, name)| format!("{name} {row}\n"));
    assert_eq!(
        reading(format!(
            "  1 2 3 4 5 6 7 8 9\n{}",
            named.collect::<String>()
        )),
        [ONE]
    );
}

#[test]
fn a_markdown_table_may_have_an_empty_header() {
    let rows: String = block(ONE, " ", " | ")
        .lines()
        .map(|row| format!("| {row} |\n"))
        .collect();
    assert_eq!(
        reading(format!(
            "{}|\n{}|\n{rows}",
            "|   ".repeat(9),
            "|---".repeat(9)
        )),
        [ONE]
    );
}

#[test]
fn a_solution_beside_its_puzzle_is_not_a_second_puzzle() {
    let solved = block(SOLVED, ".", " ");
    for text in [
        format!("{ONE} {SOLVED}"),
        format!("{SOLVED},{ONE}"),
        format!(
            "Solution\n{solved}Sudoku\n{}54 blanks ( 66 %)\n",
            block(ONE, "_", " ")
        ),
        format!("{ONE}\nSolutions\n{SOLVED}\n{SOLVED}"),
        format!(
            "{}Solution,,,,,,,,\n{}",
            block(ONE, "", ","),
            block(SOLVED, "", ",")
        ),
        format!("[Puzzle]\n{}[State]\n{solved}", block(ONE, ".", "")),
        format!("[{{\"solution\": \"{SOLVED}\", \"puzzle\": \"{ONE}\"}}]"),
    ] {
        assert_eq!(reading(&text), [ONE], "{text}");
    }
}

#[test]
fn solutions_without_puzzles_are_read() {
    assert_eq!(reading(format!("Solution\n{SOLVED}")), [SOLVED]);
    assert_eq!(
        reading(format!("solutions\n{SOLVED}\n{SOLVED}\n{SOLVED}")),
        [SOLVED; 3]
    );
}

#[test]
fn a_text_without_a_puzzle_is_an_error() {
    for text in [
        "",
        "\n\n",
        "# 81 digits\n",
        "Dear all,\nhere are 2 or 3 words.",
        "puzzle,solution\n",
        "[]",
    ] {
        let error = text.parse::<Grid>().unwrap_err();
        assert_eq!(error.kind(), &ReadErrorKind::NoPuzzle, "{text}");
    }
}

#[test]
fn parse_wants_exactly_one_puzzle() {
    let error = format!("{ONE}\n\n{TWO}").parse::<Grid>().unwrap_err();
    assert_eq!(
        (error.line(), error.kind()),
        (3, &ReadErrorKind::SecondPuzzle)
    );
}

#[test]
fn an_entry_knows_its_first_line() {
    let text = format!("# two\r\n{ONE}\r\n\r\nNext\r\n{}", block(TWO, ".", ""));
    let lines: Vec<_> = text::read(&text)
        .map(|entry| entry.unwrap().line())
        .collect();
    assert_eq!(lines, [2, 5]);
}
