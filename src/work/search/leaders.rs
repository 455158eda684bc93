//! The best boards so far, which all workers add to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::space::{Cells, Space};
use super::{Entry, Objective};
use crate::Result;
use crate::base::error::invalid;
use crate::solver::{Scorer, Tally};

/// A board that drops out can never return, since the threshold only rises. So the leaders and their
/// counts do not depend on the order in which workers report.
pub(super) struct Leaders {
    objective: Objective,
    capacity: usize,
    /// Best first.
    boards: BTreeMap<(Reverse<(u64, u64)>, Cells), Leader>,
}

struct Leader {
    score: u64,
    words: u32,
    found_by: u64,
}

impl Leaders {
    pub fn new(objective: Objective, capacity: usize) -> Self {
        Self { objective, capacity, boards: BTreeMap::new() }
    }

    /// Takes a board, in its canonical orientation, from `found_by` more restarts.
    pub fn add(&mut self, cells: Cells, score: u64, words: u32, found_by: u64) {
        let place = self.boards.entry((Reverse(self.objective.rank(score, words)), cells));
        let leader = place.or_insert(Leader { score, words, found_by: 0 });
        leader.found_by = leader.found_by.saturating_add(found_by);
        if self.boards.len() > self.capacity {
            self.boards.pop_last();
        }
    }

    /// The value of the best board.
    pub fn best(&self) -> u64 {
        self.boards.keys().next().map_or(0, |(Reverse(rank), _)| rank.0)
    }

    /// The rank below which a board has no chance.
    pub fn threshold(&self) -> (u64, u64) {
        let last = self.boards.keys().next_back().filter(|_| self.boards.len() == self.capacity);
        last.map_or((0, 0), |(Reverse(rank), _)| *rank)
    }

    pub fn entries(&self, space: &Space) -> Vec<Entry> {
        let entry = |((_, cells), &Leader { score, words, found_by }): (&(_, Cells), _)| {
            let codes = space.codes(cells);
            let (board, dice) = (space.tiles.decode(space.size, codes), space.dice(codes));
            // A board that no restart came upon was found by the census.
            Entry { board, score, words, found_by: found_by.max(1), dice }
        };
        self.boards.iter().map(entry).collect()
    }
}

/// Fails unless the `reference` solver gives `entry` the totals that it has.
pub(super) fn confirm(entry: &Entry, space: &Space, reference: &mut Scorer) -> Result<()> {
    let Entry { board, score, words, .. } = entry;
    let Tally { score: true_score, words: true_words, .. } =
        reference.tallies(space.codes(&space.adopt(board)?))[0];
    if (true_score, true_words) == (*score, *words) {
        return Ok(());
    }
    Err(invalid!(
        "{board} scores {true_score} with {true_words} words by the reference solver, not {score} with {words}"
    ))
}
