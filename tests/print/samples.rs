//! Grids of every layout with their solutions, made without the generator.

use pencilmark::sudoku::print::{Item, Sheet};
use pencilmark::sudoku::{Cage, Cell, Layout};
use pencilmark::{Grid, Solver};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Regions that suit the solution of `PUZZLE`.
const REGIONS: &str =
    "aaabbbbccaaabcccccaaabbbbccddeeeeeeedddeeffffdgddfffffggdhhhiiiggghhhiiiggghhhiii";

#[derive(Clone)]
pub struct Sample {
    pub puzzle: Grid,
    pub solution: Grid,
}

impl Sample {
    pub fn item(&self) -> Item {
        Item::new(&self.puzzle).solution(self.solution.clone())
    }

    /// Keeps about two cells in five of `solution`, in a pattern with no symmetry.
    fn of(solution: Grid) -> Self {
        let mut puzzle = solution.clone();
        for (index, cell) in solution.layout().cells().enumerate() {
            if index * (index + 3) % 47 % 5 > 1 {
                puzzle.set(cell, None).unwrap();
            }
        }
        Self { puzzle, solution }
    }
}

pub fn classic() -> Sample {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    let solution = Solver::new().solve_unique(&puzzle).unwrap();
    Sample { puzzle, solution }
}

/// Each row is the first one, shifted.
pub fn sized(size: u8) -> Sample {
    let layout = Layout::sized(size).unwrap();
    let shape = layout.box_shape().unwrap();
    let shift = |row: u8| row % shape.height * shape.width + row / shape.height;
    let digit = |cell: Cell| (cell.column() + shift(cell.row())) % size + 1;
    let values: Vec<_> = layout.cells().map(digit).collect();
    Sample::of(Grid::from_values(layout, &values).unwrap())
}

fn filled(layout: Layout) -> Sample {
    Sample::of(Solver::new().solve(&Grid::empty(layout)).unwrap())
}

pub fn jigsaw() -> Sample {
    let layout = Layout::jigsaw(REGIONS.as_bytes()).unwrap();
    Sample::of(Grid::from_values(layout, classic().solution.values()).unwrap())
}

/// Cages of up to four cells, grown over the solution of `sample`, and no givens.
pub fn killer(sample: &Sample) -> Sample {
    let (solution, layout) = (&sample.solution, sample.solution.layout());
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    for (index, cell) in layout.cells().enumerate() {
        let touches = |other: &Cell| {
            cell.row().abs_diff(other.row()) + cell.column().abs_diff(other.column()) == 1
        };
        let repeats = |&other: &Cell| solution.get(other) == solution.get(cell);
        let open = groups
            .iter_mut()
            .filter(|cells| cells.len() < 4 && !cells.iter().any(repeats));
        match open
            .filter(|cells| cells.iter().any(touches))
            .nth(index * index % 7 % 2)
        {
            Some(cells) => cells.push(cell),
            None => groups.push(vec![cell]),
        }
    }
    let digit = |&cell: &Cell| u16::from(solution.get(cell).unwrap().get());
    let cage = |cells: Vec<Cell>| Cage::new(cells.iter().map(digit).sum(), cells);
    let layout = layout.with_cages(groups.into_iter().map(cage)).unwrap();
    Sample {
        puzzle: Grid::empty(layout.clone()),
        solution: Grid::from_values(layout, solution.values()).unwrap(),
    }
}

pub fn variants() -> [Sample; 5] {
    let windoku = Layout::CLASSIC.with_windows().unwrap();
    [
        filled(Layout::CLASSIC.with_diagonals()),
        filled(windoku.with_diagonals()),
        filled(windoku),
        jigsaw(),
        killer(&classic()),
    ]
}

/// Boxes that are square, wide and large, and each variant.
pub fn every_layout() -> Vec<Sample> {
    let sizes = [4, 6, 8, 9, 10, 12, 16, 25].map(sized);
    let large_killer = killer(&sized(12));
    sizes
        .into_iter()
        .chain(variants())
        .chain([large_killer])
        .collect()
}

/// The classic puzzle, `count` times over.
pub fn sheet(count: usize) -> Sheet {
    Sheet::new(vec![classic().item(); count])
}
