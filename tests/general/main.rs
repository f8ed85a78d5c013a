//! The engine for every layout, as `Solver` offers it.

#[path = "../support/mod.rs"]
mod support;

mod against_classic;
mod against_naive;
mod constraints;
mod counts;
mod generated;
mod limits;
mod modern;
mod progress;
mod samples;
mod sat;
mod threads;
