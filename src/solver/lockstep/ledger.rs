//! The running totals of the boards in one walk.

use super::arena::MAX_PATHS;
use super::tree::{Node, Tree};
use super::vector::{Lane, RUN, in_runs};
use crate::solver::{Outcome, Tally};
use crate::words::dict::WordId;

// A board's totals are packed into 64 bits, so that many stay in cache and one sum updates them.
// From the lowest bit: a bit for each length of its short words, its score, its words, and the
// stamp of its last word.
const SCORE: u32 = 8;
const WORDS: u32 = 27;
const STAMP: u32 = 50;
const UNSTAMPED: u64 = (1 << STAMP) - 1;

/// The most finds of shared words that a walk may put aside.
const MAX_DEFERRED: usize = 8 << 20;

pub(super) struct Ledger {
    points: [u16; 256],
    boards: usize,
    totals: Box<[u64; MAX_PATHS]>,
    /// Each board's longest word among those too long for a bit.
    longest: Vec<u8>,
    /// Rises with each word, so a board whose totals are no lower has the word already.
    stamp: u64,
    /// The nodes whose own words were found, and on how many boards.
    found: Vec<(u32, u32)>,
    /// Finds of shared words, which wait until all the nodes that spell them have been walked.
    deferred: Vec<Deferred>,
    deferred_boards: Vec<u16>,
    /// Words are worth at most this, of those found so far.
    most_points: u16,
}

struct Deferred {
    word: WordId,
    length: u8,
    boards: std::ops::Range<u32>,
}

impl Ledger {
    pub fn new() -> Self {
        Self {
            points: [0; _],
            boards: 0,
            totals: vec![0; MAX_PATHS].try_into().expect("it is this long"),
            longest: Vec::new(),
            stamp: 0,
            found: Vec::new(),
            deferred: Vec::new(),
            deferred_boards: Vec::new(),
            most_points: 0,
        }
    }

    /// Starts afresh, on `boards` boards whose words score as `outcome` has it.
    pub fn reset(&mut self, boards: usize, outcome: &Outcome) {
        (self.points, self.boards) = (outcome.points, boards);
        self.totals[..boards].fill(0);
        self.longest.clear();
        self.longest.resize(boards, 0);
        (self.stamp, self.most_points) = (0, 0);
        self.found.clear();
        self.deferred.clear();
        self.deferred_boards.clear();
    }

    /// Credits the words of node `number` to `boards`, which may repeat. Fails when out of room.
    #[inline(always)]
    pub fn enter(
        &mut self,
        tree: &Tree,
        number: u32,
        node: Node,
        boards: &[impl Lane],
    ) -> Option<()> {
        if node.own_words() > 0 {
            self.next_stamp();
            let holders = self.credit(node.own_words() as u64, node.length, boards);
            self.found.push((number, holders));
        }
        if node.shared_words() > 0 {
            let start = self.deferred_boards.len() as u32;
            self.deferred_boards.extend(boards.iter().map(|board| board.index() as u16));
            let boards = start..self.deferred_boards.len() as u32;
            for &word in &tree.words()[number as usize][node.own_words()..][..node.shared_words()] {
                self.deferred.push(Deferred { word, length: node.length, boards: boards.clone() });
            }
        }
        (self.deferred_boards.len() <= MAX_DEFERRED).then_some(())
    }

    #[inline(always)]
    fn next_stamp(&mut self) {
        if self.stamp == !UNSTAMPED {
            self.totals[..self.boards].iter_mut().for_each(|totals| *totals &= UNSTAMPED);
            self.stamp = 0;
        }
        self.stamp += 1 << STAMP;
    }

    /// Adds `words` words of `length` letters to those of `boards` that lack the current stamp,
    /// and counts them.
    #[inline(never)]
    fn credit(&mut self, words: u64, length: u8, boards: &[impl Lane]) -> u32 {
        let points = self.points[usize::from(length)];
        self.most_points = self.most_points.max(points);
        let (stamp, totals) = (self.stamp, &mut *self.totals);
        // Setting all the bits of the old stamp makes it known, so that the sum can replace it.
        let marks = !UNSTAMPED | u64::from(1u8.unbounded_shl(u32::from(length).wrapping_sub(1)));
        let gain =
            stamp.wrapping_sub(!UNSTAMPED) + words * (1 << WORDS | u64::from(points) << SCORE);
        if u32::from(length) > SCORE {
            for board in boards {
                let longest = &mut self.longest[board.index()];
                *longest = length.max(*longest);
            }
        }
        let mut holders = 0;
        in_runs!(boards, |run| {
            for board in run.map(|board| usize::from(board.index() as u16)) {
                let old = totals[board];
                let new = (old | marks).wrapping_add(gain);
                totals[board] = std::hint::select_unpredictable(old < stamp, new, old);
                holders += u32::from(old < stamp);
            }
        });
        holders
    }

    /// Reports a finished walk, whose first board is number `first` of the block. `rescore` gives
    /// the totals of a board whose score may have overflowed its bits.
    pub fn close(
        &mut self,
        tree: &Tree,
        first: usize,
        outcome: &mut Outcome,
        mut rescore: impl FnMut(usize) -> Tally,
    ) {
        let (nodes, words) = (tree.nodes(), tree.words());
        for &(number, holders) in &self.found {
            let node = nodes[number as usize];
            for &word in &words[number as usize][..node.own_words()] {
                outcome.count_word(word, node.length.into(), holders);
            }
        }
        self.credit_deferred(outcome);

        let field = |totals: u64, start: u32, end: u32| (totals % (1 << end)) >> start;
        for (board, (tally, &totals)) in
            outcome.tallies[first..].iter_mut().zip(&self.totals[..self.boards]).enumerate()
        {
            let (score, words) = (field(totals, SCORE, WORDS), field(totals, WORDS, STAMP));
            // An overflow carries into the words, which have the room, and so cannot hide.
            *tally = if words * u64::from(self.most_points) < 1 << (WORDS - SCORE) {
                let short = SCORE - (totals as u8).leading_zeros();
                Tally { score, words: words as u32, longest: self.longest[board].max(short as u8) }
            } else {
                rescore(board)
            };
        }
    }

    fn credit_deferred(&mut self, outcome: &mut Outcome) {
        let (mut deferred, boards) =
            (std::mem::take(&mut self.deferred), std::mem::take(&mut self.deferred_boards));
        deferred.sort_unstable_by_key(|find| find.word);
        for finds in deferred.chunk_by(|a, b| a.word == b.word) {
            let Deferred { word, length, .. } = finds[0];
            let of_find =
                |find: &Deferred| &boards[find.boards.start as usize..find.boards.end as usize];
            self.next_stamp();
            let holders = finds.iter().map(|find| self.credit(1, length, of_find(find))).sum();
            outcome.count_word(word, length.into(), holders);
        }
        (self.deferred, self.deferred_boards) = (deferred, boards);
    }
}
