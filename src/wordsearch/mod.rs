//! Word searches.
