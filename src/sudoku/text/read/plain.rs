//! The short cut for the form that big files have: exactly 81 digits, dots and underscores.

use crate::sudoku::grid::Grid;

/// The grid, if `bytes` are just that.
#[inline]
pub(super) fn grid(bytes: &[u8]) -> Option<Grid> {
    let symbols: &[u8; 81] = bytes.try_into().ok()?;
    let mut values = [0; 81];
    let mut is_plain = true;
    // With no branch and a fixed length, the loop becomes vector instructions.
    for (value, &symbol) in values.iter_mut().zip(symbols) {
        let number = symbol.wrapping_sub(b'0');
        *value = if number <= 9 { number } else { 0 };
        is_plain &= (number <= 9) | (symbol == b'.') | (symbol == b'_');
    }
    is_plain.then(|| Grid::from_classic(values))
}

/// The grid, if it is the whole first line of `bytes`, and the bytes after that line.
#[inline]
pub(super) fn line(bytes: &[u8]) -> Option<(Grid, &[u8])> {
    match bytes.split_at_checked(81)? {
        (cells, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) => Some((grid(cells)?, rest)),
        _ => None,
    }
}
