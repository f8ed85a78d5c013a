//! A puzzle in one word of a line, perhaps among other fields: an id, a link, a rating, a solution.

use alloc::vec::Vec;

use super::findings::Findings;
use super::header::Header;
use super::label::Label;
use super::line::Line;
use super::token::{self, Token};
use super::{cells, plain};
use crate::sudoku::grid::Digit;
use crate::sudoku::text::chars::{Chars, DIGITS, LETTERS, LETTERS_AND_DIGITS, Parts, chars};
use crate::sudoku::text::entry::Position;
use crate::sudoku::text::rules::Rules;
use crate::sudoku::text::{ReadError, ReadErrorKind};

/// The cells of the smallest grid.
pub(super) const SHORTEST: usize = 16;

/// A word with more than half the cells of a 9x9 is no id, date or row.
const LONG: usize = 41;

/// What parts the pieces of a link, or a name from its value.
const JOINTS: &Chars = chars!("=:/?&#");

/// Spaces, separators, quotes and brackets.
pub(super) const WORD_ENDS: &Chars = chars!(" \t,;\"'()[]{}");

/// The blanks that no id or number has.
pub(super) const DOTS: &Chars = chars!("._");

/// A word that is meant as a grid, whole or damaged.
#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    cells: &'a str,
    rules: &'a str,
    label: Label,
}

/// The puzzle of `text`, a slice of `line`, if it is meant to have one. `columns` are the fields of
/// the line under `header`.
pub(super) fn find<'a>(
    line: &'a Line<'_>,
    text: &'a str,
    header: Option<&mut Header>,
    columns: &[(&str, Label)],
) -> Option<Result<Record<'a>, ReadError>> {
    let mut records = records(text);
    for record in &mut records {
        let start = line.index_of(record.cells);
        let column = columns[..columns.partition_point(|(f, _)| line.index_of(f) <= start)].last();
        record.label = column.map_or(record.label, |&(_, label)| label);
    }
    let mut best = None;
    for record in records.iter().rev() {
        record.contend(&mut best);
    }
    let fault = |kind: ReadErrorKind| Some(Err(kind.on(line.place.line)));
    let has_puzzle = best.is_some_and(|best| best.label != Label::Solution);
    if !best.is_some_and(|best| best.has_blanks())
        && let Some(number) = words(text).find(|word| is_rounded(word))
    {
        return Some(Err(rounded(number, line)));
    }
    if records.len() > 1 && records.iter().all(Record::is_padded_with_zeros) {
        return Some(Err(rounded(records[0].cells, line)));
    }
    if let Some(header) = header.filter(|_| !columns.is_empty()) {
        header.has_rows |= best.is_some();
        if !has_puzzle && header.expects_puzzle(text, columns) {
            return fault(ReadErrorKind::MissingPuzzle);
        }
    }
    let best = best?;
    match records.iter().find_map(|other| best.clash_with(other)) {
        Some(kind) => fault(kind),
        None => Some(Ok(best)),
    }
}

/// The puzzle that `word`, a value in a list or an object, is meant as.
pub(super) fn of_value<'a>(
    word: &'a str,
    line: &Line<'_>,
) -> Option<Result<Record<'a>, ReadError>> {
    match is_rounded(word) {
        true => Some(Err(rounded(word, line))),
        false => Record::of_word(word, Label::Other).map(Ok),
    }
}

pub(super) fn add(record: Result<Record<'_>, ReadError>, line: &Line<'_>, findings: &mut Findings) {
    findings.expect_listed(line.place.line);
    let record = match record {
        Ok(record) => record,
        Err(error) => return findings.refuse(error),
    };
    if record.label != Label::Other {
        findings.label(record.label);
    }
    if !record.rules.is_empty() {
        findings.add_rules(record.rules, line.place);
    }
    let number = line.place.line;
    findings.add(
        number,
        &|rules| match plain::grid(record.cells.as_bytes()) {
            Some(grid) if rules.is_empty() => Ok(Position::Digits(grid)),
            _ => cells::flat(&Token::symbols(line, record.cells), rules, number),
        },
    );
}

fn words(text: &str) -> Parts<'_> {
    const GAPS: &Chars = &WORD_ENDS.and("|`<>");
    GAPS.words(text)
}

/// The words of `text` that are meant as grids.
fn records(text: &str) -> Vec<Record<'_>> {
    let whole = chars!(" \t\"'").trim(text);
    let mut records: Vec<Record<'_>> = Vec::new();
    let mut before = "";
    for word in words(text) {
        if word.starts_with('#') && !records.is_empty() {
            break;
        }
        let label = || Label::of_name(JOINTS.trim_end(before));
        if let Some(last) = records.last_mut().filter(|_| Rules::are_named(word)) {
            // The rules stand apart from the cells, or from each other.
            let start = if last.rules.is_empty() {
                word
            } else {
                last.rules
            };
            let [from, to] = [start, word].map(|part| part.as_ptr().addr() - text.as_ptr().addr());
            last.rules = &text[from..to + word.len()];
        } else if word.len() >= SHORTEST {
            let record = Record::of_word(word, label());
            let record = match word == whole {
                true => Record::alone(word, record),
                false => record.map(Record::without_full_stop),
            };
            if let Some(record) = record {
                records.push(record);
            }
        }
        before = word;
    }
    records
}

impl<'a> Record<'a> {
    fn of_word(word: &'a str, label: Label) -> Option<Self> {
        let starts_rule = |&at: &usize| word.as_bytes()[at] == b'+' && Rules::start(&word[at..]);
        let rules_start = (0..word.len()).find(starts_rule);
        let (cells, rules) = word.split_at(rules_start.unwrap_or(word.len()));
        let whole = Self {
            cells,
            rules,
            label,
        };
        if !JOINTS.occur_in(cells) {
            return whole.is_meant().then_some(whole);
        }
        let (mut name, mut best) = (None, None);
        for cells in JOINTS.split(cells) {
            let label = name.replace(cells).map_or(label, Label::of_name);
            let piece = Self {
                cells,
                rules,
                label,
            };
            if piece.is_meant() {
                piece.contend(&mut best);
            }
        }
        // A joint in the place of a cell is damage, and not the end of an id.
        let is_cut = |best: &Self| best.cells.len() < 81 && is_mostly_cells(cells);
        best.map(|best| if is_cut(&best) { whole } else { best })
    }

    /// A line of one word is a row if a row can be so long, and a puzzle if nothing else is.
    fn alone(word: &'a str, record: Option<Self>) -> Option<Self> {
        let is_link = || JOINTS.occur_in(word) && LETTERS.occur_in(word);
        let has_rows = || chars!("/").count_in(word) > 2;
        match record {
            Some(record) => {
                (record.cells != word || word.len() > Digit::MAX.into()).then_some(record)
            }
            None if word.len() < 2 * LONG - 4 || is_link() || has_rows() => None,
            None => LETTERS_AND_DIGITS.occur_in(word).then_some(Self {
                cells: word,
                rules: "",
                label: Label::Other,
            }),
        }
    }

    fn without_full_stop(mut self) -> Self {
        if ends_sentence(self.cells.as_bytes()) {
            self.cells = &self.cells[..self.cells.len() - 1];
        }
        self
    }

    fn is_meant(&self) -> bool {
        const SYMBOLS: &Chars = &LETTERS_AND_DIGITS.and(token::BLANKS);
        let (cells, length) = (self.cells, self.cells.len());
        let side = cells::side_of(length);
        let is_square = side.is_some();
        let dots = || DOTS.count_in(cells);
        if length < SHORTEST || Rules::are_named(self.rules) {
            length >= SHORTEST
        } else if !LETTERS_AND_DIGITS.occur_in(cells) {
            // An empty grid, or else a stroke across the page.
            let is_dots = chars!(".").make_up(cells);
            is_dots && (is_square || length >= 64)
                || is_square && dots() == length && side != Some(8)
        } else if length < LONG {
            let fits = |side: usize| {
                let is_cell = |c: char| token::is_blank(c) || c.is_digit(side as u32 + 1);
                cells.bytes().all(|byte| is_cell(byte.into()))
            };
            side.is_some_and(fits) || is_mostly_cells(cells) && dots() > 3
        } else {
            let has_letters = length >= 99 && SYMBOLS.make_up(cells);
            is_mostly_cells(cells) || has_letters && (is_square || dots() > 3)
        }
    }

    fn has_blanks(&self) -> bool {
        chars!(token::BLANKS).occur_in(self.cells)
    }

    /// Whether it is what a spreadsheet leaves of a number that it writes out in full.
    fn is_padded_with_zeros(&self) -> bool {
        let kept = chars!("0").trim(self.cells).len();
        (2..=15).contains(&kept) && self.cells.len() >= LONG && !DOTS.occur_in(self.cells)
    }

    /// Becomes the `best`, unless that ranks higher.
    fn contend(self, best: &mut Option<Self>) {
        if best.is_none_or(|best| self.rank() >= best.rank()) {
            *best = Some(self);
        }
    }

    /// Of the grids in a line the puzzle ranks highest, even when damaged, so that its solution
    /// never stands in for it.
    fn rank(&self) -> impl Ord + use<> {
        let length = self.cells.len();
        let (named, other) = (self.label == Label::Puzzle, self.label != Label::Solution);
        (
            [
                other,
                length >= LONG,
                named,
                self.has_blanks(),
                length == 81,
            ],
            length,
        )
    }

    /// Why this can't be taken as the one puzzle of a line that has `other` too.
    fn clash_with(&self, other: &Self) -> Option<ReadErrorKind> {
        let is_lesser = self.label == Label::Puzzle && other.label != Label::Puzzle;
        if is_lesser || other.label == Label::Solution || !other.has_blanks() {
            return None;
        }
        let (mine, theirs) = (self.cells.len(), other.cells.len());
        if mine != theirs && mine.min(theirs) >= LONG && mine.abs_diff(theirs) < 9 {
            return Some(ReadErrorKind::SecondPuzzle);
        }
        if mine != theirs {
            let (expected, found) = (81, mine + theirs);
            return (mine < 81 && found < 81)
                .then_some(ReadErrorKind::CellCount { expected, found });
        }
        let mut pairs = self.cells.bytes().zip(other.cells.bytes());
        let is_kept = pairs.all(|(given, later)| token::is_blank(given.into()) || given == later);
        (!is_kept).then_some(ReadErrorKind::SecondPuzzle)
    }
}

/// Whether the last of about 81 `cells` is a full stop: their only dot, where blanks are zeros.
pub(super) fn ends_sentence(cells: &[u8]) -> bool {
    matches!(cells, [rest @ .., b'.']
        if matches!(rest.len(), 80 | 81) && !rest.contains(&b'.') && rest.contains(&b'0'))
}

fn is_mostly_cells(word: &str) -> bool {
    token::CELLS.count_in(word) * 20 >= word.len() * 17
}

/// Whether `word` is what a spreadsheet makes of 81 digits, such as `4.3E+80`.
fn is_rounded(word: &str) -> bool {
    let Some((head, exponent)) = chars!("+").split_once(word) else {
        return false;
    };
    let is_decimal = |mantissa| const { &DIGITS.and(".") }.make_up(mantissa);
    head.strip_suffix(['e', 'E']).is_some_and(is_decimal)
        && exponent
            .parse()
            .is_ok_and(|n: usize| (LONG..=81).contains(&n))
}

fn rounded(number: &str, line: &Line<'_>) -> ReadError {
    ReadErrorKind::Rounded.at(line.place.line, line.index_of(number) + 1)
}
