//! Making a dictionary from its sources, compiling only what the cache does not hold.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use xxhash_rust::xxh3::Xxh3;

use super::Dictionary;
use super::file::{DictionaryFile, FORMAT};
use super::list::{MAX_MEBIBYTES, Reading, WordList};
use crate::base::error::limit;
use crate::base::store::cache;
use crate::base::text::Lines;
use crate::{Encoding, Error, Notes, Result, TextFile};

const BUILTIN: &[u8] = include_bytes!("../../../corpora/wordnik.txt");

/// Raised whenever the same bytes would be read as other words, to retire cached lists.
const READER_VERSION: u8 = 3;

/// Joins word lists into one [`Dictionary`].
///
/// ```no_run
/// let french = gridlex::Dictionary::builder()
///     .file("/usr/share/dict/french")
///     .file("my-words.txt")
///     .fold_accents(true)
///     .build()?;
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct DictionaryBuilder {
    builtin: bool,
    files: Vec<PathBuf>,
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
    pub fn file(mut self, path: impl AsRef<Path>) -> Self {
        self.files.push(path.as_ref().to_owned());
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

    /// The encoding of the lists that are not Unicode. By default it is guessed, with a note.
    pub fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// Where remarks on the reading of the lists go.
    pub fn notes(self, notes: Notes) -> Self {
        Self { notes, ..self }
    }

    /// Reads the lists. What is compiled is kept in the user's cache, if that can be written.
    pub fn build(&self) -> Result<Dictionary> {
        let builtin =
            self.builtin.then(|| Ok(Source::Text("the built-in list".into(), BUILTIN.into())));
        let files = self.files.iter().map(|path| Source::open(path));
        let sources: Vec<_> = builtin.into_iter().chain(files).collect::<Result<_>>()?;
        if let ([Source::Compiled(dictionary)], false) = (&sources[..], self.reading.fold_accents) {
            return Ok(dictionary.clone());
        }
        sources.iter().try_for_each(|source| source.note_encoding(self.encoding, &self.notes))?;
        let key = self.key(&sources);
        let compile = || {
            let mut list = WordList::new(self.reading);
            sources.into_iter().try_for_each(|source| source.add_to(&mut list, self.encoding))?;
            list.compile()
        };
        Ok(Dictionary(Arc::new(cache::load(&FORMAT, key, compile, DictionaryFile::check)?)))
    }

    fn key(&self, sources: &[Source]) -> u128 {
        let mut hasher = Xxh3::new();
        hasher.update(&[
            READER_VERSION,
            self.reading.drop_names.into(),
            self.reading.fold_accents.into(),
        ]);
        hasher.update(format!("{:?}", self.encoding).as_bytes());
        for bytes in sources.iter().map(Source::bytes) {
            hasher.update(&bytes.len().to_le_bytes());
            hasher.update(bytes);
        }
        hasher.digest128()
    }
}

enum Source {
    Text(String, Cow<'static, [u8]>),
    Compiled(Dictionary),
}

impl Source {
    fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Self::read("standard input".into(), io::stdin(), 0);
        }
        let name = path.display().to_string();
        let failure = |error| Error::io(path.display(), error);
        let mut file = File::open(path).map_err(failure)?;
        let metadata = file.metadata().map_err(failure)?;
        let mut start = Vec::new();
        file.by_ref().take(FORMAT.magic.len() as u64).read_to_end(&mut start).map_err(failure)?;
        // Going by the name too keeps a ruined `.glx` from being misread as a list.
        if metadata.is_file() && (start == FORMAT.magic || path.extension() == Some("glx".as_ref()))
        {
            return Ok(Self::Compiled(Dictionary(Arc::new(DictionaryFile::open(path)?))));
        }
        Self::read(name, start.chain(file), metadata.len())
    }

    fn read(name: String, stream: impl Read, expected_bytes: u64) -> Result<Self> {
        const MAX_BYTES: u64 = MAX_MEBIBYTES << 20;
        let mut bytes = Vec::new();
        if expected_bytes <= MAX_BYTES {
            bytes.reserve_exact(expected_bytes as usize);
            stream
                .take(MAX_BYTES + 1)
                .read_to_end(&mut bytes)
                .map_err(|error| Error::io(&name, error))?;
        }
        let length = expected_bytes.max(bytes.len() as u64);
        if length > MAX_BYTES {
            return Err(limit!(
                length,
                MAX_BYTES,
                "{name}: over the limit of {MAX_MEBIBYTES} MiB for a word list"
            )
            .with_remedy("take a shorter list"));
        }
        if bytes.starts_with(&FORMAT.magic) {
            let file = DictionaryFile::from_bytes(&bytes).map_err(|error| error.at(name))?;
            return Ok(Self::Compiled(Dictionary(Arc::new(file))));
        }
        bytes.shrink_to_fit();
        Ok(Self::Text(name, bytes.into()))
    }

    fn bytes(&self) -> &[u8] {
        match self {
            Self::Text(_, bytes) => bytes,
            Self::Compiled(dictionary) => dictionary.bytes(),
        }
    }

    /// Makes the note on the encoding, which is due even if the cache has the words.
    fn note_encoding(&self, encoding: Option<Encoding>, notes: &Notes) -> Result<()> {
        if let Self::Text(name, bytes) = self
            && str::from_utf8(bytes).is_err()
        {
            let file = TextFile::new(name).encoding(encoding).notes(notes.clone());
            Lines::of(&file, &bytes[..])?.at_most(MAX_MEBIBYTES).note_encoding();
        }
        Ok(())
    }

    fn add_to(self, list: &mut WordList, encoding: Option<Encoding>) -> Result<()> {
        match self {
            Self::Text(name, bytes) => {
                list.add_lines(Lines::of(&TextFile::new(name).encoding(encoding), &bytes[..])?)
            }
            Self::Compiled(dictionary) => {
                dictionary.words().try_for_each(|word| list.add_word(word))
            }
        }
    }
}

impl Dictionary {
    /// Reads a text list or a compiled dictionary from memory, without the cache.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        match Source::read("the word list".into(), bytes, bytes.len() as u64)? {
            Source::Compiled(dictionary) => Ok(dictionary),
            source => {
                let mut list = WordList::default();
                source.add_to(&mut list, None)?;
                Ok(Self(Arc::new(DictionaryFile::from_bytes(&list.compile()?)?)))
            }
        }
    }
}
