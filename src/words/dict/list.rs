//! Collecting words from lists, within the limits.

use std::ops::Range;

use super::Skipped;
use super::compile::compile;
use super::entry::{Entry, Heading};
use crate::Result;
use crate::base::error::{invalid, limit};
use crate::base::text::{self, Line, Lines, fields};
use crate::model::rules::MAX_WORD_LENGTH;

pub(super) const MAX_MEBIBYTES: u64 = 256;
const MAX_WORDS: usize = 5_000_000;
/// How many lines are read to learn the layout of a list.
const SAMPLE: usize = 100;

/// How the entries of a list become words.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reading {
    pub drop_names: bool,
    pub fold_accents: bool,
}

/// Normalised words, held end to end.
#[derive(Default)]
pub(super) struct WordList {
    reading: Reading,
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

    /// Adds the words of a text list, which must have some.
    pub fn add_lines(&mut self, lines: Lines) -> Result<()> {
        let mut lines = lines.at_most(MAX_MEBIBYTES);
        let name = lines.name().to_owned();
        let (length_before, skipped_before) = (self.text.len(), self.skipped);
        let start = lines.sample(SAMPLE);
        let Heading { lines: above, column } = Heading::of(&lines, &start)?;
        self.skipped.headings += above as u64;
        lines.pass(above);
        let is_one_run = matches!(&start[above..], [only] if fields(&only.text).count() > 2);
        let mut add = |entry: &str| self.add_entry(entry).map_err(|error| error.at(&name));
        while let Some(Line { text, .. }) = lines.next_row(column)? {
            match column {
                Some(column) => add(column.of(&text))?,
                None if is_one_run => fields(&text).try_for_each(&mut add)?,
                None => add(&text)?,
            }
        }
        match self.text.len() > length_before {
            true => Ok(()),
            false if self.skipped == skipped_before => {
                Err(invalid!("{name}: the word list is empty"))
            }
            false => Err(invalid!("{name}: no usable word: {}", self.skipped)),
        }
    }

    fn add_entry(&mut self, line: &str) -> Result<()> {
        match Entry::parse(line) {
            Entry::Word(word) => return self.add_word(word),
            Entry::Annotated(word) => {
                self.skipped.annotated += 1;
                return self.add_word(word);
            }
            Entry::Phrase => self.skipped.phrases += 1,
        }
        Ok(())
    }

    /// Adds `word`, or counts the reason for leaving it out.
    pub fn add_word(&mut self, written: &str) -> Result<()> {
        let word = text::normalize(written);
        let word =
            if self.reading.fold_accents { text::fold_accents(&word) } else { (&*word).into() };
        if word.is_empty() || !word.chars().all(text::is_letter) {
            self.skipped.not_letters += 1;
        } else if word.chars().count() > MAX_WORD_LENGTH {
            self.skipped.too_long += 1;
        } else if self.reading.drop_names && written.chars().any(char::is_uppercase) {
            self.skipped.names += 1;
        } else {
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

    /// The bytes of a `.glx` file.
    pub fn compile(mut self) -> Result<Vec<u8>> {
        self.drop_repeats()?;
        if self.words.is_empty() {
            return Err(invalid!("no usable word: {}", self.skipped));
        }
        let word = |at: Range<u32>| &self.text[at.start as usize..at.end as usize];
        compile(&self.words.into_iter().map(word).collect::<Vec<_>>(), self.skipped)
    }
}
