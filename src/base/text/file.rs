//! A text file, and what its reader is told about it.

use super::{Encoding, Locale};
use crate::{Input, Notes};

/// A user's text file, as every reader takes it. Any [`Input`] or path converts into one.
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
    pub(crate) input: Input,
    pub(super) encoding: Option<Encoding>,
    pub(super) locale: Option<Locale>,
    pub(crate) notes: Notes,
}

impl TextFile {
    /// It is UTF-8 unless it has a byte-order mark, and notes go nowhere.
    pub fn new(input: impl Into<Input>) -> Self {
        Self { input: input.into(), encoding: None, locale: None, notes: Notes::default() }
    }

    /// Its encoding, should it have no byte-order mark.
    pub fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// The language whose letter case it has, if that is special.
    pub fn locale(self, locale: Option<Locale>) -> Self {
        Self { locale, ..self }
    }

    /// Where remarks on its reading go, such as a title that was passed over.
    pub fn notes(self, notes: Notes) -> Self {
        Self { notes, ..self }
    }

    /// What messages call it.
    pub(crate) fn name(&self) -> String {
        self.input.to_string()
    }
}

impl<I: Into<Input>> From<I> for TextFile {
    fn from(input: I) -> Self {
        Self::new(input)
    }
}
