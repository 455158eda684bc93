//! Making a dictionary from its sources, compiling only what the cache does not hold.

use std::sync::Arc;

use xxhash_rust::xxh3::Xxh3;

use super::file::{DictionaryFile, FORMAT};
use super::list::WordList;
use super::reading::Reading;
use super::source::Source;
use super::{Dictionary, hunspell};
use crate::base::error::invalid;
use crate::base::store::Mapped;
use crate::{Encoding, Input, Locale, Notes, OutputFile, Result};

/// Raised whenever the same bytes would be read as other words, to retire cached lists.
const READER_VERSION: u8 = 8;

/// Joins word lists into one [`Dictionary`].
///
/// ```no_run
/// let french = gridlex::Dictionary::builder()
///     .file("/usr/share/dict/french")
///     .file("my-words.txt")
///     .remove("names.txt")
///     .fold_accents(true)
///     .build()?;
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct DictionaryBuilder {
    builtin: bool,
    files: Vec<Input>,
    removals: Vec<Input>,
    reading: Reading,
    encoding: Option<Encoding>,
    notes: Notes,
}

impl DictionaryBuilder {
    /// Adds the built-in list.
    pub fn builtin(mut self) -> Self {
        self.builtin = true;
        self
    }

    /// Adds a text list or a compiled dictionary. `-` is standard input.
    pub fn file(mut self, list: impl Into<Input>) -> Self {
        self.files.push(list.into());
        self
    }

    /// Takes out the words of a text list or a compiled dictionary, once all the others are added.
    pub fn remove(mut self, list: impl Into<Input>) -> Self {
        self.removals.push(list.into());
        self
    }

    /// Leaves out entries that hold a capital, as names and abbreviations do.
    pub fn drop_names(mut self, drop: bool) -> Self {
        self.reading.drop_names = drop;
        self
    }

    /// Reads é as e, ñ as n and so on.
    pub fn fold_accents(mut self, fold: bool) -> Self {
        self.reading.fold_accents = fold;
        self
    }

    /// The language that spells the lists, and the words that are looked up in them.
    pub fn locale(mut self, locale: Option<Locale>) -> Self {
        self.reading.locale = locale;
        self
    }

    /// Takes the entries of a Hunspell `.dic` as they stand, and makes no words with its affixes.
    pub fn stems(mut self, stems: bool) -> Self {
        self.reading.stems = stems;
        self
    }

    /// Leaves out words of more letters than this. Hunspell's affixes then never make them.
    pub fn max_length(mut self, letters: Option<usize>) -> Self {
        self.reading.max_length = letters;
        self
    }

    /// The encoding of the lists that have no byte-order mark: UTF-8 by default.
    pub fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// Where remarks go, such as the count of the entries that were skipped.
    pub fn notes(self, notes: Notes) -> Self {
        Self { notes, ..self }
    }

    /// The files that it will read, each Hunspell list's `.aff` among them.
    pub fn inputs(&self) -> Vec<Input> {
        let lists = self.files.iter().chain(&self.removals);
        lists
            .clone()
            .cloned()
            .chain(lists.filter_map(|list| hunspell::aff_beside(list.path()?)).map(Input::from))
            .collect()
    }

    /// Reads the lists. What is compiled is kept in the user's cache, if that can be written.
    pub fn build(&self) -> Result<Dictionary> {
        let mut added = Vec::from_iter(self.builtin.then_some(Source::Builtin));
        added.extend(self.open(&self.files)?);
        let removed = self.open(&self.removals)?;
        if self.reading.drop_names && added.iter().any(|it| matches!(it, Source::Compiled(_))) {
            self.notes
                .add("a .glx file keeps no capitals, so ⟨drop_names⟩ belongs on its `dict build`");
        }
        if let ([Source::Compiled(dictionary)], []) = (&added[..], &removed[..])
            && self.reading.keeps(dictionary.alphabet())
        {
            return Ok(Dictionary(dictionary.0.clone(), self.reading.locale));
        }
        let mut key = Xxh3::new();
        key.update(format!("{:?}", (READER_VERSION, self.reading.key(), removed.len())).as_bytes());
        added.iter().chain(&removed).for_each(|source| source.hash(&mut key));
        let compile = || self.compile(added, removed);
        let file = Mapped::cached(&FORMAT, key.digest128(), compile, DictionaryFile::check)?;
        if let Some(note) = file.skipped().note() {
            self.notes.add(format_args!("word list: {note}"));
        }
        Ok(Dictionary(Arc::new(file), self.reading.locale))
    }

    /// Builds the dictionary, and saves it as `out`. That may be one of its own lists only if it is
    /// a compiled one, all of whose words are kept.
    pub fn build_into(&self, out: OutputFile) -> Result<Dictionary> {
        let is_extended =
            |list: &Input| list.path().is_some_and(|it| out.is(it) && Source::is_compiled(it));
        let (extended, files) = self.files.iter().cloned().partition::<Vec<_>, _>(is_extended);
        let mut out = out.apart_from(Self { files, ..self.clone() }.inputs())?;
        let dictionary = self.build()?;
        if let Some(path) = extended.first()
            && let Some(lost) = Dictionary::open(path)?.words().find(|it| !dictionary.contains(it))
        {
            let name = path;
            return Err(invalid!(Exists, "{name} is an input too, and would lose {lost:?}")
                .with_value(name)
                .with_remedy("give the output another name"));
        }
        out.write(dictionary.bytes())?;
        Ok(dictionary)
    }

    /// The words of `lists`, read as its own are, though they keep their names and may be empty.
    pub(crate) fn other_words(&self, lists: &[Input]) -> Result<Vec<String>> {
        let mut words = Vec::new();
        for (source, name) in self.open(lists)?.into_iter().zip(lists) {
            let mut list = WordList::unwanted(self.reading);
            source.add_to(&mut list)?;
            if list.skipped().entries() > 0 {
                self.notes.add(format_args!("{name}: {}", list.skipped()));
            }
            words.extend(list.words().map(String::from));
        }
        Ok(words)
    }

    fn open(&self, lists: &[Input]) -> Result<Vec<Source>> {
        lists.iter().map(|list| Source::open(list, self.encoding)).collect()
    }

    fn compile(&self, added: Vec<Source>, removed: Vec<Source>) -> Result<Vec<u8>> {
        let (mut list, mut unwanted) =
            (WordList::new(self.reading), WordList::unwanted(self.reading));
        added.into_iter().try_for_each(|source| source.add_to(&mut list))?;
        removed.into_iter().try_for_each(|source| source.add_to(&mut unwanted))?;
        list.remove(unwanted)?;
        list.compile()
    }
}

impl Dictionary {
    /// Reads a text list or a compiled dictionary from memory, without the cache.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        match Source::in_memory(bytes)? {
            Source::Compiled(dictionary) => Ok(dictionary),
            source => {
                let bytes = Self::builder().compile(vec![source], Vec::new())?;
                Ok(Self::of(DictionaryFile::from_bytes(&bytes)?))
            }
        }
    }
}
