use pencilmark::Grid;
use pencilmark::sudoku::{Candidates, DigitSet, Layout};

use crate::{cage, cell, digit, digits};

fn killer() -> Grid {
    Grid::empty(
        Layout::sized(4)
            .unwrap()
            .with_cages([cage(5, "r2c2 r3c3")])
            .unwrap(),
    )
}

#[test]
fn a_digit_is_struck_from_exactly_the_cells_that_see_it() {
    let (mut grid, mut marks) = (killer(), killer().candidates());
    grid.set(cell("r2c2"), digit(4)).unwrap();
    marks.place(cell("r2c2"), digit(4)).unwrap();
    assert_eq!(marks, Candidates::from(grid));
    let lacking = marks
        .layout()
        .cells()
        .filter(|&cell| !marks.get(cell).contains(digit(4)));
    assert!(lacking.eq(crate::cells("r1c1 r1c2 r2c1 r2c3 r2c4 r3c2 r3c3 r4c2")));
    assert_eq!(marks.get(cell("r2c2")), digits([4]));
}

#[test]
fn a_blank_with_one_mark_is_still_a_blank() {
    let mut marks = killer().candidates();
    marks.set(cell("r1c1"), digits([2, 3])).unwrap();
    assert_eq!(
        [
            marks.remove(cell("r1c1"), digit(2)),
            marks.remove(cell("r1c1"), digit(2))
        ],
        [true, false]
    );
    assert_eq!(
        (marks.get(cell("r1c1")), marks.grid()),
        (digits([3]), &killer())
    );
    assert!(format!("{marks:?}").contains("{r1c1: {3}, r1c2: {1, 2, 3, 4},"));
}

#[test]
fn marks_go_only_in_blanks_of_the_grid() {
    let mut marks = killer().candidates();
    marks.place(cell("r1c1"), digit(1)).unwrap();
    let before = marks.clone();
    let mut refusal = |name, set| marks.set(cell(name), set).unwrap_err().to_string();
    assert_eq!(
        refusal("r1c1", digits([2])),
        "r1c1 holds 1, so it takes no pencil marks"
    );
    assert_eq!(
        refusal("r1c2", digits([2, 5])),
        "r1c2 can't hold 5 in a 4x4 grid"
    );
    assert_eq!(refusal("r5c1", digits([2])), "r5c1 is outside a 4x4 grid");
    assert!(marks.place(cell("r5c1"), digit(1)).is_err());
    assert!(!marks.remove(cell("r1c1"), digit(1)) && !marks.remove(cell("r5c1"), digit(1)));
    assert_eq!((marks.get(cell("r5c1")), marks), (DigitSet::EMPTY, before));
}

#[test]
fn erasing_gives_back_the_marks_that_no_other_digit_rules_out() {
    let mut marks = killer().candidates();
    marks.place(cell("r1c4"), digit(4)).unwrap();
    marks.place(cell("r4c2"), digit(1)).unwrap();
    marks.remove(cell("r2c1"), digit(3));
    marks.remove(cell("r4c1"), digit(4));
    let before = marks.clone();
    marks.place(cell("r2c2"), digit(4)).unwrap();
    assert_eq!(marks.erase(cell("r2c2")), Some(digit(4)));
    assert_eq!(marks, before);
    assert_eq!(["r2c1", "r5c1"].map(|at| marks.erase(cell(at))), [None; 2]);
    assert_eq!(marks, before);
}

#[test]
fn placing_over_a_digit_erases_it_unless_the_new_one_is_refused() {
    let (mut corrected, mut direct) = (killer().candidates(), killer().candidates());
    corrected.place(cell("r2c2"), digit(4)).unwrap();
    corrected.place(cell("r2c2"), digit(1)).unwrap();
    direct.place(cell("r2c2"), digit(1)).unwrap();
    assert_eq!(corrected, direct);
    assert!(corrected.place(cell("r2c2"), digit(5)).is_err());
    assert_eq!(corrected, direct);
}
