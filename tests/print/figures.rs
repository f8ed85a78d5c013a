//! One grid: its lines, shading, cages, marks and hints.

use std::collections::{BTreeMap, BTreeSet};

use pencilmark::sudoku::print::{Figure, Symbols};
use pencilmark::sudoku::{Candidates, Cell, House, Layout, Step, Tutor};
use pencilmark::{Generator, Grid};

use crate::samples::{self, Sample};
use crate::svg::{Group, Page, Text};

fn read(figure: Figure) -> Group {
    Page::read(&figure.draw().to_svg().unwrap())
        .groups
        .remove(0)
}

/// Each cell with the one to its right, and with the one below.
fn neighbors(layout: &Layout) -> impl Iterator<Item = [Cell; 2]> {
    let next = |cell: Cell| {
        let (row, column) = (cell.row(), cell.column());
        [Cell::new(row, column + 1), Cell::new(row + 1, column)].map(|other| [cell, other])
    };
    layout
        .cells()
        .flat_map(next)
        .filter(|&[_, other]| layout.contains(other))
}

/// The first position, on the way through some puzzles, whose step is `wanted`.
fn position(wanted: impl Fn(&Step) -> bool) -> (Candidates, Step) {
    for seed in 0..100 {
        let puzzle = Generator::new().generate(&mut pencilmark::seeded(seed));
        let mut board = puzzle.unwrap().grid().candidates();
        while let Ok(step) = Tutor::new().hint(&board) {
            if wanted(&step) {
                return (board, step);
            }
            step.apply(&mut board).unwrap();
        }
    }
    panic!("no puzzle has such a step");
}

#[test]
fn thick_lines_part_the_boxes_or_regions_and_nothing_else() {
    for Sample { puzzle, .. } in samples::every_layout() {
        let (layout, figure) = (puzzle.layout(), read(Figure::new(&puzzle)));
        let border = figure.border().width;
        let is_thick = |width| border / 2.0 < width && width < border;
        let thick: Vec<_> = figure
            .paths
            .iter()
            .filter(|path| is_thick(path.width))
            .collect();
        for cells in neighbors(layout) {
            let differ = layout.box_of(cells[0]) != layout.box_of(cells[1]);
            assert_eq!(
                figure.parts(&thick, cells, layout),
                differ,
                "{layout} {cells:?}"
            );
        }
    }
}

#[test]
fn diagonals_and_windows_are_shaded_and_can_be_told_apart() {
    for Sample { puzzle, .. } in samples::every_layout() {
        let (layout, figure) = (puzzle.layout(), read(Figure::new(&puzzle)));
        let shades: BTreeMap<_, _> = figure.areas(false, layout).into_iter().collect();
        let mut meanings = BTreeMap::new();
        for cell in layout.cells() {
            let houses = layout.houses_of(cell);
            let diagonal = houses
                .clone()
                .any(|house| matches!(house, House::Diagonal(_)));
            let kind = (
                diagonal,
                houses
                    .clone()
                    .any(|house| matches!(house, House::Window(_))),
            );
            let shade = shades.get(&cell);
            assert_eq!(shade.is_none(), kind == (false, false), "{layout} {cell}");
            assert_eq!(
                *meanings.entry(shade).or_insert(kind),
                kind,
                "{layout} {cell}"
            );
        }
    }
}

#[test]
fn dashes_part_the_cages_and_each_has_its_sum_in_its_first_cell() {
    for sample in [samples::classic(), samples::jigsaw(), samples::sized(12)] {
        let puzzle = samples::killer(&sample).puzzle;
        let (layout, figure) = (puzzle.layout(), read(Figure::new(&puzzle)));
        let dashed: Vec<_> = figure.paths.iter().filter(|path| path.dashed).collect();
        for cells in neighbors(layout) {
            let differ = layout.cage_of(cells[0]) != layout.cage_of(cells[1]);
            assert_eq!(figure.parts(&dashed, cells, layout), differ, "{cells:?}");
        }
        let texts = figure.texts.iter();
        let sums = texts.map(|text| (figure.cell_at(text.at, layout), text.content.clone()));
        let cages = layout.cages().iter();
        assert!(sums.eq(cages.map(|cage| (cage.cells()[0], cage.sum().to_string()))));
    }
}

#[test]
fn the_parts_of_a_split_cage_share_its_sum_and_a_letter() {
    let line = "................+cages=3:r1c1r4c4/7:r1c2r1c3/6:r2c2r3c3r3c4";
    let puzzle: Grid = line.parse().unwrap();
    let figure = read(Figure::new(&puzzle));
    let label = |text: &Text| {
        format!(
            "{} {}",
            figure.cell_at(text.at, puzzle.layout()),
            text.content
        )
    };
    let labels: Vec<_> = figure.texts.iter().map(label).collect();
    assert_eq!(
        labels,
        ["r1c1 3a", "r4c4 3a", "r1c2 7", "r2c2 6b", "r3c3 6b"]
    );
}

#[test]
fn small_grids_get_large_digits() {
    let size = |size| read(Figure::new(&samples::sized(size).solution)).texts[0].size;
    assert!(size(4) > 2.0 * size(9) && size(6) > 1.5 * size(9));
}

#[test]
fn digits_past_nine_are_letters_unless_they_are_added_up_or_numbers_are_asked_for() {
    let has = |figure, symbol: &str| {
        let figure = read(figure);
        let large = figure.sized(true, &Layout::sized(12).unwrap());
        large
            .map(|text| &text.content)
            .any(|content| content == symbol)
    };
    let plain = Figure::new(&samples::sized(12).solution);
    let killer = Figure::new(&samples::killer(&samples::sized(12)).solution);
    assert!(has(plain.clone(), "C") && has(plain.symbols(Symbols::Numbers), "12"));
    assert!(has(killer.clone(), "12") && has(killer.symbols(Symbols::Letters), "C"));
}

#[test]
fn each_pencil_mark_is_in_its_cell_and_has_a_place_of_its_own() {
    for size in [4, 6, 9, 10, 16, 25] {
        let board = samples::sized(size).puzzle.candidates();
        let (layout, figure) = (board.layout(), read(Figure::new(&board)));
        let (mut marks, mut places) = (BTreeMap::<_, String>::new(), BTreeSet::new());
        for text in figure.sized(false, layout) {
            *marks.entry(figure.cell_at(text.at, layout)).or_default() += &text.content;
            assert!(places.insert(text.at.map(|length| (length / text.size) as u32)));
        }
        let expected = board
            .grid()
            .blanks()
            .map(|cell| (cell, board.get(cell).to_string()));
        assert!(marks.into_iter().eq(expected), "{layout}");
    }
}

#[test]
fn coordinates_count_from_one_outside_the_grid() {
    let layout = Layout::sized(4).unwrap();
    let figure = read(Figure::new(&Grid::empty(layout.clone())).coordinates(true));
    assert_eq!(figure.texts.len(), 8);
    for text in &figure.texts {
        let [x, y] = figure.in_cells(text.at, &layout);
        assert!(x.min(y) < 0.0);
        assert_eq!(x.max(y).ceil().to_string(), text.content);
    }
}

#[test]
fn a_single_on_a_plain_grid_is_one_coloured_digit_in_its_tinted_house() {
    let puzzle = samples::classic().puzzle;
    let (layout, step) = (puzzle.layout(), Tutor::new().hint(&puzzle).unwrap());
    let figure = read(Figure::new(&puzzle).hint(&step));
    let placed = figure.digits(layout, |text| text.color != "#000000");
    assert!(
        placed
            .filled()
            .eq(step.placements().iter().map(|mark| (mark.cell, mark.digit)))
    );
    assert_eq!(figure.sized(false, layout).count(), 0);
    let tinted: BTreeSet<_> = figure
        .areas(false, layout)
        .iter()
        .map(|area| area.0)
        .collect();
    assert!(
        layout
            .cells_of(step.houses()[0])
            .iter()
            .all(|cell| tinted.contains(cell))
    );
}

#[test]
fn eliminations_are_struck_out_in_a_colour_of_their_own_and_bring_marks_to_a_plain_grid() {
    let (board, step) = position(|step| !step.eliminations().is_empty());
    let (layout, figure) = (board.layout(), read(Figure::new(board.grid()).hint(&step)));
    assert!(figure.sized(false, layout).count() > board.grid().blanks().count());

    let lines = figure
        .paths
        .iter()
        .filter(|path| path.width > 0.0 && !path.curved);
    let strikes = lines.filter(|path| path.color != "#000000");
    let struck: Vec<_> = strikes
        .map(|path| figure.cell_at(path.parts[0][0], layout))
        .collect();
    let eliminated: Vec<_> = step.eliminations().iter().map(|mark| mark.cell).collect();
    assert_eq!(struck, eliminated);

    let mut by_color = BTreeMap::<_, Vec<_>>::new();
    for (cell, color) in figure.areas(true, layout) {
        by_color.entry(color).or_default().push(cell);
    }
    assert!(by_color.len() > 1 && by_color.values().any(|cells| *cells == eliminated));
}

#[test]
fn each_link_of_a_chain_is_an_arrow_that_is_dashed_if_the_link_is_weak() {
    let (board, step) = position(|step| step.links().len() > 2);
    let (layout, figure) = (board.layout(), read(Figure::new(&board).hint(&step)));
    let shafts = figure
        .paths
        .iter()
        .filter(|path| path.width > 0.0 && path.curved);
    let drawn: Vec<_> = shafts.map(|path| path.dashed).collect();
    let weak: Vec<_> = step.links().iter().map(|link| !link.is_strong()).collect();
    assert_eq!(drawn, weak);
    let heads = figure.paths.iter().filter(|path| path.parts[0].len() == 3);
    let tips = heads.map(|head| figure.in_cells(head.parts[0][0], layout));
    for ([x, y], link) in tips.zip(step.links()) {
        let cell = link.to.mark.cell;
        let offsets = [x - f32::from(cell.column()), y - f32::from(cell.row())];
        assert!(offsets.iter().all(|offset| (0.0..1.0).contains(offset)));
    }
}

#[test]
fn a_step_from_a_larger_puzzle_draws_nothing_outside_the_grid() {
    let (_, step) = position(|step| !step.eliminations().is_empty());
    let layout = Layout::sized(4).unwrap();
    let figure = read(Figure::new(&Grid::empty(layout.clone())).hint(&step));
    let points = figure.paths.iter().flat_map(|path| path.parts.concat());
    for at in points.chain(figure.texts.iter().map(|text| text.at)) {
        assert!(
            figure
                .in_cells(at, &layout)
                .iter()
                .all(|n| (-0.01..4.01).contains(n))
        );
    }
}
