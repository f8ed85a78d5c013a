//! Benchmarks: tutor.

fn main() {}
