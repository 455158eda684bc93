//! The growth tree: the words, arranged so that paths grow outwards from their rarest part.
//!
//! A node stands for a string of tiles, read in either direction, and a child adds one tile at
//! either end. So `stop` and `pots` share a node, and `quiz` may be reached as z, iz, uiz, quiz.

use bytemuck::{Pod, Zeroable};

use super::grow::grow;
use crate::Result;
use crate::base::store::{Format, Mapped};
use crate::solver::Problem;
use crate::solver::spellings::{MAX_MILLION_TILES, Spellings};
use crate::words::dict::WordId;

/// Its sections are the nodes, root first, and a pair of words for each. Any change to the way
/// that the tree is grown raises the version.
pub(super) const FORMAT: Format =
    Format { name: "growth tree", magic: *b"\x89GLT\r\n\x1a\n", version: 1, sections: 2 };

/// A tile's code has this many bits.
pub(super) const CODE_BITS: usize = 5;

/// Where a node adds its tile to the string of its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Head,
    Tail,
}

/// A node's children lie side by side, later than the node itself, with the leaves last.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Node {
    pub first_child: u32,
    pub children: u8,
    /// The tile's code, and above it the [`End`].
    step: u8,
    /// The letters in the string.
    pub length: u8,
    /// Four bits each: how many of its two words are its own, and how many shared.
    words: u8,
}

impl Node {
    pub fn new(code: u8, end: End) -> Self {
        Self { step: code | (end as u8) << CODE_BITS, ..Self::default() }
    }

    /// Adds a word to the `pair` of this node, keeping its own before those that it shares.
    pub fn add_word(&mut self, pair: &mut [WordId; 2], word: WordId, is_shared: bool) {
        if is_shared {
            pair[self.own_words() + self.shared_words()] = word;
            self.words += 1 << 4;
        } else {
            *pair = [word, pair[0]];
            self.words += 1;
        }
    }

    pub fn code(self) -> usize {
        usize::from(self.step) % (1 << CODE_BITS)
    }

    /// 0 for the head, 1 for the tail.
    pub fn end(self) -> usize {
        usize::from(self.step) >> CODE_BITS & 1
    }

    /// How many words the string spells that no other node does: one each way at most.
    pub fn own_words(self) -> usize {
        usize::from(self.words & 15)
    }

    /// How many words it spells that other nodes spell too, with other tiles.
    pub fn shared_words(self) -> usize {
        usize::from(self.words >> 4)
    }

    pub fn child_range(self) -> std::ops::Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }
}

/// A mapped tree whose every index is in range.
pub(super) struct Tree(Mapped);

impl Tree {
    pub const ROOT: usize = 0;

    pub fn open(problem: &Problem) -> Result<Self> {
        let build = |spellings: &Spellings| {
            let (nodes, words) = grow(spellings, problem.tiles.frequencies());
            FORMAT.pack(&[bytemuck::cast_slice(&nodes), bytemuck::cast_slice(&words)])
        };
        Spellings::table(problem, &FORMAT, MAX_MILLION_TILES, build, |file| {
            let tree = Self(file);
            let is_sound = tree.is_sound(problem.dictionary.word_count());
            is_sound.then_some(tree).ok_or_else(|| FORMAT.damaged("an index is out of range"))
        })
    }

    fn is_sound(&self, word_count: usize) -> bool {
        let (nodes, words) = (self.nodes(), self.words());
        let is_sound = |node: &Node| {
            node.child_range().end <= nodes.len() && node.own_words() + node.shared_words() <= 2
        };
        // A step onto the blank would use no cell, and so a walk could go on for ever.
        let has_tile = |node: &Node| node.code() != 0;
        matches!(nodes, [_, rest @ ..] if rest.iter().all(has_tile))
            && nodes.iter().all(is_sound)
            && words.len() == nodes.len()
            && words.as_flattened().iter().max().is_some_and(|&word| (word as usize) < word_count)
    }

    pub fn nodes(&self) -> &[Node] {
        self.0.section(0)
    }

    /// For each node its own words, then its shared ones, then padding.
    pub fn words(&self) -> &[[WordId; 2]] {
        self.0.section(1)
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes().len()
    }
}
