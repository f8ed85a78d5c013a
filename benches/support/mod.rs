//! What the benches share.

// Each bench compiles this module and uses a part of it.
#![allow(dead_code)]

use pencilmark::{Budget, Generator, Grid, Solver};

/// The puzzles of a public set, if `PENCILMARK_DATA` names the folder that holds it.
pub fn public_set(name: &str) -> Option<Vec<Grid>> {
    let path = std::path::Path::new(&std::env::var_os("PENCILMARK_DATA")?).join(name);
    let text = std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    Some(
        text.lines()
            .map(|line| line[..81].parse().unwrap())
            .collect(),
    )
}

/// The sets on which the classic solver is timed: three that are made here from a seed, and the
/// public ones if they are at hand.
pub fn classic_sets() -> Vec<(&'static str, Vec<Grid>)> {
    let mut rng = pencilmark::seeded(1);
    let mut minimal = || Generator::new().generate(&mut rng).unwrap().grid().clone();
    let pool: Vec<_> = (0..30_000).map(|_| minimal()).collect();
    let select =
        |wanted: &dyn Fn(&&Grid) -> bool| pool.iter().filter(wanted).take(2000).cloned().collect();
    let is_solved_within = |guesses, puzzle: &Grid| {
        let solver = Solver::new().budget(Budget::steps(guesses));
        solver.solve_unique(puzzle).is_ok()
    };
    let mut sets = vec![
        ("easy", select(&|puzzle| is_solved_within(0, puzzle))),
        ("sparse", select(&|puzzle| puzzle.filled_count() <= 22)),
        ("hard", select(&|puzzle| !is_solved_within(4, puzzle))),
    ];
    for name in [
        "minimal",
        "17-clue",
        "top1465",
        "hardest-11plus",
        "hardest-1106",
    ] {
        sets.extend(public_set(&format!("{name}.txt")).map(|puzzles| (name, puzzles)));
    }
    sets
}
