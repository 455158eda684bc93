//! The entries of the growth tree.
//!
//! The tree is one array of 8-byte entries, with the root first. A node links to a run of entries:
//! its inner children, its leaves, and then its words.
//!
//! ```text
//!        0             4          5      6        7
//! node  ┌─────────────┬──────────┬──────┬────────┬───────┐   step:  code (6 bits), turns, splits
//!       │ link        │ children │ step │ length │ flags │   flags: words (2 bits), one is shared
//! word  ├─────────────┼──────────┴──────┴────────┴───────┤
//!       │ its number  │ 0                                │
//!       └─────────────┴──────────────────────────────────┘
//! ```
//!
//! # Invariants
//!
//! - No node but the root has code 0, so words can be told from nodes.
//! - A node's run lies within the array, and its words are in the dictionary.
//! - A node has at most [`MAX_CHILDREN`].

use bytemuck::{Pod, Zeroable};

use crate::base::host::memory::prefetch;
use crate::words::dict::WordId;

/// A tile's code has this many bits.
pub(in crate::solver::lockstep) const CODE_BITS: usize = 6;
/// Every tile at either end.
pub(in crate::solver::lockstep) const MAX_CHILDREN: usize = 2 * ((1 << CODE_BITS) - 1);

const TURNS: u8 = 1 << CODE_BITS;
const SPLITS: u8 = 2 << CODE_BITS;
const WORDS: u8 = 3;
const HAS_SHARED_WORD: u8 = 4;

/// A string of tiles, which is its parent's with one more at either end.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(in crate::solver::lockstep) struct Node {
    pub(super) link: u32,
    pub(super) children: u8,
    step: u8,
    /// The letters in the string, if it is a word.
    pub length: u8,
    flags: u8,
}

/// A word that a node spells, forwards or backwards.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(in crate::solver::lockstep) struct Word {
    pub id: WordId,
    zero: u32,
}

impl Word {
    pub(super) fn entry(id: WordId) -> Node {
        bytemuck::cast(Self { id, zero: 0 })
    }
}

impl Node {
    pub(super) fn set_step(&mut self, code: u8, turns: bool, splits: bool) {
        self.step = code | (u8::from(turns) * TURNS) | (u8::from(splits) * SPLITS);
    }

    pub(super) fn add_word(&mut self, length: u8, is_shared: bool) {
        self.length = length;
        self.flags = (self.flags + 1) | (u8::from(is_shared) * HAS_SHARED_WORD);
    }

    /// Starts to bring its children and words into the cache.
    #[inline(always)]
    pub fn prefetch(self, entries: &[Self]) {
        prefetch(entries, self.link as usize);
    }

    /// The code of the tile that it adds.
    #[inline(always)]
    pub fn code(self) -> usize {
        usize::from(self.step % TURNS)
    }

    /// Whether it adds that at the other end from its parent.
    #[inline(always)]
    pub fn turns(self) -> bool {
        self.step & TURNS != 0
    }

    /// The code and whether it turns, as digits of two, two and three bits.
    #[inline(always)]
    pub fn digits(self) -> [usize; 3] {
        Self::digits_of(self.step.into())
    }

    #[inline(always)]
    pub fn digits_of(step: usize) -> [usize; 3] {
        [step & 3, step >> 2 & 3, step >> 4 & 7]
    }

    /// Whether it matters which cell the tile is taken from: because a node below may want the cell,
    /// because it is both ends of the path, or because cells differ in worth.
    #[inline(always)]
    pub fn splits(self) -> bool {
        self.step & SPLITS != 0
    }

    #[inline(always)]
    pub fn is_leaf(self) -> bool {
        self.children == 0
    }

    #[inline(always)]
    pub fn is_word(self) -> bool {
        self.flags & WORDS != 0
    }

    /// Whether other nodes spell one of its words too, with other tiles.
    #[inline(always)]
    pub fn has_shared_word(self) -> bool {
        self.flags & HAS_SHARED_WORD != 0
    }

    #[inline(always)]
    pub fn children(self, entries: &[Self]) -> &[Self] {
        &entries[self.link as usize..][..self.children.into()]
    }

    /// The entries from its first child on, and how many of them are its children.
    #[inline(always)]
    pub fn onwards(self, entries: &[Self]) -> (&[Self], usize) {
        (&entries[self.link as usize..], self.children.into())
    }

    /// A number that is not 0, and that no other node with words has.
    #[inline(always)]
    pub fn number(self) -> u32 {
        self.link
    }

    #[inline(always)]
    pub fn word_count(self) -> u32 {
        (self.flags & WORDS).into()
    }

    /// One each way at most.
    #[inline(always)]
    pub fn words(self, entries: &[Self]) -> &[Word] {
        bytemuck::cast_slice(&entries[self.word_range()])
    }

    #[inline(always)]
    pub(super) fn word_range(self) -> std::ops::Range<usize> {
        let start = self.link as usize + usize::from(self.children);
        start..start + usize::from(self.flags & WORDS)
    }
}
