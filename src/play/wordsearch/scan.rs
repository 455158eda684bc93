//! Finding a dictionary's words along the lines of a grid.
//!
//! From each cell, in each direction, the trie is followed until it has no next letter. That is a
//! few steps however many words there are.

use super::run::Run;
use super::{Grid, Orientation, Word};
use crate::words::dict::Trie;
use crate::{Dictionary, Size, WordId};

/// A letter's place in the dictionary's alphabet.
pub(super) type Label = u8;

/// The label of an empty cell, and of a letter that no word uses.
pub(super) const NO_LABEL: Label = Label::MAX;

/// How many nodes nearest the root, where most steps are taken, have their children in a table.
const TABLED_NODES: usize = 1024;

/// A dictionary made ready to read along runs of labels.
pub(super) struct Scanner<'a> {
    dictionary: &'a Dictionary,
    trie: Trie<'a>,
    /// The child of each tabled node by each label, or the root where it has none.
    table: Vec<u32>,
    labels: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(dictionary: &'a Dictionary) -> Self {
        let (trie, labels) = (dictionary.trie(), dictionary.alphabet().len());
        let mut table = vec![Trie::ROOT as u32; trie.node_count().min(TABLED_NODES) * labels];
        for (node, row) in table.chunks_mut(labels).enumerate() {
            trie.children(node)
                .for_each(|child| row[usize::from(trie.label(child))] = child as u32);
        }
        Self { dictionary, trie, table, labels }
    }

    pub fn label(&self, letter: char) -> Label {
        self.dictionary.label(letter).unwrap_or(NO_LABEL)
    }

    pub fn letter(&self, label: Label) -> Option<char> {
        self.dictionary.alphabet().get(usize::from(label)).copied()
    }

    /// The words that start where `run` does and read along it, shortest first.
    #[inline]
    pub fn words_along(&self, cells: &[Label], run: Run) -> impl Iterator<Item = (WordId, Run)> {
        let mut node = Trie::ROOT;
        let step = move |length| {
            node = self.child(node, cells[run.cell(length - 1)])?;
            Some(self.trie.word(node).zip(run.first(length)))
        };
        (1..run.length + 1).map_while(step).flatten()
    }

    #[inline]
    fn child(&self, node: usize, label: Label) -> Option<usize> {
        if label == NO_LABEL {
            return None;
        }
        match self.table.get(node * self.labels + usize::from(label)) {
            Some(&child) => Some(child as usize).filter(|&child| child != Trie::ROOT),
            None => self.trie.child(node, label),
        }
    }

    /// Calls `found` with each word that starts at `start`, in any direction.
    #[inline]
    pub fn words_from(
        &self,
        size: Size,
        cells: &[Label],
        start: usize,
        mut found: impl FnMut(WordId, Run),
    ) {
        for orientation in Orientation::ALL {
            let run = Run::to_edge(size, start, orientation);
            self.words_along(cells, run).for_each(|(word, run)| found(word, run));
        }
    }
}

impl Grid {
    /// Every occurrence of the dictionary's words of at least `min_length` letters, in order of
    /// location. A palindrome counts once for its cells, not once from each end.
    ///
    /// ```
    /// use gridlex::Dictionary;
    /// use gridlex::wordsearch::Grid;
    ///
    /// let grid: Grid = "catxtac".parse()?;
    /// let pets = Dictionary::from_words(["cat", "dog"])?;
    /// let found: Vec<_> = grid.find(&pets, 3).map(|word| word.to_string()).collect();
    /// assert_eq!(found, ["CAT/HR@(0,0)", "CAT/HL@(0,6)"]);
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    pub fn find(&self, dictionary: &Dictionary, min_length: usize) -> impl Iterator<Item = Word> {
        self.find_numbered(dictionary, min_length).map(|(_, word)| word)
    }

    /// As [`find`](Self::find), with each word's number in the dictionary.
    pub(crate) fn find_numbered(
        &self,
        dictionary: &Dictionary,
        min_length: usize,
    ) -> impl Iterator<Item = (WordId, Word)> {
        let (size, scanner) = (self.size, Scanner::new(dictionary));
        let label = |letter: &Option<char>| letter.map_or(NO_LABEL, |letter| scanner.label(letter));
        let cells: Vec<_> = self.letters.iter().map(label).collect();
        (0..size.cells()).flat_map(move |start| {
            let mut words = Vec::new();
            scanner.words_from(size, &cells, start, |id, run| {
                if run.length >= min_length && !is_second_reading(&cells, run) {
                    let word = Word::new(dictionary.word(id));
                    words.push((id, word.placed(run.orientation, run.location(size))));
                }
            });
            words
        })
    }
}

/// Whether `run` spells the same in a direction that comes first.
pub(super) fn is_second_reading(cells: &[Label], run: Run) -> bool {
    let spelling = |run: Run| run.cells().map(|cell| cells[cell]);
    match run.length {
        1 => run.orientation != Orientation::HR,
        _ => !run.orientation.is_forwards() && spelling(run).eq(spelling(run.reversed())),
    }
}
