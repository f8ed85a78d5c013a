//! Layouts and puzzles to test on, made without the library's generator.

use pencilmark::rand::seq::SliceRandom;
use pencilmark::rand::{Rng, RngExt};
use pencilmark::sudoku::{Cage, Layout};
use pencilmark::{Grid, Solver};

pub fn sized(size: u8) -> Layout {
    Layout::sized(size).unwrap()
}

/// A jigsaw from its rows, which are set apart by spaces.
pub fn jigsaw(rows: &str) -> Layout {
    Layout::jigsaw(rows.replace(' ', "").as_bytes()).unwrap()
}

/// The same puzzle as a jigsaw whose regions are the boxes, which the classic engine can't take.
pub fn as_jigsaw(classic: &Grid) -> Grid {
    let boxes: Vec<u8> = (0..81).map(|cell| cell / 27 * 3 + cell % 9 / 3).collect();
    Grid::from_values(Layout::jigsaw(&boxes).unwrap(), classic.values()).unwrap()
}

/// A solution of the empty grid, with its digits shuffled.
pub fn full_grid(layout: &Layout, rng: &mut impl Rng) -> Grid {
    let solution = Solver::new().solve(&Grid::empty(layout.clone())).unwrap();
    let mut digits: Vec<_> = (1..=layout.size()).collect();
    digits.shuffle(rng);
    let renamed = |&value: &u8| digits[usize::from(value) - 1];
    let values: Vec<_> = solution.values().iter().map(renamed).collect();
    Grid::from_values(layout.clone(), &values).unwrap()
}

/// `solution` with so many of its cells blank.
pub fn with_blanks(solution: &Grid, blanks: usize, rng: &mut impl Rng) -> Grid {
    let mut cells: Vec<_> = solution.layout().cells().collect();
    cells.shuffle(rng);
    let mut puzzle = solution.clone();
    for &cell in &cells[..blanks] {
        puzzle.set(cell, None).unwrap();
    }
    puzzle
}

/// `solution` with cages cut from a path that winds through it; `share` of them are kept.
pub fn with_cages(solution: &Grid, largest: usize, share: f64, rng: &mut impl Rng) -> Grid {
    let layout = solution.layout();
    let mut path: Vec<_> = layout.cells().collect();
    path.sort_by_key(|cell| (cell.row() / 2, cell.column()));
    let digit = |cell| solution.get(cell).unwrap().get();
    let mut cages = Vec::new();
    while !path.is_empty() {
        let (size, mut cells) = (rng.random_range(1..=largest), Vec::new());
        while let Some(cell) = path.pop_if(|&mut next| {
            cells.len() < size && cells.iter().all(|&cell| digit(cell) != digit(next))
        }) {
            cells.push(cell);
        }
        let sum = cells.iter().map(|&cell| u16::from(digit(cell))).sum();
        cages.extend(rng.random_bool(share).then(|| Cage::new(sum, cells)));
    }
    Grid::from_values(layout.with_cages(cages).unwrap(), solution.values()).unwrap()
}
