//! Finding a dictionary's words along the lines of a grid.
//!
//! From each cell, in each direction, the trie is followed until it has no next letter. That is a
//! few steps however many words there are.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::Orientation;
use super::letter::Letter;
use super::script::medial;
use super::segment::Segment;
use crate::words::dict::Trie;
use crate::{Dictionary, Size, WordId};

/// A letter's place in the dictionary's alphabet or, above [`NO_LABEL`], among the clusters.
pub(super) type Label = u32;

/// The label of an empty cell, and of a letter that no word uses.
pub(super) const NO_LABEL: Label = u8::MAX as Label;

/// How many nodes nearest the root, where most steps are taken, have their children in a table.
const TABLED_NODES: usize = 1024;

/// A dictionary, and the labels that it has given to letters.
pub(super) struct Index {
    pub dictionary: Dictionary,
    /// The child of each tabled node by each label, or the root where it has none.
    table: Vec<u32>,
    /// For each label above [`NO_LABEL`], those of its characters.
    clusters: Vec<Vec<u8>>,
    known: FxHashMap<Letter, Label>,
}

impl Index {
    pub fn new(dictionary: Dictionary) -> Self {
        let (trie, labels) = (dictionary.trie(), dictionary.alphabet().len());
        let mut table = vec![Trie::ROOT as u32; trie.node_count().min(TABLED_NODES) * labels];
        for (node, row) in table.chunks_mut(labels).enumerate() {
            trie.children(node)
                .for_each(|child| row[usize::from(trie.label(child))] = child as u32);
        }
        Self { dictionary, table, clusters: Vec::new(), known: FxHashMap::default() }
    }

    /// A final form has the label of the ordinary one.
    pub fn label(&mut self, letter: &Letter) -> Label {
        let label = |c| self.dictionary.label(medial(c));
        if let Letter::Plain(c) = letter {
            return label(*c).map_or(NO_LABEL, Label::from);
        }
        let Some(labels) = letter.chars().map(label).collect() else { return NO_LABEL };
        *self.known.entry(letter.map(medial)).or_insert_with(|| {
            self.clusters.push(labels);
            NO_LABEL + self.clusters.len() as Label
        })
    }

    pub fn scanner(&self) -> Scanner<'_> {
        let Self { dictionary, table, clusters, .. } = self;
        Scanner { trie: dictionary.trie(), table, labels: dictionary.alphabet().len(), clusters }
    }
}

/// An [`Index`] made ready to read along segments of labels.
pub(super) struct Scanner<'a> {
    trie: Trie<'a>,
    table: &'a [u32],
    labels: usize,
    clusters: &'a [Vec<u8>],
}

impl Scanner<'_> {
    /// The first word that `is_wanted`, of those that start where `segment` does and read along it.
    #[inline(always)]
    pub fn find_along(
        &self,
        cells: &[Label],
        segment: Segment,
        is_wanted: impl FnMut(WordId, Segment) -> bool,
    ) -> Option<WordId> {
        self.walk(self.child(Trie::ROOT, cells[segment.start])?, cells, segment, is_wanted)
    }

    /// Calls `found` with each word that starts at `start`, in any direction, shortest first.
    #[inline]
    pub fn words_from(
        &self,
        size: Size,
        cells: &[Label],
        start: usize,
        mut found: impl FnMut(WordId, Segment),
    ) {
        let Some(first) = self.child(Trie::ROOT, cells[start]) else { return };
        for orientation in Orientation::ALL {
            self.walk(first, cells, Segment::to_edge(size, start, orientation), |word, segment| {
                found(word, segment);
                false
            });
        }
    }

    /// As [`find_along`](Self::find_along), from the `node` that the first cell leads to.
    #[inline(always)]
    fn walk(
        &self,
        mut node: usize,
        cells: &[Label],
        segment: Segment,
        mut is_wanted: impl FnMut(WordId, Segment) -> bool,
    ) -> Option<WordId> {
        let mut part = segment.first(1)?;
        loop {
            if let Some(word) = self.trie.word(node)
                && is_wanted(word, part)
            {
                return Some(word);
            }
            part = segment.first(part.length + 1)?;
            node = self.child(node, cells[part.cell(part.length - 1)])?;
        }
    }

    #[inline(always)]
    fn child(&self, node: usize, label: Label) -> Option<usize> {
        match label.cmp(&NO_LABEL) {
            Ordering::Less => match self.table.get(node * self.labels + label as usize) {
                Some(&child) => Some(child as usize).filter(|&child| child != Trie::ROOT),
                None => self.trie.child(node, label as u8),
            },
            Ordering::Equal => None,
            Ordering::Greater => self.descendant(node, label),
        }
    }

    /// Follows each character of a cluster.
    #[cold]
    fn descendant(&self, node: usize, cluster: Label) -> Option<usize> {
        let labels = &self.clusters[(cluster - NO_LABEL - 1) as usize];
        labels.iter().try_fold(node, |node, &label| self.trie.child(node, label))
    }
}

/// Whether `segment` spells the same in a direction that comes first.
pub(super) fn is_second_reading(cells: &[Label], segment: Segment) -> bool {
    let spelling = |segment: Segment| segment.cells().map(|cell| cells[cell]);
    match segment.length {
        1 => segment.orientation != Orientation::HR,
        _ => {
            !segment.orientation.is_forwards() && spelling(segment).eq(spelling(segment.reversed()))
        }
    }
}
