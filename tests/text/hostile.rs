//! Input that is huge, or no text at all.

use std::io::{self, Read};

use pencilmark::sudoku::text::{self, ReadErrorKind};
use proptest::prelude::*;

use crate::samples::{ONE, TWO, classic, grids, reading};
use crate::spellings::{self, rows_of};
use crate::support::seeded_cases;

const TOO_LONG: &str =
    "a line or a puzzle may not be longer than 64 KiB; long JSON needs line breaks";

#[test]
fn an_endless_line_is_refused_without_being_read() {
    let error = text::read_from(io::repeat(b'1'))
        .next()
        .unwrap()
        .unwrap()
        .unwrap_err();
    assert_eq!(error.kind(), &ReadErrorKind::TooLong);
}

#[test]
fn the_limit_is_64_kib_and_the_next_puzzle_survives() {
    let padded = |length: usize| format!("{ONE}{}\n{TWO}", " ".repeat(length - 81));
    assert_eq!(reading(padded(65_536)), [ONE, TWO]);
    assert_eq!(
        reading(padded(65_537)),
        [&format!("line 1: {TOO_LONG}"), TWO]
    );
}

#[test]
fn endless_rows_lists_and_rules_are_refused() {
    for (start, again) in [
        ("", "11.......\n"),
        ("[", "1,\n"),
        ("", "+cages 3:r1c1r1c2\n"),
    ] {
        let text = format!("{start}{}\nNext\n{TWO}\n{ONE}", again.repeat(60_000));
        let read = reading(text);
        assert!(read[0].ends_with(TOO_LONG), "{again}: {}", read[0]);
        assert_eq!(read.last().unwrap(), ONE);
    }
}

#[test]
fn a_million_brackets_overflow_no_stack() {
    let in_one_line = text::read_from(io::repeat(b'[').take(1_000_000));
    assert_eq!(
        in_one_line
            .map(|entry| entry.unwrap().is_ok())
            .collect::<Vec<_>>(),
        [false]
    );
    assert_eq!(grids(("[".repeat(1000) + "\n").repeat(1000)), [None]);
}

#[test]
fn a_quoted_row_does_not_overtake_the_list_that_it_stands_in() {
    let read = grids("[1, 2, 3, 4,\n\"1..4.6.8.\"]");
    assert!(read.iter().all(Option::is_none));
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn arbitrary_bytes_give_an_answer(bytes in prop::collection::vec(any::<u8>(), 0..400)) {
        prop_assert!(!reading(bytes).is_empty());
    }

    #[test]
    fn a_mangled_spelling_gives_an_answer(
        seed: u64,
        spelling: prop::sample::Index,
        edits in prop::collection::vec((any::<prop::sample::Index>(), r#"[-0-9A-G.|+#=:,;"\[\]()\t\n ]{0,3}"#), 1..8),
    ) {
        let mut bytes = spelling.get(&spellings::all(&rows_of(&classic(seed)))).clone().into_bytes();
        for (place, new) in edits {
            let place = place.index(bytes.len());
            bytes.splice(place..=place, new.bytes());
        }
        prop_assert!(!reading(bytes).is_empty());
    }
}
