//! What sheets and books say of the modern variants: captions, rules and credits.

use std::collections::BTreeSet;

use pencilmark::book::{Book, Chapter, Warning};
use pencilmark::sudoku::print::{Answers, Figure, Item, PerPage, Sheet};
use pencilmark::sudoku::text::Description;
use pencilmark::sudoku::{Constraint, ConstraintKind, Layout, Words};
use pencilmark::{Grid, Language};
use proptest::prelude::*;

use crate::support::scratch::Scratch;
use crate::support::{example, seeded_cases};
use crate::svg::{Group, Page};
use crate::variants::{CLUES, alone, clues, empty, puzzle, stays_on_its_page};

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
