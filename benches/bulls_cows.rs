//! Benchmarks: bulls_cows.

fn main() {}
