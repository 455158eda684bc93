//! Which tiles a board's words use, by any of their paths.
//!
//! A word can have more paths than could be listed. So each cell that might lie on one is asked
//! for a single path through it, grown outwards from that cell.

use serde::Serialize;

use super::lattice::Lattice;
use super::trace::Stand;
use crate::{Board, Moves, Tile};

/// The steps after which a board of a few repeated letters is given up.
const MAX_STEPS: u64 = 5_000_000;

/// How many words use one tile. A word counts once, however many of its paths do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct TileUse {
    /// The words that can start on it.
    pub starts: u32,
    /// The words that can be traced over it, those that start on it included.
    pub words: u32,
}

/// For each cell of `board`, row by row, how many of these `words`, in lower case, use it. There is
/// no answer for a large board, nor for one whose letters repeat so that it would take too long.
pub(crate) fn tile_uses(
    board: &Board,
    moves: Moves,
    words: impl IntoIterator<Item: AsRef<str>>,
) -> Option<Vec<TileUse>> {
    let mut paths = (!board.size().is_large()).then(|| Paths::new(board, moves, MAX_STEPS))?;
    words.into_iter().try_for_each(|word| paths.count(word.as_ref()))?;
    Some(paths.counter.uses)
}

/// How many tiles of `board` lie on no path of any of these `words`. Blanks are no tiles.
pub(crate) fn unused_tiles<'a>(
    board: &Board,
    moves: Moves,
    words: impl IntoIterator<Item = &'a str>,
) -> usize {
    let mut paths = Paths::new(board, moves, u64::MAX);
    for word in words {
        if paths.unused() == 0 {
            break;
        }
        paths.count(word);
    }
    paths.unused()
}

struct Paths<'a> {
    lattice: Lattice<'a>,
    counter: Counter,
}

struct Counter {
    uses: Vec<TileUse>,
    /// The number of the current word.
    word: u32,
    /// By cell: the numbers of the last words counted there, so that none counts twice.
    last_words: Vec<TileUse>,
    is_taken: Vec<bool>,
    moves: Moves,
    steps_left: u64,
}

impl<'a> Paths<'a> {
    fn new(board: &'a Board, moves: Moves, steps_left: u64) -> Self {
        let cells = board.tiles().len();
        let (uses, is_taken) = (vec![TileUse::default(); cells], vec![false; cells]);
        let counter =
            Counter { last_words: uses.clone(), uses, word: 0, is_taken, moves, steps_left };
        Self { lattice: Lattice::new(board, moves), counter }
    }

    fn unused(&self) -> usize {
        let tiles = self.lattice.tiles.iter().zip(&self.counter.uses);
        tiles.filter(|&(&tile, uses)| tile != Tile::BLANK && uses.words == 0).count()
    }

    /// Adds `word` to the uses, unless the steps run out.
    fn count(&mut self, word: &str) -> Option<()> {
        if word.is_empty() {
            return Some(());
        }
        let Self { lattice, counter } = self;
        counter.word += 1;
        lattice.lay_out(word.as_bytes());
        for stand in (0..lattice.len()).flat_map(|start| lattice.layer(start)) {
            let last = counter.last_words[stand.cell];
            if (if stand.start == 0 { last.starts } else { last.words }) != counter.word {
                counter.take(stand, |counter| counter.reaches_start(lattice, stand, stand));
            }
        }
        (counter.steps_left > 0).then_some(())
    }
}

impl Counter {
    /// Whether the path from `head` to `tail` can be grown back to the word's start, and then on to
    /// its end.
    fn reaches_start(&mut self, lattice: &Lattice, head: Stand, tail: Stand) -> bool {
        if head.start == 0 {
            return self.reaches_end(lattice, tail);
        }
        lattice.before(head).any(|it| self.take(it, |rest| rest.reaches_start(lattice, it, tail)))
    }

    fn reaches_end(&mut self, lattice: &Lattice, tail: Stand) -> bool {
        tail.end == lattice.len()
            || lattice.after(tail).any(|it| self.take(it, |rest| rest.reaches_end(lattice, it)))
    }

    /// Whether a stand can be part of a path with the `rest`. If so, it counts.
    fn take(
        &mut self,
        Stand { cell, start, .. }: Stand,
        rest: impl FnOnce(&mut Self) -> bool,
    ) -> bool {
        if self.steps_left == 0 || self.is_taken[cell] {
            return false;
        }
        self.steps_left -= 1;
        self.is_taken[cell] = !self.moves.reuse;
        let is_path = rest(self);
        self.is_taken[cell] = false;
        if is_path {
            let (uses, last) = (&mut self.uses[cell], &mut self.last_words[cell]);
            uses.words += u32::from(std::mem::replace(&mut last.words, self.word) != self.word);
            uses.starts += u32::from(
                start == 0 && std::mem::replace(&mut last.starts, self.word) != self.word,
            );
        }
        is_path
    }
}
