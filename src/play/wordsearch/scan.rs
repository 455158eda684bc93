//! Finding a dictionary's words along the lines of a grid.
//!
//! From each cell, in each direction, the trie is followed until it has no next letter. That is a
//! few steps however many words there are.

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
    /// The words that start where `segment` does and read along it, shortest first.
    #[inline]
    pub fn words_along(
        &self,
        cells: &[Label],
        segment: Segment,
    ) -> impl Iterator<Item = (WordId, Segment)> {
        let mut node = Trie::ROOT;
        let step = move |length| {
            node = self.child(node, cells[segment.cell(length - 1)])?;
            Some(self.trie.word(node).zip(segment.first(length)))
        };
        (1..segment.length + 1).map_while(step).flatten()
    }

    #[inline]
    fn child(&self, node: usize, label: Label) -> Option<usize> {
        if label >= NO_LABEL {
            return self
                .descendant(node, self.clusters.get((label - NO_LABEL).checked_sub(1)? as usize)?);
        }
        match self.table.get(node * self.labels + label as usize) {
            Some(&child) => Some(child as usize).filter(|&child| child != Trie::ROOT),
            None => self.trie.child(node, label as u8),
        }
    }

    #[inline(never)]
    fn descendant(&self, node: usize, labels: &[u8]) -> Option<usize> {
        labels.iter().try_fold(node, |node, &label| self.trie.child(node, label))
    }

    /// Calls `found` with each word that starts at `start`, in any direction.
    #[inline]
    pub fn words_from(
        &self,
        size: Size,
        cells: &[Label],
        start: usize,
        mut found: impl FnMut(WordId, Segment),
    ) {
        for orientation in Orientation::ALL {
            let segment = Segment::to_edge(size, start, orientation);
            self.words_along(cells, segment).for_each(|(word, segment)| found(word, segment));
        }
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
