//! Benchmarks: solver.

fn main() {}
