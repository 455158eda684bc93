//! Choosing how many boards to walk together. It changes the speed, and never a result.
//!
//! More boards share the cost of visiting a node, so a walk takes as many as its fixed memory
//! holds: smaller blocks, though they stay in a nearer cache, are no faster. A very small block has
//! too little to share, and its boards are searched one by one.

use super::codes::{CodeSets, Codes};
use super::counts::MAX_BOARDS;
use super::path::{FIELDS, SLOTS};
use super::vector::Piece;
use super::walker::Work;
use crate::model::geometry::bits;
use crate::solver::Problem;

/// A block is sized so that its longest list, that of the commonest tile, is expected to fill this
/// share of a list's room. The rest is a margin for blocks that have more of that tile.
const FILL: f64 = 0.8;
/// A walk beats searching each board alone once a node has this many hits on average.
const BREAK_EVEN: u64 = 3;
/// The range of [`Pace::few`]. A walk breaks even at about 4 boards if they are nearly alike, as
/// those of a search are, and at about 64 if they are unrelated.
const FEW: std::ops::RangeInclusive<usize> = 4..=64;

pub(super) struct Pace {
    cells: usize,
    /// The most paths in a list.
    room: usize,
    /// The most boards that the next walk takes. It halves when a walk runs out of memory.
    most: usize,
    /// A block of up to this many boards is searched one board at a time.
    few: usize,
    /// Whether the [search of one board](super::alone) supports the rules. If not, single boards go
    /// to `general`, which is so much slower that even two are better walked.
    is_plain: bool,
    stand_ins: CodeSets,
}

impl Pace {
    pub fn new(problem: &Problem, codes: &Codes, lane_bytes: usize) -> Self {
        let room = SLOTS * size_of::<Piece>() / (FIELDS * lane_bytes);
        let (cells, is_plain) = (problem.size.cells(), problem.is_plain());
        let stand_ins = codes.stand_ins;
        Self { cells, room, most: MAX_BOARDS, few: *FEW.end(), is_plain, stand_ins }
    }

    /// The boards to walk together, given the share of cells that each tile has. More share the
    /// cost of each node better, until the list of the commonest tile outgrows its room.
    pub fn block_size(&self, shares: &[f64]) -> usize {
        let share = |code: usize| {
            bits(self.stand_ins[code] | 1 << code).filter_map(|it| shares.get(it)).sum::<f64>()
        };
        let share = (1..self.stand_ins.len()).map(share).fold(0.0, f64::max);
        let paths_a_board = share * self.cells as f64;
        ((FILL * self.room as f64 / paths_a_board) as usize).min(self.room)
    }

    /// How many boards to take from the front of `block`, so that it falls into equal parts.
    pub fn next_count(&self, block: &[u8]) -> usize {
        let (boards, mut most) = (block.len() / self.cells, self.most);
        if boards * self.cells > self.room {
            // The block could overflow a list, and its tiles may differ from those that the problem
            // expects, so they are counted in a sample. The shares are scaled by 0.9, so that
            // sampling noise does not split a block of the expected size in two.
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

    /// Lowers `few` a little, so that small blocks are sooner or later tried in a walk. Only a walk
    /// can show that they are alike enough to gain from one.
    pub fn note_alone(&mut self) {
        self.few = (self.few - 1).max(*FEW.start());
        self.recover();
    }

    /// Raises `few` again if the walk had too few hits to pay.
    pub fn note_walk(&mut self, boards: usize, work: Work) {
        if work.hits < BREAK_EVEN * work.nodes {
            self.few = boards.max(*FEW.end());
        }
        self.recover();
    }

    pub fn note_overflow(&mut self, boards: usize) {
        self.most = boards.div_ceil(2);
    }

    /// Lets `most` grow back by a quarter, since an overflow may have been due to a few odd boards.
    fn recover(&mut self) {
        self.most = (self.most + self.most.div_ceil(4)).min(MAX_BOARDS);
    }
}
