//! Benchmarks: print.

fn main() {}
