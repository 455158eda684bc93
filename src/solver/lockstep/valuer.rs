//! What the tiles of a walk's words are worth, under rules with values.
//!
//! Mostly all the paths to a node are worth the same: its parent's value and its own tile's. Where
//! they are not, the walk tells the [worth](super::worth) of each, and a board gets its best.

use super::codes::Codes;
use super::counts::Counts;
use super::sums::Sums;
use super::tree::{CODE_BITS, Node};
use super::vector::{Lane, Vector};
use super::worth::{Worths, total};
use crate::Result;
use crate::model::rules::MAX_WORD_LENGTH;
use crate::solver::Problem;

pub(super) struct Valuer {
    /// By code.
    values: [u16; 1 << CODE_BITS],
    values_paths: bool,
    /// The value of the current node's string at each depth of the walk. The first entry, for the
    /// root, is 0.
    stems: [u16; MAX_WORD_LENGTH + 2],
    /// The board and the worth of each find of the node in hand.
    pub boards: Vec<u16>,
    pub worths: Vec<u16>,
    pub sums: Sums,
}

impl Valuer {
    /// Nothing if the rules have no values. No word of `problem` is worth more than a `u16`.
    pub fn new(problem: &Problem, codes: &Codes) -> Result<Option<Self>> {
        if problem.rules().values().is_none() {
            return Ok(None);
        }
        Ok(Some(Self {
            values: codes.values,
            values_paths: codes.values_paths,
            stems: [0; _],
            boards: Vec::new(),
            worths: Vec::new(),
            sums: Sums::new(problem.points())?,
        }))
    }

    /// The value of the string of the current node at `depth`.
    #[inline(always)]
    pub fn stem(&self, depth: usize) -> u16 {
        self.stems[depth]
    }

    /// Notes the paths of the node in hand, which are in the first `count` lanes at most.
    #[inline(always)]
    pub fn add_paths<V: Vector>(&mut self, count: usize, mut boards: V, worths: Worths<V>) {
        let mut worths = total(worths);
        let length = self.boards.len() + count.min(V::LANES);
        for (lanes, out) in [(&mut boards, &mut self.boards), (&mut worths, &mut self.worths)] {
            out.extend(lanes.lanes_mut().iter().map(|lane| lane.index() as u16));
            out.truncate(length);
        }
    }

    /// Takes `node` in hand, whose hits are on `boards`.
    #[inline(always)]
    pub fn take(&mut self, node: Node, depth: usize, boards: &[impl Lane]) {
        let value = self.stems[depth].wrapping_add(self.values[node.code()]);
        self.stems[depth + 1] = value;
        if node.is_word() && !self.values_paths {
            self.boards.extend(boards.iter().map(|board| board.index() as u16));
            self.worths.resize(boards.len(), value);
        }
    }

    /// Credits so many `words` of this `length` to the finds in hand, and forgets those.
    #[inline(never)]
    pub fn credit(&mut self, words: u32, length: u8, counts: &mut Counts) {
        self.sums.add(length, &self.boards, &self.worths, words, counts);
        self.forget();
    }

    pub fn forget(&mut self) {
        self.boards.clear();
        self.worths.clear();
    }
}
