//! Generated puzzles of the modern variants: unique, soundly taught, with no idle clue, and fit to print.

use std::collections::BTreeSet;

use pencilmark::sudoku::Difficulty::{self, Easy, Hard, Medium};
use pencilmark::sudoku::Variant::{self, *};
use pencilmark::sudoku::{Cell, Constraint, Layout, Puzzle, Tutor};
use pencilmark::{Generator, Grid, Solver};

use crate::generated::{assert_steps_are_sound, generator};
use crate::sat::is_only_solution;

fn modern() -> impl Iterator<Item = Variant> {
    Variant::ALL.iter().copied().filter(|&it| it > Killer)
}

fn on(layout: Layout, grid: &Grid) -> Grid {
    Grid::from_values(layout, grid.values()).unwrap()
}

/// `grid` without each of its givens, constraints and cages in turn.
fn lighter(grid: &Grid) -> Vec<Grid> {
    fn without<T: Clone>(all: &[T]) -> impl Iterator<Item = Vec<T>> {
        (0..all.len()).map(|place| [&all[..place], &all[place + 1..]].concat())
    }
    let layout = grid.layout();
    let blanked = grid.filled().map(|(cell, _)| {
        let mut rest = grid.clone();
        rest.set(cell, None).unwrap();
        rest
    });
    let layouts = (without(layout.constraints()).map(|rest| layout.with_constraints(rest)))
        .chain(without(layout.cages()).map(|rest| layout.with_cages(rest)));
    blanked
        .chain(layouts.map(|it| on(it.unwrap(), grid)))
        .collect()
}

fn line_of(clue: &Constraint) -> Option<Vec<Cell>> {
    use Constraint::*;
    match clue {
        Arrow { bulb, shaft } => Some([&bulb[..], shaft].concat()),
        Thermometer { cells }
        | Whispers { cells, .. }
        | Renban { cells }
        | Palindrome { cells }
        | Between { cells }
        | RegionSum { cells } => Some(cells.clone()),
        _ => None,
    }
}

/// Lines have three cells or more, go from neighbour to neighbour, never turn sharply, and meet only in a bulb.
fn assert_lines_are_fair(grid: &Grid) {
    let point = |cell: &Cell| [cell.row(), cell.column()].map(i32::from);
    let lines = Vec::from_iter(grid.layout().constraints().iter().filter_map(line_of));
    // In half cells, so that two steps that cross have one middle.
    let mut taken = BTreeSet::from_iter(lines.iter().map(|line| point(&line[0]).map(|it| 2 * it)));
    for line in &lines {
        assert!(line.len() >= 3, "{grid}");
        let mut heading = [0, 0];
        for (from, to) in line.iter().map(point).zip(line[1..].iter().map(point)) {
            let step = [to[0] - from[0], to[1] - from[1]];
            assert!(step.iter().all(|it| it.abs() <= 1), "{grid}");
            assert!(heading[0] * step[0] + heading[1] * step[1] >= 0, "{grid}");
            assert!(taken.insert([from[0] + to[0], from[1] + to[1]]), "{grid}");
            assert!(taken.insert(to.map(|it| 2 * it)), "{grid}");
            heading = step;
        }
    }
}

fn assert_well_set(puzzle: &Puzzle, difficulty: Difficulty) {
    let (grid, layout) = (puzzle.grid(), puzzle.grid().layout());
    assert!(is_only_solution(grid, puzzle.solution()), "{grid}");
    let rating = assert_steps_are_sound(puzzle, difficulty);
    assert_eq!(
        (rating, rating.difficulty()),
        (puzzle.rating(), difficulty),
        "{grid}"
    );
    let tutor = Tutor::new().ceiling(*difficulty.ratings().end());
    let is_finished = |grid: &Grid| tutor.rate(grid).is_ok_and(|it| it.is_exact());
    assert!(is_finished(grid), "{grid}");

    let bare = layout.with_constraints([]).unwrap().with_cages([]).unwrap();
    assert_eq!(Solver::new().count(&on(bare, grid), 2), Ok(2), "{grid}");
    if difficulty > Easy {
        let idle = lighter(grid).into_iter().find(is_finished);
        assert_eq!(idle, None, "{grid}");
    }
    assert_lines_are_fair(grid);
}

fn assert_each_kind_is_well_set(count: u64) {
    for variant in modern() {
        for (size, difficulty) in [(9, Easy), (9, Medium), (9, Hard), (6, Easy)] {
            let generator = generator(size, &[variant]).difficulty(difficulty);
            (0..count).for_each(|index| {
                assert_well_set(&generator.generate_nth(8, index).unwrap(), difficulty)
            });
        }
    }
}

#[test]
fn a_puzzle_of_each_modern_variant_is_well_set() {
    assert_each_kind_is_well_set(1);
}

#[test]
#[ignore = "takes minutes; PENCILMARK_PUZZLES sets how many of each kind, for a release build"]
fn many_puzzles_of_each_modern_variant_are_well_set() {
    let count = std::env::var("PENCILMARK_PUZZLES").map_or(5, |count| count.parse().unwrap());
    assert_each_kind_is_well_set(count);
}

#[test]
fn variants_combine_and_each_of_them_appears() {
    let mixtures: [(u8, &[Variant], &str); 7] = [
        (9, &[Thermo, Arrow, Sandwich], "9x9 thermo arrow sandwich"),
        (9, &[Killer, AntiKnight], "9x9 killer anti-knight"),
        (9, &[X, Windoku, Renban], "9x9 X windoku renban"),
        (
            9,
            &[AntiKnight, AntiKing, NonConsecutive],
            "9x9 anti-knight anti-king non-consecutive",
        ),
        (
            8,
            &[Jigsaw, AntiKing, Whispers],
            "8x8 jigsaw anti-king whispers",
        ),
        (
            7,
            &[Jigsaw, RegionSum, Killer],
            "7x7 jigsaw killer region-sum",
        ),
        (
            6,
            &[Disjoint, Skyscrapers, Xv],
            "6x6 disjoint xv skyscraper",
        ),
    ];
    for (size, variants, name) in mixtures {
        let puzzle = generator(size, variants)
            .difficulty(Medium)
            .generate_nth(8, 0)
            .unwrap();
        assert_eq!(puzzle.grid().layout().to_string(), name);
        assert_well_set(&puzzle, Medium);
    }
}

#[test]
fn the_sat_check_tells_unique_puzzles_of_each_kind_from_others_as_the_solver_does() {
    for variant in modern() {
        let easy = Generator::new().size(6).variant(variant).difficulty(Easy);
        let puzzle = easy.generate_nth(8, 1).unwrap();
        let (mut grid, mut verdicts) = (puzzle.grid().clone(), BTreeSet::new());
        let clues = grid.layout().constraints().to_vec();
        let mut compare = |grid: &Grid| {
            let is_unique = Solver::new().count(grid, 2) == Ok(1);
            assert_eq!(
                is_only_solution(grid, puzzle.solution()),
                is_unique,
                "{grid}"
            );
            verdicts.insert(is_unique);
        };
        for (cell, _) in puzzle.grid().filled() {
            compare(&grid);
            grid.set(cell, None).unwrap();
        }
        let half = grid.layout().with_constraints(clues.into_iter().step_by(2));
        compare(&on(half.unwrap(), &grid));
        assert_eq!(verdicts.len(), 2, "{variant}");
    }
}
