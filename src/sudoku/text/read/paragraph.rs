//! Makes grids of rows that follow each other with nothing between them but borders.

use alloc::string::String;
use alloc::vec::Vec;

use super::findings::Findings;
use super::row::{Row, Style};
use super::token::{EMPTY, Text, Token};
use super::{LIMIT, bars, cells, sheet};
use crate::sudoku::grid::Layout;
use crate::sudoku::text::entry::Position;
use crate::sudoku::text::rules::Rules;
use crate::sudoku::text::{ReadError, ReadErrorKind};

/// The value that occurs most, or 0 if there is none. Of two such, the larger.
pub(super) fn most_common(values: impl Iterator<Item = usize>) -> usize {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    let longest = values.chunk_by(usize::eq).max_by_key(|run| run.len());
    longest.map_or(0, |run| run[0])
}

/// Whether `row` could be a whole 4x4 as well as a row of a 16x16.
pub(super) fn is_small_grid(row: &Row) -> bool {
    let fits = |token: &Token| token.is_blank() || matches!(token.number(), Some(1..=4));
    row.width() == 16 && row.tokens.iter().all(fits) && row.filler().is_none()
}

pub(super) fn repeats_a_digit(row: &Row) -> bool {
    let digits = || row.tokens.iter().filter(|token| !token.is_blank());
    digits().any(|one| digits().filter(|other| other.text == one.text).count() > 1)
}

/// Drops the lines of dashes or stars that are borders: they are rows only where other rows write
/// their blanks so, or where the grid has no other blanks and needs them.
pub(super) fn drop_borders(rows: &mut Vec<Row>) {
    let certain = || rows.iter().filter(|row| row.filler().is_none());
    let width = certain()
        .next()
        .map_or(9, |_| most_common(certain().map(Row::width)));
    let tokens = certain()
        .filter(|row| row.width() == width)
        .flat_map(|row| &row.tokens);
    let mut blanks: Vec<_> = tokens
        .filter(|t| t.is_blank())
        .filter_map(|t| t.symbol())
        .collect();
    blanks.sort_unstable();
    blanks.dedup();
    let are_needed = blanks.is_empty() && rows.len() == width;
    let is_table = certain().any(|row| row.style == Style::Table);
    rows.retain(|row| match row.filler() {
        Some(symbol) if row.width() == width => are_needed || blanks.contains(&symbol),
        // In a table it is a damaged row, or padding that the sheet skips.
        Some(symbol) => is_table && symbol == EMPTY && blanks.contains(&EMPTY),
        None => true,
    });
}

/// Takes a row that holds a whole grid.
pub(super) fn add_flat(row: &Row, findings: &mut Findings) {
    let line = row.place.line;
    findings.expect_listed(line);
    findings.add(line, &|rules| cells::flat(&row.tokens, rules, line));
}

pub(super) fn add_grids(mut rows: Vec<Row>, findings: &mut Findings) {
    let stated = findings.stated_size();
    if stated != Some(16) && rows.iter().all(is_small_grid) && !is_empty_sixteen(&rows) {
        return rows.iter().for_each(|row| add_flat(row, findings));
    }
    let width = most_common(rows.iter().map(Row::width));
    let is_block = width == 9 || width > 3 && rows.len() + 1 >= width;
    let is_in_list = findings.titles.follows_listed() && !is_block;
    let are_bare = rows.iter().all(|row| row.style == Style::Bare);
    if are_bare && (rows.len() <= 2 || is_in_list) || rows.len() == 1 {
        return rows.iter().for_each(|row| add_stray(row, findings));
    }
    findings.titles.block();
    drop_coordinates(&mut rows);
    if rows.iter().all(|row| row.style == Style::Table) {
        return sheet::add_grids(rows, findings);
    }
    let width = most_common(rows.iter().map(Row::width));
    let is_other_size = cells::is_size(width) && rows.len() != 9;
    let size = stated.unwrap_or(if is_other_size { width } else { 9 });
    for rows in between_titles(&rows, size) {
        add_run(rows, size, findings);
    }
}

/// Sixteen drawn rows are one grid, however few its digits.
fn is_empty_sixteen(rows: &[Row]) -> bool {
    rows.len() == 16 && rows.iter().all(|row| row.style != Style::Bare)
}

/// Takes a row that belongs to no block: a line puzzle that is cut short, or a number as a title.
pub(super) fn add_stray(row: &Row, findings: &mut Findings) {
    let tokens = || row.tokens.iter();
    let symbols: String = tokens().map(|t| t.symbol().unwrap_or(EMPTY)).collect();
    let number = symbols.strip_suffix('.').unwrap_or(&symbols).parse();
    if row.width() < 16 && number.is_ok_and(|n| findings.titles.number(n)) {
        return;
    }
    let is_number = tokens().all(|token| !token.exceeds(9) && token.text != Text::Word);
    let dots = tokens()
        .filter(|token| matches!(token.symbol(), Some('.' | '_')))
        .count();
    let has_digits = tokens().any(|token| !token.is_blank());
    let is_listed =
        findings.titles.follows_listed() && matches!(row.style, Style::Bare | Style::Drawn);
    let is_puzzle =
        is_listed && (has_digits || dots > 3) || dots > 2 && has_digits || row.width() >= 16;
    if is_number && is_puzzle {
        let (expected, found) = (81, row.width());
        findings.expect_listed(row.place.line);
        findings.refuse(ReadErrorKind::CellCount { expected, found }.on(row.place.line));
    } else {
        findings.titles.text(&symbols, row.place.line);
    }
}

/// Takes rows that make whole grids, or else one error.
pub(super) fn add_run(rows: &[Row], size: usize, findings: &mut Findings) {
    let is_whole = rows.len().is_multiple_of(size);
    for rows in rows.chunks(if is_whole { size } else { rows.len() }.max(1)) {
        findings.add(rows[0].place.line, &|rules| grid(rows, size, rules));
    }
}

/// Whether `rows` make a grid without a clash, as rows that are out of place seldom do.
pub(super) fn is_sound(rows: &[Row]) -> bool {
    let read = grid(rows, rows.len(), &Rules::default());
    matches!(read, Ok(Position::Digits(grid)) if grid.first_conflict().is_none())
}

fn grid(rows: &[Row], size: usize, rules: &Rules) -> Result<Position, ReadError> {
    let (first, last) = (rows[0].place, rows[rows.len() - 1].place);
    let expected = size;
    if let Some(row) = rows.iter().find(|row| row.width() != size) {
        let found = row.width();
        return Err(ReadErrorKind::CellCount { expected, found }.on(row.place.line));
    }
    if let Some(row) = bars::cut_short(rows) {
        let found = row.tokens.iter().filter(|token| !token.is_empty()).count();
        return Err(ReadErrorKind::CellCount { expected, found }.on(row.place.line));
    }
    if rows.len() != size {
        let found = rows.len();
        return Err(ReadErrorKind::RowCount { expected, found }.on(first.line));
    }
    if last.offset - first.offset > LIMIT as u64 {
        return Err(ReadErrorKind::TooLong.on(first.line));
    }
    let box_width = match rules.size() {
        Some(_) => None,
        None => bars::box_width(rows).map_err(|row| ReadErrorKind::Bars.on(row.place.line))?,
    };
    let layout = rules.layout(|| match box_width {
        Some(width) => Layout::boxed(size as u8 / width, width),
        None => Layout::sized(size as u8),
    });
    let layout = layout.map_err(|error| ReadErrorKind::from(error).on(first.line))?;
    let tokens: Vec<_> = rows.iter().flat_map(|row| &row.tokens).copied().collect();
    cells::position(&tokens, layout)
}

/// Cuts `rows` at each number or date that stands above or below whole grids.
fn between_titles(rows: &[Row], size: usize) -> Vec<&[Row]> {
    let is_whole = |count: usize| count > 0 && count.is_multiple_of(size);
    let mut runs = Vec::new();
    let mut start = 0;
    for (index, _) in rows
        .iter()
        .enumerate()
        .filter(|(_, row)| row.width() != size)
    {
        let below = rows[index + 1..]
            .iter()
            .take_while(|row| row.width() == size);
        // Among rows that make whole grids with it, it is a damaged row.
        let is_needed = is_whole(rows.len() - start) && rows[index].width().abs_diff(size) < 2;
        if !is_needed && (is_whole(index - start) || is_whole(below.count())) {
            runs.push(&rows[start..index]);
            start = index + 1;
        }
    }
    runs.push(&rows[start..]);
    runs
}

/// Drops the numbers or letters that name the columns above a grid and the rows at its left.
fn drop_coordinates(rows: &mut Vec<Row>) {
    let names: Vec<_> = rows[0].tokens.iter().filter(|t| !t.is_empty()).collect();
    // A Markdown table must have a header, even an empty one.
    let is_markdown =
        names.is_empty() && rows[0].bars.count_ones() >= 9 && rows[0].width() + 1 == rows.len();
    if is_markdown || names.len() + 1 == rows.len() && count_up(names.into_iter()) {
        rows.remove(0);
    }
    let names = || rows.iter().filter_map(|row| row.tokens.first());
    let are_names = count_up(names()) || names().all(|token| token.text == Text::Word);
    if are_names && most_common(rows.iter().map(Row::width)) == rows.len() + 1 {
        for row in rows.iter_mut().filter(|row| row.width() > 0) {
            row.tokens.remove(0);
            row.bars >>= 1;
        }
    }
}

/// Whether `tokens` count up from 0, 1 or A.
fn count_up<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let numbers: Option<Vec<_>> = tokens.map(|token| token.number()).collect();
    numbers.is_some_and(|numbers| {
        // Some leave out I, which looks like 1.
        let follows = |pair: &[u8]| pair[1] == pair[0] + 1 || pair == [17, 19];
        matches!(numbers[..], [0 | 1 | 10, _, _, _, ..]) && numbers.windows(2).all(follows)
    })
}
