//! Benchmarks: general.

fn main() {}
