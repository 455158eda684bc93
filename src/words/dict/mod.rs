//! Word lists, and the compiled dictionaries made from them.

mod compile;
mod entry;
mod file;
mod hunspell;
mod info;
mod layout;
mod letters;
mod list;
mod load;
mod reading;
mod skipped;
mod source;
mod trie;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use file::DictionaryFile;
pub use info::DictionaryInfo;
pub use load::DictionaryBuilder;
use reading::Reading;
use serde::{Deserialize, Serialize};
use skipped::Skipped;
pub(crate) use trie::{BuiltTrie, Trie};

use crate::base::text::{self, grouped};
use crate::{Locale, OutputFile, Result, Tile};

/// A word's place in its dictionary's alphabetical order, from 0.
pub type WordId = u32;

/// A set of words in any alphabet, compiled for solving. Clones share their memory.
///
/// A dictionary knows no rules: every word is kept, however short.
///
/// ```
/// use gridlex::Dictionary;
///
/// let dictionary = Dictionary::from_words(["Tea", "eat", "TEA"])?;
/// assert_eq!(dictionary.words().collect::<Vec<_>>(), ["eat", "tea"]);
/// assert!(Dictionary::builtin()?.contains("quixotic"));
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone)]
pub struct Dictionary(Arc<DictionaryFile>, Option<Locale>);

impl Dictionary {
    fn of(file: DictionaryFile) -> Self {
        Self(Arc::new(file), None)
    }

    /// Wordnik's English list of 198,424 words, which is part of the library.
    pub fn builtin() -> Result<Self> {
        Self::builder().builtin().build()
    }

    /// Opens a compiled `.glx` file, or a text list, which is compiled once into the user's cache.
    pub fn open(list: impl Into<crate::Input>) -> Result<Self> {
        Self::builder().file(list).build()
    }

    /// A dictionary of these words, less any that hold something other than letters.
    pub fn from_words<W: AsRef<str>>(words: impl IntoIterator<Item = W>) -> Result<Self> {
        Self::from_words_in(words, None)
    }

    /// As [`from_words`](Self::from_words), with the words spelt as `locale` does.
    pub fn from_words_in<W: AsRef<str>>(
        words: impl IntoIterator<Item = W>,
        locale: Option<Locale>,
    ) -> Result<Self> {
        let mut list = list::WordList::new(Reading { locale, ..Reading::default() });
        words.into_iter().try_for_each(|word| list.add_word(word.as_ref()))?;
        Ok(Self(Arc::new(DictionaryFile::from_bytes(&list.compile()?)?), locale))
    }

    /// Starts a dictionary made of several lists, or of lists read in a special way.
    pub fn builder() -> DictionaryBuilder {
        DictionaryBuilder::default()
    }

    /// Writes a `.glx` file, replacing any file at `path` in one step.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        OutputFile::claim(path, true)?.write(self.bytes())
    }

    /// The number of words, which is never 0.
    pub fn word_count(&self) -> usize {
        self.0.word_count()
    }

    /// The word numbered `id`.
    ///
    /// # Panics
    ///
    /// If `id` is not below [`word_count`](Self::word_count).
    pub fn word(&self, id: WordId) -> &str {
        self.0.word(id)
    }

    /// All the words in order of their numbers, in lower case.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.word_count() as WordId).map(|id| self.word(id))
    }

    /// Whether `word` is listed, in whatever case, once its locale has folded it.
    pub fn contains(&self, word: &str) -> bool {
        let trie = self.trie();
        let step = |node, letter| trie.child(node, self.label(letter)?);
        let end = text::spelling(word, self.locale(), false).chars().try_fold(Trie::ROOT, step);
        end.and_then(|node| trie.word(node)).is_some()
    }

    /// The language that it was [built](DictionaryBuilder::locale) with.
    pub fn locale(&self) -> Option<Locale> {
        self.1
    }

    /// The same words, spelt as `locale` does.
    pub(crate) fn in_locale(&self, locale: Locale) -> Result<Self> {
        let locale = Some(locale);
        match (Reading { locale, ..Reading::default() }).keeps(self.alphabet()) {
            true => Ok(Self(self.0.clone(), locale)),
            false => Self::from_words_in(self.words(), locale),
        }
    }

    /// What tells this set of words from every other.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint {
            fingerprint: format!("{:032x}", self.0.fingerprint()),
            words: self.word_count(),
            locale: self.locale(),
        }
    }

    /// What was left out when the lists were read, as in `skipped 2 entries (2 of several words)`.
    pub fn skipped(&self) -> String {
        self.0.skipped().to_string()
    }

    /// The distinct letters, in order.
    pub(crate) fn alphabet(&self) -> &[char] {
        self.0.alphabet()
    }

    /// Each letter as a tile, with how often the words use it.
    pub(crate) fn letter_counts(&self) -> Vec<(Tile, f64)> {
        let counts = self.0.letter_counts().iter().map(|&count| f64::from(count));
        self.alphabet().iter().map(|&letter| Tile::of_letter(letter)).zip(counts).collect()
    }

    /// The place of `letter` in the alphabet, which is how the trie labels it.
    pub(crate) fn label(&self, letter: char) -> Option<u8> {
        self.alphabet().binary_search(&letter).ok().map(|label| label as u8)
    }

    pub(crate) fn trie(&self) -> Trie<'_> {
        self.0.trie()
    }

    /// The whole `.glx` file.
    pub(crate) fn bytes(&self) -> &[u8] {
        self.0.bytes()
    }

    /// Opens a `.glx` file, never a list, and proves that its parts agree with one another.
    pub fn verify(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let dictionary = Self::of(DictionaryFile::open(path)?);
        dictionary.check_index().map_err(|error| error.at(path.display()))?;
        Ok(dictionary)
    }

    /// Compiles the words again, and compares.
    pub(crate) fn check_index(&self) -> Result<()> {
        let is_same = self.0.has_same_index(&Self::from_words(self.words())?.0);
        if is_same {
            Ok(())
        } else {
            Err(file::FORMAT.damaged("its index does not match its words"))
        }
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Dictionary({})", self.fingerprint())
    }
}

/// The identity of a set of words, whatever their order, case, encoding or file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fingerprint {
    /// In hexadecimal, the XXH3-128 of the words in order, each ended by a line feed.
    pub fingerprint: String,
    /// The number of words.
    pub words: usize,
    /// The language that they were read in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub locale: Option<Locale>,
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fingerprint = crate::escaped(format_args!("{:.12}", self.fingerprint));
        write!(f, "{} words, fingerprint {fingerprint}", grouped(self.words))?;
        self.locale.map_or(Ok(()), |locale| write!(f, ", locale {locale}"))
    }
}
