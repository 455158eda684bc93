//! Collecting words from lists, within the limits.

use std::ops::Range;

use super::Skipped;
use super::compile::compile;
use super::entry::{Add, Entry};
use super::reading::Reading;
use crate::Result;
use crate::base::error::{invalid, limit};
use crate::base::text::is_letter;

pub(super) const MAX_MEBIBYTES: u64 = 256;
const MAX_WORDS: usize = 5_000_000;

/// Normalised words, held end to end.
#[derive(Default)]
pub(super) struct WordList {
    reading: Reading,
    may_be_empty: bool,
    /// Whether the list being read has a word with no capital.
    has_lower_case: bool,
    text: String,
    words: Vec<Range<u32>>,
    /// How many words were known to be distinct when repeats were last dropped.
    distinct: usize,
    skipped: Skipped,
}

impl WordList {
    pub fn new(reading: Reading) -> Self {
        Self { reading, ..Self::default() }
    }

    /// A list of words to take out of one that is read so. It keeps its names, and may be empty.
    pub fn unwanted(reading: Reading) -> Self {
        Self {
            may_be_empty: true,
            ..Self::new(Reading { drop_names: false, max_length: None, ..reading })
        }
    }

    /// Adds the entries that `read` finds in the list called `name`, which must have some words.
    pub fn add_list(
        &mut self,
        name: &str,
        read: impl FnOnce(&Reading, Add) -> Result<()>,
    ) -> Result<()> {
        let (length_before, skipped_before) = (self.text.len(), self.skipped);
        let reading = self.reading;
        self.has_lower_case = false;
        read(&reading, &mut |entry| self.add_entry(entry).map_err(|error| error.at(name)))?;
        if !self.has_lower_case {
            // In a list that is all in capitals, they mark no names.
            self.skipped.kept_names = skipped_before.kept_names;
        }
        match (self.text.len() > length_before, self.skipped == skipped_before) {
            (true, _) => Ok(()),
            (_, true) if self.may_be_empty => Ok(()),
            (_, true) => Err(invalid!("{name}: the word list is empty")),
            (_, false) => Err(invalid!("{name}: no usable word: {}", self.skipped)),
        }
    }

    fn add_entry(&mut self, entry: Entry) -> Result<()> {
        match entry {
            Entry::Word(word) => return self.add_word(word),
            Entry::Annotated(word) => {
                self.skipped.annotated += 1;
                return self.add_word(word);
            }
            Entry::Form(word) => {
                let skipped = self.skipped;
                return self.add_word(word).map(|()| self.skipped = skipped);
            }
            Entry::Phrase => self.skipped.phrases += 1,
            Entry::Heading => self.skipped.headings += 1,
            Entry::NoWord => self.skipped.no_words += 1,
        }
        Ok(())
    }

    /// Adds `word`, or counts the reason for leaving it out.
    pub fn add_word(&mut self, written: &str) -> Result<()> {
        let (word, longest) = (self.reading.spelling(written), self.reading.longest());
        let has_capital = written.chars().any(char::is_uppercase);
        if word.is_empty() || !word.chars().all(is_letter) {
            self.skipped.not_letters += 1;
        } else if word.len() > longest && word.chars().count() > longest {
            self.skipped.too_long += 1;
        } else if self.reading.drop_names && has_capital {
            self.skipped.names += 1;
        } else {
            self.skipped.kept_names += u64::from(has_capital);
            self.has_lower_case |= !has_capital;
            return self.push(&word);
        }
        Ok(())
    }

    fn push(&mut self, word: &str) -> Result<()> {
        let start = self.text.len();
        if (start + word.len()) as u64 > MAX_MEBIBYTES << 20 {
            return Err(limit!(
                start + word.len(),
                MAX_MEBIBYTES << 20,
                "the words are over the limit of {MAX_MEBIBYTES} MiB"
            )
            .with_remedy("take a shorter list"));
        }
        if self.text.capacity() - start < word.len() {
            // Doubling would overshoot the limit by as much again.
            self.text.reserve_exact(start / 4 + 4096);
        }
        self.text.push_str(word);
        self.words.push(start as u32..self.text.len() as u32);
        if self.words.len() > MAX_WORDS.max(self.distinct + MAX_WORDS / 5) {
            self.drop_repeats()?;
        }
        Ok(())
    }

    fn drop_repeats(&mut self) -> Result<()> {
        let word = |at: &Range<u32>| &self.text.as_bytes()[at.start as usize..at.end as usize];
        self.words.sort_unstable_by_key(word);
        self.words.dedup_by_key(|at| word(at));
        self.distinct = self.words.len();
        if self.distinct > MAX_WORDS {
            return Err(limit!(
                self.distinct,
                MAX_WORDS,
                "the word list is over the limit of 5,000,000 words"
            )
            .with_remedy("take a shorter list"));
        }
        Ok(())
    }

    /// Takes out the words of `unwanted`, which must leave some.
    pub fn remove(&mut self, mut unwanted: Self) -> Result<()> {
        if unwanted.words.is_empty() {
            return Ok(());
        }
        unwanted.drop_repeats()?;
        self.words.retain(|at| {
            let word = word_at(&self.text, at);
            unwanted.words.binary_search_by_key(&word, |at| word_at(&unwanted.text, at)).is_err()
        });
        match self.words.is_empty() {
            true => Err(invalid!("⟨remove_words⟩ leaves no word")),
            false => Ok(()),
        }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|at| word_at(&self.text, at))
    }

    pub fn skipped(&self) -> Skipped {
        self.skipped
    }

    /// The bytes of a `.glx` file.
    pub fn compile(mut self) -> Result<Vec<u8>> {
        self.drop_repeats()?;
        if self.words.is_empty() {
            return Err(invalid!("no usable word: {}", self.skipped));
        }
        let words: Vec<_> = self.words.into_iter().map(|at| word_at(&self.text, &at)).collect();
        compile(&words, self.skipped)
    }
}

fn word_at<'a>(text: &'a str, at: &Range<u32>) -> &'a str {
    &text[at.start as usize..at.end as usize]
}
