//! How much of a [census](super::census) a result accounts for.

use serde::{Deserialize, Serialize};

use crate::work::job::Ranges;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Coverage {
    /// How many parts it has. If this or `boards` differs, the census was divided in another way,
    /// and the numbers in `done` do not carry over.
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
