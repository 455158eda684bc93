//! The words, indexed so that those which fit a path are found 64 at a time.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Cells;
use super::digits::Bound;

/// Spellings in blocks of 64 that have one length and worth, and sets of them with a bit for each.
pub(super) struct Lexicon {
    pub spellings: Vec<Cells>,
    /// For each block, what one of its words adds to a bound.
    pub points: Vec<Bound>,
    /// The blocks of each length, which follow those of the length before.
    pub blocks: Vec<Range<usize>>,
    /// The places in the blocks that are taken.
    pub all: Vec<u64>,
    /// By position and tile: the spellings that have it there.
    with: Vec<Vec<Vec<u64>>>,
    /// By two positions: the spellings whose tile at the first is at most that at the second.
    ordered: Vec<Vec<Vec<u64>>>,
}

impl Lexicon {
    /// Indexes spellings, given by length and worth, that are made of tiles below `tiles`.
    pub fn new(groups: &BTreeMap<(usize, Bound), Vec<Cells>>, tiles: usize) -> Self {
        let longest = groups.last_key_value().map_or(0, |((length, _), _)| *length);
        let (mut spellings, mut points, mut all) = (Vec::new(), Vec::new(), Vec::new());
        let mut blocks = Vec::new();
        for length in 0..=longest {
            let first = all.len();
            for (&(_, worth), group) in groups.range((length, 0)..(length + 1, 0)) {
                all.extend(group.chunks(64).map(|block| u64::MAX >> (64 - block.len())));
                points.resize(all.len(), worth);
                spellings.extend(group);
                spellings.resize(64 * all.len(), Cells::default());
            }
            blocks.push(first..all.len());
        }
        let mut with = vec![vec![vec![0; all.len()]; tiles]; longest];
        let mut ordered = vec![vec![vec![0; all.len()]; longest]; longest];
        for (length, blocks) in blocks.iter().enumerate() {
            for block in blocks.clone() {
                let spellings = &spellings[64 * block..][..64];
                for position in 0..length {
                    for (bit, spelling) in spellings.iter().enumerate() {
                        with[position][usize::from(spelling[position])][block] |= 1 << bit;
                    }
                    for other in 0..length {
                        let holds = |spelling: &Cells| spelling[position] <= spelling[other];
                        let bits = spellings.iter().rev().map(holds).map(u64::from);
                        ordered[position][other][block] = bits.fold(0, |set, bit| set << 1 | bit);
                    }
                }
            }
        }
        Self { spellings, points, blocks, all, with, ordered }
    }

    /// How many spellings there are of each length.
    pub fn counts(&self) -> impl Iterator<Item = usize> {
        let count = |block: usize| self.all[block].count_ones() as usize;
        self.blocks.iter().map(move |blocks| blocks.clone().map(count).sum())
    }

    /// The most tiles in a spelling.
    pub fn longest(&self) -> usize {
        self.blocks.len() - 1
    }

    /// The spellings that have one of `tiles` at `position`.
    pub fn with_any(&self, position: usize, tiles: &[u8]) -> Vec<u64> {
        let mut set = vec![0; self.all.len()];
        for &tile in tiles {
            set.iter_mut()
                .zip(&self.with[position][usize::from(tile)])
                .for_each(|(set, with)| *set |= with);
        }
        set
    }

    /// The spellings whose tile at the position `low` is at most that at `high`.
    pub fn ordered(&self, low: usize, high: usize) -> &[u64] {
        &self.ordered[low][high]
    }
}
