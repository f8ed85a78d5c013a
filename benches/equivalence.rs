//! Benchmarks: equivalence.

fn main() {}
