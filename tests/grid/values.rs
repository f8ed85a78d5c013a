use pencilmark::Grid;
use pencilmark::sudoku::{Conflict, Layout};

use crate::{cage, cell, cells, digit};

const SOLVED: [u8; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];

fn small() -> Layout {
    Layout::sized(4).unwrap()
}

fn with_digits(layout: Layout, placed: &[(&str, u8)]) -> Grid {
    let mut grid = Grid::empty(layout);
    for &(name, value) in placed {
        grid.set(cell(name), digit(value)).unwrap();
    }
    grid
}

fn conflicts(grid: &Grid) -> Vec<String> {
    grid.conflicts().iter().map(Conflict::to_string).collect()
}

#[test]
fn a_grid_of_any_size_keeps_what_is_written_in_it() {
    for size in [4, 9, 10, 25] {
        let last = format!("r{size}c{size}");
        let mut grid = with_digits(Layout::sized(size).unwrap(), &[("r1c2", 1), (&last, size)]);
        assert!(
            grid.filled()
                .eq([(cell("r1c2"), digit(1)), (cell(&last), digit(size))])
        );
        assert_eq!(
            Grid::from_values(grid.layout().clone(), grid.values()).as_ref(),
            Ok(&grid)
        );
        grid.set(cell("r1c2"), None).unwrap();
        assert_eq!((grid.get(cell("r1c2")), grid.filled_count()), (None, 1));
        assert_eq!(grid.blanks().count(), usize::from(size).pow(2) - 1);
    }
}

#[test]
fn what_does_not_fit_is_refused_and_changes_nothing() {
    let mut grid = Grid::empty(small());
    let mut refusal = |name, value| grid.set(cell(name), digit(value)).unwrap_err().to_string();
    assert_eq!(refusal("r1c5", 1), "r1c5 is outside a 4x4 grid");
    assert_eq!(refusal("r2c1", 5), "r2c1 can't hold 5 in a 4x4 grid");
    assert_eq!((grid.get(cell("r5c1")), grid), (None, Grid::empty(small())));

    let error = Grid::from_values(small(), &[0; 15]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the grid has 16 cells, but 15 values were given"
    );
    let mut rows = [[0; 9]; 9];
    rows[3][6] = 10;
    assert_eq!(
        Grid::try_from(rows).unwrap_err().to_string(),
        "r4c7 can't hold 10 in a 9x9 grid"
    );
}

#[test]
fn a_grid_is_solved_only_if_it_is_full_and_breaks_no_rule() {
    let solved = Grid::from_values(small(), &SOLVED).unwrap();
    assert!(solved.is_solved());
    assert_eq!(format!("{solved:?}"), "Grid(1234341221434321)");
    assert!(!Grid::empty(small()).is_solved());
    assert!(
        !Grid::from_values(small().with_diagonals(), &SOLVED)
            .unwrap()
            .is_solved()
    );
}

#[test]
fn every_repeat_is_a_conflict_in_each_house_that_holds_it() {
    let grid = with_digits(Layout::CLASSIC, &[("r2c1", 5), ("r2c2", 5), ("r2c8", 5)]);
    let expected = [
        "5 appears twice in row 2, at r2c1 and r2c2",
        "5 appears twice in row 2, at r2c1 and r2c8",
        "5 appears twice in box 1, at r2c1 and r2c2",
    ];
    assert_eq!(conflicts(&grid), expected);
    assert_eq!(grid.conflicts()[1].cells(), cells("r2c1 r2c8"));
}

#[test]
fn a_cage_conflicts_as_soon_as_its_sum_is_out_of_reach() {
    let killer = Layout::CLASSIC
        .with_cages([cage(12, "r3c3 r3c4 r4c4")])
        .unwrap();
    let found = |placed| conflicts(&with_digits(killer.clone(), placed));
    assert_eq!(found(&[("r3c3", 9)]), [""; 0]);
    assert_eq!(found(&[("r3c3", 3), ("r3c4", 4), ("r4c4", 5)]), [""; 0]);
    assert_eq!(
        found(&[("r3c3", 4), ("r4c4", 4)]),
        ["4 appears twice in a cage, at r3c3 and r4c4"]
    );
    assert_eq!(
        found(&[("r3c3", 9), ("r4c4", 3)]),
        ["the cage at r3c3 can't add up to 12: the digits in it make 12"]
    );
    let too_low = with_digits(killer, &[("r3c3", 1), ("r3c4", 2), ("r4c4", 3)]);
    assert_eq!(too_low.conflicts()[0].cells(), [cell("r3c3")]);
}

#[test]
fn filled_cells_and_blanks_are_counted_apart() {
    let grid: Grid = "12..3..........4".parse().unwrap();
    assert_eq!((grid.filled_count(), grid.blanks().count()), (4, 12));
}
