//! The letters that a word list is spelt with.

use super::Dictionary;
use crate::{Letters, Tile};

impl Dictionary {
    /// What boards are drawn from when nothing else says: a to z if 99 words in 100 are spelt with
    /// those, and else every letter that one word in 1,000 holds.
    pub(crate) fn usual_letters(&self) -> Letters {
        if self.is_spelt_in_a_to_z() {
            return Letters::default();
        }
        // For each letter: the words that hold it, and the last of them.
        let mut holders = vec![(0, usize::MAX); self.alphabet().len()];
        for (id, word) in self.words().enumerate() {
            for label in word.chars().filter_map(|letter| self.label(letter)) {
                let (count, last) = holders[usize::from(label)];
                holders[usize::from(label)] = (count + usize::from(last != id), id);
            }
        }
        let letters = self.alphabet().iter().zip(holders);
        let common = letters.filter(|&(_, (count, _))| count * 1000 >= self.word_count());
        Letters::Uniform(common.map(|(&letter, _)| Tile::of_letter(letter)).collect())
    }

    /// Whether 99 words in 100 are.
    pub(crate) fn is_spelt_in_a_to_z(&self) -> bool {
        let mut others = self.words().filter(|word| !word.is_ascii());
        self.alphabet().iter().all(char::is_ascii) || others.nth(self.word_count() / 100).is_none()
    }
}
