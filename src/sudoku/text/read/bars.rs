//! The bars in a row: where they cut it, the blanks that are drawn as spaces between them, and the
//! boxes that they show.

use alloc::vec::Vec;

use super::cells;
use super::line::Line;
use super::row::{Row, Style};
use super::token::{self, Token};

/// The parts of `text` between its bars. A remark after the closing bar is left out.
pub(super) fn parts(text: &str) -> Vec<&str> {
    let has_bars = text.contains('|');
    let is_bar = |c| c == '|' || c == '!' && !has_bars || c == ':' && has_bars;
    let mut parts: Vec<_> = text.split(is_bar).collect();
    if let ["", _, .., last] = parts[..] {
        let is_remark = last.starts_with(' ')
            && last
                .chars()
                .filter(char::is_ascii_lowercase)
                .any(|c| c != 'x');
        parts.remove(0);
        if last.is_empty() || is_remark {
            parts.pop();
        }
    }
    parts
}

/// A row where only its place shows which cell a digit is in.
pub(super) fn row_with_spaces(line: &Line<'_>, text: &str, parts: &[&str]) -> Option<Row> {
    if !text.starts_with('|') || !text.ends_with('|') || parts.len() == 1 {
        return open_row(line, text);
    }
    let mut parts = parts.to_vec();
    // `||` is a thick bar, except in a Markdown table with nothing in its empty cells.
    if parts.len() != 9 {
        parts.retain(|part| !part.is_empty());
    }
    let width = parts.first()?.len();
    let per_box = match parts.len() {
        2 => width / 2,
        3 => 3,
        boxes @ (4 | 5) if width > 2 * boxes => boxes,
        _ => return cell_by_cell(line, &parts),
    };
    let has_blanks = |part: &&str| part.contains(|c| c != ' ' && token::is_blank(c));
    if per_box < 2
        || parts
            .iter()
            .any(|part| part.len() != width || has_blanks(part))
    {
        return None;
    }
    let columns = spacings(per_box, width).find(|columns| {
        let fits = |(index, byte)| byte == b' ' || columns.contains(&index);
        parts.iter().all(|part| part.bytes().enumerate().all(fits))
    })?;
    let mut row = Row::new(Vec::new(), Style::Drawn, line.place);
    for part in parts {
        row.add_bar();
        let cells = columns.iter().map(|&column| part[column..=column].trim());
        row.tokens.extend(cells.map(|cell| Token::word(line, cell)));
    }
    Some(row)
}

/// A row with a bar on both sides of each cell.
fn cell_by_cell(line: &Line<'_>, parts: &[&str]) -> Option<Row> {
    let cells = parts.iter().map(|part| part.trim());
    let longest = if parts.len() == 9 { 9 } else { 2 };
    let is_cell = |cell: &str| {
        cell.len() <= 1 || cell.len() <= longest && cell.bytes().all(|b| b.is_ascii_digit())
    };
    let is_row = parts.len() >= 4 && cells.clone().all(is_cell);
    let is_packed = parts.len() < 9
        && parts
            .iter()
            .all(|part| part.len() == 2 && !part.contains(' '));
    let tokens = cells.map(|cell| Token::word(line, cell));
    (is_row && !is_packed).then(|| Row {
        bars: u32::MAX,
        ..Row::new(tokens.collect(), Style::Drawn, line.place)
    })
}

/// A row of a 9x9 with bars only between its boxes. The middle box shows how the others are spaced.
fn open_row(line: &Line<'_>, text: &str) -> Option<Row> {
    let mut bars = text
        .match_indices('|')
        .map(|(at, _)| line.index_of(text) + at);
    let (Some(left), Some(right), None) = (bars.next(), bars.next(), bars.next()) else {
        return None;
    };
    let (whole, stride) = (line.text(), right - left);
    let is_digit_or_space = |byte| matches!(byte, b'1'..=b'9' | b' ' | b'|');
    if !whole.bytes().all(is_digit_or_space) {
        return None;
    }
    let columns = spacings(3, stride - 1).find_map(|offsets| {
        let column = |n: usize| (left + 1 + n / 3 * stride + offsets[n % 3]).checked_sub(stride);
        let columns: Vec<_> = (0..9).map(column).collect::<Option<_>>()?;
        let fits = |(index, byte): (_, u8)| !byte.is_ascii_digit() || columns.contains(&index);
        whole.bytes().enumerate().all(fits).then_some(columns)
    })?;
    // Spaces at the end of the line may have been trimmed.
    let cell = |&column: &usize| whole.get(column..=column).unwrap_or(&whole[whole.len()..]);
    let tokens = columns
        .iter()
        .map(|column| Token::word(line, cell(column).trim()));
    Some(Row {
        bars: 1 << 3 | 1 << 6,
        ..Row::new(tokens.collect(), Style::Drawn, line.place)
    })
}

/// A drawn row that has lost a cell: it has a space for a blank, and the other rows don't.
pub(super) fn cut_short(rows: &[Row]) -> Option<&Row> {
    let has_space =
        |row: &&Row| row.style == Style::Drawn && row.tokens.iter().any(|t| t.is_empty());
    let mut with_spaces = rows.iter().filter(has_space);
    let first = with_spaces.next()?;
    let is_framed = first.bars & 1 == 1;
    let mut tokens = rows.iter().flat_map(|row| &row.tokens);
    let has_other_blanks = tokens.any(|token| token.is_blank() && !token.is_empty());
    (has_other_blanks || !is_framed && with_spaces.next().is_none()).then_some(first)
}

/// The ways to space `cells` evenly in the middle of `width` columns.
fn spacings(cells: usize, width: usize) -> impl Iterator<Item = Vec<usize>> {
    let margins = (1..=4).filter_map(move |pitch| {
        let margin = width.checked_sub((cells - 1) * pitch + 1)?;
        (cells <= 5 && margin <= 2 * pitch && (pitch > 1 || margin == 0)).then_some((pitch, margin))
    });
    let starts = margins.flat_map(|(pitch, m)| [(pitch, m / 2), (pitch, m.div_ceil(2))]);
    starts.map(move |(pitch, start)| (0..cells).map(|cell| start + cell * pitch).collect())
}

/// The width of the boxes that the bars of `rows` show, or a row whose bars show no such boxes.
pub(super) fn box_width(rows: &[Row]) -> Result<Option<u8>, &Row> {
    let size = rows.len();
    let mut width = None;
    for row in rows.iter().filter(|_| cells::is_size(size)) {
        let inner = row.bars & ((1 << size) - 2);
        let first = inner.trailing_zeros() as usize;
        if inner == 0 || inner == (1 << size) - 2 {
            continue;
        }
        let regular = (first..size)
            .step_by(first)
            .fold(0, |bars, n| bars | 1 << n);
        if inner != regular || !size.is_multiple_of(first) || *width.get_or_insert(first) != first {
            return Err(row);
        }
    }
    Ok(width.map(|width| width as u8))
}
