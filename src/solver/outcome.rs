//! What solving a block of boards yields.

use super::Points;
use crate::Rules;
use crate::model::rules::MAX_WORD_LENGTH;
use crate::words::dict::WordId;

/// The totals of one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The points of all its words.
    pub score: u64,
    /// How many words it holds.
    pub words: u32,
    /// The letters in its longest word; 0 if it has none.
    pub longest: u8,
}

/// Where a [`Solver`](super::Solver) reports the words of a block.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub(super) points: Points,
    pub(super) tallies: Vec<Tally>,
    by_length: [u64; MAX_WORD_LENGTH + 1],
    words: Option<Vec<(WordId, u32)>>,
    visits: u64,
}

impl Outcome {
    /// An outcome that keeps totals alone.
    pub fn new(rules: &Rules) -> Self {
        let points = Points::new(rules);
        Self { points, tallies: Vec::new(), by_length: [0; _], words: None, visits: 0 }
    }

    /// Makes this outcome keep the [`words`](Self::words) too.
    pub fn keeping_words(self) -> Self {
        Self { words: Some(Vec::new()), ..self }
    }

    /// Readies this outcome for a block of `boards`.
    pub fn reset(&mut self, boards: usize) {
        self.tallies.clear();
        self.tallies.resize(boards, Tally::default());
        self.by_length.fill(0);
        self.words.iter_mut().for_each(Vec::clear);
        self.visits = 0;
    }

    /// Reports a word of `length` letters on the block's board number `board`. A solver calls this
    /// once for each word on the board whose length the rules allow.
    #[inline]
    pub fn add_word(&mut self, board: usize, word: WordId, length: usize) {
        let tally = &mut self.tallies[board];
        tally.score += u64::from(self.points.of(length));
        tally.words += 1;
        tally.longest = tally.longest.max(length as u8);
        self.by_length[length] += 1;
        if let Some(words) = &mut self.words {
            words.push((word, 1));
        }
    }

    /// Adds the `points` that the tiles of a board's words are worth, under rules with values.
    pub(super) fn add_values(&mut self, board: usize, points: u64) {
        self.tallies[board].score += points;
    }

    /// Counts finds by length and by word, on boards whose tallies the caller sees to.
    pub(super) fn count_words(&mut self, by_length: &[u64], words: &[(WordId, u32)]) {
        self.by_length.iter_mut().zip(by_length).for_each(|(sum, finds)| *sum += finds);
        self.words.iter_mut().for_each(|kept| kept.extend(words));
    }

    pub(super) fn keeps_words(&self) -> bool {
        self.words.is_some()
    }

    /// Reports work done, as partial paths tried. Benchmarks show it beside the time.
    pub fn add_visits(&mut self, visits: u64) {
        self.visits += visits;
    }

    /// The totals of each board, in order.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// Words with a number of boards that hold them. A word may come more than once, in which
    /// case its numbers add up. For a block of one board, these are that board's words.
    pub fn words(&self) -> &[(WordId, u32)] {
        self.words.as_deref().unwrap_or_default()
    }

    /// The words of all the boards, by length.
    pub(crate) fn by_length(&self) -> &[u64] {
        &self.by_length
    }

    /// The work that the solver reported.
    pub(crate) fn visits(&self) -> u64 {
        self.visits
    }
}
