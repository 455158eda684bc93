//! Word searches on paper.
