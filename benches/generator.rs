//! Benchmarks: generator.

fn main() {}
