//! A text file, and what its reader is told about it.

use std::path::{Path, PathBuf};

use super::{Encoding, Locale};
use crate::Notes;

/// A user's text file, as every reader takes it. Any path converts into one, and `-` is standard
/// input.
///
/// ```
/// use gridlex::{Board, Notes, TextFile};
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("board.txt");
/// std::fs::write(&path, b"\xea \xee\n\xf2 \xfb").unwrap();
/// let file = TextFile::new(&path)
///     .encoding(Some("windows-1251".parse()?))
///     .notes(Notes::new(|note| eprintln!("{note}")));
/// assert_eq!(Board::read(file, None)?.to_string(), "ко/ты");
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct TextFile {
    pub(super) path: PathBuf,
    pub(super) encoding: Option<Encoding>,
    pub(super) locale: Option<Locale>,
    pub(super) notes: Notes,
}

impl TextFile {
    /// The file at `path`. If it is not Unicode its encoding is guessed, and notes go nowhere.
    pub fn new(path: impl AsRef<Path>) -> Self {
        Self {
            path: path.as_ref().to_owned(),
            encoding: None,
            locale: None,
            notes: Notes::default(),
        }
    }

    /// Its encoding, should it not be Unicode.
    pub fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// The language whose letter case it has, if that is special.
    pub fn locale(self, locale: Option<Locale>) -> Self {
        Self { locale, ..self }
    }

    /// Where remarks on its reading go: an encoding that was guessed, a title that was passed over.
    pub fn notes(self, notes: Notes) -> Self {
        Self { notes, ..self }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What messages call it.
    pub(crate) fn name(&self) -> String {
        if self.is_stdin() { "standard input".into() } else { self.path.display().to_string() }
    }

    pub(crate) fn is_stdin(&self) -> bool {
        self.path == Path::new("-")
    }
}

impl<P: AsRef<Path>> From<P> for TextFile {
    fn from(path: P) -> Self {
        Self::new(path)
    }
}
