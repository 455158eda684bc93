//! What a user asked for.

use std::path::{Path, PathBuf};

use super::Threads;
use crate::base::error::invalid;
use crate::base::host::files;
use crate::base::text::localize;
use crate::solver::Strategy;
use crate::{
    Bonuses, Dice, Dictionary, DictionaryBuilder, Encoding, LetterValues, Letters, Locale, Notes,
    Pattern, Result, Rules, Scoring, Shape, Size, TextFile, Weights,
};

/// The options that mean the same for all work. Each is named as on the command line, and each may
/// be left out. [`Settings`](super::Settings) fills in the rest.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// `word-hunt`, `ruzzle`, or a TOML file of these options. Those that are given here win.
    pub rules: Option<PathBuf>,
    /// The size of the boards.
    pub size: Option<Size>,
    /// The cells that exist: the name of a [`Shape`], a file or rows. A drawing brings a size.
    pub shape: Option<PathBuf>,
    /// The name of a built-in set of dice, or a file of them. They bring a size and rules.
    pub dice: Option<PathBuf>,
    /// What cells are drawn from, where there are no dice.
    pub alphabet: Option<Letters>,
    /// Draws cells by weight: `scrabble`, `dictionary` for the letters' counts in the words, or a file.
    pub weights: Option<PathBuf>,
    /// Whether every q tile is read as Qu.
    pub qu: bool,
    /// The fewest letters in a word.
    pub min_length: Option<usize>,
    /// The most letters in a word.
    pub max_length: Option<usize>,
    /// The points for each length.
    pub scoring: Option<Scoring>,
    /// The text of [`LetterValues`], or a file of them. Length then scores only if `scoring` is given.
    pub values: Option<PathBuf>,
    /// The cells that multiply those values. They bring a size.
    pub bonuses: Option<Bonuses>,

    /// A word list or `.glx` file, in place of the built-in list.
    pub dict: Option<PathBuf>,
    /// Lists that extend it.
    pub add_words: Vec<PathBuf>,
    /// Lists whose words are then taken out of it.
    pub remove_words: Vec<PathBuf>,
    /// Whether entries that hold a capital are left out.
    pub drop_names: bool,
    /// Whether é is read as e, and so on, in lists and on boards.
    pub fold_accents: bool,
    /// Words that are open already. With them, no list is read.
    pub dictionary: Option<Dictionary>,

    /// The encoding of text files that are not Unicode.
    pub encoding: Option<Encoding>,
    /// The language whose letter case lists and boards have, if that is special.
    pub locale: Option<Locale>,
    /// How many threads work.
    pub threads: Threads,
    /// The strategy that solves the boards, in place of the fastest that fits.
    pub strategy: Option<Strategy>,
    /// Where remarks go.
    pub notes: Notes,
}

impl Options {
    /// The user's file at `path`, with this encoding, locale and notes.
    pub fn file(&self, path: impl Into<crate::Input>) -> TextFile {
        TextFile::new(path).encoding(self.encoding).locale(self.locale).notes(self.notes.clone())
    }

    /// The files that these options name, which no [output](crate::OutputFile) may replace.
    pub fn inputs(&self) -> Vec<crate::Input> {
        // Only a plain file can be read twice.
        let resolved =
            self.rules.as_ref().filter(|it| files::is_file(it)).and_then(|_| self.resolved().ok());
        let options = resolved.as_ref().unwrap_or(self);
        let file = |path: &Option<PathBuf>, is_name: fn(&str) -> bool| {
            path.clone().filter(|path| !path.to_str().is_some_and(is_name))
        };
        let files = [
            file(&self.rules, |name| Rules::named(name).is_some()),
            file(&options.shape, Shape::is_spelt_out),
            file(&options.dice, |name| Dice::named(name).is_some()),
            file(&options.weights, Self::is_named_weights),
            file(&options.values, LetterValues::is_spelt_out),
        ];
        files.into_iter().flatten().map(Into::into).chain(options.words().inputs()).collect()
    }

    pub(super) fn is_named_weights(name: &str) -> bool {
        matches!(name, "scrabble" | "dictionary")
    }

    /// Reads the word lists, with a note if entries were skipped.
    pub fn open_dictionary(&self) -> Result<Dictionary> {
        let changes =
            self.drop_names || !self.add_words.is_empty() || !self.remove_words.is_empty();
        if self.dictionary.is_some() && changes {
            return Err(invalid!("a dictionary that is already open cannot gain or lose words")
                .with_remedy("give those options where it is opened"));
        }
        self.dictionary.clone().map_or_else(|| self.words().build(), Ok)
    }

    /// The word lists, and how they are to be read.
    pub fn words(&self) -> DictionaryBuilder {
        let words =
            Dictionary::builder().drop_names(self.drop_names).fold_accents(self.fold_accents);
        let words = words.encoding(self.encoding).locale(self.locale).notes(self.notes.clone());
        let words = if self.dict.is_none() { words.builtin() } else { words };
        let words = self.dict.iter().chain(&self.add_words).fold(words, DictionaryBuilder::file);
        self.remove_words.iter().fold(words, DictionaryBuilder::remove)
    }

    /// The `usual` rules, with all that these options change.
    pub(super) fn rules_over(&self, usual: Rules) -> Result<Rules> {
        let lengths = usual.lengths();
        let values = self.open_values()?.filter(|values| usual.values() != Some(values));
        let rules = values.into_iter().fold(usual, Rules::with_values);
        let rules = self.scoring.iter().cloned().fold(rules, Rules::with_scoring);
        self.bonuses.iter().cloned().try_fold(rules, Rules::with_bonuses)?.with_lengths(
            self.min_length.unwrap_or(*lengths.start()),
            self.max_length.or(Some(*lengths.end())),
        )
    }

    fn open_values(&self) -> Result<Option<LetterValues>> {
        let Some(source) = self.values.as_deref() else { return Ok(None) };
        let values = match source.to_str().filter(|text| LetterValues::is_spelt_out(text)) {
            Some(text) if !(text.contains('=') && files::is_file(source)) => {
                localize(text, self.locale)
                    .parse()
                    .map_err(|error: crate::Error| error.at("⟨values⟩"))
            }
            _ if files::exists(source) || source == Path::new("-") => {
                LetterValues::read(self.file(source))
            }
            _ => Err(invalid!(
                "⟨values⟩ {}: neither a file, scrabble, ruzzle nor a list such as a=1,b=3",
                source.display()
            )
            .with_value(source.display())),
        };
        values.map(Some)
    }

    pub(super) fn open_dice(&self) -> Result<Option<Dice>> {
        let Some(set) = self.dice.as_deref() else { return Ok(None) };
        match set.to_str().and_then(Dice::named) {
            Some(dice) => Ok(Some(dice)),
            None if files::exists(set) || set == Path::new("-") => {
                Dice::read(self.file(set)).map(Some)
            }
            None => Err(invalid!(
                "⟨dice⟩ {}: neither a file nor one of classic, new, big, master, super-big",
                set.display()
            )
            .with_value(set.display())),
        }
    }

    /// `dictionary` is asked for only if the weights come from it.
    pub(super) fn open_weights<'a>(
        &self,
        dictionary: impl FnOnce() -> Result<&'a Dictionary>,
    ) -> Result<Option<Weights>> {
        let Some(source) = self.weights.as_deref() else { return Ok(None) };
        let weights = match source.to_str() {
            Some("scrabble") => Ok(Weights::scrabble()),
            Some("dictionary") => Weights::new(dictionary()?.letter_counts()),
            _ if files::exists(source) || source == Path::new("-") => {
                Weights::read(self.file(source))
            }
            _ => Err(invalid!(
                "⟨weights⟩ {}: neither a file, scrabble nor dictionary",
                source.display()
            )
            .with_value(source.display())),
        };
        weights.map(Some)
    }

    /// Reads the text of a pattern, whose size these options then have, with their rules spelt out.
    pub(crate) fn read_pattern(&mut self, text: Option<&str>) -> Result<Option<Pattern>> {
        *self = self.resolved()?;
        let pattern =
            text.map(|text| Pattern::parse(&localize(text, self.locale), self.size)).transpose();
        let pattern = pattern.map_err(|error| error.at("⟨pattern⟩"))?;
        self.size = pattern.as_ref().map(Pattern::size).or(self.size);
        Ok(pattern)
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
