//! The words found on one board.

use super::Outcome;
use crate::Dictionary;
use crate::words::dict::WordId;

/// A search gives up on a board after this many steps for each cell, which is several times what
/// record boards need.
pub(super) const STEPS_PER_CELL: u64 = 4096;

/// The words found on one board, each once, and what is left of its budget.
pub(super) struct Finds {
    steps_left: u64,
    /// A bit for each word of the dictionary.
    is_found: Vec<u64>,
    words: Vec<(WordId, u8)>,
    /// What the tiles of all their best paths are worth.
    pub values: u64,
}

impl Finds {
    pub fn new(dictionary: &Dictionary) -> Self {
        let is_found = vec![0; dictionary.word_count().div_ceil(64)];
        Self { steps_left: 0, is_found, words: Vec::new(), values: 0 }
    }

    /// Starts afresh, with a budget of `steps`.
    pub fn reset(&mut self, steps: u64) {
        self.words.drain(..).for_each(|(word, _)| self.is_found[word as usize / 64] = 0);
        (self.steps_left, self.values) = (steps, 0);
    }

    /// Spends `steps` of the budget, and fails once it is used up. Without a budget, a board of few
    /// distinct letters could take billions of steps.
    #[inline]
    pub fn take_steps(&mut self, steps: u64) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(steps)?;
        Some(())
    }

    pub fn steps_left(&self) -> u64 {
        self.steps_left
    }

    #[inline]
    pub fn has(&self, word: WordId) -> bool {
        self.is_found[word as usize / 64] >> (word % 64) & 1 == 1
    }

    /// Takes a word of `length` letters, which may have been found before.
    #[inline]
    pub fn add(&mut self, word: WordId, length: u8) {
        let count = self.words.len() + usize::from(!self.has(word));
        self.is_found[word as usize / 64] |= 1 << (word % 64);
        // Whether a word is new cannot be predicted, so there is no branch on it.
        self.words.push((word, length));
        self.words.truncate(count);
    }

    /// Each word with its length, in no order.
    pub fn words(&self) -> impl Iterator<Item = (WordId, usize)> {
        self.words.iter().map(|&(word, length)| (word, length.into()))
    }

    /// Reports the words as those of the block's board number `board`.
    pub fn report(&self, board: usize, outcome: &mut Outcome) {
        self.words().for_each(|(word, length)| outcome.add_word(board, word, length));
        outcome.add_values(board, self.values);
    }
}
