//! The words of a book: its front, its texts, its rules and its page references.

use std::collections::BTreeSet;

use pencilmark::Language;
use pencilmark::book::{Book, BookError, Chapter, Warning};
use pencilmark::sudoku::print::PrintError;
use pencilmark::sudoku::{Symbols, Tutor, Variant};
use proptest::prelude::*;

use crate::reader::{SAMPLE, book, described, easy, has, numbers, opens, read};
use crate::support;

#[test]
fn the_front_has_what_it_was_given_and_no_page_numbers() {
    let pages = read(
        &book(1)
            .subtitle("<b>&")
            .author("Zoë")
            .copyright("© 2026\nISBN 1"),
    );
    let front = ["title", "subtitle", "author"].map(|class| pages[0].words(class).concat());
    assert_eq!(front, ["Sudoku", "<b>&", "Zoë"]);
    assert_eq!(pages[1].words("copyright"), ["© 2026", "ISBN 1"]);
    assert_eq!(numbers(&pages, |page| !has(page, "footer")), [1, 2]);
}

#[test]
fn the_contents_name_the_page_where_each_chapter_opens_however_many_there_are() {
    let titles = Vec::from_iter((1..=40).map(|number| format!("Week {number}")));
    let chapters = titles
        .iter()
        .map(|title| Chapter::new(title).generate(easy(), 3));
    let pages = read(&chapters.fold(Book::new("Sudoku"), Book::chapter));
    assert!(numbers(&pages, |page| has(page, "contents")).len() > 1);
    let words = Vec::from_iter(pages.iter().flat_map(|page| page.words("contents")));
    assert_eq!(words.len(), 3 * 41);
    for [title, range, number] in words.as_chunks().0 {
        let page = &pages[number.parse::<usize>().unwrap() - 1];
        assert!(opens(page, title), "{title}");
        assert_eq!(page.words("subtitle").concat(), *range);
    }
    assert_eq!(words[3..5], ["Week 2", "Puzzles 4–6"]);
}

#[test]
fn a_page_of_puzzles_says_where_their_solutions_are() {
    let pages = read(&described(SAMPLE));
    for page in pages.iter().filter(|page| has(page, "puzzle")) {
        let number = &page.words("caption")[0];
        let solved = numbers(&pages, |it| {
            has(it, "solution") && it.words("caption").contains(number)
        });
        let note = &page.words("footer")[0];
        assert!(
            note.split([' ', '–']).any(|it| it.parse() == Ok(solved[0])),
            "{note}"
        );
    }
}

#[test]
fn a_chapter_of_a_modern_variant_has_its_rule_and_rises_in_effort() {
    let thermos = easy().size(6).variant(Variant::Thermo);
    let book = Book::new("Sudoku").chapter(Chapter::new("Thermos").generate(thermos, 6));
    let pages = read(&book);
    assert!(
        pages
            .iter()
            .any(|page| page.words("rule").join(" ").contains("thermometer"))
    );
    let edition = book.make().unwrap();
    let efforts = (edition.puzzles().iter()).map(|it| Tutor::new().effort(it).unwrap());
    let efforts = Vec::from_iter(efforts);
    assert!(
        efforts.is_sorted() && efforts[0] < efforts[5],
        "{efforts:?}"
    );
}

#[test]
fn each_rule_is_printed_once_with_a_figure_where_it_first_appears() {
    let chapter = |title, generator| Chapter::new(title).generate(generator, 1);
    let (x, killer) = (easy().variant(Variant::X), Variant::Killer);
    let book = (book(1).chapter(chapter("Again", easy())))
        .chapter(chapter("X", x.clone()))
        .chapter(chapter("Both", x.variant(killer)))
        .chapter(chapter("Own", easy().variant(Variant::Windoku)).rules(false))
        .chapter(chapter("Hex", easy().size(16)).symbols(Symbols::FromZero));
    let pages = read(&book);
    let rules = |title| {
        let page = pages.iter().find(|page| opens(page, title)).unwrap();
        let texts = page.all("rule").flat_map(|group| &group.texts);
        let titles = Vec::from_iter(texts.filter(|it| it.bold).map(|it| it.content.as_str()));
        assert_eq!(titles.len(), page.all("example").count());
        titles.join("; ")
    };
    assert_eq!(
        ["One", "Again", "X", "Both", "Own", "Hex"].map(rules),
        [
            "How to play 9 × 9",
            "",
            "Diagonal Sudoku",
            "Killer Sudoku",
            "",
            "How to play 16 × 16"
        ]
    );
    assert!(
        pages
            .iter()
            .any(|page| page.words("rule").join(" ").contains("0 to 9 and A to F"))
    );
}

#[test]
fn every_language_has_words_of_its_own_for_all_that_a_book_adds() {
    let wording = |language: &Language| {
        let pages = read(&book(2).language(language.clone()));
        ["contents", "rule", "footer"].map(|class| {
            pages
                .iter()
                .flat_map(|it| it.words(class))
                .collect::<String>()
        })
    };
    let all: BTreeSet<_> = Language::ALL.iter().flat_map(wording).collect();
    assert_eq!(all.len(), 3 * Language::ALL.len());
    assert!(all.iter().all(|text| !text.contains(['{', '$'])));
}

#[test]
fn a_chapters_caption_replaces_the_books_but_solutions_keep_their_numbers() {
    let bare = Chapter::new("Two").generate(easy(), 1).caption("");
    let pages = read(&book(1).caption("No. {number}, {label}").chapter(bare));
    let captions = Vec::from_iter(pages.iter().flat_map(|page| page.words("caption")));
    assert_eq!(captions, ["No. 1, Easy", "1", "2"]);
}

#[test]
fn puzzles_without_numbers_get_a_warning() {
    for caption in ["", "{label}"] {
        let (edition, chapter) = (book(1).caption(caption).make().unwrap(), "One".into());
        assert_eq!(edition.warnings(), [Warning::Unnumbered { chapter }]);
    }
}

#[test]
fn the_contents_are_on_a_right_hand_page() {
    assert_eq!(numbers(&read(&book(1)), |it| opens(it, "Contents")), [3]);
}

#[test]
fn a_title_shrinks_to_keep_its_longest_word_whole() {
    let title = "Gehirnjogging für Rätselweltmeisterschaftsteilnehmer";
    let book = Book::new(title).chapter(Chapter::new(title));
    for paper in ["6x9in", "3x5in"] {
        let pages = read(&book.clone().paper(paper.parse().unwrap()));
        assert_eq!(
            [0, 3].map(|it| pages[it].words("title").join(" ")),
            [title; 2]
        );
    }
}

#[test]
fn a_rule_is_on_the_page_of_its_figure() {
    let giants = Chapter::new("Giants").generate(easy().size(16), 1);
    let pages = read(&book(1).chapter(giants).large_print(true));
    let [rules, figures] = ["rule", "example"].map(|class| numbers(&pages, |it| has(it, class)));
    assert_eq!((rules.len(), &rules), (2, &figures));
}

#[test]
fn items_hang_and_an_ideographic_space_indents() {
    let words = "数独".repeat(20);
    let text = format!("\u{3000}{words}\n・{words}\n1. {words}");
    let pages = read(
        &Book::new("T")
            .paper("6x9in".parse().unwrap())
            .chapter(Chapter::new("A").text(text)),
    );
    let ems = pages[3]
        .all("text")
        .map(|line| Vec::from_iter(line.texts.iter().map(|it| (it.at[0] / it.size).round())));
    let expected = [&[1.0][..], &[0.0], &[0.0, 1.0], &[1.0], &[0.0, 2.0], &[2.0]];
    assert_eq!(Vec::from_iter(ems), expected);
}

#[test]
fn a_text_that_cannot_be_printed_is_refused_with_its_chapter() {
    let refusal = book(1).chapter(Chapter::new("Two").text("a\0b")).make();
    assert!(matches!(
        refusal,
        Err(BookError::Chapter { chapter, cause: PrintError::ControlCharacter { .. } }) if chapter == "Two"
    ));
}

proptest! {
    #![proptest_config(support::seeded_cases(40))]

    #[test]
    fn a_text_of_any_length_is_all_there_and_above_the_footer(
        words in prop::collection::vec("[a-z<&]{1,12}|[a-z]{90}|数独。|\n|\n\n|\n- ", 1..1500),
    ) {
        let text = words.join(" ");
        let book = Book::new("Sudoku").paper("5x8in".parse().unwrap());
        let pages = read(&book.chapter(Chapter::new("Words").text(&text)));
        let ink = |text: &str| text.split_whitespace().collect::<String>();
        let printed: String = pages.iter().flat_map(|page| page.words("text")).collect();
        prop_assert_eq!(ink(&printed), ink(&text));
        for page in &pages {
            for line in page.all("text") {
                prop_assert!(line.origin[1] + line.texts[0].at[1] + 10.0 < page.first("footer").origin[1]);
            }
        }
    }
}
