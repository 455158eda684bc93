//! The best boards so far, which all workers add to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::space::{Cells, Space};
use super::{Entry, Objective};
use crate::Result;
use crate::base::error::invalid;
use crate::solver::{Problem, Scorer, Strategy};

/// A board that drops out can never return, since the threshold only rises. So the leaders and their
/// counts do not depend on the order in which workers report.
pub(super) struct Leaders {
    objective: Objective,
    capacity: usize,
    /// Best first.
    boards: BTreeMap<(Reverse<(u64, u64)>, Cells), Leader>,
    reference: Scorer,
}

struct Leader {
    score: u64,
    words: u32,
    found_by: u64,
    is_rescored: bool,
}

impl Leaders {
    pub fn new(problem: &Problem, objective: Objective, capacity: usize) -> Result<Self> {
        let reference = Scorer::new(Strategy::named("reference")?.prepare(problem)?, problem);
        Ok(Self { objective, capacity, boards: BTreeMap::new(), reference })
    }

    /// Takes a board, in its canonical orientation, from `found_by` more restarts.
    pub fn add(&mut self, cells: Cells, score: u64, words: u32, found_by: u64) {
        let place = self.boards.entry((Reverse(self.objective.rank(score, words)), cells));
        let leader = place.or_insert(Leader { score, words, found_by: 0, is_rescored: false });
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

    /// The leaders, once the reference solver has agreed with each.
    pub fn entries(&mut self, space: &Space) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for ((_, cells), leader) in &mut self.boards {
            let Leader { score, words, found_by, .. } = *leader;
            let (codes, board) =
                (space.codes(cells), space.tiles.decode(space.size, space.codes(cells)));
            if !leader.is_rescored {
                let truth = self.reference.tallies(codes)[0];
                if (truth.score, truth.words) != (score, words) {
                    return Err(invalid!(
                        "{board} scores {} with {} words by the reference solver, not {score} with {words}",
                        truth.score,
                        truth.words
                    ));
                }
                leader.is_rescored = true;
            }
            let dice = space.dice(codes);
            // A board that no restart came upon was found by the census.
            entries.push(Entry { board, score, words, found_by: found_by.max(1), dice });
        }
        Ok(entries)
    }
}
