//! One of the lists that a dictionary is made from, before its words are read.

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;

use xxhash_rust::xxh3::Xxh3;

use super::Dictionary;
use super::file::{DictionaryFile, FORMAT};
use super::hunspell::Affixes;
use super::list::{MAX_MEBIBYTES, WordList};

use crate::base::host::files;
use crate::base::text::Lines;
use crate::{Encoding, Input, Result, TextFile};

const BUILTIN: &[u8] = include_bytes!("../../../corpora/wordnik.txt");

pub(super) enum Source {
    Text(Text),
    Compiled(Dictionary),
}

pub(super) struct Text {
    name: String,
    bytes: Cow<'static, [u8]>,
    encoding: Option<Encoding>,
    affixes: Option<Affixes>,
}

impl Source {
    pub fn builtin() -> Self {
        let name = "the built-in list".into();
        Self::Text(Text { name, bytes: BUILTIN.into(), encoding: None, affixes: None })
    }

    /// Opens a list. An `.aff` beside it has the last word on its `encoding`.
    pub fn open(input: &Input, encoding: Option<Encoding>) -> Result<Self> {
        let name = input.to_string();
        let Some(path) = input.path().filter(|_| !input.is_stdin()) else {
            return Self::of_bytes(&name, read(input)?, encoding);
        };
        if Self::is_compiled(path) {
            return Ok(Self::Compiled(Dictionary::of(DictionaryFile::open(path)?)));
        }
        let mut source = Self::of_bytes(&name, read(input)?, encoding)?;
        if let (Self::Text(text), Some(aff)) = (&mut source, Affixes::beside(path)) {
            let affixes = text.affixes.insert(Affixes::parse(&read(&aff.into())?));
            text.encoding = affixes.encoding.or(encoding);
        }
        Ok(source)
    }

    /// Whether `path` is a `.glx` file. Going by the name too keeps a ruined one from being misread
    /// as a list.
    pub fn is_compiled(path: &Path) -> bool {
        let mut start = FORMAT.magic.map(|_| 0);
        files::is_file(path)
            && (path.extension() == Some("glx".as_ref())
                || files::open(path).is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
                    && start == FORMAT.magic)
    }

    pub fn in_memory(bytes: &[u8]) -> Result<Self> {
        Self::open(&Input::bytes("the word list", bytes), None)
    }

    fn of_bytes(name: &str, bytes: Vec<u8>, encoding: Option<Encoding>) -> Result<Self> {
        if bytes.starts_with(&FORMAT.magic) {
            let file = DictionaryFile::from_bytes(&bytes).map_err(|error| error.at(name))?;
            return Ok(Self::Compiled(Dictionary::of(file)));
        }
        Ok(Self::Text(Text { name: name.into(), bytes: bytes.into(), encoding, affixes: None }))
    }

    /// Adds to `key` all that decides its words.
    pub fn hash(&self, key: &mut Xxh3) {
        let (bytes, reading) = match self {
            Self::Text(text) => (&*text.bytes, format!("{:?}", (text.encoding, &text.affixes))),
            Self::Compiled(dictionary) => (dictionary.bytes(), String::new()),
        };
        for part in [bytes, reading.as_bytes()] {
            key.update(&part.len().to_le_bytes());
            key.update(part);
        }
    }

    /// Adds its words to `list`, which counts what else it held.
    pub fn add_to(self, list: &mut WordList) -> Result<()> {
        match self {
            Self::Text(text) => list.add_lines(text.lines()?, text.affixes.as_ref()),
            Self::Compiled(dictionary) => {
                dictionary.words().try_for_each(|word| list.add_word(word))
            }
        }
    }
}

impl Text {
    fn lines(&self) -> Result<Lines<'_>> {
        let file = TextFile::new(Input::bytes(&self.name, "")).encoding(self.encoding);
        Ok(Lines::of(&file, &self.bytes[..])?.at_most(MAX_MEBIBYTES))
    }
}

fn read(input: &Input) -> Result<Vec<u8>> {
    input.read(MAX_MEBIBYTES, "a word list")
}
