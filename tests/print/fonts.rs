//! Fonts that are embedded.

use pencilmark::sudoku::print::{Font, PrintError, Sheet};
use proptest::prelude::*;

use crate::svg::Page;
use crate::{AWKWARD_TITLE, samples, support};

fn italic() -> Font {
    Font::new(notosans::ITALIC_TTF).unwrap()
}

/// The first page in each format of this build.
fn in_all_formats(sheet: &Sheet) -> Vec<Result<Vec<u8>, PrintError>> {
    let page = sheet.pages().unwrap().next().unwrap();
    vec![
        page.to_svg().map(Vec::from),
        #[cfg(feature = "pdf")]
        page.to_pdf(),
        #[cfg(feature = "png")]
        page.to_png(pencilmark::sudoku::print::Resolution::Dpi(20)),
    ]
}

/// The outline of each glyph of the title, from left to right.
fn title_outlines(title: &str, font: Font) -> Vec<String> {
    let svg = &samples::sheet(1).title(title).font(font).to_svg().unwrap()[0];
    let document = roxmltree::Document::parse(svg).unwrap();
    let find = |name, value: &str| {
        let mut nodes = document.descendants();
        nodes
            .find(|node| node.attribute(name) == Some(value))
            .unwrap()
    };
    let glyphs = find("class", "title").children();
    let links = glyphs.filter_map(|node| node.attribute(("http://www.w3.org/1999/xlink", "href")));
    links
        .map(|link| find("id", &link[1..]).attribute("d").unwrap().into())
        .collect()
}

#[test]
fn an_svg_with_a_font_holds_its_outlines_and_can_still_be_read() {
    let outlines = title_outlines(AWKWARD_TITLE, Font::default());
    assert_eq!(outlines.len(), AWKWARD_TITLE.chars().count());
    for (character, outline) in AWKWARD_TITLE.chars().zip(outlines) {
        assert_eq!(outline.is_empty(), character == ' ');
    }
    let sheet = samples::sheet(1).title(AWKWARD_TITLE).font(Font::default());
    let page = Page::read(&sheet.to_svg().unwrap()[0]);
    let puzzle = samples::classic().puzzle;
    assert_eq!(page.words("title"), [AWKWARD_TITLE]);
    assert_eq!(
        page.first("puzzle").digits(puzzle.layout(), |_| true),
        puzzle
    );
}

#[test]
fn a_chosen_font_changes_every_format() {
    let usual = in_all_formats(&samples::sheet(1).font(Font::default()));
    for (usual, chosen) in usual
        .into_iter()
        .zip(in_all_formats(&samples::sheet(1).font(italic())))
    {
        assert_ne!(usual.unwrap(), chosen.unwrap());
    }
}

#[test]
fn a_bold_partner_sets_the_title() {
    let bold = Font::new(notosans::BOLD_TTF).unwrap();
    let expected = title_outlines("Title", Font::default());
    assert_eq!(title_outlines("Title", italic().with_bold(bold)), expected);
    assert_ne!(title_outlines("Title", italic()), expected);
}

#[test]
fn text_is_shaped_and_ordered_before_it_is_drawn() {
    let outlines = |text| title_outlines(text, Font::default());
    assert_eq!(outlines("Zoe\u{308}"), outlines("Zoë"));
    let mut overridden = outlines("\u{202E}abc");
    overridden.retain(|outline| !outline.is_empty());
    assert_eq!(overridden, outlines("cba"));
}

#[test]
fn a_character_that_the_font_lacks_is_an_error_in_every_format() {
    for result in in_all_formats(&samples::sheet(1).title("Судоку 数独").font(italic())) {
        assert_eq!(
            result.unwrap_err().to_string(),
            r#"the font has no '数' (U+6570) for the text "Судоку 数独"; use a font that has it"#
        );
    }
}

#[test]
fn bytes_that_are_not_a_font_are_refused() {
    for bytes in [&[], &b"wOF2 and so on"[..], &notosans::REGULAR_TTF[..400]] {
        assert_eq!(Font::new(bytes).unwrap_err(), PrintError::BadFont);
    }
}

proptest! {
    #![proptest_config(support::seeded_cases(40))]

    #[test]
    fn a_damaged_font_prints_or_is_called_damaged(
        damage in prop::collection::vec((prop_oneof![0..600usize, 0..60_000usize], any::<u8>()), 1..40),
    ) {
        let mut bytes = notosans::ITALIC_TTF.to_vec();
        for (place, byte) in damage {
            bytes[place] = byte;
        }
        let results = match Font::new(bytes) {
            Ok(font) => in_all_formats(&samples::sheet(1).title("Zoë").font(font)),
            Err(error) => vec![Err(error)],
        };
        for error in results.into_iter().filter_map(Result::err) {
            prop_assert_eq!(error, PrintError::BadFont);
        }
    }
}
