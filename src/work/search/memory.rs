//! What a restart remembers of the boards that it has met, by their hashes.

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::Goal;
use super::space::{Cells, Space};
use crate::solver::Tally;

/// Beyond so many boards it forgets them all, which costs only a few repeats.
const MAX_BOARDS: usize = 1 << 20;

pub(super) struct Memory<'a> {
    space: &'a Space,
    boards: FxHashMap<u64, Known>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Known {
    /// Its points, or its words if they are the objective.
    pub value: u64,
    /// Whether it has as long a word as the goal asks for.
    pub counts: bool,
    /// Whether a climb has stood on it.
    pub is_trodden: bool,
}

impl<'a> Memory<'a> {
    pub fn new(space: &'a Space) -> Self {
        Self { space, boards: FxHashMap::default() }
    }

    /// Nothing is known of a board that has not been met.
    pub fn get(&self, cells: &Cells) -> Known {
        self.boards.get(&self.hash(cells)).copied().unwrap_or_default()
    }

    /// Notes a board, and tells whether it is new.
    pub fn meet(&mut self, cells: &Cells) -> bool {
        let count = self.boards.len();
        self.boards.entry(self.hash(cells)).or_default();
        self.boards.len() > count
    }

    /// Notes the totals of the boards of `block`.
    pub fn learn(&mut self, goal: &Goal, block: &[u8], tallies: &[Tally]) {
        for (codes, tally) in block.chunks_exact(self.space.size.cells()).zip(tallies) {
            let (value, _) = goal.objective.rank(tally.score, tally.words);
            let known = Known { value, counts: goal.counts(tally), is_trodden: false };
            self.boards.insert(xxh3_64(codes), known);
        }
    }

    pub fn tread(&mut self, cells: &Cells) {
        self.boards.entry(self.hash(cells)).or_default().is_trodden = true;
    }

    pub fn make_room(&mut self) {
        if self.boards.len() > MAX_BOARDS {
            self.boards.clear();
        }
    }

    pub fn hash(&self, cells: &Cells) -> u64 {
        xxh3_64(self.space.codes(cells))
    }
}
