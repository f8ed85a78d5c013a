//! PDFs, as far as their bytes show.

use pencilmark::Generator;
use pencilmark::sudoku::print::{Answers, Figure, PerPage, PrintError, Sheet};

use crate::{AWKWARD_TITLE, samples};

fn count(pdf: &[u8], text: &str) -> usize {
    pdf.windows(text.len())
        .filter(|part| *part == text.as_bytes())
        .count()
}

#[test]
fn a_pdf_embeds_each_weight_once_and_is_the_same_every_time() {
    let sheet = samples::sheet(9).title(AWKWARD_TITLE);
    let pdf = sheet.to_pdf().unwrap();
    assert!(pdf.starts_with(b"%PDF-"));
    assert_eq!(
        (count(&pdf, "/MediaBox"), count(&pdf, "/FontFile2")),
        (3, 2)
    );
    assert_eq!(pdf, sheet.to_pdf().unwrap());
}

#[test]
fn a_figure_is_a_pdf_of_one_page() {
    let pdf = Figure::new(&samples::classic().puzzle).draw().to_pdf();
    assert_eq!(count(&pdf.unwrap(), "/MediaBox"), 1);
}

#[test]
fn the_default_font_refuses_what_it_lacks_on_any_page() {
    let sample = samples::classic();
    let sheet = Sheet::new([sample.item(), sample.item().label("☃")]).per_page(PerPage::One);
    let error = sheet.to_pdf().unwrap_err();
    assert!(matches!(
        error,
        PrintError::MissingGlyph {
            character: '☃', ..
        }
    ));
}

#[test]
#[ignore = "makes a thousand puzzles"]
fn a_book_of_a_thousand_puzzles_with_answers_is_under_five_megabytes() {
    let puzzle = |index| Generator::new().generate(&mut pencilmark::seeded_stream(7, index));
    let sheet = Sheet::new((0..1000).map(|index| puzzle(index).unwrap())).title("The Big Book");
    for answers in [Answers::Back, Answers::Inverted] {
        let book = sheet.clone().per_page(PerPage::One).answers(answers);
        assert!(book.to_pdf().unwrap().len() < 5_000_000);
    }
}
