//! The one search behind the chains and loops of the modern ladder.
//!
//! A *node* is a candidate, or a group of places of one digit. A strong link joins two nodes of which
//! one is true, and a weak link two of which one is false. Where they alternate, with a strong one at
//! each end, one of the ends is true. A `network` has the links of some kinds, `search` finds the
//! shortest chains in it whose ends have a rival in common, and a `chain` says what follows.

mod chain;
mod network;
mod search;

pub(super) use chain::{Chain, draw_links};
pub(super) use network::Links;
pub(super) use search::{Verdict, report_chains};
