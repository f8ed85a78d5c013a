//! The techniques that look for a pattern, one family a file.

pub(super) mod fish;
pub(super) mod locked;
pub(super) mod singles;
pub(super) mod subsets;
