//! Checks on puzzles that owe nothing to the generator or to the solver.

use pencilmark::sudoku::{Cell, Grade, Puzzle, Symmetry, Tutor};
use pencilmark::{Generator, Grid};

use crate::support::naive;

pub const HEART: &str = "\
.xx...xx.
x..x.x..x
x...x...x
x..x.x..x
x...x...x
.x.x.x.x.
..x...x..
...x.x...
....x....";

/// The first puzzles of a seed, each shown to have its solution and no other.
pub fn proper(generator: &Generator, count: u64) -> Vec<Puzzle> {
    let make = |index| {
        let puzzle = generator.generate_nth(1, index);
        let puzzle = puzzle.unwrap_or_else(|error| panic!("{generator:?}: {error}"));
        assert_proper(&puzzle);
        puzzle
    };
    (0..count).map(make).collect()
}

pub fn assert_proper(puzzle: &Puzzle) {
    let solutions = naive::solutions(puzzle.grid(), 2);
    assert_eq!(solutions, [puzzle.solution().clone()], "{puzzle}");
}

/// The grade by a tutor with no limits, which the puzzle's own rating must match.
pub fn grade(puzzle: &Puzzle) -> Grade {
    let grade = Tutor::new().rate(puzzle.grid()).unwrap();
    assert!(grade.is_exact(), "{puzzle}");
    assert_eq!(puzzle.rating(), grade.rating(), "{puzzle}");
    assert_eq!(puzzle.difficulty(), grade.difficulty(), "{puzzle}");
    grade
}

/// `cell` and all the cells that the symmetry's moves take it to.
pub fn orbit(symmetry: Symmetry, cell: Cell, size: u8) -> Vec<Cell> {
    type Move = fn(u8, u8, u8) -> (u8, u8);
    let half: Move = |row, column, last| (last - row, last - column);
    let quarter: Move = |row, column, last| (column, last - row);
    let sideways: Move = |row, column, last| (row, last - column);
    let upright: Move = |row, column, last| (last - row, column);
    let falling: Move = |row, column, _| (column, row);
    let rising: Move = |row, column, last| (last - column, last - row);
    let moves = match symmetry.name() {
        "none" => vec![],
        "half-turn" => vec![half],
        "quarter-turn" => vec![quarter],
        "left-right" => vec![sideways],
        "top-bottom" => vec![upright],
        "both-mirrors" => vec![sideways, upright],
        "falling-diagonal" => vec![falling],
        "rising-diagonal" => vec![rising],
        "both-diagonals" => vec![falling, rising],
        "all" => vec![quarter, sideways],
        other => panic!("no moves are known for {other}"),
    };
    let (mut orbit, mut due) = (Vec::new(), vec![(cell.row(), cell.column())]);
    while let Some((row, column)) = due.pop() {
        if !orbit.contains(&Cell::new(row, column)) {
            orbit.push(Cell::new(row, column));
            due.extend(moves.iter().map(|step| step(row, column, size - 1)));
        }
    }
    orbit
}

pub fn has_symmetry(grid: &Grid, symmetry: Symmetry) -> bool {
    let size = grid.layout().size();
    let mut images = (grid.filled()).flat_map(|(cell, _)| orbit(symmetry, cell, size));
    images.all(|cell| grid.get(cell).is_some())
}

/// Whether each group of mirrored givens is needed.
pub fn is_minimal(grid: &Grid, symmetry: Symmetry) -> bool {
    grid.filled().all(|(given, _)| {
        let mut rest = grid.clone();
        for cell in orbit(symmetry, given, grid.layout().size()) {
            rest.set(cell, None).unwrap();
        }
        naive::solutions(&rest, 2).len() == 2
    })
}

/// Whether singles, pointing and claiming solve a classic grid.
pub fn yields_to_basics(grid: &Grid) -> bool {
    let kinds: [fn(usize) -> usize; 3] = [|i| i / 9, |i| i % 9, |i| i / 27 * 3 + i % 9 / 3];
    let house = |n: usize| (0..81).filter(|&i| kinds[n / 9](i) == n % 9).collect();
    let houses: Vec<Vec<usize>> = (0..27).map(house).collect();
    let open = |&value: &u8| (1..=9).filter(|&d| value == 0 || value == d).collect();
    let mut marks: Vec<Vec<u8>> = grid.values().iter().map(open).collect();
    loop {
        let before = marks.clone();
        for (house, digit) in houses.iter().flat_map(|h| (1..=9).map(move |d| (h, d))) {
            let mut places = house.clone();
            places.retain(|&cell| marks[cell].contains(&digit));
            if let Some(&placed) = places.iter().find(|&&cell| marks[cell].len() == 1) {
                places = vec![placed];
            }
            if let [only] = places[..] {
                marks[only] = vec![digit];
            }
            let holds_all = |other: &&Vec<usize>| places.iter().all(|cell| other.contains(cell));
            for &cell in houses.iter().filter(holds_all).flatten() {
                marks[cell].retain(|&mark| mark != digit || places.contains(&cell));
            }
        }
        if marks == before {
            return marks.iter().all(|marks| marks.len() == 1);
        }
    }
}
