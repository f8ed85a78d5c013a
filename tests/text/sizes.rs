//! Other sizes, their alphabets, and the rules of variants.

use pencilmark::Grid;
use pencilmark::sudoku::print::Figure;
use pencilmark::sudoku::text::{Entry, Format, Writer};
use pencilmark::sudoku::{Cage, Cell, Layout, Symbols};

use crate::samples::{ONE, boxed_grid, grids, reading};

fn spelled(grid: &Grid, symbol: impl Fn(u8) -> String, gap: &str, row_gap: &str) -> String {
    let row = |row: &[u8]| row.iter().map(|&v| symbol(v)).collect::<Vec<_>>().join(gap);
    let rows = grid.values().chunks(grid.layout().size().into());
    rows.map(row).collect::<Vec<_>>().join(row_gap)
}

fn alphabet(symbols: &'static str) -> impl Fn(u8) -> String {
    |value| symbols[value.into()..=value.into()].into()
}

#[test]
fn each_size_is_recognized_in_letters_and_in_numbers() {
    for layout in (4..=25).flat_map(Layout::sized) {
        let grid = boxed_grid(&layout, 70, 1);
        let (upper, lower) = (".123456789ABCDEFGHIJKLMNOP", "0123456789abcdefghijklmnop");
        for text in [
            spelled(&grid, alphabet(upper), "", ""),
            spelled(&grid, alphabet(upper), "", "\n"),
            spelled(&grid, alphabet(lower), " ", "\n"),
            spelled(&grid, |value| format!("{value:2}"), " ", "\n"),
            spelled(
                &grid,
                |value| format!("{value:2}").replace(" 0", " ."),
                " ",
                "\n",
            ),
            spelled(&grid, |value| value.to_string(), ",", "\n"),
            format!(
                "[[{}]]",
                spelled(&grid, |value| value.to_string(), ", ", "], [")
            ),
        ] {
            assert_eq!(text.parse().as_ref(), Ok(&grid), "\n{text}");
        }
    }
}

#[test]
fn a_16x16_may_count_from_0_or_from_a() {
    let grid = boxed_grid(&Layout::sized(16).unwrap(), 50, 2);
    for symbols in [".0123456789ABCDEF", "-ABCDEFGHIJKLMNOP"] {
        for row_gap in ["", "\n"] {
            let text = spelled(&grid, alphabet(symbols), "", row_gap);
            assert_eq!(text.parse().as_ref(), Ok(&grid), "\n{text}");
        }
    }
}

#[test]
fn an_answer_is_written_and_drawn_in_the_alphabet_of_its_puzzle() {
    let layout = Layout::sized(16).unwrap();
    let (puzzle, full) = (boxed_grid(&layout, 50, 2), boxed_grid(&layout, 100, 2));
    for (letters, symbols) in [
        (".0123456789ABCDEF", Symbols::FromZero),
        (".ABCDEFGHIJKLMNOP", Symbols::FromA),
    ] {
        let entry: Entry = spelled(&puzzle, alphabet(letters), "", "\n")
            .parse()
            .unwrap();
        assert_eq!(entry.symbols(), symbols);
        let mut answer = String::new();
        Writer::new(Format::Line).write_in(&full, entry.symbols(), &mut answer);
        assert_eq!(answer.trim(), spelled(&full, alphabet(letters), "", ""));
        assert_eq!(answer.parse().as_ref(), Ok(&full));
        assert_eq!(Figure::new(&entry), Figure::new(&puzzle).symbols(symbols));
    }
}

#[test]
fn bars_show_the_shape_of_the_boxes() {
    let text = "12|..|..\n..|..|..\n..|3.|..\n..|..|4.\n..|..|.5\n6.|..|..";
    assert_eq!(
        text.parse::<Grid>().unwrap().layout(),
        &Layout::boxed(3, 2).unwrap()
    );
}

#[test]
fn what_is_left_of_a_9x9_is_no_other_size() {
    let eight_by_eight: Vec<_> = (0..8).map(|row| &ONE[9 * row..][..8]).collect();
    for text in [
        &ONE[..16],
        &ONE[..36],
        &ONE[..64],
        &eight_by_eight.join("\n"),
        &ONE.repeat(2)[..100],
    ] {
        assert_eq!(grids(text), [None], "{text}");
    }
}

#[test]
fn cages_bear_out_the_size_of_a_grid_without_givens() {
    let killer = "................+cages=3:r1c1r1c2";
    assert_eq!(reading(format!("{ONE}\n{killer}")), [ONE, killer]);
}

#[test]
fn rules_follow_a_line_or_stand_above_a_block() {
    let jigsaw = Layout::jigsaw(b"aaabacbbccbdcddd")
        .unwrap()
        .with_diagonals();
    let cage = Cage::new(3, [Cell::new(0, 0), Cell::new(0, 1)]);
    let mut values = [0; 16];
    values[0] = 1;
    let grid = Grid::from_values(jigsaw.with_cages([cage]).unwrap(), &values).unwrap();
    let line = "1...............+x+regions=aaab/acbb/ccbd/cddd+cages=3:r1c1r1c2";
    let block =
        "+x\n+regions aaab acbb\n+regions ccbd cddd\n+cages 3:r1c1r1c2\n1...\n....\n....\n....";
    assert_eq!(grid.to_string(), line);
    assert_eq!(
        grids(format!("{line}\n{block}")),
        [Some(grid.clone()), Some(grid)]
    );
}

#[test]
fn a_variant_with_a_damaged_rule_is_not_read_as_classic() {
    for (rule, cause) in [
        ("+knight", "`+knight` is not a rule"),
        ("+cages=3:r1c1r1", "is not a rule"),
        ("+cages=18:r1c1r1c2", "can't add up to 18"),
        ("+regions=aab", "no square grid"),
        ("+boxes=6x6", "not 36x36"),
    ] {
        for text in [format!("{ONE}{rule}"), format!("{rule}\n{ONE}")] {
            let read = reading(&text);
            assert!(
                read.len() == 1 && read[0].contains(cause),
                "{text}: {read:?}"
            );
        }
    }
    assert_eq!(grids(format!("{ONE}\n+x")), [ONE.parse().ok(), None]);
}

#[test]
fn a_small_grid_after_a_9x9_is_read_only_if_its_clues_bear_out_its_size() {
    for (cells, rule, is_read) in [
        ("..", "thermo=r1c1r2c2r3c3", true),
        ("..", "thermo=r6c6r7c7", false),
        ("..", "anti-knight", false),
        ("11", "thermo=r3c3r4c4", false),
    ] {
        let found = grids(format!("{ONE}\n{cells}{}+{rule}\n", ".".repeat(34)));
        let size = found[1].as_ref().map(|it| it.layout().size());
        assert_eq!(size, is_read.then_some(6), "{rule}");
    }
}
