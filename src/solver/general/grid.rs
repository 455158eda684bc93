//! What each of the searches is given.

use std::ops::RangeInclusive;

use super::labels::Labels;
use crate::Dictionary;
use crate::solver::trace::Adjacency;

/// One board, and the words to find on it.
pub(super) struct Grid {
    pub dictionary: Dictionary,
    pub lengths: RangeInclusive<usize>,
    pub adjacency: Adjacency,
    pub cells: Vec<Labels>,
}
