//! The clues of the modern variants, and their rules.

use std::collections::BTreeSet;

use pencilmark::book::{Book, Chapter, Warning};
use pencilmark::sudoku::print::{Answers, Figure, Item, PerPage, Sheet};
use pencilmark::sudoku::text::Description;
use pencilmark::sudoku::{Cell, Constraint, ConstraintKind, Layout, Puzzle, Words};
use pencilmark::{Grid, Language, Solver};
use proptest::prelude::*;

use crate::support::scratch::Scratch;
use crate::support::{example, seeded_cases};
use crate::svg::{Group, Page};

/// A clue of each kind for a 4x4, in the order of the kinds. All lines take the same course.
const CLUES: &str = "diagonal=falling anti-knight anti-king disjoint non-consecutive negative-ratio \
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

fn empty(size: u8, clues: &str) -> Grid {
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

fn stays_on_its_page(page: &Page) -> bool {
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
fn puzzle(size: u8, clues: &str) -> Puzzle {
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
fn a_page_tells_no_rule_of_cages_and_no_heading_twice() {
    let line = "................+cages=3:r1c1r1c2+extra-cage=?:r2c2r3c2+ratio=2:r4c1r4c2+difference=1:r4c3r4c4";
    let page = Page::read(
        &Sheet::new([line.parse::<Grid>().unwrap()])
            .to_svg()
            .unwrap()[0],
    );
    let headings = page.first("rules").texts.iter().filter(|it| it.bold);
    assert_eq!(
        Vec::from_iter(headings.map(|it| &it.content)),
        ["Cages", "Kropki"]
    );
}

#[test]
fn a_puzzle_is_labelled_with_its_variant_and_its_difficulty() {
    for (clue, label) in [
        ("thermo=r1c1r1c2", "Thermo · Easy"),
        ("anti-king", "Anti-King · Easy"),
    ] {
        let page = Page::read(&Sheet::new([puzzle(6, clue)]).to_svg().unwrap()[0]);
        assert_eq!(page.words("caption")[1], label);
    }
}

#[test]
fn every_kind_has_a_rule_of_its_own_in_every_language() {
    let layout = Layout::sized(4).unwrap().with_constraints(clues()).unwrap();
    for language in Language::ALL {
        let rules = Words::new(language.clone()).rules(&layout);
        assert!(
            !format!(
                "{:?}",
                Vec::from_iter(rules.iter().map(|it| [&it.name, &it.text]))
            )
            .contains('{')
        );
        let texts = BTreeSet::from_iter(rules.iter().map(|it| &it.text));
        assert_eq!(texts.len(), ConstraintKind::ALL.len());
    }
}

#[test]
fn a_rule_has_the_numbers_of_its_grid() {
    for (size, clue, part) in [
        (
            6,
            "whispers=3:r1c1r1c2",
            "green zigzag line differ by at least 3",
        ),
        (9, "whispers=4:r1c1r1c2", "marked 4+ differ by at least 4"),
        (12, "sandwich=0:r1c1:down", "between the 1 and the C"),
        (
            8,
            "entropic=r1c1r1c2",
            "(1, 2, 3), a middle one (4, 5) and a high one (6, 7, 8)",
        ),
        (8, "modular=r1c1r1c2", "(1, 4, 7), (2, 5, 8) and (3, 6)"),
        (9, "negative-ratio ratio=3:r1c1r1c2", "is 3 times"),
        (
            4,
            "pairs=24.-.24.1:r1c1r1c2",
            "After 1 or 3 comes 2 or 4. Nothing comes after 2. After 4 comes 1.",
        ),
    ] {
        let text = &Words::default().rules(empty(size, clue).layout())[0].text;
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn a_conflict_names_its_clue_in_every_language_and_english_is_as_it_prints() {
    let mut kinds = BTreeSet::new();
    for clue in clues() {
        let layout = alone(&clue).layout().clone();
        let counting = Vec::from_iter((0..16).map(|it| it % 4 + 1));
        for values in [&[1; 16], &[2; 16], &[4; 16], &counting[..]] {
            for conflict in Grid::from_values(layout.clone(), values)
                .unwrap()
                .conflicts()
            {
                let told = Language::ALL
                    .iter()
                    .map(|it| Words::new(it.clone()).conflict(conflict));
                let told = BTreeSet::from_iter(told.filter(|it| !it.contains('{')));
                assert!(
                    told.len() == 4 && told.contains(&conflict.to_string()),
                    "{told:?}"
                );
                kinds.extend(conflict.to_string().contains("break").then(|| clue.kind()));
            }
        }
    }
    assert!(kinds.len() > 20);
}

#[test]
fn a_page_has_the_rules_of_its_own_puzzles_and_says_whose_they_are() {
    let clues = [
        "odd=r1c1 anti-king",
        "odd=r1c1",
        "even=r1c1",
        "even=r2c2",
        "",
        "",
    ];
    let sheet = Sheet::new(clues.map(|it| empty(6, it))).per_page(PerPage::Two);
    let pages = Vec::from_iter(sheet.to_svg().unwrap().iter().map(|it| Page::read(it)));
    let headings = pages.iter().map(|page| {
        let texts = page.all("rules").flat_map(|it| &it.texts);
        Vec::from_iter(texts.filter(|it| it.bold).map(|it| &*it.content))
    });
    assert_eq!(
        Vec::from_iter(headings),
        [&["Anti-King (1)", "Odd"][..], &["Even"], &[]]
    );
    let rules = pages[0].first("rules");
    assert!(
        rules.origin[1] + rules.texts.last().unwrap().at[1] < pages[0].first("puzzle").origin[1]
    );
}

#[test]
fn a_page_holds_every_rule_at_once() {
    let layout = Layout::sized(4).unwrap().with_constraints(clues()).unwrap();
    for language in Language::ALL {
        let sheet = Sheet::new([Grid::empty(layout.clone())]).language(language.clone());
        let page = Page::read(&sheet.to_svg().unwrap()[0]);
        let texts = page.first("rules").texts.iter();
        assert!(texts.filter(|it| !it.bold).count() >= ConstraintKind::ALL.len());
    }
}

#[test]
fn a_caption_of_many_variants_keeps_those_that_the_picture_does_not_show() {
    let few = "thermo=r1c1r1c2 difference=1:r2c1r2c2 ratio=2:r3c1r3c2";
    for (clues, caption) in [
        (few.into(), "Thermo, Kropki · Easy"),
        (
            format!("{few} odd=r5c5 anti-knight"),
            "Anti-Knight, Mixed Clues · Easy",
        ),
    ] {
        let item = Item::new(&empty(9, &clues)).difficulty("easy".parse().unwrap());
        let page = Page::read(&Sheet::new([item]).to_svg().unwrap()[0]);
        assert_eq!(page.words("caption")[1], caption);
    }
}

#[test]
fn an_answer_keeps_its_lines_and_drops_its_small_print() {
    let puzzle = puzzle(6, "renban=r1c1r1c2 sandwich=0:r3c1:right quadruple=12:r4c4");
    let pages = Sheet::new([puzzle])
        .answers(Answers::Back)
        .to_svg()
        .unwrap();
    let page = Page::read(&pages[1]);
    assert_eq!(page.words("solution").len(), 36);
    assert!(
        page.first("solution")
            .paths
            .iter()
            .any(|it| it.color == "#f5bdf5")
    );
    assert!(page.words("rules").is_empty());
}

#[test]
fn a_book_shows_each_rule_once_with_an_example_of_which_it_is_true() {
    let puzzles = [
        "whispers=5:r1c1r1c2r1c3 thermo=r5c1r5c2",
        "thermo=r6c1r6c2 anti-king",
    ]
    .map(|it| puzzle(9, it));
    let book = Book::new("Lines").chapter(Chapter::new("One").puzzles(puzzles));
    let svgs = Vec::from_iter(book.make().unwrap().pages().map(|it| it.to_svg().unwrap()));
    let pages = Vec::from_iter(svgs.iter().map(|it| Page::read(it)));
    let words = Vec::from_iter(pages.iter().flat_map(|it| it.words("rule")));
    for name in ["Whispers", "Thermo", "Anti-King"] {
        assert_eq!(words.iter().filter(|it| *it == name).count(), 1, "{name}");
    }
    let examples = Vec::from_iter(pages.iter().flat_map(|it| it.all("example")));
    assert_eq!(examples.len(), 4);
    let is_green = |it: &&&Group| it.paths.iter().any(|it| it.color == "#67db67");
    let texts = &examples.iter().find(is_green).unwrap().texts;
    let digits = Vec::from_iter(texts.iter().map(|it| it.content.parse::<u8>().unwrap()));
    assert!(digits.len() == 4 && digits.windows(2).all(|it| it[0].abs_diff(it[1]) >= 5));
}

#[test]
fn the_solver_prints_a_puzzle_that_it_read_with_its_rules_unless_told_not_to() {
    let (folder, line) = (Scratch::new(), puzzle(6, "thermo=r1c1r1c2r1c3").to_string());
    for (flags, has_rules) in [(&[][..], true), (&["--no-rules"], false)] {
        let path = folder.path("sheet.svg");
        let args = [&["--output", &path], flags].concat();
        assert_eq!(example::run("sudoku_solver", &args, &line).code, 0);
        let svg = std::fs::read_to_string(&path).unwrap();
        assert!(svg.contains("#c6c6c6"));
        assert_eq!(svg.contains("from its bulb"), has_rules);
    }
}

fn rain() -> Description {
    let mut description = Description::default();
    (description.title, description.author) = ("Rain".into(), "Ada".into());
    description.ruleset = "No knight\u{7}\nrepeats.".into();
    description
}

fn pages_of(book: Book) -> Vec<Page> {
    let edition = book.make().unwrap();
    edition
        .pages()
        .map(|it| Page::read(&it.to_svg().unwrap()))
        .collect()
}

#[test]
fn a_sheet_credits_the_setter_and_prints_the_ruleset() {
    let item = Item::from(puzzle(6, "")).description(rain());
    let page = |item| Page::read(&Sheet::new([item]).to_svg().unwrap()[0]);
    let credited = page(item.clone());
    assert_eq!(credited.words("caption")[1], "Rain by Ada");
    assert_eq!(
        credited.words("rules"),
        ["Setter’s Rules", "No knight repeats."]
    );
    assert_eq!(page(item.label("Friday")).words("caption")[1], "Friday");
}

#[test]
fn a_book_credits_the_setter_and_leads_from_a_puzzle_to_its_rules() {
    let mixed = puzzle(6, "thermo=r1c1r1c2 odd=r2c2 even=r3c3 renban=r5c1r5c2");
    let chapter = Chapter::new("One")
        .described_puzzles([(puzzle(6, ""), rain())])
        .puzzles([mixed]);
    let pages = pages_of(Book::new("Lines").chapter(chapter));
    let page_with = |class, text: &str| {
        let has_it = |page: &Page| page.words(class).iter().any(|it| it.contains(text));
        1 + pages.iter().position(has_it).expect(text)
    };
    let notes = page_with("note", "Puzzle 1: Rain by Ada");
    assert_eq!(page_with("note", "No knight repeats."), notes);
    let thermo = format!("Thermo (page {})", page_with("rule", "Thermo"));
    assert_eq!(page_with("note", &thermo), page_with("note", "Puzzle 2"));
    let footer = format!("Notes and rules from page {notes} · Solution");
    assert_eq!(
        page_with("footer", &footer),
        page_with("caption", "Rain by Ada · ")
    );
}

#[test]
fn a_book_warns_of_the_pages_that_hold_fewer_puzzles_than_the_rest() {
    let small = (1..=6).map(|row| puzzle(6, &format!("thermo=r{row}c1r{row}c2")));
    let chapter = Chapter::new("One")
        .puzzles(small)
        .puzzles([puzzle(12, "extra-cage=3:r1c1r1c2")]);
    let edition = Book::new("Lines")
        .paper("a5".parse().unwrap())
        .per_page(PerPage::Six)
        .chapter(chapter)
        .make()
        .unwrap();
    let (chapter, asked, pages, first_puzzle) = ("One".into(), 6, 1, 7);
    assert_eq!(
        edition.warnings(),
        [Warning::SparsePages {
            chapter,
            asked,
            pages,
            first_puzzle
        }]
    );
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    /// Such lines leap, turn back, stay put and lie on each other.
    #[test]
    fn any_tangle_of_lines_stays_within_its_figure(
        lines in prop::collection::vec((any::<prop::sample::Index>(), "(r[1-4]c[1-4]){1,5}"), 1..9),
    ) {
        let mut kinds = Vec::from_iter(CLUES.split(' ').filter(|it| it.contains("LINE")));
        kinds.extend(["arrow=r2c2:LINE", "arrow=LINE:r1c1r2c2", "extra-cage=9:LINE", "extra-region=LINE"]);
        let plain = Layout::sized(4).unwrap();
        let clues = lines.iter().map(|(kind, cells)| kind.get(&kinds).replace("LINE", cells).parse().unwrap());
        let clues = clues.filter(|it: &Constraint| plain.with_constraints([it.clone()]).is_ok());
        let svg = Figure::new(&Grid::empty(plain.with_constraints(clues).unwrap())).draw().to_svg().unwrap();
        prop_assert!(stays_on_its_page(&Page::read(&svg)));
    }
}

#[test]
fn a_rule_says_that_signs_may_be_missing_unless_all_are_given() {
    for (clues, is_said) in [
        ("difference=1:r1c1r1c2", true),
        ("ratio=2:r1c1r1c2", true),
        ("xv=5:r1c1r1c2", true),
        ("difference=1:r1c1r1c2 non-consecutive", false),
        ("ratio=2:r1c1r1c2 negative-ratio", false),
        ("xv=5:r1c1r1c2 negative-xv", false),
    ] {
        let rules = Words::default().rules(empty(9, clues).layout());
        assert_eq!(
            rules.iter().any(|it| it.text.contains("necessarily given")),
            is_said,
            "{clues}"
        );
    }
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

#[test]
fn a_page_takes_fewer_puzzles_rather_than_print_a_quadruple_too_small() {
    let sheet = Sheet::new(vec![puzzle(9, "quadruple=1234:r2c2"); 6]);
    let pages = sheet
        .per_page(PerPage::Six)
        .answers(Answers::Inverted)
        .to_svg()
        .unwrap();
    let page = Page::read(&pages[0]);
    assert!(page.first("puzzle").texts.iter().all(|it| it.size > 5.3));
}

#[test]
fn a_book_tells_both_kinds_of_dot_in_one_rule() {
    let chapter =
        Chapter::new("Dots").puzzles([puzzle(6, "difference=1:r1c1r1c2 ratio=2:r4c1r4c2")]);
    let book = Book::new("Sudoku").chapter(chapter).make().unwrap();
    let pages = Vec::from_iter(book.pages().map(|it| Page::read(&it.to_svg().unwrap())));
    let words = Vec::from_iter(pages.iter().flat_map(|it| it.words("rule"))).join(" ");
    let counts = ["Kropki", "white dot", "black dot"].map(|it| words.matches(it).count());
    assert_eq!(counts, [1; 3], "{words}");
}
