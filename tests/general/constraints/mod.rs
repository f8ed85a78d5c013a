//! With each kind of constraint, the solver finds just the grids that a naive checker accepts.

pub mod checker;
mod public_set;
mod random;
mod setting;

use std::collections::BTreeSet;

use pencilmark::rand::seq::IndexedRandom;
use pencilmark::rand::{Rng, RngExt};
use pencilmark::sudoku::{Conflict, Constraint, ConstraintKind, Layout};
use pencilmark::{Grid, Solver, seeded};
use proptest::prelude::*;

use crate::samples::{full_grid, jigsaw, sized, with_blanks, with_cages};
use crate::support::{naive, seeded_cases};
use checker::holds;

/// A puzzle without constraints, and all its solutions.
struct Base {
    puzzle: Grid,
    solutions: Vec<Grid>,
}

impl Base {
    fn all(rng: &mut impl Rng) -> Vec<Self> {
        let layouts = [
            (sized(4), 16),
            (jigsaw("aaabb aabbb ccdde ccdee cddee"), 23),
            (sized(6), 29),
            (Layout::boxed(3, 2).unwrap().with_diagonals(), 32),
            (sized(9), 52),
            (sized(12), 82),
        ];
        let mut all = Vec::from(
            layouts.map(|(layout, blanks)| Self::new(&full_grid(&layout, rng), blanks, rng)),
        );
        let killer = with_cages(&full_grid(&sized(6), rng), 4, 0.3, rng);
        all.push(Self::new(&killer, 32, rng));
        all
    }

    fn new(solution: &Grid, blanks: usize, rng: &mut impl Rng) -> Self {
        let puzzle = with_blanks(solution, blanks, rng);
        match naive::solutions(&puzzle, 1000) {
            solutions if solutions.len() < 1000 => Self { puzzle, solutions },
            _ => Self::new(solution, blanks - 1, rng),
        }
    }

    /// Clues of these kinds, most of them true of one solution.
    fn clues(&self, kinds: &[ConstraintKind], rng: &mut impl Rng) -> Vec<Constraint> {
        let solution = self.solutions.choose(rng).unwrap();
        let clue = |&kind: &ConstraintKind| {
            let tries = if rng.random_ratio(1, 8) { 0 } else { 60 };
            let mut clue = random::constraint(kind, solution.layout(), rng);
            for _ in 0..tries {
                if !holds(&clue, &[], solution) {
                    clue = random::constraint(kind, solution.layout(), rng);
                }
            }
            clue
        };
        kinds.iter().map(clue).collect()
    }

    /// The puzzle with `clues`, and its solutions by the checker.
    fn with(&self, clues: &[Constraint]) -> (Grid, BTreeSet<Grid>) {
        let layout = self
            .puzzle
            .layout()
            .with_constraints(clues.to_vec())
            .unwrap();
        let accepted = self
            .solutions
            .iter()
            .filter(|grid| clues.iter().all(|clue| holds(clue, clues, grid)));
        (
            on(&layout, &self.puzzle),
            accepted.map(|grid| on(&layout, grid)).collect(),
        )
    }

    /// Gives the number of solutions.
    fn assert_agrees(&self, clues: &[Constraint]) -> usize {
        let (puzzle, expected) = self.with(clues);
        let found = Vec::from_iter(Solver::new().solutions(&puzzle).map(Result::unwrap));
        assert_eq!(found.len(), expected.len(), "{puzzle}");
        assert_eq!(BTreeSet::from_iter(found), expected, "{puzzle}");
        assert!(
            expected.is_empty() || puzzle.conflicts().is_empty(),
            "{puzzle}"
        );
        for grid in self.solutions.iter().take(5).chain(expected.first()) {
            assert_conflicts_name_the_broken_clues(&on(puzzle.layout(), grid));
        }
        expected.len()
    }
}

fn on(layout: &Layout, grid: &Grid) -> Grid {
    Grid::from_values(layout.clone(), grid.values()).unwrap()
}

/// A clue that makes a house is named as that house.
fn assert_conflicts_name_the_broken_clues(full: &Grid) {
    let (clues, conflicts) = (full.layout().constraints(), full.conflicts());
    let in_a_house = conflicts
        .iter()
        .any(|it| matches!(it, Conflict::InHouse { .. }));
    for (place, clue) in (0..).zip(clues) {
        let is_named = conflicts.iter().any(|conflict| {
            matches!(*conflict, Conflict::InPair { kind, index, .. } | Conflict::Constraint { kind, index, .. } if (kind, index) == (clue.kind(), place))
        });
        match holds(clue, clues, full) {
            true => assert!(!is_named, "{clue} in {full}"),
            false => assert!(is_named || in_a_house, "{clue} in {full}"),
        }
    }
    assert_eq!(
        full.is_solved(),
        clues.iter().all(|it| holds(it, clues, full)),
        "{full}"
    );
}

#[test]
fn each_kind_leaves_just_the_grids_that_keep_its_rule() {
    let rng = &mut seeded(1);
    let bases = Vec::from_iter((0..3).flat_map(|_| Base::all(rng)));
    for &kind in ConstraintKind::ALL {
        let mut has_told_grids_apart = false;
        for (base, count) in bases.iter().flat_map(|base| [(base, 1), (base, 3)]) {
            let found = base.assert_agrees(&base.clues(&vec![kind; count], rng));
            has_told_grids_apart |= (1..base.solutions.len()).contains(&found);
        }
        // No small grid can meet these without a mark on some edges, which the next test adds.
        let is_strict = [
            ConstraintKind::AntiKing,
            ConstraintKind::NonConsecutive,
            ConstraintKind::NegativeRatio,
            ConstraintKind::NegativeXv,
        ];
        assert!(has_told_grids_apart || is_strict.contains(&kind), "{kind}");
    }
}

proptest! {
    #![proptest_config(seeded_cases(4))]

    #[test]
    fn marks_free_their_edges_from_the_negative_rules(seed: u64) {
        let rng = &mut seeded(seed);
        for base in Base::all(rng) {
            let marks = random::all_marks(&base.solutions[0]);
            for rule in [Constraint::NonConsecutive, Constraint::NegativeRatio, Constraint::NegativeXv] {
                let mut clues = [&[rule], &marks[..]].concat();
                prop_assert!(base.assert_agrees(&clues) > 0);
                clues.swap_remove(rng.random_range(1..clues.len()));
                base.assert_agrees(&clues);
            }
        }
    }

    #[test]
    fn kinds_combine_freely(seed: u64) {
        let rng = &mut seeded(seed);
        for base in Base::all(rng) {
            for count in 2..8 {
                let kinds = Vec::from_iter(random::PLACED.sample(rng, count).copied());
                base.assert_agrees(&base.clues(&kinds, rng));
            }
        }
    }
}

/// A search of an empty grid meets dead ends and learns from them, which one with givens seldom does.
#[test]
fn what_is_learnt_from_a_constraint_loses_no_solution() {
    let rng = &mut seeded(2);
    for &kind in random::PLACED.iter().cycle().take(2 * random::PLACED.len()) {
        let solution = full_grid(&sized(6), rng);
        let mut clues = Vec::new();
        let solutions = loop {
            let kinds = [kind, kind, *random::PLACED.choose(rng).unwrap()];
            let more = kinds.map(|kind| random::constraint(kind, solution.layout(), rng));
            clues.extend(more.into_iter().filter(|clue| holds(clue, &[], &solution)));
            let empty = Grid::empty(sized(6).with_constraints(clues.clone()).unwrap());
            if clues.len() % 4 == 0 && Solver::new().count(&empty, 200) != Ok(200) {
                break Vec::from_iter(Solver::new().solutions(&empty).map(Result::unwrap));
            }
        };
        assert!(
            solutions.iter().any(|it| it.values() == solution.values()),
            "{clues:?}"
        );
        assert!(
            solutions
                .iter()
                .all(|grid| clues.iter().all(|it| holds(it, &clues, grid)))
        );
    }
}

#[test]
fn an_anti_king_grid_has_the_solutions_that_the_checker_accepts() {
    let layout = sized(6).with_constraints([Constraint::AntiKing]).unwrap();
    let solution = on(
        &sized(6),
        &Solver::new().solve(&Grid::empty(layout)).unwrap(),
    );
    let base = Base::new(&solution, 30, &mut seeded(1));
    assert!((1..base.solutions.len()).contains(&base.assert_agrees(&[Constraint::AntiKing])));
}
