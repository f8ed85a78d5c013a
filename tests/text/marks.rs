//! Pencil marks.

use pencilmark::Grid;
use pencilmark::sudoku::text::Entry;
use pencilmark::sudoku::{Candidates, Cell};

use crate::samples::{ONE, reading};

/// For each cell of [`ONE`], its digit or the marks of a blank, which are never fewer than two.
fn lists() -> Vec<String> {
    let list = |(index, cell): (usize, char)| match cell {
        '.' => ["29", "123456789", "378", "12"][index % 4].to_string(),
        digit => String::from(digit),
    };
    ONE.chars().enumerate().map(list).collect()
}

fn forum_grid(lists: &[String], [top, middle, bottom]: [&str; 3]) -> String {
    let row = |row: &[String]| {
        let boxes: Vec<_> = row.chunks(3).map(|cells| cells.join("  ")).collect();
        format!("| {} |\n", boxes.join(" | "))
    };
    let bands: Vec<String> = lists
        .chunks(27)
        .map(|band| band.chunks(9).map(row).collect())
        .collect();
    format!("{top}\n{}{bottom}\n", bands.join(&format!("{middle}\n")))
}

fn slots(blank: char) -> String {
    let slot = |list: &String, digit| if list.contains(digit) { digit } else { blank };
    lists()
        .iter()
        .flat_map(|list| ('1'..='9').map(move |digit| slot(list, digit)))
        .collect()
}

#[test]
fn the_forum_grid_and_the_long_line_give_the_same_marks() {
    for text in [
        forum_grid(&lists(), ["*--------*", "|--+--+--|", "*--------*"]),
        forum_grid(&lists(), [".--.--.--.", ":--+--+--:", "'--'--'--'"]),
        slots('.'),
        slots('0') + " # after two steps",
    ] {
        let marks: Candidates = text.parse().unwrap();
        let read: Vec<_> = marks
            .layout()
            .cells()
            .map(|cell| marks.get(cell).to_string())
            .collect();
        assert_eq!(read, lists(), "{text}");
        assert_eq!(text.parse::<Grid>().unwrap().to_string(), ONE);
    }
}

#[test]
fn a_plain_grid_has_no_marks_until_they_are_asked_for() {
    assert_eq!(ONE.parse::<Entry>().unwrap().candidates(), None);
    let marks: Candidates = ONE.parse().unwrap();
    assert_eq!(marks.get(Cell::new(0, 1)).to_string(), "29");
}

#[test]
fn damaged_marks_are_errors() {
    assert_eq!(
        reading(&slots('.')[1..]),
        ["line 1: expected 729 cells, found 728"]
    );
    let moved = slots('.').replacen("1.", ".1", 1);
    assert_eq!(
        reading(moved),
        ["line 1, column 2: expected the pencil mark 2 or a blank"]
    );
    let mut lists = lists();
    lists[1] = "337".into();
    let expected = "line 2, column 6: expected pencil marks: different digits from 1 to 9";
    assert_eq!(reading(forum_grid(&lists, ["+--+"; 3])), [expected]);
}
