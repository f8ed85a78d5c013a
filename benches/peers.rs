//! Benchmarks: peers.

fn main() {}
