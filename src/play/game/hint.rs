//! Giving a word away a letter at a time.

use super::{Game, Word};

/// The start of a word that the player has not found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Its first letters.
    pub start: String,
    /// The letters in the whole word.
    pub length: usize,
}

impl Game {
    /// Tells one more letter of the easiest missing word, and moves to the next word when only the
    /// last letter is untold. There is no hint after the end, nor ever of an offensive word.
    pub fn hint(&mut self) -> Option<Hint> {
        if self.ending().is_some() {
            return None;
        }
        let most_letters = |word: &Word| (word.length() - 1).max(1);
        let missing = self.words.iter_mut().filter(|word| word.may_be_told());
        let word = missing
            .min_by_key(|word| (word.hinted_letters == most_letters(word), !word.is_common))?;
        word.hinted_letters = most_letters(word).min(word.hinted_letters + 1);
        let start = word.text.chars().take(word.hinted_letters).collect();
        Some(Hint { start, length: word.length() })
    }

    /// How many letters the hints have told.
    pub(crate) fn hints_used(&self) -> usize {
        self.words.iter().map(|word| word.hinted_letters).sum()
    }
}
