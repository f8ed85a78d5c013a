//! The techniques that follow implications.
//!
//! A *fact* holds a candidate true or false. A true candidate makes its rivals false, which is a
//! weak link; the last option of a cell or a house is true, which is a strong link. `simple` and
//! `forcing` chains use only the links that the position has now, as a `graph`. In `dynamic`
//! chains, each `branch` strikes candidates out as it goes, and so makes new links.

mod branch;
mod cliques;
pub(super) mod dynamic;
pub(super) mod forcing;
mod graph;
mod log;
mod overlap;
mod proof;
mod proof_reasons;
mod reach;
pub(super) mod simple;
mod simple_names;
mod simple_reasons;
mod singles;
mod trail;
