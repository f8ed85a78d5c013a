//! Random full grids, jigsaw regions and killer cages for layouts other than the classic one.
//!
//! What a seed gives is promised for good, so nothing here depends on the order or the number of
//! the general engine's steps. The samplers are this module's own, and the engine is asked only
//! questions that have one right answer. A budget decides whether a result comes, never which.

mod cages;
mod fill;
mod jigsaw;
mod map;
mod placements;
mod walk;

pub(super) use cages::Cages;
pub(super) use fill::random_grid;
pub(super) use jigsaw::{jigsaw_under_rules, random_jigsaw};

use rand::{Rng, SeedableRng};

use crate::rng::SeededRng;

/// A sound generator seeded from the caller's, which may be slow or broken. The samplers retry
/// until they succeed, and only good random numbers make sure that they do.
fn sound_rng(rng: &mut dyn Rng) -> SeededRng {
    let mut seed = [0; 32];
    for bytes in seed.chunks_exact_mut(8) {
        bytes.copy_from_slice(&rng.next_u64().to_le_bytes());
    }
    SeededRng::from_seed(seed)
}
