//! The reader.

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use super::entry::Position;
use super::rules::Rules;
use super::{Entry, ReadError, ReadErrorKind};
use crate::sudoku::grid::{Candidates, Grid, Layout};

/// Finds puzzles in a text that arrives in pieces.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    text: Vec<u8>,
    line: u64,
    rules: Rules,
    rows: String,
    ready: VecDeque<Result<Entry, ReadError>>,
}

impl Reader {
    /// A reader at the start of its text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the next bytes of the text.
    pub fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            match byte {
                b'\n' => self.end_line(),
                _ => self.text.push(byte),
            }
        }
    }

    /// Takes the end of the text.
    pub fn finish(&mut self) {
        self.end_line();
    }

    /// The next puzzle of those that are complete so far.
    pub fn pop(&mut self) -> Option<Result<Entry, ReadError>> {
        self.ready.pop_front()
    }

    fn end_line(&mut self) {
        self.line += 1;
        let text = core::mem::take(&mut self.text);
        let text = String::from_utf8_lossy(&text);
        let entry = self.read_line(text.trim()).transpose();
        self.ready.extend(entry);
    }

    fn read_line(&mut self, text: &str) -> Result<Option<Entry>, ReadError> {
        let line = self.line;
        let (mut cells, rules) = text.split_at(text.find('+').unwrap_or(text.len()));
        if Rules::start(rules) {
            self.rules.add(rules).map_err(|kind| kind.on(line))?;
        }
        if cells.starts_with('[') {
            self.rows.extend(cells.matches(|c| !"[] ".contains(c)));
            if !cells.ends_with("]]") {
                return Ok(None);
            }
        } else if cells.len() < 16 || cells.starts_with('#') {
            return Ok(None);
        }
        let rows = core::mem::take(&mut self.rows);
        cells = if rows.is_empty() { cells } else { &rows };
        let value = |(index, found): (usize, char)| match found {
            '.' | '_' => Ok(0),
            _ => (found.to_digit(26).map(|value| value as u8))
                .ok_or(ReadErrorKind::Symbol { found }.at(line, index + 1)),
        };
        let word = cells.split_whitespace().next().unwrap_or_default();
        let values: Vec<_> = word
            .chars()
            .enumerate()
            .map(value)
            .collect::<Result<_, _>>()?;
        let rules = core::mem::take(&mut self.rules);
        let size = rules.size().unwrap_or(values.len().isqrt()) as u8;
        let layout = rules.layout(|| Layout::sized(size));
        let layout = layout.map_err(|error| ReadErrorKind::from(error).on(line))?;
        let (expected, found) = (81, values.len());
        let grid = Grid::from_values(layout, &values)
            .map_err(|_| ReadErrorKind::CellCount { expected, found }.on(line))?;
        let position = Position::Digits(grid);
        Ok(Some(Entry { position, line }))
    }
}

/// Every puzzle of a text, in order.
pub fn read<T: AsRef<[u8]> + ?Sized>(text: &T) -> impl Iterator<Item = Result<Entry, ReadError>> {
    let mut reader = Reader::new();
    reader.feed(text.as_ref());
    reader.finish();
    reader.ready.into_iter()
}

impl FromStr for Entry {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text).last().ok_or(ReadErrorKind::NoPuzzle.on(1))?
    }
}

impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse::<Entry>().map(Self::from)
    }
}

impl FromStr for Candidates {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse::<Entry>().map(Self::from)
    }
}
