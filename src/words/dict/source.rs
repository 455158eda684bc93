//! One of the lists that a dictionary is made from, before its words are read.

use std::io::Read;
use std::path::Path;

use xxhash_rust::xxh3::Xxh3;

use super::file::{DictionaryFile, FORMAT};
use super::list::{MAX_MEBIBYTES, WordList};
use super::{Dictionary, hunspell, layout};
use crate::base::host::files;
use crate::base::text::Lines;
use crate::words::packed::{BUILTIN, unpacked};
use crate::{Encoding, Input, Result, TextFile};

pub(super) enum Source {
    Builtin,
    Text(Text),
    /// A `.dic` and its `.aff`.
    Hunspell([Text; 2]),
    Compiled(Dictionary),
}

pub(super) struct Text {
    name: String,
    bytes: Vec<u8>,
    encoding: Option<Encoding>,
}

impl Source {
    /// Opens a list. A Hunspell pair has its own encoding, whatever `encoding` says.
    pub fn open(input: &Input, encoding: Option<Encoding>) -> Result<Self> {
        let name = input.to_string();
        let Some(path) = input.path().filter(|_| !input.is_stdin()) else {
            return Self::of_bytes(&name, read(input)?, encoding);
        };
        if Self::is_compiled(path) {
            return Ok(Self::Compiled(Dictionary::of(DictionaryFile::open(path)?)));
        }
        match (Self::of_bytes(&name, read(input)?, encoding)?, hunspell::aff_beside(path)) {
            (Self::Text(dic), Some(aff)) => {
                let (name, bytes) = (aff.display().to_string(), read(&aff.into())?);
                Ok(Self::Hunspell([dic, Text { name, bytes, encoding: None }]))
            }
            (source, _) => Ok(source),
        }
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
        Ok(Self::Text(Text { name: name.into(), bytes, encoding }))
    }

    /// Adds to `key` all that decides its words.
    pub fn hash(&self, key: &mut Xxh3) {
        let encoding;
        let parts: [&[u8]; 3] = match self {
            Self::Builtin => [b"built-in", BUILTIN, b""],
            Self::Text(text) => {
                encoding = format!("{:?}", text.encoding);
                [b"text", &text.bytes, encoding.as_bytes()]
            }
            Self::Hunspell([dic, aff]) => [b"hunspell", &dic.bytes, &aff.bytes],
            Self::Compiled(dictionary) => [b"compiled", dictionary.bytes(), b""],
        };
        for part in parts {
            key.update(&part.len().to_le_bytes());
            key.update(part);
        }
    }

    /// Adds its words to `list`, which counts what else it held.
    pub fn add_to(self, list: &mut WordList) -> Result<()> {
        match self {
            Self::Builtin => {
                Self::of_bytes("the built-in list", unpacked(BUILTIN).into(), None)?.add_to(list)
            }
            Self::Text(text) => {
                list.add_list(&text.name, |_, add| layout::read(text.lines()?, add))
            }
            Self::Hunspell(pair) => {
                let [dic, aff] =
                    pair.each_ref().map(|it| hunspell::File { name: &it.name, bytes: &it.bytes });
                list.add_list(dic.name, |reading, add| hunspell::read(dic, aff, reading, add))
            }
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
