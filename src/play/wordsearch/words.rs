//! The words that are asked for, to hide or to find.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::list::{self, Columns, Entry};
use super::{Theme, Word};
use crate::base::error::invalid;
use crate::base::text::Lines;
use crate::model::rules::MAX_WORD_LENGTH;
use crate::{Options, Result};

/// Where the words of a puzzle come from. Each field is named as its option is.
///
/// The [`Options`] that go with it name any dictionary, say how lists are read, and bound the
/// lengths of words that are chosen or looked up: 3 letters or more by default.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Words {
    /// Words or phrases. One string may hold several, with commas or line ends between.
    pub words: Vec<String>,
    /// A file of more; `-` is standard input.
    pub from: Option<PathBuf>,
    /// Which of its columns are taken, if it is a table with no header.
    pub columns: Option<Columns>,
    /// For making: a list to choose from.
    pub theme: Option<Theme>,
    /// For making: how many to choose at random. By default all of a file, and 15 of a theme or a
    /// dictionary.
    pub count: Option<usize>,
    /// For making: words that only the key shows.
    pub secret: Vec<String>,
    /// For making: whether each word comes with a clue, as in `cat: a pet` or in a `clue` column.
    pub clues: bool,
    /// For solving: whether to look for the words that the puzzle's file lists.
    pub listed: bool,
}

impl Words {
    /// Whether they name no word and no list, and `options` no dictionary.
    pub fn is_empty(&self, options: &Options) -> bool {
        let Self { words, from, theme, secret, .. } = self;
        words.is_empty()
            && secret.is_empty()
            && from.is_none()
            && theme.is_none()
            && !names_dictionary(options)
    }

    /// The entries of the file, if there is one.
    pub(super) fn read(&self, options: &Options) -> Result<Vec<Entry>> {
        let Some(path) = &self.from else { return Ok(Vec::new()) };
        let file = options.file(path);
        let mut entries = list::read(Lines::open(file.clone())?, self.columns, self.clues)?;
        if entries.is_empty() {
            return Err(
                invalid!("{}: there is no usable word", file.name()).with_remedy(GIVE_WORDS)
            );
        }
        if options.drop_names {
            entries.retain(|entry| !entry.text.contains(char::is_uppercase));
        }
        without_removed(entries, options)
    }
}

/// The `entries` of a list, less those of the lists that `options` remove.
pub(super) fn without_removed(mut entries: Vec<Entry>, options: &Options) -> Result<Vec<Entry>> {
    let spelling = |entry: &Entry| adopt(entry.word(), options).spelling();
    for path in &options.remove_words {
        let removed = list::read(Lines::open(options.file(path))?, Some(Columns::First), false)?;
        let removed: HashSet<_> = removed.iter().map(spelling).collect();
        entries.retain(|entry| !removed.contains(&spelling(entry)));
    }
    Ok(entries)
}

pub(super) const GIVE_WORDS: &str = "give some words, ⟨from FILE⟩ or ⟨theme NAME⟩";

/// The entries in `arguments`. With `clues`, a comma is part of a clue.
pub(super) fn typed(arguments: &[String], clues: bool) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for line in arguments.iter().flat_map(|argument| argument.split(['\n', '\r'])) {
        entries.extend(Entry::typed(line, clues));
    }
    entries.iter().try_for_each(|entry| entry.word().check()).map(|()| entries)
}

pub(super) fn names_dictionary(options: &Options) -> bool {
    options.dict.is_some() || !options.add_words.is_empty() || options.dictionary.is_some()
}

/// The lengths of the words that the user did not name.
pub(super) fn lengths(options: &Options) -> Result<RangeInclusive<usize>> {
    let (min, max) =
        (options.min_length.unwrap_or(3), options.max_length.unwrap_or(MAX_WORD_LENGTH));
    if min > max {
        return Err(invalid!("no word has at least {min} letters and at most {max}"));
    }
    Ok(min..=max)
}

/// `word` with its letters read as `options` ask.
pub(super) fn adopt(word: Word, options: &Options) -> Word {
    word.fold_accents(options.fold_accents).locale(options.locale)
}
