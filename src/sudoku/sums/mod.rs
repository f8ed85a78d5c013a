//! The arithmetic of cages, for the solver, the tutor and the generator alike.
//!
//! | File | Answers |
//! |---|---|
//! | `combinations` | Which sets of different digits make a total? |
//! | `choices` | Which of those are left to a cage on a player's grid? |
//! | `fillings` | Which digit can go in which cell, so that they make it? |
//! | `digit_sets` | The same, quicker, for different digits up to 9 |
//! | `areas` | Which sums does the rule of 45 give? |
//!
//! Each caller chooses how much of this it asks for. What the tutor and the generator ask is fixed,
//! since ratings and seeds depend on it.

mod areas;
mod choices;
mod combinations;
mod digit_sets;
mod fillings;

pub(super) use areas::{Area, CageMap};
pub(super) use combinations::Combinations;
pub(super) use digit_sets::used_by_different;
pub(super) use fillings::{Blanks, Census, Listing};

/// No sum has more cells than a house.
pub(super) const MOST_CELLS: usize = 25;
