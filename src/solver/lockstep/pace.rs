//! How many boards to walk together. It changes the speed, and never a result.

use super::codes::WILDCARD;
use super::counts::MAX_BOARDS;
use super::path::{FIELDS, SLOTS};
use super::vector::Piece;
use super::walker::Work;
use crate::Tile;
use crate::solver::Problem;

/// The share of a list's room that the commonest tile is meant to fill.
const FILL: f64 = 0.8;
/// A walk beats searching each board alone once a node has this many hits on average.
const BREAK_EVEN: u64 = 3;
/// So many unrelated boards reach that, and so many that are nearly alike.
const FEW: std::ops::RangeInclusive<usize> = 4..=64;

pub(super) struct Pace {
    cells: usize,
    /// The most paths in a list.
    room: usize,
    /// The most boards that the next walk takes. It halves when their paths prove too many.
    most: usize,
    /// Up to so many boards are searched alone.
    few: usize,
    /// Whether there is a quick search for them. If not, any two boards are better walked.
    is_plain: bool,
    has_wildcards: bool,
}

impl Pace {
    pub fn new(problem: &Problem, lane_bytes: usize) -> Self {
        let room = SLOTS * size_of::<Piece>() / (FIELDS * lane_bytes);
        let (cells, is_plain) = (problem.size.cells(), problem.is_plain());
        let has_wildcards = problem.tiles().contains(&Tile::WILDCARD);
        Self { cells, room, most: MAX_BOARDS, few: *FEW.end(), is_plain, has_wildcards }
    }

    /// The boards to walk together, given the share of cells that each tile has. More share the
    /// cost of each node better, until the list of the commonest tile outgrows its room.
    pub fn block_size(&self, shares: &[f64]) -> usize {
        let (wild, others) = shares[WILDCARD..].split_at(self.has_wildcards.into());
        let share = wild.iter().sum::<f64>() + others.iter().copied().fold(0.0, f64::max);
        let paths_a_board = share * self.cells as f64;
        ((FILL * self.room as f64 / paths_a_board) as usize).min(self.room)
    }

    /// How many boards to take from the front of `block`, so that it falls into equal parts.
    pub fn next_count(&self, block: &[u8]) -> usize {
        let (boards, mut most) = (block.len() / self.cells, self.most);
        if boards * self.cells > self.room {
            // The tiles may be far from those expected, so a sample decides. It has some slack, or
            // chance would split a block of the expected size.
            let (sample, mut shares) = (&block[..1 << 13], [0.0; 256]);
            let share = 0.9 / sample.len() as f64;
            sample.iter().for_each(|&code| shares[usize::from(code)] += share);
            most = most.min(self.block_size(&shares));
        }
        boards.div_ceil(boards.div_ceil(most))
    }

    pub fn is_few(&self, boards: usize) -> bool {
        boards <= if self.is_plain { self.few } else { 1 }
    }

    /// Boards that are alike gain from a walk sooner, so one is tried again now and then.
    pub fn note_alone(&mut self) {
        self.few = (self.few - 1).max(*FEW.start());
        self.quicken();
    }

    pub fn note_walk(&mut self, boards: usize, work: Work) {
        if work.hits < BREAK_EVEN * work.nodes {
            self.few = boards.max(*FEW.end());
        }
        self.quicken();
    }

    pub fn note_overflow(&mut self, boards: usize) {
        self.most = boards.div_ceil(2);
    }

    fn quicken(&mut self) {
        self.most = (self.most + self.most.div_ceil(4)).min(MAX_BOARDS);
    }
}
