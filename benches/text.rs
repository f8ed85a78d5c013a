//! Benchmarks: text.

fn main() {}
