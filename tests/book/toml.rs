//! Books that a file describes.

use pencilmark::book::{Binding, Book, Chapter, TomlErrorKind};
use pencilmark::sudoku::print::{Length, Paper, PerPage};
use pencilmark::sudoku::{Difficulty, Effort, Rating, Symbols, Symmetry, Technique, Variant};
use pencilmark::{Generator, Language};
use proptest::prelude::*;

use crate::reader::{SAMPLE, described, easy};
use crate::support;

#[test]
fn each_key_of_a_book_is_the_method_of_its_name() {
    let text = r#"
        title = "T"
        subtitle = "S"
        author = "A"
        copyright = "C"
        language = "de"
        seed = 18_446_744_073_709_551_615
        paper = "a5"
        margin = "1cm"
        gutter = 0
        bleed = true
        binding = "paperback"
        large-print = true
        open-right = true
        links = false
        per-page = 4
        caption = "{number}"
        solutions = { title = "Key", per-page = 9 }
        chapter = [{ title = "One", text = "Hi", per-page = 1, caption = "", symbols = "a-p", rules = false }]
    "#;
    let chapter = Chapter::new("One").text("Hi").per_page(PerPage::One);
    let expected = (Book::new("T").subtitle("S").author("A").copyright("C"))
        .language(Language::GERMAN)
        .seed(u64::MAX)
        .paper(Paper::A5)
        .margin(Length::mm(10.0))
        .bleed(Length::inches(0.125))
        .binding(Binding::Paperback)
        .large_print(true)
        .open_right(true)
        .links(false)
        .per_page(PerPage::Four)
        .caption("{number}")
        .solutions_title("Key")
        .solutions_per_page(9.try_into().unwrap())
        .chapter(chapter.caption("").symbols(Symbols::FromA).rules(false));
    assert_eq!(described(text), expected);
}

/// A book whose one chapter goes on with `keys` on line 4.
fn with_chapter(keys: &str) -> String {
    format!("title = 'T'\n[[chapter]]\ntitle = 'One'\n{keys}")
}

#[test]
fn a_chapters_options_are_those_of_the_maker() {
    let (any, seconds) = (Generator::new, Effort::from_seconds);
    let (medium, rating) = (
        any().difficulty(Difficulty::Medium),
        Rating::from_tenths(32),
    );
    for (keys, generator) in [
        ("", medium.clone()),
        ("difficulty = 'any'\nminimal = false", any().minimal(false)),
        ("size = 4", any().size(4)),
        (
            "variant = ['thermo', 'anti-knight']",
            (medium.clone().variant(Variant::Thermo)).variant(Variant::AntiKnight),
        ),
        (
            "variant = ['x', 'killer']",
            medium.variant(Variant::X).variant(Variant::Killer),
        ),
        (
            "rating = 3.2\nsymmetry = 'half-turn'",
            any().rating(rating..=rating).symmetry(Symmetry::HalfTurn),
        ),
        (
            "effort = '4:00-300'",
            any().effort(seconds(240)..=seconds(300)),
        ),
        ("difficulty = 'easy'\ngivens = '40-'", easy().givens(40..)),
        ("technique = 'x-wing'", any().technique(Technique::XWing)),
        (
            "solvable-with = 'naked-single'",
            any().solvable_with([Technique::NakedSingle]),
        ),
    ] {
        let expected = Book::new("T").chapter(Chapter::new("One").generate(generator, 5));
        assert_eq!(
            described(&with_chapter(&format!("count = 5\n{keys}"))),
            expected,
            "{keys}"
        );
    }
}

#[test]
fn files_come_from_the_caller() {
    let puzzle = easy().generate_nth(1, 0).unwrap();
    let text = format!("language = 'nl.ftl'\n{}", with_chapter("file = 'mine.txt'"));
    let book = Book::from_toml(&text, |name| match name {
        "mine.txt" => Ok(format!("{puzzle:#}").into()),
        "nl.ftl" => Ok("book-contents = Inhoud".into()),
        _ => Err("no such file"),
    });
    let edition = book.unwrap().make().unwrap();
    assert_eq!(edition.puzzles(), [puzzle]);
    assert!(
        edition
            .pages()
            .nth(2)
            .unwrap()
            .to_svg()
            .unwrap()
            .contains("Inhoud")
    );
}

#[test]
fn a_fault_is_refused_with_its_line() {
    let open = |name: &str| match name {
        "empty" => Ok(Vec::new()),
        "open" => Ok("\n1...............".into()),
        _ => Err("no such file"),
    };
    let in_chapter = [
        (
            "dificulty = 'easy'",
            r#"line 4: "dificulty" is not a key of a chapter; choose from title,"#,
        ),
        ("count = '5'", "line 4: `count`: expected a whole number"),
        (
            "count = -5",
            "line 4: `count`: expected a number from 1 to 100000",
        ),
        (
            "count = 5\ndifficulty = 'soft'",
            r#"line 5: `difficulty`: "soft" is not a difficulty"#,
        ),
        (
            "count = 5\ngivens = '30-20'",
            "line 5: `givens`: put the lower end first",
        ),
        (
            "count = 5\ngivens = 16",
            "line 2: a 9x9 puzzle with these rules needs at least 17",
        ),
        (
            "size = 6",
            "line 4: `size`: it is for puzzles to be made, so give a `count`",
        ),
        (
            "per-page = 3",
            "line 4: `per-page`: a page holds 1, 2, 4 or 6",
        ),
        (
            "count = 5\nfile = 'open'",
            "line 5: `file`: a chapter has a `count` or a `file`",
        ),
        ("file = 'gone'", r#"line 4: `file`: "gone": no such file"#),
        (
            "file = 'empty'",
            r#"line 4: `file`: "empty": no puzzle found"#,
        ),
        ("file = 'open'", r#"line 4: `file`: "open": line 2: "#),
        ("", "line 2: `count`: a chapter needs this, a `file` or"),
        (
            "caption = '{1} {numbr}'",
            r#"line 4: `caption`: "{numbr}" is not a placeholder"#,
        ),
        (
            "text = ''\n[[chapter]]",
            "line 5: a chapter needs a `title`",
        ),
        (
            "[solutions]\ncount = 1",
            r#"line 5: "count" is not a key of the solutions"#,
        ),
        (
            "count = 99999\n[[chapter]]\ntitle = ''\ncount = 2",
            "line 7: `count`: a book has at most",
        ),
        ("title = 'Again'", "line 4: duplicate key"),
    ];
    let whole = [
        ("", "line 1: a book needs a `title`"),
        ("title = 'T'", "line 1: a book needs a `chapter`"),
        ("\ntitel = 'T'", r#"line 2: "titel" is not a key of a book"#),
        (
            "title = 'T'\n[chapter]",
            "line 2: `chapter`: write each as [[chapter]]",
        ),
        (
            "title = 'T'\npaper = '1x1mm'",
            "line 2: `paper`: each side of the paper",
        ),
        (
            &"#\n".repeat(600_000),
            "line 524289: the text goes on past the limit",
        ),
        (&format!("a = {}", "[".repeat(100_000)), "line 1: "),
    ];
    let in_chapter = in_chapter.map(|(keys, error)| (with_chapter(keys), error));
    for (text, error) in in_chapter
        .into_iter()
        .chain(whole.map(|(text, error)| (text.into(), error)))
    {
        let found = Book::from_toml(&text, open).unwrap_err().to_string();
        assert!(found.starts_with(error), "{found}");
    }
    let error = Book::from_toml("title = ", open).unwrap_err();
    assert!(matches!(error.kind(), TomlErrorKind::Syntax { .. }));
}

#[test]
fn a_path_with_backslashes_in_double_quotes_gets_advice() {
    for path in [r"C:\Users\me\p.txt", r"C:\data\p.txt", r"C:\temp\new.txt"] {
        let text = with_chapter(&format!("file = \"{path}\""));
        let error = Book::from_toml(&text, |_| Err("no such file")).unwrap_err();
        assert_eq!(error.line(), 4);
        assert!(error.to_string().contains("single quotes"), "{error}");
    }
}

#[test]
fn a_file_from_windows_is_read_alike() {
    let saved = format!(
        "\u{FEFF}{}",
        with_chapter("count = 1").replace('\n', "\r\n")
    );
    assert_eq!(described(&saved), described(&with_chapter("count = 1")));
}

proptest! {
    #![proptest_config(support::seeded_cases(300))]

    #[test]
    fn a_damaged_file_is_read_or_refused_within_its_lines(at in 0..SAMPLE.len(), cut in 0..9usize, junk in "(?s).{0,3}") {
        let text = [&SAMPLE[..at], &junk, SAMPLE.get(at + cut..).unwrap_or("")].concat();
        if let Err(error) = Book::from_toml(&text, |_| Err("no files")) {
            prop_assert!((1..=text.split('\n').count()).contains(&error.line()));
        }
    }
}

#[test]
fn a_puzzle_with_a_colour_is_refused_with_the_remedy() {
    let rest = ",[{},{},{},{}]".repeat(3);
    let json = format!(r##"{{"size":4,"grid":[[{{"c":"#FFA0A0"}},{{}},{{}},{{}}]{rest}]}}"##);
    let text = "title = 'T'\n[[chapter]]\ntitle = 'One'\nfile = 'own.json'";
    let error = Book::from_toml(text, |_| Ok::<_, &str>(json.clone().into_bytes()));
    let error = error.unwrap_err().to_string();
    assert!(
        error.contains("colour") && error.contains("--convert fpuzzles"),
        "{error}"
    );
}
