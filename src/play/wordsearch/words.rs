//! The words that are asked for, to hide or to find.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::list::{self, Columns, Entry, List};
use super::{Theme, Word};
use crate::base::error::invalid;
use crate::base::text::Lines;
use crate::model::rules::MAX_WORD_LENGTH;
use crate::options::{Declaration, flag, option, options};
use crate::settings::WORDS;
use crate::{Input, Options, Result};

const MIN_LENGTH: usize = 3;

options! {
    /// Where the words of a puzzle come from.
    ///
    /// The [`Options`] that go with it name any dictionary, say how lists are read, and bound the
    /// lengths of words that are chosen or looked up.
    pub struct Words {
        /// The words; quote a phrase, whose letters are run together.
        pub words: Vec<String> = option("WORD").positional(),
        /// Read words from this file, one a line; `-` is standard input.
        pub from: Option<Input> = option("FILE").under(WORDS),
        /// Which columns of a table with no header hold words.
        pub columns: Option<Columns> = option("first|all").under(WORDS),
        /// Choose words from a built-in list.
        pub theme: Option<Theme> = option("NAME").under(WORDS)
            .choices(Theme::ALL.iter().map(Theme::name)).not_with(&["from", "dict", "add_words"]),
        /// Choose this many words at random.
        pub count: Option<usize> =
            option("N").under(WORDS).default("all of a file, 15 of a theme or dictionary"),
        /// Hide this word too, but list it only in the key; may be repeated.
        pub secret: Vec<String> = option("WORD").under(WORDS),
        /// List clues in place of the words, from `word: clue` lines or a column named `clue`.
        pub clues: bool = flag().under(WORDS).not_with(&["theme", "dict", "add_words"]),
        /// Look for the words that the file lists above or below its grid.
        pub listed: bool = flag(),
    }
}

/// Whether word searches take this one of the [`Options`].
pub(crate) fn is_common(option: &Declaration) -> bool {
    Options::is_for_words(option) || ["size", "min_length", "max_length"].contains(&option.name)
}

/// That option, with what its help says of Boggle put right.
pub(crate) fn for_puzzles(option: Declaration, size_help: &'static str) -> Declaration {
    match option.name {
        "size" => option.reworded(size_help),
        "min_length" => option
            .reworded("The fewest letters in a word that you did not name yourself")
            .under(WORDS)
            .default(MIN_LENGTH),
        "max_length" => option
            .reworded("The most letters in a word that you did not name yourself")
            .under(WORDS),
        _ => option,
    }
}

impl Words {
    /// Whether they name no word and no list, and `options` no dictionary.
    pub fn is_empty(&self, options: &Options) -> bool {
        let Self { words, from, theme, secret, .. } = self;
        words.is_empty()
            && secret.is_empty()
            && from.is_none()
            && theme.is_none()
            && !options.names_dictionary()
    }

    /// The entries of the file, if there is one.
    pub(super) fn read(&self, options: &Options) -> Result<List> {
        let Some(path) = &self.from else { return Ok(List::default()) };
        let file = options.file(path);
        let List { mut entries, title } =
            list::read(Lines::open(file.clone())?, self.columns, self.clues)?;
        if entries.is_empty() {
            return Err(
                invalid!("{}: there is no usable word", file.name()).with_remedy(GIVE_WORDS)
            );
        }
        if options.drop_names {
            entries.retain(|entry| !entry.text.contains(char::is_uppercase));
        }
        Ok(List { entries: without_removed(entries, options)?, title })
    }
}

/// The `entries` of a list, less those of the lists that `options` remove.
pub(super) fn without_removed(mut entries: Vec<Entry>, options: &Options) -> Result<Vec<Entry>> {
    let spelling = |entry: &Entry| adopt(entry.word(), options).spelling();
    for path in &options.remove_words {
        let removed = list::read(Lines::open(options.file(path))?, None, false)?.entries;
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

/// The lengths of the words that the user did not name.
pub(super) fn lengths(options: &Options) -> Result<RangeInclusive<usize>> {
    let (min, max) =
        (options.min_length.unwrap_or(MIN_LENGTH), options.max_length.unwrap_or(MAX_WORD_LENGTH));
    if min > max {
        return Err(invalid!("no word has at least {min} letters and at most {max}"));
    }
    Ok(min..=max)
}

/// `word` with its letters read as `options` ask.
pub(super) fn adopt(word: Word, options: &Options) -> Word {
    word.fold_accents(options.fold_accents).locale(options.locale)
}
