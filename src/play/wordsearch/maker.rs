//! The settings that a puzzle is made with.

use super::{Grid, Level, Orientation, Shape, Word};
use crate::base::order::Order;
use crate::{Locale, Options, Result, Size};

/// Makes word searches in which every word occurs exactly once, apart from copies inside other
/// words, and nothing offensive is spelt by accident.
///
/// ```
/// use gridlex::wordsearch::{Maker, Orientation, Word};
///
/// let words = [Word::new("sea lion"), Word::new("otter"), Word::new("eel").secret(true)];
/// let grid = Maker::new().directions([Orientation::HR, Orientation::VD]).make(words, 42)?;
/// assert_eq!(grid.word_list(), "sea lion\notter\n");
/// assert!(grid.key().starts_with("SEALION/"));
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Maker {
    pub(super) size: Option<Size>,
    pub(super) shape: Shape,
    pub(super) directions: Vec<Orientation>,
    /// Whether the directions follow the script of the words.
    pub(super) mirrors: bool,
    pub(super) alphabet: Option<String>,
    pub(super) message: Option<String>,
    pub(super) folds_accents: bool,
    pub(super) locale: Option<Locale>,
    pub(super) avoided: Vec<String>,
    pub(super) overlaps: bool,
}

impl Default for Maker {
    fn default() -> Self {
        let directions = Orientation::ALL.into();
        Self {
            size: None,
            shape: Shape::default(),
            directions,
            mirrors: false,
            alphabet: None,
            message: None,
            folds_accents: false,
            locale: None,
            avoided: Vec::new(),
            overlaps: true,
        }
    }
}

impl Maker {
    /// A maker of snug squares, with words in all eight directions.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether two words may share a cell, as they may by default.
    pub fn overlap(self, overlaps: bool) -> Self {
        Self { overlaps, ..self }
    }

    /// Fixes the size.
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Gives the puzzle an outline. A drawn one keeps the size of its drawing, unless one is fixed.
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// Lets words read in these directions only.
    pub fn directions(self, directions: impl IntoIterator<Item = Orientation>) -> Self {
        let mut directions: Vec<_> = directions.into_iter().collect();
        directions.order_by(Ord::cmp);
        directions.dedup();
        Self { directions, mirrors: false, ..self }
    }

    /// Lets words read in the directions of `level`, mirrored if most are in a script that runs
    /// from right to left.
    pub fn level(self, level: Level) -> Self {
        Self { mirrors: true, ..self.directions(level.directions().iter().copied()) }
    }

    /// Spells none of `words` by accident, as it spells no offensive word.
    pub fn avoid(mut self, words: impl IntoIterator<Item: Into<String>>) -> Self {
        self.avoided.extend(words.into_iter().map(Into::into));
        self
    }

    /// Writes the letters of `text` in the cells that no word uses, from the first in reading
    /// order. Filler follows them.
    pub fn message(self, text: &str) -> Self {
        Self { message: Some(text.into()), ..self }
    }

    /// Draws the filler from `letters`, of which a repeated one is that much likelier. Otherwise it
    /// follows the letters and the script of the words.
    pub fn alphabet(self, letters: &str) -> Self {
        Self { alphabet: Some(letters.into()), ..self }
    }

    /// Hides `words`, which the grid keeps in their order, less any that repeat another's letters.
    /// Within a release, the same settings, words and seed give the same puzzle.
    ///
    /// # Errors
    ///
    /// If some words or the message do not fit. The error names them, and a size that would do.
    pub fn make(&self, words: impl IntoIterator<Item: Into<Word>>, seed: u64) -> Result<Grid> {
        self.make_puzzle(&mut words.into_iter().map(Into::into), seed).map(|puzzle| puzzle.grid)
    }

    /// This maker, with its alphabet and message read as `options` have words read.
    pub(super) fn reading_as(&self, options: &Options) -> Self {
        Self { folds_accents: options.fold_accents, locale: options.locale, ..self.clone() }
    }

    /// The most letters that a word can have, if the size is fixed.
    pub(super) fn longest_word(&self) -> Result<Option<usize>> {
        Ok(self.fixed_size()?.map(|size| self.shape.mask(size).longest_segment(&self.directions)))
    }

    pub(super) fn fixed_size(&self) -> Result<Option<Size>> {
        self.size.or(self.shape.drawn_size()).map(Size::check_grid).transpose()
    }
}
