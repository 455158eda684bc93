//! Choosing a puzzle's words at random, from a theme or any list.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::Word;
use crate::Result;
use crate::base::error::invalid;
use crate::base::random::Random;
use crate::base::text::{self, counted, grouped};
use crate::words::vocabulary::is_offensive;

/// Each theme's name, and its words, one a line.
pub(crate) const THEMES: [(&str, &str); 2] = [
    ("animals", include_str!("../../../corpora/animals.txt")),
    ("words", include_str!("../../../corpora/words.txt")),
];

/// Entries to choose among.
pub(crate) struct Pool {
    pub entries: Vec<String>,
    pub lengths: RangeInclusive<usize>,
    pub fold_accents: bool,
}

impl Pool {
    /// `count` words in alphabetical order, unlike each other and those `taken`. Offensive entries
    /// are passed over, and so are those with apostrophes, digits or symbols.
    pub fn draw(&self, count: usize, taken: &[Word], seed: u64) -> Result<Vec<Word>> {
        let mut order: Vec<_> = (0..self.entries.len() as u32).collect();
        Random::new(seed, 2).shuffle(&mut order);
        let mut seen: HashSet<_> = taken.iter().map(Word::spelling).collect();
        let mut words: Vec<_> = order
            .into_iter()
            .map(|entry| Word::new(&self.entries[entry as usize]).fold_accents(self.fold_accents))
            .filter(|word| self.suits(word) && seen.insert(word.spelling()))
            .take(count)
            .collect();
        if words.len() < count {
            return Err(invalid!(
                "cannot choose {}: the list has {} of {} to {} letters",
                counted(count, "word"),
                grouped(words.len()),
                self.lengths.start(),
                self.lengths.end()
            ));
        }
        words.sort_by_cached_key(|word| text::fold_accents(&word.spelling()).into_owned());
        Ok(words)
    }

    fn suits(&self, word: &Word) -> bool {
        let text = text::normalize(word.text());
        let is_plain = |part: &str| part.chars().all(text::is_letter) && !is_offensive(part);
        self.lengths.contains(&word.length()) && text.split([' ', '-']).all(is_plain)
    }
}
