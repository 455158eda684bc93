//! What the tiles of a walk's words are worth, under rules with values.
//!
//! Without bonuses, all the paths to a node are worth the same: its parent's value and its own
//! tile's. With them, the walk tells which cells each path has used, and a board gets its best.
//!
//! Most words are on a handful of boards, whose sums are not in cache. So finds wait in a short
//! queue while those are fetched.

use super::counts::Counts;
use super::multipliers::Multipliers;
use super::sums::{Sums, gain};
use super::tree::{CODE_BITS, Node, Word};
use super::vector::{Lane, Mask, Vector};
use crate::Result;
use crate::model::geometry::MAX_PACKED_CELLS;
use crate::solver::Problem;
use crate::words::dict::WordId;

/// The queue is credited once it holds so many finds.
const QUEUE: usize = 256;
/// The most paths that may wait to be credited.
const MAX_WAITING: usize = 1 << 21;

pub(super) struct Valuer {
    /// By code.
    values: [u32; 1 << CODE_BITS],
    multipliers: Option<Multipliers>,
    /// The value of the current node's string at each depth of the walk. The first entry, for the
    /// root, is 0.
    stems: [u32; MAX_PACKED_CELLS + 1],
    /// The queue: its nodes, and the board of each of their finds.
    entries: Vec<Entry>,
    boards: Vec<u16>,
    sums: Sums,
    /// Finds of shared words, which wait until all the nodes that spell them have been walked.
    deferred: Vec<Deferred>,
}

#[derive(Clone, Copy)]
struct Entry {
    words: u8,
    length: u8,
    value: u16,
    /// Where its finds end.
    end: u32,
}

#[derive(Clone, Copy)]
struct Deferred {
    word: WordId,
    length: u8,
    board: u16,
    worth: u16,
}

impl Valuer {
    /// Nothing if the rules have no values. No word of `problem` is worth more than a `u16`.
    pub fn new(problem: &Problem) -> Result<Option<Self>> {
        if problem.rules().values().is_none() {
            return Ok(None);
        }
        let value = |code| problem.tiles().get(code).map_or(0, |&it| problem.rules().value(it));
        let values = std::array::from_fn(value);
        Ok(Some(Self {
            values,
            multipliers: Multipliers::new(problem, &values),
            stems: [0; _],
            entries: Vec::new(),
            boards: Vec::new(),
            sums: Sums::new(problem.points())?,
            deferred: Vec::new(),
        }))
    }

    /// Makes ready to walk `block`, and says whether it must be [told of paths](Self::add_paths).
    pub fn begin(&mut self, block: &[u8]) -> bool {
        self.deferred.clear();
        self.multipliers.as_mut().map(|multipliers| multipliers.lay_out(block)).is_some()
    }

    /// Notes the paths of the node in hand in the lanes of `mask`, which leave those cells `free`.
    #[inline(always)]
    pub fn add_paths<V: Vector>(&mut self, mask: Mask, boards: V, free: V) -> Option<()> {
        self.multipliers.as_mut()?.add_paths(mask, free);
        boards.append(mask, &mut self.boards, |board| board.index() as u16);
        (self.boards.len() <= MAX_WAITING).then_some(())
    }

    /// Takes `node`, whose hits are on `boards`, and credits its `words`. Fails when out of room.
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
        if words.is_empty() {
            return Some(());
        }
        self.credit(node, value as u16, words, boards, counts)
    }

    #[inline(never)]
    fn credit(
        &mut self,
        node: Node,
        value: u16,
        words: &[Word],
        boards: &[impl Lane],
        counts: &mut Counts,
    ) -> Option<()> {
        if self.multipliers.is_none() {
            self.boards.extend(boards.iter().map(|board| board.index() as u16));
        }
        let (length, end) = (node.length, self.boards.len());
        let start = self.entries.last().map_or(0, |entry| entry.end as usize);
        if node.has_shared_word() {
            return self.defer(start, words, length, value);
        }
        self.entries.push(Entry { words: words.len() as u8, length, value, end: end as u32 });
        if end < QUEUE {
            self.sums.prefetch(length, &self.boards[start..]);
        } else {
            self.empty_queue(counts);
        }
        Some(())
    }

    #[inline(never)]
    fn empty_queue(&mut self, counts: &mut Counts) {
        let totals = self.multipliers.as_mut().map(|it| it.take_totals(0, &self.boards));
        let mut start = 0;
        for Entry { words, length, value, end } in self.entries.drain(..) {
            let finds = std::mem::replace(&mut start, end as usize)..end as usize;
            let (boards, words) = (&self.boards[finds.clone()], u32::from(words));
            if let Some(totals) = totals.map(|totals| &totals[finds]) {
                let gains = |find: usize| words * gain(totals[find].worth(value));
                self.sums.add(length, boards, gains, false, counts);
            } else {
                self.sums.add(length, boards, |_| words * gain(value), true, counts);
            }
        }
        self.boards.clear();
    }

    /// Takes the finds of `words`, which begin at `start`, out of the queue.
    #[inline(never)]
    fn defer(&mut self, start: usize, words: &[Word], length: u8, value: u16) -> Option<()> {
        let totals = self.multipliers.as_mut().map(|it| it.take_totals(start, &self.boards));
        for (find, board) in self.boards.drain(start..).enumerate() {
            let worth = totals.map_or(value, |totals| totals[find].worth(value));
            self.deferred.extend(words.iter().map(|it| Deferred {
                word: it.id,
                length,
                board,
                worth,
            }));
        }
        (self.deferred.len() <= MAX_WAITING).then_some(())
    }

    /// Credits the shared words, and moves all the sums into `counts`.
    pub fn finish(&mut self, counts: &mut Counts) {
        self.empty_queue(counts);
        self.deferred.sort_unstable_by_key(|find| find.word);
        for finds in self.deferred.chunk_by(|a, b| a.word == b.word) {
            self.boards.extend(finds.iter().map(|find| find.board));
            let gains = |find: usize| gain(finds[find].worth);
            self.sums.add(finds[0].length, &self.boards, gains, false, counts);
            self.boards.clear();
        }
        self.sums.finish(counts);
    }
}
