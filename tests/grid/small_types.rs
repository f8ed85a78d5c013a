use pencilmark::sudoku::{Cell, Diagonal, Digit, DigitSet, GridError, House};

use crate::{cell, digit, digits};

#[test]
fn digits_run_from_1_to_25_and_print_as_one_character() {
    let symbols: String = (0..=255)
        .filter_map(Digit::new)
        .map(|digit| digit.to_string())
        .collect();
    assert_eq!(symbols, "123456789ABCDEFGHIJKLMNOP");
    assert_eq!(Digit::try_from(26), Err(GridError::NotADigit { value: 26 }));
    assert_eq!(u8::from(digit(25)), 25);
    assert_eq!(format!("{:>2} {:?}", digit(10), digit(10)), " A 10");
}

#[test]
fn digits_parse_from_their_symbols_and_their_numbers() {
    for digit in (1..=25).map(digit) {
        for text in [
            format!("{digit}"),
            format!(" {digit:?} "),
            format!("{digit}").to_lowercase(),
        ] {
            assert_eq!(text.parse(), Ok(digit));
        }
    }
    for text in ["", "0", "26", "Q", "01", "1 2", "é"] {
        let error = text.parse::<Digit>().unwrap_err().to_string();
        assert!(error.starts_with(&format!("{text:?} is not a digit")));
    }
}

#[test]
fn digit_sets_follow_the_algebra_of_sets() {
    let (odd, low) = (digits([1, 3, 25]), digits([1, 2, 3]));
    assert_eq!(odd | low, digits([1, 2, 3, 25]));
    assert_eq!(odd & low, digits([1, 3]));
    assert_eq!(odd - low, digits([25]));
    assert!((odd & low).is_subset(odd) && !odd.is_subset(low));
    assert_eq!((odd.len(), odd.iter().len()), (3, 3));
    assert!(DigitSet::EMPTY.is_empty() && !odd.is_empty());
    assert_eq!(
        [odd, odd - low, DigitSet::EMPTY].map(DigitSet::single),
        [None, Some(digit(25)), None]
    );
    assert_eq!(format!("{odd} {low:4}| {odd:?}"), "13P 123 | {1, 3, 25}");
}

#[test]
fn changing_a_set_says_whether_it_changed() {
    let mut set = digits([2]);
    assert_eq!([set.insert(digit(7)), set.insert(digit(7))], [true, false]);
    assert_eq!([set.remove(digit(2)), set.remove(digit(2))], [true, false]);
    set.extend([digit(1), digit(7)]);
    assert_eq!(set, digits([1, 7]));
}

#[test]
fn cells_are_written_counting_from_one() {
    assert_eq!(cell(" R12C3 "), Cell::new(11, 2));
    assert_eq!(format!("{0} {0:?}", Cell::new(255, 0)), "r256c1 r256c1");

    for text in [
        "", "r0c1", "r1c", "c1r1", "r257c1", "r1c1c1", "r+1c1", "4,7",
    ] {
        let error = text.parse::<Cell>().unwrap_err().to_string();
        assert_eq!(
            error,
            format!("{text:?} is not a cell; write one as r4c7, counting from 1")
        );
    }
}

#[test]
fn houses_are_named_counting_from_one() {
    let houses = [
        House::Row(0),
        House::Column(1),
        House::Box(2),
        House::Region(3),
        House::Window(3),
    ];
    assert_eq!(
        houses.map(|house| house.to_string()),
        ["row 1", "column 2", "box 3", "region 4", "window 4"]
    );
    assert_eq!(
        House::Diagonal(Diagonal::Rising).to_string(),
        "the rising diagonal"
    );
}
