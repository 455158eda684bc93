//! What is known of a set of boards. The totals of two sets add up exactly, in either order.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::tile_stats::TileStats;
use crate::Board;
use crate::base::stats::Distribution;

/// One notable board of a batch.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// Its number.
    pub index: u64,
    /// Its tiles.
    pub board: Board,
    /// Its points.
    pub score: u64,
    /// How many words it holds.
    pub words: u32,
}

/// Sorts the best board first, and ties by the lower index.
pub(super) type Rank = (Reverse<u64>, u64);

impl Entry {
    pub(super) fn rank(&self) -> Rank {
        (Reverse(self.score), self.index)
    }
}

#[derive(Clone, Debug, Default, Hash)]
pub(super) struct Totals {
    pub score: Distribution,
    pub words: Distribution,
    pub longest: Distribution,
    /// The words found, by their length.
    pub by_length: BTreeMap<usize, u128>,
    /// The boards that hold each word.
    pub word_stats: BTreeMap<String, u64>,
    pub tile_stats: TileStats,
    /// In order of rank.
    pub top: Vec<Entry>,
    /// Each board that beats all before it. A record of a set is a record of every subset that
    /// holds it, so the records of the parts include those of the whole.
    pub records: Vec<Entry>,
}

impl Totals {
    /// Adds the totals of other boards, keeping the `top` best.
    pub fn absorb(&mut self, other: Self, top: usize) {
        self.score.absorb(&other.score);
        self.words.absorb(&other.words);
        self.longest.absorb(&other.longest);
        for (length, words) in other.by_length {
            *self.by_length.entry(length).or_default() += words;
        }
        for (word, boards) in other.word_stats {
            *self.word_stats.entry(word).or_default() += boards;
        }
        self.tile_stats.extend(other.tile_stats.iter());
        if !other.top.is_empty() {
            self.top.extend(other.top);
            self.top.sort_by_key(Entry::rank);
            self.top.truncate(top);
        }
        self.records.extend(other.records);
        self.records.sort_by_key(|entry| entry.index);
        self.records.dedup_by(|later, record| later.score <= record.score);
    }
}
