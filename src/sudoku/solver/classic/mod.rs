//! The engine for classic 9x9 grids.
//!
//! # The idea
//!
//! Take the same cell of each box, say the top left one. Those nine cells have 81 candidates, and
//! fit one 128-bit vector ([`boxes`]). Nine such vectors are the whole grid ([`packed`]), and an
//! OR of three of them gives what each three-cell row or column of each box can hold. So one
//! *pass* of about 300 plain vector operations, with no branch and no table, applies naked singles,
//! hidden singles, pointing and claiming to every cell and digit at once ([`pass`]). An everyday
//! puzzle takes some 16 passes.
//!
//! When a pass finds no new single, the search guesses in a cell with two candidates, chosen for
//! its reach ([`guess`]), and backtracks depth first ([`backtracker`]). Pencil marks can leave
//! too much open for that. Then a [`sparse`] search takes over, which guesses in [`triads`] and is
//! helped by [`weighing`].
//!
//! A pass never looks outside its 128 bits. So the same code advances two puzzles at once in an
//! AVX2 vector and four in an AVX-512 one ([`lanes`]), and every CPU makes the same guesses.

/// `[body, body, body]`, with the variable bound to 0, 1 and 2. A closure would do, but might not
/// be inlined, and would then be compiled without the vector instructions.
macro_rules! three {
    (|$index:ident| $body:expr) => {
        [
            three!($index = 0, $body),
            three!($index = 1, $body),
            three!($index = 2, $body),
        ]
    };
    ($index:ident = $value:literal, $body:expr) => {{
        let $index: usize = $value;
        $body
    }};
}

mod backtracker;
mod batch;
mod boxes;
mod dig;
mod digger;
mod groups;
mod guess;
mod lanes;
mod packed;
mod pass;
mod sparse;
mod stack;
#[cfg(test)]
mod tests;
mod triads;
mod weighing;

pub(super) use backtracker::Backtracker;
pub(super) use batch::{LaneResult, solve_batch};
pub(super) use dig::{dig, dig_together};
pub(super) use pass::apply_locks;
