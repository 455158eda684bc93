//! What the tiles of a walk's words are worth, under rules with values.
//!
//! Without bonuses, all the paths to a node are worth the same: its parent's value and its own
//! tile's. With them, the walk tells which cells each path has used, and a board gets its best.

use super::counts::Counts;
use super::multipliers::Multipliers;
use super::sums::{Sums, gain};
use super::tree::{CODE_BITS, Node, Word};
use super::vector::{Lane, Mask, Vector};
use crate::model::geometry::MAX_PACKED_CELLS;
use crate::solver::Problem;
use crate::words::dict::WordId;

/// The most paths that may wait to be credited.
const MAX_WAITING: usize = 1 << 21;

pub(super) struct Valuer {
    /// By code.
    values: [u32; 1 << CODE_BITS],
    multipliers: Option<Multipliers>,
    /// By depth: the value of the latest node there, and before them all 0.
    stems: [u32; MAX_PACKED_CELLS + 1],
    sums: Sums,
    /// With bonuses, the board and the worth of each path of the node in hand.
    paths: Vec<(u16, u16)>,
    /// The same for shared words, which wait until all the nodes that spell them have been walked.
    deferred: Vec<(WordId, (u16, u16))>,
}

impl Valuer {
    /// Nothing if the rules have no values. No word of `problem` is worth more than a `u16`.
    pub fn new(problem: &Problem) -> Option<Self> {
        problem.rules().values()?;
        let value = |code| problem.tiles().get(code).map_or(0, |&it| problem.rules().value(it));
        let values = std::array::from_fn(value);
        Some(Self {
            values,
            multipliers: Multipliers::new(problem, &values),
            stems: [0; _],
            sums: Sums::new(problem.points()),
            paths: Vec::new(),
            deferred: Vec::new(),
        })
    }

    /// Makes ready to walk `block`, and says whether it must be [told of paths](Self::add_paths).
    pub fn begin(&mut self, block: &[u8]) -> bool {
        self.paths.clear();
        self.deferred.clear();
        self.multipliers.as_mut().map(|multipliers| multipliers.lay_out(block)).is_some()
    }

    /// Notes the paths to `node` in the lanes of `mask`, which leave those cells `free`.
    #[inline(always)]
    pub fn add_paths<V: Vector>(
        &mut self,
        (node, depth): (Node, usize),
        mask: Mask,
        boards: V,
        free: V,
    ) -> Option<()> {
        let multipliers = self.multipliers.as_ref()?;
        let value = (self.stems.get(depth)? + self.values[node.code()]) as u16;
        let [mut on, mut crossed] = [V::all(false); 2];
        let count = boards.pack(mask, on.lanes_mut());
        multipliers.crossed(free).pack(mask, crossed.lanes_mut());
        let paths = on.lanes_mut()[..count].iter().zip(crossed.lanes_mut());
        self.paths.extend(paths.map(|(board, &mut crossed)| {
            (board.index() as u16, multipliers.worth(board.index(), crossed.into(), value))
        }));
        (self.paths.len() <= MAX_WAITING).then_some(())
    }

    /// Takes `node`, whose hits are on `boards`, and credits the worth of its `words`. It counts
    /// them too, unless they are shared. Fails when out of room.
    #[inline(always)]
    pub fn add(
        &mut self,
        (node, depth): (Node, usize),
        words: &[Word],
        boards: &[impl Lane],
        counts: &mut Counts,
    ) -> Option<()> {
        let value = self.stems.get(depth)? + self.values[node.code()];
        *self.stems.get_mut(depth + 1)? = value;
        if node.has_shared_word() {
            return self.defer(words, value as u16, boards);
        }
        if !words.is_empty() {
            self.credit(node.length, words.len() as u32, value as u16, boards, counts);
        }
        Some(())
    }

    #[inline(never)]
    fn credit(&mut self, length: u8, words: u32, value: u16, on: &[impl Lane], to: &mut Counts) {
        if self.multipliers.is_none() {
            let finds = on.iter().map(|board| (board.index(), words * gain(value, 1)));
            return self.sums.add(length, finds, true, to);
        }
        let finds = self.paths.iter().map(|&(board, worth)| (board.into(), words * gain(worth, 1)));
        self.sums.add(length, finds, false, to);
        self.paths.clear();
    }

    #[inline(never)]
    fn defer(&mut self, words: &[Word], value: u16, boards: &[impl Lane]) -> Option<()> {
        if self.multipliers.is_none() {
            self.paths.extend(boards.iter().map(|board| (board.index() as u16, value)));
        }
        for word in words {
            self.deferred.extend(self.paths.iter().map(|&path| (word.id, path)));
        }
        self.paths.clear();
        (self.deferred.len() <= MAX_WAITING).then_some(())
    }

    /// Credits the worth of the shared words, and moves all the sums into `counts`.
    pub fn finish(&mut self, counts: &mut Counts) {
        self.deferred.sort_unstable_by_key(|&(word, _)| word);
        for paths in self.deferred.chunk_by(|a, b| a.0 == b.0) {
            let finds = paths.iter().map(|&(_, (board, worth))| (board.into(), gain(worth, 0)));
            self.sums.add(0, finds, false, counts);
        }
        self.sums.finish(counts);
    }
}
