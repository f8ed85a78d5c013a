//! The solver on classic grids.

mod against_naive;
mod front;
mod full_grids;
mod minimal;
mod public_sets;
#[path = "../support/mod.rs"]
mod support;

use pencilmark::{Grid, Solver};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

fn solvers() -> [Solver; 2] {
    [Solver::new(), Solver::portable()]
}
