//! What the tiles of a walk's words are worth, under rules with values.
//!
//! Mostly all the paths to a node are worth the same: its parent's value and its own tile's. Where
//! they are not, the walk tells the [worth](super::worth) of each, and a board gets its best.
//!
//! Most words are on a handful of boards, whose sums are not in cache. So finds wait in a short
//! queue while those are fetched.

use super::codes::Codes;
use super::counts::Counts;
use super::sums::{Sums, gain};
use super::tree::{CODE_BITS, Node, Word};
use super::vector::{Lane, Mask, Vector};
use crate::Result;
use crate::model::rules::MAX_WORD_LENGTH;
use crate::solver::Problem;
use crate::words::dict::WordId;

/// The queue is credited once it holds so many finds.
const QUEUE: usize = 256;
/// The most paths that may wait to be credited.
const MAX_WAITING: usize = 1 << 21;

pub(super) struct Valuer {
    /// By code.
    values: [u32; 1 << CODE_BITS],
    values_paths: bool,
    /// The value of the current node's string at each depth of the walk. The first entry, for the
    /// root, is 0.
    stems: [u32; MAX_WORD_LENGTH + 1],
    /// The queue: its nodes, and the board of each of their finds.
    entries: Vec<Entry>,
    boards: Vec<u16>,
    /// If paths are valued one by one, the worth of each find.
    worths: Vec<u16>,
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
    pub fn new(problem: &Problem, codes: &Codes) -> Result<Option<Self>> {
        if problem.rules().values().is_none() {
            return Ok(None);
        }
        let value = |code| codes.tiles.get(code).map_or(0, |&it| problem.rules().value(it));
        let values = std::array::from_fn(value);
        Ok(Some(Self {
            values,
            values_paths: codes.values_paths,
            worths: Vec::new(),
            stems: [0; _],
            entries: Vec::new(),
            boards: Vec::new(),
            sums: Sums::new(problem.points())?,
            deferred: Vec::new(),
        }))
    }

    /// The value of the tile of `node`.
    #[inline(always)]
    pub fn value(&self, node: Node) -> u32 {
        self.values[node.code()]
    }

    /// Notes the paths of the node in hand in the lanes of `mask`.
    #[inline(always)]
    pub fn add_paths<V: Vector>(&mut self, mask: Mask, boards: V, worths: V) -> Option<()> {
        worths.append(mask, &mut self.worths);
        boards.append(mask, &mut self.boards);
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
        if !self.values_paths {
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
        let mut start = 0;
        for Entry { words, length, value, end } in self.entries.drain(..) {
            let finds = std::mem::replace(&mut start, end as usize)..end as usize;
            let (boards, words) = (&self.boards[finds.clone()], u32::from(words));
            if self.values_paths {
                let worths = &self.worths[finds];
                let gains = |find: usize| words * gain(worths[find]);
                self.sums.add(length, boards, gains, false, counts);
            } else {
                self.sums.add(length, boards, |_| words * gain(value), true, counts);
            }
        }
        self.boards.clear();
        self.worths.clear();
    }

    /// Takes the finds of `words`, which begin at `start`, out of the queue.
    #[inline(never)]
    fn defer(&mut self, start: usize, words: &[Word], length: u8, value: u16) -> Option<()> {
        for (find, board) in self.boards.drain(start..).enumerate() {
            let worth = self.worths.get(start + find).map_or(value, |&worth| worth);
            self.deferred.extend(words.iter().map(|it| Deferred {
                word: it.id,
                length,
                board,
                worth,
            }));
        }
        self.worths.truncate(start);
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
        self.deferred.clear();
        self.sums.finish(counts);
    }
}
