//! A worker's memory: one block of a fixed size, lent in chunks to arenas that are freed whole.

use std::cell::Cell;

use super::MAX_CELLS;
use crate::Result;
use crate::base::host::memory::Pages;

/// The words in a chunk, which is more than is ever asked for at once.
pub(super) const CHUNK: usize = 1 << 12;
/// Arena 0 has the tree of a class, and arena *n* what is added to it with *n* levels fixed. The
/// last has the terms while they wait to be sorted.
pub(super) const UNSORTED: usize = MAX_CELLS + 1;

/// The words in a line of the cache.
pub(super) const LINE: usize = 8;
/// The words that a byte can index.
const WINDOW: usize = 256;

pub(super) struct Memory {
    pages: Pages,
    words: usize,
}

impl Memory {
    pub fn new(words: usize) -> Result<Self> {
        let words = words / CHUNK * CHUNK + WINDOW;
        Ok(Self { pages: Pages::new(8 * words)?, words })
    }

    /// All of it, with every arena empty.
    pub fn pool<'a>(&'a mut self, goes_on: &'a dyn Fn() -> bool) -> Pool<'a> {
        let words = Cell::from_mut(&mut self.pages.parts()[..self.words]).as_slice_of_cells();
        let (owners, free, held) = Default::default();
        Pool { words, goes_on, owners, free, held, next: [CHUNK - 1; _] }
    }
}

/// Whatever takes room gives `None` if there is none.
pub(super) struct Pool<'a> {
    pub words: &'a [Cell<u64>],
    /// Asked whenever a chunk is lent. All long work keeps asking for memory, so refusing it is how
    /// that work is stopped, with no other check in the hot loops.
    pub goes_on: &'a dyn Fn() -> bool,
    /// The arena of each chunk that has been lent.
    owners: Vec<u8>,
    free: Vec<usize>,
    held: [Vec<usize>; UNSORTED + 1],
    /// Each arena's first free word. The last word of a chunk is never used.
    next: [usize; UNSORTED + 1],
}

impl<'a> Pool<'a> {
    /// Where `arena` has `len` free words, of which the caller may then [`keep`](Self::keep) some.
    #[inline(always)]
    pub fn room(&mut self, arena: usize, len: usize) -> Option<usize> {
        if self.next[arena] % CHUNK + len >= CHUNK {
            self.grow(arena)?;
        }
        Some(self.next[arena])
    }

    pub fn keep(&mut self, arena: usize, len: usize) {
        self.next[arena] += len;
    }

    /// Where `arena` has set aside `len` words.
    #[inline(always)]
    pub fn take(&mut self, arena: usize, len: usize) -> Option<usize> {
        let at = self.room(arena, len)?;
        self.keep(arena, len);
        Some(at)
    }

    /// The words from `at`, as many as a byte can index, so that no index needs a check.
    #[inline(always)]
    pub fn window(&self, at: usize) -> &'a [Cell<u64>; WINDOW] {
        self.words[at..].first_chunk().expect("a window follows the last chunk")
    }

    /// The arena that holds the word `at`.
    pub fn owner(&self, at: usize) -> usize {
        self.owners[at / CHUNK].into()
    }

    pub fn clear(&mut self, arena: usize) {
        self.free.extend(self.held[arena].drain(..).rev());
        self.next[arena] = CHUNK - 1;
    }

    #[cold]
    fn grow(&mut self, arena: usize) -> Option<()> {
        if self.free.is_empty() && self.owners.len() < self.words.len() / CHUNK {
            self.free.push(self.owners.len());
            self.owners.push(0);
        }
        let chunk = self.free.pop().filter(|_| (self.goes_on)())?;
        self.owners[chunk] = arena as u8;
        self.held[arena].push(chunk);
        self.next[arena] = chunk * CHUNK;
        Some(())
    }
}
