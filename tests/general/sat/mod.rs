//! A uniqueness check by a SAT solver, which copes with grids that the naive solver does not.

mod clues;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use pencilmark::Grid;
use pencilmark::sudoku::House;

use crate::constraints::checker::holds;
use crate::support::naive;

/// Whether `solution` solves `puzzle`, and no other grid does.
pub fn is_only_solution(puzzle: &Grid, solution: &Grid) -> bool {
    let is_solution = naive::Rules::of(puzzle).is_solution(puzzle.values(), solution.values());
    let clues = puzzle.layout().constraints();
    if !is_solution || !clues.iter().all(|clue| holds(clue, clues, solution)) {
        return false;
    }
    let mut formula = Formula::of(puzzle);
    let digits = solution.values().iter().enumerate();
    let held =
        Vec::from_iter(digits.map(|(cell, &value)| formula.holds[cell][usize::from(value) - 1]));
    // Clauses that were too strict would make any puzzle look unique.
    assert!(
        formula.solver.solve_limited(&held) == lbool::TRUE,
        "{puzzle}"
    );
    formula.any(held.into_iter().map(|it| !it).collect());
    formula.solver.solve_limited(&[]) == lbool::FALSE
}

struct Formula {
    solver: BasicSolver,
    /// For each cell, whether it holds each digit.
    holds: Vec<Vec<Lit>>,
}

impl Formula {
    fn of(puzzle: &Grid) -> Self {
        let layout = puzzle.layout();
        let size = usize::from(layout.size());
        let indices = |cells: &[pencilmark::sudoku::Cell]| -> Vec<usize> {
            let place = |row: u8, column: u8| usize::from(row) * size + usize::from(column);
            (cells.iter().map(|cell| place(cell.row(), cell.column()))).collect()
        };
        let mut formula = Self {
            solver: BasicSolver::default(),
            holds: Vec::new(),
        };
        for &value in puzzle.values() {
            let digits = formula.choice(size);
            if value != 0 {
                formula.any(vec![digits[usize::from(value) - 1]]);
            }
            formula.holds.push(digits);
        }
        let houses = (layout.houses().iter()).filter(|it| !matches!(it, House::Disjoint(_)));
        for cells in houses.map(|&house| indices(layout.cells_of(house))) {
            for digit in 0..size {
                let places = formula.places(&cells, digit);
                formula.at_most_one(&places);
                formula.any(places);
            }
        }
        for cage in layout.cages() {
            formula.cage(&indices(cage.cells()), cage.sum().into(), size);
        }
        (layout.constraints().iter()).for_each(|clue| formula.clue(clue, layout));
        formula
    }

    /// A cage holds each digit of one of the sets that make its sum, and no other.
    fn cage(&mut self, cells: &[usize], sum: usize, size: usize) {
        let sets = digit_sets(cells.len(), sum, size);
        let chosen = self.choice(sets.len());
        for digit in 0..size {
            let places = self.places(cells, digit);
            self.at_most_one(&places);
            let with_digit = (sets.iter().zip(&chosen)).filter(|(set, _)| set.contains(&digit));
            let with_digit: Vec<_> = with_digit.map(|(_, &chosen)| chosen).collect();
            for (causes, effects) in [(&places, &with_digit), (&with_digit, &places)] {
                for &cause in causes {
                    self.any([&[!cause], &effects[..]].concat());
                }
            }
        }
    }

    fn places(&self, cells: &[usize], digit: usize) -> Vec<Lit> {
        cells.iter().map(|&cell| self.holds[cell][digit]).collect()
    }

    fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// New variables, of which exactly one is true.
    fn choice(&mut self, count: usize) -> Vec<Lit> {
        let options: Vec<_> = (0..count).map(|_| self.fresh()).collect();
        self.at_most_one(&options);
        self.any(options.clone());
        options
    }

    fn at_most_one(&mut self, options: &[Lit]) {
        let is_possible = |&option: &Lit| self.solver.value_lvl_0(option) != lbool::FALSE;
        let options: Vec<_> = options.iter().copied().filter(is_possible).collect();
        for (place, &one) in options.iter().enumerate() {
            for &other in &options[..place] {
                self.any(vec![!one, !other]);
            }
        }
    }

    fn any(&mut self, mut options: Vec<Lit>) {
        self.solver.add_clause_reuse(&mut options);
    }
}

/// The sets of `count` digits up to `highest` that add up to `sum`. Digits are listed from 0.
fn digit_sets(count: usize, sum: usize, highest: usize) -> Vec<Vec<usize>> {
    if count == 0 {
        return Vec::from_iter((sum == 0).then(Vec::new));
    }
    let topped_by = |top: usize| {
        let rests = digit_sets(count - 1, sum - top, top - 1).into_iter();
        rests.map(move |rest| [rest, vec![top - 1]].concat())
    };
    (1..=highest.min(sum)).flat_map(topped_by).collect()
}
