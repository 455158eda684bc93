//! A word, and where it lies.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::letter::{Letter, joined};
use super::script::{capital_in, is_right_to_left, medial, with_dot};
use super::{Location, Orientation};
use crate::base::error::{invalid, limit};
use crate::base::text::{self, excerpt};
use crate::model::rules::MAX_WORD_LENGTH;
use crate::{Error, Locale, Result};

/// A word or phrase, with an orientation and a location once it is placed.
///
/// It prints as `ZEBRA/HR@(3,5)` when placed and as its text until then, and parses from both.
///
/// ```
/// use gridlex::wordsearch::{Location, Orientation, Word};
///
/// let mut word = Word::new("sea lion");
/// assert_eq!(word.to_string(), "sea lion");
///
/// word.set_orientation(Orientation::HR);
/// word.set_location(Location::new(3, 5));
/// assert_eq!(word.to_string(), "SEALION/HR@(3,5)");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Word {
    text: String,
    orientation: Option<Orientation>,
    location: Option<Location>,
    secret: bool,
    folded: bool,
    pub(super) locale: Option<Locale>,
    clue: Option<Box<str>>,
    /// Its letters as a grid has them, where the text would give others.
    written: Option<Box<[Letter]>>,
}

impl Word {
    /// A word that is not yet placed.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            orientation: None,
            location: None,
            secret: false,
            folded: false,
            locale: None,
            clue: None,
            written: None,
        }
    }

    /// Whether the word is left out of the word list, and shown by the key alone.
    pub fn secret(self, secret: bool) -> Self {
        Self { secret, ..self }
    }

    /// Whether é is hidden as E, ñ as N and so on. The text keeps its accents.
    pub(super) fn fold_accents(self, folded: bool) -> Self {
        Self { folded, written: None, ..self }
    }

    /// The language that spells it in a grid.
    pub(crate) fn locale(self, locale: Option<Locale>) -> Self {
        if locale == self.locale { self } else { Self { locale, written: None, ..self } }
    }

    /// Gives the word a clue, which a page may show in its place.
    pub(super) fn with_clue(self, clue: &str) -> Self {
        Self { clue: Some(clue.into()), ..self }
    }

    /// The clue that a page shows in its place, if it has one.
    pub fn clue(&self) -> Option<&str> {
        self.clue.as_deref()
    }

    /// The word as it was given, which is how it is listed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The word as a grid shows it: its letters alone, in upper case.
    pub fn letters(&self) -> String {
        let mut letters = self.spelling();
        if !self.is_ascii() {
            return letters.chars().map(|c| capital_in(c, self.locale)).collect();
        }
        letters.make_ascii_uppercase();
        letters
    }

    /// The direction in which it reads.
    pub fn orientation(&self) -> Option<Orientation> {
        self.orientation
    }

    /// The cell of its first letter.
    pub fn location(&self) -> Option<Location> {
        self.location
    }

    /// See [`secret`](Self::secret).
    pub fn is_secret(&self) -> bool {
        self.secret
    }

    /// Changes the text.
    pub fn set_text(&mut self, text: impl Into<String>) {
        (self.text, self.written) = (text.into(), None);
    }

    /// Changes the orientation, or removes it if given `None`.
    pub fn set_orientation(&mut self, orientation: impl Into<Option<Orientation>>) {
        self.orientation = orientation.into();
    }

    /// Changes the location, or removes it if given `None`.
    pub fn set_location(&mut self, location: impl Into<Option<Location>>) {
        self.location = location.into();
    }

    /// The cells of its letters, from the first. There are none until it is placed.
    pub fn cells(&self) -> impl Iterator<Item = Location> + use<> {
        let step = self.orientation.map(Orientation::step);
        let next = move |at: &Location| {
            let (down, right) = step?;
            let (row, col) =
                (at.row().checked_add_signed(down), at.col().checked_add_signed(right));
            Some(Location::new(row?, col?))
        };
        std::iter::successors(step.and(self.location), next).take(self.length())
    }

    /// The letters, one for each cell.
    pub(super) fn split(&self) -> Vec<Letter> {
        self.written.as_ref().map_or_else(|| Letter::split(&self.normalized()), |it| it.to_vec())
    }

    /// The letters as a dictionary holds them.
    pub(super) fn spelling(&self) -> String {
        if let Some(letters) = &self.written {
            return joined(letters);
        }
        let mut letters = self.normalized().into_owned();
        letters.retain(text::is_letter);
        letters
    }

    fn normalized(&self) -> Cow<'_, str> {
        text::spelling(&self.text, self.locale, self.folded)
    }

    /// A part of its text, read in the same way.
    pub(crate) fn part(&self, text: &str) -> Self {
        Self::new(text).fold_accents(self.folded).locale(self.locale)
    }

    /// How many cells it takes.
    pub(crate) fn length(&self) -> usize {
        match self.is_ascii() {
            true => self.text.bytes().filter(u8::is_ascii_alphabetic).count(),
            false => self.split().len(),
        }
    }

    fn is_ascii(&self) -> bool {
        self.text.is_ascii() && self.written.is_none() && self.locale.is_none()
    }

    /// This word, in a grid that has these `letters` for it.
    pub(super) fn written(self, letters: Vec<Letter>) -> Self {
        if letters == self.split() { self } else { Self { written: Some(letters.into()), ..self } }
    }

    /// This word as a puzzle hides it.
    pub(super) fn disguised(self) -> Self {
        let change =
            if text::has_dotless_i(self.locale) { medial } else { |c| with_dot(medial(c)) };
        self.respelt(change)
    }

    /// This word with each of its characters changed in the grid, but not in its text.
    pub(super) fn respelt(self, change: fn(char) -> char) -> Self {
        if self.is_ascii() {
            return self;
        }
        let letters = self.split().iter().map(|letter| letter.map(change)).collect();
        self.written(letters)
    }

    /// Refuses a word that no grid can hold.
    pub(crate) fn check(&self) -> Result<()> {
        match self.spelling().chars().count() {
            0 => Err(invalid!("{} has no letters", excerpt(&self.text))),
            1..=MAX_WORD_LENGTH => Ok(()),
            length => Err(limit!(
                length,
                MAX_WORD_LENGTH,
                "{} is over the limit of 255 letters",
                excerpt(&self.text)
            )
            .with_remedy("split it")),
        }
    }

    pub(super) fn placed(self, orientation: Orientation, location: Location) -> Self {
        Self { orientation: Some(orientation), location: Some(location), ..self }
    }
}

/// Whether most of `words` are written from right to left.
pub(super) fn mostly_right_to_left(words: &[Word]) -> bool {
    2 * words.iter().filter(|word| is_right_to_left(&word.text)).count() > words.len()
}

impl<T: AsRef<str>> From<T> for Word {
    fn from(text: T) -> Self {
        Self::new(text.as_ref())
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.orientation.zip(self.location) {
            Some((orientation, location)) => {
                f.pad(&format!("{}/{orientation}@{location}", self.letters()))
            }
            None => f.pad(&crate::escaped(&self.text)),
        }
    }
}

impl FromStr for Word {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let word = match text.trim().rsplit_once('/') {
            None => Self::new(text.trim()),
            Some((letters, place)) => {
                let (orientation, location) = place.split_once('@').ok_or_else(|| {
                    invalid!("{} is not a placed word such as ZEBRA/HR@(3,5)", excerpt(text))
                })?;
                Self::new(letters).placed(orientation.parse()?, location.parse()?)
            }
        };
        word.check().map(|()| word)
    }
}
