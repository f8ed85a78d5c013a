//! Grids to write down, and short ways to read them back.

use pencilmark::Grid;
use pencilmark::rand::RngExt;
use pencilmark::rand::seq::SliceRandom;
use pencilmark::sudoku::{Cage, Cell, Layout, text};

pub const ONE: &str =
    "1..4.6.8..5..8...37..1...5..3.5..8.1..7.9..3.8...3.5...4..7...26..9..3...1.3....8";
pub const SOLVED: &str =
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
pub const TWO: &str =
    "..7.5...16...2.9...2.9..6.48..5..2...4.2..8..2...7..4..6.4...98.3..9.7....8..5.3.";

/// A line for each puzzle of `text`: its cells, or its error.
pub fn reading(text: impl AsRef<[u8]>) -> Vec<String> {
    let line = |entry: Result<text::Entry, text::ReadError>| match entry {
        Ok(entry) => entry.grid().to_string(),
        Err(error) => error.to_string(),
    };
    text::read(&text).map(line).collect()
}

/// The grids of `text`, with `None` for each error.
pub fn grids(text: impl AsRef<[u8]>) -> Vec<Option<Grid>> {
    let entries = text::read(&text);
    entries.map(|entry| entry.ok().map(Grid::from)).collect()
}

/// The rows of a classic line, each on a line of its own, with `gap` between the cells.
pub fn block(line: &str, blank: &str, gap: &str) -> String {
    let row = |row: &[u8]| {
        let cells: Vec<_> = row.iter().map(|&c| char::from(c).to_string()).collect();
        cells.join(gap).replace('.', blank) + "\n"
    };
    line.as_bytes().chunks(9).map(row).collect()
}

/// A grid that keeps the rules of its boxes, with about `percent` of its cells filled.
pub fn boxed_grid(layout: &Layout, percent: u32, seed: u64) -> Grid {
    let mut rng = pencilmark::seeded(seed);
    let size = usize::from(layout.size());
    let height = layout.box_shape().map_or(1, |shape| shape.height.into());
    let mut digits: Vec<u8> = (1..=layout.size()).collect();
    digits.shuffle(&mut rng);
    let value = |cell: Cell| {
        let (row, column) = (usize::from(cell.row()), usize::from(cell.column()));
        let digit = digits[(row % height * (size / height) + row / height + column) % size];
        digit * u8::from(rng.random_ratio(percent, 100))
    };
    let values: Vec<_> = layout.cells().map(value).collect();
    Grid::from_values(layout.clone(), &values).unwrap()
}

pub fn classic(seed: u64) -> Grid {
    boxed_grid(&Layout::CLASSIC, 35, seed)
}

/// Every size, and every variant alone and in company.
pub fn layouts() -> Vec<Layout> {
    let mut layouts: Vec<_> = (4..=25).flat_map(Layout::sized).collect();
    layouts.extend([(3, 2), (4, 3), (2, 6), (2, 8)].map(|(h, w)| Layout::boxed(h, w).unwrap()));
    for size in [4, 5, 9, 16, 23, 25] {
        // Each region is a row, but for two cells that have swapped theirs.
        let mut regions: Vec<u8> = (0..size).flat_map(|row| vec![row; size.into()]).collect();
        regions.swap(0, 2 * usize::from(size) - 1);
        layouts.push(Layout::jigsaw(&regions).unwrap());
    }
    for layout in layouts.clone().iter().filter(|l| l.size() % 4 < 2) {
        let pair = |row| Cage::new(5, [Cell::new(row, 0), Cell::new(row, 1)]);
        let killer = layout.with_cages((0..layout.size()).map(pair)).unwrap();
        layouts.extend([layout.with_diagonals(), killer.with_diagonals(), killer]);
        layouts.extend(layout.with_windows());
    }
    layouts
}
