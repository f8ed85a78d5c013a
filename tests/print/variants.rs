//! The clues of the modern variants, as figures draw them.

use std::collections::BTreeSet;

use pencilmark::sudoku::print::Figure;
use pencilmark::sudoku::{Cell, Constraint, ConstraintKind, Layout, Puzzle};
use pencilmark::{Grid, Solver};

use crate::svg::{Group, Page};

/// A clue of each kind for a 4x4, in the order of the kinds. All lines take the same course.
pub const CLUES: &str = "diagonal=falling anti-knight anti-king disjoint non-consecutive negative-ratio \
    negative-xv extra-region=r2c2r2c3r3c2r3c3 extra-cage=7:r2c2r2c3r3c3 clone=r1c1r1c2:r3c3r3c4 \
    odd=r2c2 even=r2c2 marks=134:r2c2 minimum=r2c2 maximum=r2c2 row-indexer=r1c2 \
    column-indexer=r2c1 box-indexer=r1c1 thermo=LINE slow-thermo=LINE palindrome=LINE renban=LINE \
    nabner=LINE whispers=2:LINE region-sum=LINE entropic=LINE modular=LINE zipper=LINE between=LINE \
    double-arrow=LINE arrow=r1c1:r1c2r2c3r3c3 difference=1:r2c1r2c2 ratio=2:r2c1r2c2 xv=5:r2c1r2c2 \
    greater-than=r2c1r2c2 quadruple=124:r2c2 little-killer=7:r1c2:down-right sandwich=5:r2c1:right \
    x-sum=6:r2c1:right skyscraper=3:r2c1:right pairs=24.13.24.13:LINE sum=5:7:2r2c2.1r2c3 \
    automaton=ok1.0.1.0_0.1.0.1:LINE";

pub fn clues() -> Vec<Constraint> {
    let texts = CLUES.replace("LINE", "r1c1r1c2r2c3r3c3");
    let clues: Vec<Constraint> = texts.split(' ').map(|it| it.parse().unwrap()).collect();
    assert!((clues.iter().map(Constraint::kind)).eq(ConstraintKind::ALL.iter().copied()));
    clues
}

pub fn alone(clue: &Constraint) -> Grid {
    Grid::empty(
        Layout::sized(4)
            .unwrap()
            .with_constraints([clue.clone()])
            .unwrap(),
    )
}

pub fn empty(size: u8, clues: &str) -> Grid {
    let clues = clues.split_whitespace().map(|it| it.parse().unwrap());
    Grid::empty(
        Layout::sized(size)
            .unwrap()
            .with_constraints(clues)
            .unwrap(),
    )
}

fn drawn(figure: &Figure) -> Page {
    Page::read(&figure.draw().to_svg().unwrap())
}

/// Where a point of `page`, which shows `figure` alone, is in cells.
fn in_cells(figure: &Figure, page: &Page, at: [f32; 2]) -> [f32; 2] {
    let [from, to] = figure.cell_bounds(Cell::new(0, 0)).unwrap();
    let origin = page.first("puzzle").origin;
    let [x, y] = [0, 1].map(|axis| (origin[axis] + at[axis]) / page.size[axis]);
    [
        (x - from.x) / (to.x - from.x),
        (y - from.y) / (to.y - from.y),
    ]
}

pub fn stays_on_its_page(page: &Page) -> bool {
    let Group {
        origin,
        paths,
        texts,
        ..
    } = page.first("puzzle");
    let corners = paths.iter().flat_map(|it| it.parts.iter().flatten());
    let mut points = corners.chain(texts.iter().map(|it| &it.at));
    points.all(|at| (0..2).all(|axis| (0.0..page.size[axis]).contains(&(origin[axis] + at[axis]))))
}

/// A puzzle with these clues and a few blanks.
pub fn puzzle(size: u8, clues: &str) -> Puzzle {
    let mut grid = Solver::new().solve(&empty(size, clues)).unwrap();
    (0..size).for_each(|line| grid.set(Cell::new(line, line), None).unwrap());
    Puzzle::new(grid).unwrap()
}

#[test]
fn each_kind_that_has_a_place_looks_like_no_other_without_its_colours() {
    let look = |grid: &Grid| {
        let page = drawn(&Figure::new(grid));
        let Group { paths, texts, .. } = page.first("puzzle");
        // Only black and white are sure to stay apart from other colours.
        let ink = |color: &str| ["#000000", "#ffffff"].iter().position(|&it| it == color);
        let paths = Vec::from_iter(paths.iter().map(|it| (&it.parts, it.width, ink(&it.color))));
        format!(
            "{paths:?}{:?}",
            Vec::from_iter(texts.iter().map(|it| &it.content))
        )
    };
    let plain = look(&empty(4, ""));
    let mut seen = BTreeSet::new();
    for clue in clues() {
        match look(&alone(&clue)) {
            own if clue.to_string().contains('=') => {
                assert!(own != plain && seen.insert(own), "{clue}")
            }
            own => assert_eq!(own, plain, "{clue}"),
        }
    }
}

#[test]
fn numbers_outside_stand_in_line_with_their_cells_and_never_on_each_other() {
    let clues = "sandwich=11:r2c1:right x-sum=12:r2c1:right skyscraper=3:r9c4:up little-killer=14:r1c1:down-right";
    let figure = Figure::new(&empty(9, clues));
    let page = drawn(&figure);
    let places = page.first("puzzle").texts.iter().map(|text| {
        (
            &*text.content,
            in_cells(&figure, &page, text.at).map(f32::floor),
        )
    });
    assert_eq!(
        Vec::from_iter(places),
        [
            ("14", [-1.0, -1.0]),
            ("11", [-1.0, 1.0]),
            ("12", [-2.0, 1.0]),
            ("3", [3.0, 9.0])
        ]
    );
    assert!(stays_on_its_page(&page));
}

#[test]
fn only_clues_outside_widen_a_figure_and_its_cells_are_still_found() {
    let width = |clues| Figure::new(&empty(9, clues)).draw().width();
    assert_eq!(width("thermo=r1c1r1c2"), width(""));
    assert!(width("sandwich=0:r1c1:down") != width(""));

    let mut grid = empty(9, "sandwich=10:r1c1:down");
    grid.set(
        Cell::new(8, 8),
        "7".parse::<pencilmark::sudoku::Digit>().unwrap(),
    )
    .unwrap();
    let figure = Figure::new(&grid);
    let page = drawn(&figure);
    let seven = page.first("puzzle").texts.last().unwrap();
    let [x, y] = in_cells(&figure, &page, seven.at);
    assert!((x - 8.5).abs() < 0.01 && (8.5..9.0).contains(&y), "{x} {y}");
}

#[test]
fn lines_that_share_a_stretch_run_side_by_side_but_a_fork_does_not() {
    let bands =
        |clues| {
            let figure = Figure::new(&empty(9, clues));
            let page = drawn(&figure);
            let place = |at| in_cells(&figure, &page, at)[1];
            let paths = page.first("puzzle").paths.iter();
            let lines =
                paths.filter(|it| it.width > 0.0 && !["#000000", "#ffffff"].contains(&&*it.color));
            Vec::from_iter(lines.map(|it| {
                [-0.5, 0.5].map(|side| place([0.0, it.parts[0][0][1] + side * it.width]))
            }))
        };
    let mut apart = bands("renban=r2c1r2c2r2c3 renban=r2c3r2c2r2c1 thermo=r2c1r2c2r2c3");
    apart.sort_by(|one, other| one[0].total_cmp(&other[0]));
    assert!(apart.len() == 3 && apart[0][0] > 1.0 && apart[2][1] < 2.0);
    assert!(apart.windows(2).all(|it| it[0][1] < it[1][0]), "{apart:?}");
    let fork = bands("thermo=r2c1r2c2r1c3 thermo=r2c1r2c2r3c3");
    assert_eq!(fork[0], fork[1]);
}

#[test]
fn cages_that_overlap_show_each_sum_in_a_place_of_its_own() {
    let clues =
        "extra-cage=10:r1c1r1c2 extra-cage=11:r1c1r2c1 quadruple=5:r2c2 extra-cage=12:r3c3r3c4";
    let figure = Figure::new(&empty(9, clues));
    let page = drawn(&figure);
    let place = |sum: &str| {
        let text = page
            .first("puzzle")
            .texts
            .iter()
            .find(|it| it.content == sum);
        in_cells(&figure, &page, text.unwrap().at)[0]
    };
    assert!((place("10") - place("11")).abs() > 0.28);
    assert!(place("12") > 2.28);
}

#[test]
fn cells_that_clones_make_equal_share_one_letter() {
    let page = drawn(&Figure::new(&empty(
        9,
        "clone=r1c1r1c2:r4c4r4c5 clone=r4c4:r8c8",
    )));
    assert_eq!(page.words("puzzle"), ["a", "b", "a", "b", "a"]);
}

#[test]
fn a_v_has_a_ring_only_beside_greater_than_signs() {
    let rings = |clues| {
        let page = drawn(&Figure::new(&empty(4, clues)));
        let paths = page.first("puzzle").paths.iter();
        paths
            .filter(|it| it.curved && it.color == "#000000")
            .count()
    };
    assert_eq!(rings("xv=5:r1c1r2c1"), 0);
    assert_eq!(rings("xv=5:r1c1r2c1 greater-than=r1c3r2c3"), 1);
}
