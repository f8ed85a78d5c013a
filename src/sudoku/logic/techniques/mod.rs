//! The techniques that look for a pattern, one family a file.

pub(super) mod cages;
mod escape;
pub(super) mod exclusion;
pub(super) mod fish;
pub(super) mod grave;
pub(super) mod locked;
pub(super) mod rule_of_45;
pub(super) mod singles;
pub(super) mod subsets;
mod sum;
pub(super) mod unique_loops;
mod ways;
pub(super) mod wings;
