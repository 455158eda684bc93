//! What a user asked for.

use std::path::{Path, PathBuf};

use super::Threads;
use crate::base::error::invalid;
use crate::solver::Strategy;
use crate::{Dice, Dictionary, Encoding, Letters, Notes, Result, Scoring, Size, TextFile};

/// The options that mean the same for all work. Each is named as on the command line, and each may
/// be left out. [`Settings`](super::Settings) fills in the rest.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The size of the boards.
    pub size: Option<Size>,
    /// The name of a built-in set of dice, or a file of them. They bring a size and rules.
    pub dice: Option<PathBuf>,
    /// What cells are drawn from, where there are no dice.
    pub alphabet: Option<Letters>,
    /// Whether every q tile is read as Qu.
    pub qu: bool,
    /// The fewest letters in a word.
    pub min_length: Option<usize>,
    /// The most letters in a word.
    pub max_length: Option<usize>,
    /// The points for each length.
    pub scoring: Option<Scoring>,

    /// A word list or `.glx` file, in place of the built-in list.
    pub dict: Option<PathBuf>,
    /// Lists that extend it.
    pub add_words: Vec<PathBuf>,
    /// Whether entries that hold a capital are left out.
    pub drop_names: bool,
    /// Whether é is read as e, and so on, in lists and on boards.
    pub fold_accents: bool,
    /// Words that are open already. With them, no list is read.
    pub dictionary: Option<Dictionary>,

    /// The encoding of text files that are not Unicode.
    pub encoding: Option<Encoding>,
    /// How many threads work.
    pub threads: Threads,
    /// The strategy that solves the boards, in place of the fastest that fits.
    pub strategy: Option<Strategy>,
    /// Where remarks go.
    pub notes: Notes,
}

impl Options {
    /// The user's file at `path`, with this encoding and these notes.
    pub fn file(&self, path: impl AsRef<Path>) -> TextFile {
        TextFile::new(path.as_ref()).encoding(self.encoding).notes(self.notes.clone())
    }

    /// Reads the word lists, with a note if entries were skipped.
    pub fn open_dictionary(&self) -> Result<Dictionary> {
        if let Some(dictionary) = &self.dictionary {
            return Ok(dictionary.clone());
        }
        let builder =
            Dictionary::builder().drop_names(self.drop_names).fold_accents(self.fold_accents);
        let builder = builder.encoding(self.encoding).notes(self.notes.clone());
        let builder = if self.dict.is_none() { builder.builtin() } else { builder };
        let files = || self.dict.iter().chain(&self.add_words);
        let dictionary = files().fold(builder, |builder, path| builder.file(path)).build()?;
        let is_text = |path: &PathBuf| path.extension() != Some("glx".as_ref());
        if dictionary.skipped() != Default::default() && files().any(is_text) {
            self.notes.add(format_args!("word list: {}", dictionary.skipped()));
        }
        if self.drop_names && !files().all(is_text) {
            self.notes
                .add("a .glx file keeps no capitals, so --drop-names belongs on its `dict build`");
        }
        Ok(dictionary)
    }

    pub(super) fn open_dice(&self) -> Result<Option<Dice>> {
        let Some(set) = self.dice.as_deref() else { return Ok(None) };
        match set.to_str().and_then(Dice::named) {
            Some(dice) => Ok(Some(dice)),
            None if set.exists() || set == Path::new("-") => Dice::read(self.file(set)).map(Some),
            None => Err(invalid!(
                "--dice {}: neither a file nor one of classic, new, big, master, super-big",
                set.display()
            )
            .with_value(set.display())),
        }
    }

    /// The seed that was given, or else a new one, which is noted.
    pub(crate) fn seed_or_new(&self, seed: Option<u64>) -> u64 {
        seed.unwrap_or_else(|| {
            let seed = crate::random_seed();
            self.notes.add(format_args!("seed {seed}"));
            seed
        })
    }
}
