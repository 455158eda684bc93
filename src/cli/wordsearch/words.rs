//! The words that `make` hides and `solve` looks for.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use crate::Result;
use crate::base::error::invalid;
use crate::base::text::Lines;
use crate::cli::options::WordOptions;
use crate::cli::terminal::note;
use crate::model::rules::MAX_WORD_LENGTH;
use crate::play::wordsearch::Word;
use crate::play::wordsearch::list::List;

#[derive(clap::Args)]
pub(super) struct WordSources {
    /// The words; quote a phrase, whose letters are run together
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// Read words from this file, one a line; - is standard input
    #[arg(long, value_name = "FILE", help_heading = "Words")]
    pub from: Option<PathBuf>,
    /// The fewest letters in a word that you did not name yourself
    #[arg(long, value_name = "N", default_value_t = 3, help_heading = "Words")]
    min_length: usize,
    /// The most letters in a word that you did not name yourself
    #[arg(long, value_name = "N", help_heading = "Words")]
    max_length: Option<usize>,
    #[command(flatten)]
    pub options: WordOptions,
}

impl WordSources {
    /// The words among the arguments.
    pub fn typed(&self) -> Result<Vec<String>> {
        entries(&self.words)
    }

    /// The entries of a file, with a note of anything else that it held.
    pub fn read(&self, path: &Path) -> Result<Vec<String>> {
        let List { mut entries, notes } =
            List::read(Lines::open(self.options.options().file(path))?)?;
        notes.into_iter().for_each(note);
        if self.options.drop_names {
            entries.retain(|entry| !entry.contains(char::is_uppercase));
        }
        Ok(entries)
    }

    /// Whether a dictionary was asked for.
    pub fn names_dictionary(&self) -> bool {
        self.options.dict.is_some() || !self.options.add_words.is_empty()
    }

    pub fn lengths(&self) -> Result<RangeInclusive<usize>> {
        let (min, max) = (self.min_length, self.max_length.unwrap_or(MAX_WORD_LENGTH));
        if min > max {
            return Err(invalid!("no word has at least {min} letters and at most {max}"));
        }
        Ok(min..=max)
    }

    pub fn word(&self, entry: &str) -> Word {
        Word::new(entry.replace(char::is_control, " ")).fold_accents(self.options.fold_accents)
    }
}

/// The words in `arguments`, any of which may hold several with commas or line ends between.
pub(super) fn entries(arguments: &[String]) -> Result<Vec<String>> {
    let parts = arguments.iter().flat_map(|argument| argument.split([',', '\n', '\r']));
    let parts = parts.map(str::trim).filter(|part| !part.is_empty());
    parts.map(|part| Word::new(part).check().map(|()| part.to_owned())).collect()
}
