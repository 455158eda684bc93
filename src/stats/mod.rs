//! Exact distributions, and what can be inferred from them.
