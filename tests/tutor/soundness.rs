//! No step is wrong, on any layout, at any stage of play, and with any choice of techniques.

use pencilmark::rand::seq::SliceRandom;
use pencilmark::rand::{Rng, RngExt};
use pencilmark::sudoku::{Cage, Candidates, Layout, Technique, TechniqueSet, Tutor, Variant};
use pencilmark::{Budget, Generator, Grid, Solver};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::checker::{NESTING, check, follow};
use crate::samples::{self, SAMPLES, Sample};
use crate::support::seeded_cases;

const KINDS: [(u8, &[Variant]); 10] = [
    (4, &[]),
    (6, &[]),
    (8, &[]),
    (9, &[]),
    (6, &[Variant::Jigsaw]),
    (7, &[Variant::Jigsaw]),
    (9, &[Variant::X]),
    (9, &[Variant::Windoku]),
    (6, &[Variant::X, Variant::Jigsaw]),
    (9, &[Variant::Jigsaw]),
];

fn quick_tutor() -> Tutor {
    Tutor::new().budget(Budget::steps(2_000_000))
}

pub fn full_grid((size, variants): (u8, &[Variant]), rng: &mut impl Rng) -> Grid {
    let generator = Generator::new().size(size);
    let generator = variants.iter().copied().fold(generator, Generator::variant);
    generator.full_grid(rng).unwrap()
}

/// Puts about `share` of the cells into cages that run down the columns.
fn with_cages(solution: &Grid, share: f64, rng: &mut impl Rng) -> Grid {
    let mut cells: Vec<_> = solution.layout().cells().collect();
    cells.sort_by_key(|cell| (cell.column(), cell.row()));
    let digit = |&cell| u16::from(solution.get(cell).unwrap().get());
    let mut cages = Vec::new();
    for mut column in cells.chunks(solution.layout().size().into()) {
        while !column.is_empty() {
            let cage;
            (cage, column) = column.split_at(rng.random_range(2..=4).min(column.len()));
            let cage = Cage::new(cage.iter().map(digit).sum(), cage.to_vec());
            cages.extend(rng.random_bool(share).then_some(cage));
        }
    }
    let layout = solution.layout().with_cages(cages).unwrap();
    Grid::from_values(layout, solution.values()).unwrap()
}

/// Blanks every cell that can go, in a random order.
pub fn dug(solution: &Grid, rng: &mut impl Rng) -> Grid {
    let solver = Solver::new().budget(Budget::steps(200));
    let mut puzzle = solution.clone();
    let mut cells: Vec<_> = solution.layout().cells().collect();
    cells.shuffle(rng);
    for cell in cells {
        puzzle.set(cell, None).unwrap();
        if solver.solve_unique(&puzzle).is_err() {
            puzzle.set(cell, solution.get(cell)).unwrap();
        }
    }
    puzzle
}

/// The puzzle after a player has made some right entries and struck out some false candidates.
fn part_played(puzzle: &Grid, solution: &Grid, progress: f64, rng: &mut impl Rng) -> Candidates {
    let mut board = puzzle.candidates();
    for cell in puzzle.blanks() {
        let truth = solution.get(cell).unwrap();
        for digit in board.get(cell) {
            if digit != truth && rng.random_bool(progress) {
                board.remove(cell, digit);
            }
        }
        if rng.random_bool(progress / 4.0) {
            board.place(cell, truth).unwrap();
        }
    }
    board
}

pub fn boards() -> impl Strategy<Value = (Candidates, Grid)> {
    let shares = prop_oneof![3 => Just(0.0), 1 => Just(0.5), 1 => Just(1.0)];
    (0..KINDS.len(), shares, 0.0..0.2, any::<u64>()).prop_map(|(kind, share, progress, seed)| {
        let rng = &mut pencilmark::seeded(seed);
        let solution = with_cages(&full_grid(KINDS[kind], rng), share, rng);
        let board = part_played(&dug(&solution, rng), &solution, progress, rng);
        (board, solution)
    })
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn every_step_from_a_part_played_board_is_sound((board, _) in boards()) {
        follow(quick_tutor(), &board);
    }

    #[test]
    fn any_choice_of_techniques_is_sound_and_is_kept_to(
        (board, _) in boards(), choice in vec(any::<bool>(), Technique::ALL.len()), is_modern: bool,
    ) {
        let chosen = choice.iter().zip(Technique::ALL).filter(|&(&is_chosen, _)| is_chosen);
        let chosen = chosen.map(|(_, &technique)| technique);
        let chosen: TechniqueSet = chosen.filter(|&it| is_modern || TechniqueSet::STANDARD.contains(it)).collect();
        let grade = follow(quick_tutor().techniques(chosen), &board);
        prop_assert!(grade.techniques().iter().all(|technique| chosen.contains(technique)));
    }

    #[test]
    fn part_played_hard_puzzles_are_solved_soundly(
        index in 0..SAMPLES.len() - 1, progress in 0.0..0.15, seed: u64,
    ) {
        let puzzle = SAMPLES[index].grid();
        let solution = Solver::new().solve_unique(&puzzle).unwrap();
        let board = part_played(&puzzle, &solution, progress, &mut pencilmark::seeded(seed));
        prop_assert!(follow(Tutor::new(), &board).is_exact());
    }
}

proptest! {
    #![proptest_config(seeded_cases(40))]

    #[test]
    fn all_steps_of_each_technique_are_sound((board, solution) in boards()) {
        for technique in TechniqueSet::STANDARD.iter().filter(|it| !NESTING.contains(it)) {
            for step in Tutor::new().steps(&board, technique).unwrap() {
                prop_assert_eq!(step.technique(), technique);
                check(&step, &board, &solution);
            }
        }
    }

    /// An explanation skips what has not changed since it last looked; a hint looks at everything.
    #[test]
    fn an_explanation_is_the_same_as_one_hint_after_another((mut board, _) in boards()) {
        for step in quick_tutor().explain(&board).unwrap().map_while(Result::ok) {
            prop_assert_eq!(&Tutor::new().hint(&board).unwrap(), &step);
            step.apply(&mut board).unwrap();
        }
    }
}

/// The property tests would pass on a technique that never found a step. Those that read clues
/// have a test of their own.
#[test]
fn every_technique_has_a_step_that_is_checked() {
    let rng = &mut pencilmark::seeded(1);
    let killer = dug(&with_cages(&full_grid((9, &[]), rng), 1.0, rng), rng);
    let mut unmet = Vec::from_iter(TechniqueSet::STANDARD);
    for puzzle in SAMPLES.iter().map(Sample::grid).chain([killer]) {
        let solution = Solver::new().solve_unique(&puzzle).unwrap();
        let mut steps = Tutor::new().explain(&puzzle).unwrap();
        while let (board, Some(Ok(step))) = (steps.candidates(), steps.next()) {
            unmet.retain(|&technique| {
                let found = match NESTING.contains(&technique) {
                    true => Vec::from_iter((step.technique() == technique).then(|| step.clone())),
                    false => Tutor::new().steps(&board, technique).unwrap(),
                };
                found.iter().for_each(|step| check(step, &board, &solution));
                found.is_empty()
            });
        }
    }
    assert_eq!(unmet, []);
}

#[test]
fn large_grids_are_solved_soundly_with_chains() {
    let rng = &mut pencilmark::seeded(3);
    let puzzle = dug(&full_grid((12, &[]), rng), rng);
    let grade = follow(Tutor::new(), &puzzle.candidates());
    assert!(grade.is_exact() && grade.rating() > Technique::XCycle.rating());
}

/// These have more candidates, and more small cells, than one of the tutor's bit sets holds.
#[test]
#[ignore = "slow"]
fn the_largest_grids_are_sound_too() {
    let rng = &mut pencilmark::seeded(5);
    for size in [16, 25] {
        let solution = full_grid((size, &[]), rng);
        let puzzle = dug(&solution, rng);
        follow(
            Tutor::new().budget(Budget::steps(100_000_000)),
            &puzzle.candidates(),
        );
        let board = part_played(&puzzle, &solution, 0.3, rng);
        for technique in [
            Technique::AlignedTripleExclusion,
            Technique::CellForcingChains,
        ] {
            let steps = Tutor::new().steps(&board, technique).unwrap();
            assert!(!steps.is_empty());
            steps.iter().for_each(|step| check(step, &board, &solution));
        }
    }
}

#[test]
#[ignore = "slow"]
fn all_steps_with_chains_inside_are_sound() {
    let puzzle = samples::needing(Technique::NestedChains);
    let solution = Solver::new().solve_unique(&puzzle).unwrap();
    for technique in NESTING {
        let steps = Tutor::new().steps(&puzzle, technique).unwrap();
        assert!(steps.is_sorted_by_key(|step| step.rating()) && !steps.is_empty());
        for step in steps {
            check(&step, &puzzle.candidates(), &solution);
        }
    }
}

#[test]
fn uniqueness_is_not_assumed_where_another_rule_could_tell_the_twins_apart() {
    let puzzle = samples::needing(Technique::UniqueRectangle);
    let (cell, digit) = puzzle.filled().next().unwrap();
    let cage = Cage::new(digit.get().into(), [cell]);
    let caged = Layout::CLASSIC.with_cages([cage]).unwrap();
    let caged = Grid::from_values(caged, puzzle.values()).unwrap();
    let grade = follow(Tutor::new(), &caged.candidates());
    assert!(grade.is_exact() && !grade.techniques().contains(Technique::UniqueRectangle));
}

#[test]
fn killers_use_every_cage_technique() {
    let rng = &mut pencilmark::seeded(1);
    let mut used = TechniqueSet::EMPTY;
    for _ in 0..4 {
        let solution = with_cages(&full_grid((9, &[]), rng), 1.0, rng);
        let grade = follow(quick_tutor(), &dug(&solution, rng).candidates());
        used.extend(grade.techniques().iter());
    }
    use Technique::{CageCombination, CageLock, CageRemainder, RuleOf45};
    for technique in [CageRemainder, CageCombination, CageLock, RuleOf45] {
        assert!(used.contains(technique), "{technique}");
    }
}
