//! Word-search benchmarks.

fn main() {}
