//! How much of a [census](super::census) a result accounts for.

use serde::{Deserialize, Serialize};

use crate::work::job::Ranges;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Coverage {
    /// With `boards`, this tells a census that another release has divided in another way.
    pub parts: u64,
    /// No more than so many need solving.
    pub boards: u64,
    /// The parts whose boards have all been solved.
    pub done: Ranges,
}

impl Coverage {
    pub(super) fn new(parts: u64, boards: u64) -> Self {
        Self { parts, boards, done: Ranges::default() }
    }

    /// Adds the parts that `other` has done, if they are parts of the same census.
    pub(super) fn absorb(&mut self, other: &Self) {
        if (self.parts, self.boards) == (other.parts, other.boards) {
            self.done.absorb(&other.done);
        }
    }

    pub fn left(&self) -> Ranges {
        Ranges::from(0..self.parts).without(&self.done)
    }
}
