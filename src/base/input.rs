//! Whatever is read: a file, standard input, or bytes in memory.

use std::fmt;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::limit;
use super::host::{files, memory};
use crate::{Error, Result};

/// What is given wherever a file is taken. Any path converts into one, and `-` is standard input.
///
/// ```
/// use gridlex::{Input, Options, Settings};
///
/// let mut options = Options::default();
/// options.dict = Some(Input::bytes("my list", "tea\neat\n"));
/// assert!(Settings::new(&options)?.dictionary()?.contains("tea"));
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Input(Place);

#[derive(Clone, PartialEq, Eq)]
enum Place {
    Path(PathBuf),
    Memory { name: String, bytes: Arc<[u8]> },
}

impl Input {
    /// What a file would hold. Messages call it `name`.
    pub fn bytes(name: impl Into<String>, bytes: impl AsRef<[u8]>) -> Self {
        Self(Place::Memory { name: name.into(), bytes: bytes.as_ref().into() })
    }

    /// Where it is, unless it is in memory.
    pub fn path(&self) -> Option<&Path> {
        match &self.0 {
            Place::Path(path) => Some(path),
            Place::Memory { .. } => None,
        }
    }

    /// Its path as text, which for some options may be a name such as `classic`. Else empty.
    pub(crate) fn typed(&self) -> &str {
        self.path().and_then(Path::to_str).unwrap_or_default()
    }

    pub(crate) fn is_stdin(&self) -> bool {
        self.typed() == "-"
    }

    pub(crate) fn exists(&self) -> bool {
        self.is_stdin() || self.path().is_none_or(files::exists)
    }

    /// Whether all of it is there now and can be read twice, as a pipe cannot.
    pub(crate) fn is_at_hand(&self) -> bool {
        !self.is_stdin() && self.path().is_none_or(files::is_file)
    }

    pub(crate) fn open(&self) -> Result<Box<dyn Read + Send>> {
        Ok(match &self.0 {
            Place::Memory { bytes, .. } => Box::new(Cursor::new(bytes.clone())),
            _ if self.is_stdin() => files::stdin(),
            Place::Path(path) => files::open(path)?,
        })
    }

    /// All of it, unless it is over the limit of `mebibytes` for `what` it is, such as `a font`.
    pub(crate) fn read(&self, mebibytes: u64, what: &str) -> Result<Vec<u8>> {
        let (most, mut bytes) = (mebibytes << 20, Vec::new());
        let expected = match &self.0 {
            Place::Memory { bytes, .. } => bytes.len() as u64,
            Place::Path(path) => files::length(path),
        };
        if expected <= most {
            let mut stream = self.open()?.take(most + 1);
            bytes = memory::reserved(expected as usize)?;
            stream.read_to_end(&mut bytes).map_err(|e| Error::io(self, e))?;
        }
        match expected.max(bytes.len() as u64) {
            length if length > most => {
                Err(limit!(length, most, "{self}: over the limit of {mebibytes} MiB for {what}")
                    .with_remedy("take a smaller file"))
            }
            _ => Ok(bytes),
        }
    }
}

impl<P: AsRef<Path>> From<P> for Input {
    fn from(path: P) -> Self {
        Self(Place::Path(path.as_ref().to_owned()))
    }
}

impl From<&Input> for Input {
    fn from(input: &Input) -> Self {
        input.clone()
    }
}

/// What messages call it.
impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Place::Memory { name, .. } => f.write_str(name),
            _ if self.is_stdin() => f.write_str("standard input"),
            Place::Path(path) => path.display().fmt(f),
        }
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Input({self})")
    }
}
