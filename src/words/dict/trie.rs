//! A trie in two arrays, breadth first from the root.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::WordId;
use crate::Result;
use crate::base::error::limit;
use crate::model::rules::MAX_WORD_LENGTH;

const MAX_NODES: u32 = 32_000_000;

/// A node's children run from its `first_child` to that of the next node, in order of label.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Node {
    pub first_child: u32,
    pub word: WordId,
}

pub(super) const NO_WORD: WordId = WordId::MAX;

/// The trie of a dictionary, whose nodes are numbers.
#[derive(Clone, Copy)]
pub(crate) struct Trie<'a> {
    pub(super) nodes: &'a [Node],
    pub(super) labels: &'a [u8],
}

impl Trie<'_> {
    pub const ROOT: usize = 0;

    pub fn node_count(self) -> usize {
        self.labels.len()
    }

    #[inline]
    pub fn children(self, node: usize) -> Range<usize> {
        self.nodes[node].first_child as usize..self.nodes[node + 1].first_child as usize
    }

    #[inline]
    pub fn child(self, node: usize, label: u8) -> Option<usize> {
        let children = self.children(node);
        let place = self.labels[children.clone()].iter().position(|&other| other == label)?;
        Some(children.start + place)
    }

    /// The label of the letter that leads to `node`.
    #[inline]
    pub fn label(self, node: usize) -> u8 {
        self.labels[node]
    }

    /// The word that ends at `node`.
    #[inline]
    pub fn word(self, node: usize) -> Option<WordId> {
        Some(self.nodes[node].word).filter(|&word| word != NO_WORD)
    }
}

/// The arrays of a [`Trie`].
pub(crate) struct BuiltTrie {
    pub(super) nodes: Vec<Node>,
    pub(super) labels: Vec<u8>,
}

impl BuiltTrie {
    /// That of `words`, which are sorted and not empty. Each is numbered by its first place.
    pub fn new<T: PartialEq, W: Iterator<Item = T> + Clone>(
        words: impl Iterator<Item = W> + Clone,
        label: impl Fn(T) -> u8,
    ) -> Result<Self> {
        let shared = |(a, b): (W, W)| a.zip(b).take_while(|(a, b)| a == b).count();
        let shared = [0].into_iter().chain(words.clone().zip(words.clone().skip(1)).map(shared));
        let words = words.zip(shared);
        let mut next_at_depth =
            level_starts(words.clone().map(|(word, shared)| (word.count(), shared)))?;

        // Sorted words meet the nodes of each level from left to right.
        let count = next_at_depth[MAX_WORD_LENGTH + 1];
        let mut nodes = vec![Node { first_child: count, word: NO_WORD }; count as usize + 1];
        let mut labels = vec![0; count as usize];
        nodes[0].first_child = 1;
        for (id, (word, shared)) in (0..).zip(words) {
            let mut last = None;
            for (depth, letter) in (1..).zip(word).skip(shared) {
                let node = next_at_depth[depth] as usize;
                next_at_depth[depth] += 1;
                (nodes[node].first_child, labels[node]) = (next_at_depth[depth + 1], label(letter));
                last = Some(node);
            }
            last.into_iter().for_each(|node| nodes[node].word = id);
        }
        Ok(Self { nodes, labels })
    }

    pub fn trie(&self) -> Trie<'_> {
        Trie { nodes: &self.nodes, labels: &self.labels }
    }
}

/// The number of the first node at each depth, from each word's length and the letters that it shares
/// with the word before. It is found before any node is allocated.
fn level_starts(words: impl Iterator<Item = (usize, usize)>) -> Result<[u32; MAX_WORD_LENGTH + 2]> {
    let mut starts = [0; MAX_WORD_LENGTH + 2];
    starts[1] = 1;
    let mut nodes = 1;
    for (length, shared) in words {
        starts[shared + 2..length + 2].iter_mut().for_each(|above| *above += 1);
        nodes += (length - shared) as u32;
        if nodes > MAX_NODES {
            let error = limit!(
                nodes,
                MAX_NODES,
                "the word list is over the limit of 32 million trie nodes"
            );
            return Err(error.with_remedy("take a shorter list"));
        }
    }
    (1..starts.len()).for_each(|depth| starts[depth] += starts[depth - 1]);
    Ok(starts)
}
