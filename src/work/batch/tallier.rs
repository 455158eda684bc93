//! Summing up the tallies of one chunk, at a few nanoseconds a board.

use std::cmp::Reverse;

use super::totals::{Entry, Rank, Totals};
use crate::Board;
use crate::base::stats::Counter;
use crate::solver::Tally;

/// What a board must beat to be worth keeping, given the boards that have been counted already.
pub(super) struct Threshold {
    top: usize,
    /// The last of the best boards, once there are `top` of them.
    last: Option<Rank>,
    /// The best score before the chunk.
    record: Option<u64>,
}

impl Threshold {
    /// The threshold that `totals` set for a chunk that starts at board `first`.
    pub fn new(totals: &Totals, top: usize, first: u64) -> Self {
        let last = totals.top.last().filter(|_| totals.top.len() == top);
        let record = totals.records.iter().rfind(|record| record.index < first);
        Self { top, last: last.map(Entry::rank), record: record.map(|record| record.score) }
    }

    fn admits(&self, rank: Rank) -> bool {
        self.top > 0 && self.last.is_none_or(|last| rank < last)
    }
}

/// One thread's counters.
#[derive(Default)]
pub(super) struct Tallier {
    score: Counter,
    words: Counter,
    longest: Counter,
}

impl Tallier {
    /// The totals of the boards from number `first` on, less what only their words can tell.
    /// `board` makes one from its offset, and is asked only for the few that pass the threshold.
    pub fn sum_up(
        &mut self,
        first: u64,
        tallies: &[Tally],
        threshold: &Threshold,
        board: impl Fn(usize) -> Board,
    ) -> Totals {
        for tally in tallies {
            self.score.add(tally.score);
            self.words.add(tally.words.into());
            self.longest.add(tally.longest.into());
        }
        let (score, words, longest) = (self.score.take(), self.words.take(), self.longest.take());
        let best = score.max();
        let mut totals = Totals { score, words, longest, ..Totals::default() };

        let indices = first..first + tallies.len() as u64;
        let ranks = || tallies.iter().map(|tally| Reverse(tally.score)).zip(indices.clone());
        let entry = |(Reverse(score), index): Rank| {
            let offset = (index - first) as usize;
            Entry { index, board: board(offset), score, words: tallies[offset].words }
        };
        if best.is_some_and(|best| threshold.admits((Reverse(best), first))) {
            let mut admitted: Vec<_> = ranks().filter(|&rank| threshold.admits(rank)).collect();
            if admitted.len() > threshold.top {
                admitted.select_nth_unstable(threshold.top);
                admitted.truncate(threshold.top);
            }
            totals.top = admitted.into_iter().map(entry).collect();
        }
        if best > threshold.record {
            let mut record = threshold.record;
            for rank @ (Reverse(score), _) in ranks() {
                if Some(score) > record {
                    record = Some(score);
                    totals.records.push(entry(rank));
                }
            }
        }
        totals
    }
}
