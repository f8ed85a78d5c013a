//! Links of f-puzzles and SudokuPad as they arrive: within other text, damaged, or of a kind that is not read.

use pencilmark::sudoku::text::{Description, Entry, Format, ReadErrorKind, WriteError, Writer};
use serde_json::json;

use crate::samples::{ONE, classic, grids, reading};
use crate::writing::written;

#[test]
fn a_link_is_read_as_people_paste_it() {
    let with_twins = |seed| Some((classic(seed), written(Format::FPuzzles, [classic(seed)])));
    let has_one_pair = |link: &str| link.matches("//").count() == 2 && link.contains('+');
    let (grid, link) = (0..)
        .filter_map(with_twins)
        .find(|it| has_one_pair(&it.1))
        .unwrap();
    let (link, packed) = (link.trim(), link.trim().split_once("load=").unwrap().1);
    let escaped = packed
        .replace('+', "%2B")
        .replace('/', "%2f")
        .replace('=', "%3D");
    for text in [
        packed.into(),
        format!("f-puzzles.com/?load={}", packed.trim_end_matches('=')),
        format!("Try this one: <{link}>. Good luck!"),
        format!("[{link}]({link})"),
        format!("name,link\n\"Rain, again\",{link}"),
        format!("<a href=\"{link}\">Rain</a>"),
        json!({"url": link}).to_string().replace('/', "\\/"),
        link.replace('+', " "),
        link.replace("//", "/"),
        format!("https://beta.sudokupad.app/fpuz{escaped}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{packed}"),
        format!("sudokupad://puzzle/fpuzzles{packed}"),
        format!(
            "https://example.org/out?to=sudokupad.app%2Ffpuzzles{}",
            escaped.replace('%', "%25")
        ),
    ] {
        assert_eq!(grids(&text), [Some(grid.clone())], "{text}");
    }
    assert_eq!(reading(format!("{ONE} {link}")), [ONE]);
    let other = written(Format::SudokuPad, [classic(1_000)]);
    assert!(reading(format!("{link} {other}"))[0].contains("a second"));
    assert!(reading(&link[..link.len() - 9])[0].contains("damaged"));
}

#[test]
fn a_link_that_is_not_read_says_why() {
    let long = "N4Ig".repeat(30);
    for (link, why) in [
        (
            "https://sudokupad.app/fpuzzlesab12cd34".into(),
            "short link",
        ),
        ("sudokupad.app/setter/rain".into(), "short link"),
        ("sudokupad://puzzle/ab12cd34".into(), "short link"),
        ("https://f-puzzles.com/?id=ab12cd34".into(), "short link"),
        (format!("https://sudokupad.app/scl{long}"), "as drawings"),
        (format!("https://sudokupad.app/ctc{long}"), "as drawings"),
        (format!("https://sudokupad.app/scf{long}"), "scf"),
        (
            format!("https://sudokumaker.app/?puzzle={long}"),
            "SudokuMaker",
        ),
        (
            format!("https://example.org/penpa-edit/#m=solve&p={long}"),
            "Penpa",
        ),
    ] {
        let read = reading(&link);
        assert!(read.len() == 1 && read[0].contains(why), "{link}: {read:?}");
    }
}

#[test]
fn a_link_may_not_unpack_without_end() {
    // `{`, and then each code is the newest string, which is one longer than the last.
    let codes = [(0, 2), (u32::from(b'{'), 8), (0, 3), (u32::from(b'a'), 8)].into_iter();
    let codes = codes.chain((6..3000u32).map(|code| (code, code.ilog2() + 1)));
    let bits =
        Vec::from_iter(codes.flat_map(|(code, width)| (0..width).map(move |at| code >> at & 1)));
    let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let symbol =
        |bits: &[u32]| char::from(alphabet[bits.iter().fold(0, |all, bit| 2 * all + bit) as usize]);
    let link = format!(
        "https://f-puzzles.com/?load={}",
        String::from_iter(bits.chunks(6).map(symbol))
    );
    assert_eq!(
        link.parse::<Entry>().unwrap_err().kind(),
        &ReadErrorKind::LinkTooLong
    );

    let mut description = Description::default();
    description.title = "a".repeat(1 << 19);
    let entry = Entry::described(classic(1), description);
    let result = Writer::new(Format::FPuzzles).try_write(&entry, &mut String::new());
    assert_eq!(result, Err(WriteError::TooLong));
}
