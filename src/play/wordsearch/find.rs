//! Finding a dictionary's words in a grid.

use unicode_normalization::char::is_combining_mark;

use super::letter::{Letter, joined};
use super::scan::{Index, Label, NO_LABEL, is_second_reading};
use super::script::medial;
use super::segment::Segment;
use super::{Grid, Word};
use crate::{Dictionary, WordId};

impl Grid {
    /// Every occurrence of the dictionary's words of at least `min_length` letters, in order of
    /// location. A palindrome counts once for its cells, not once from each end. A Hebrew letter matches
    /// its final form.
    ///
    /// ```
    /// use gridlex::Dictionary;
    /// use gridlex::wordsearch::Grid;
    ///
    /// let grid: Grid = "catxtac".parse()?;
    /// let pets = Dictionary::from_words(["cat", "dog"])?;
    /// let found: Vec<_> = grid.find(&pets, 3).map(|word| word.to_string()).collect();
    /// assert_eq!(found, ["CAT/HR@(0,0)", "CAT/HL@(0,6)"]);
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    pub fn find(&self, dictionary: &Dictionary, min_length: usize) -> impl Iterator<Item = Word> {
        let finder = Finder::new(self, dictionary);
        (0..self.size.rows()).flat_map(move |row| {
            Vec::from_iter(finder.in_row(row, min_length).into_iter().map(|it| finder.word(it)))
        })
    }
}

/// A word's number, which puts it in alphabetical order, and its cells.
pub(super) type Occurrence = (WordId, Segment);

/// A grid, labelled for one dictionary.
pub(super) struct Finder<'a> {
    grid: &'a Grid,
    index: Index,
    cells: Vec<Label>,
    is_plain: bool,
}

impl<'a> Finder<'a> {
    pub fn new(grid: &'a Grid, dictionary: &Dictionary) -> Self {
        let mut index = Index::new(without_finals(dictionary));
        let label =
            |letter: &Option<Letter>| letter.as_ref().map_or(NO_LABEL, |it| index.label(it));
        let cells = grid.letters.iter().map(label).collect();
        Self { grid, index, cells, is_plain: grid.letters.iter().flatten().all(is_plain) }
    }

    /// The words that start in `row`.
    pub fn in_row(&self, row: usize, min_length: usize) -> Vec<Occurrence> {
        let (size, scanner, mut found) = (self.grid.size, self.index.scanner(), Vec::new());
        for start in row * size.cols()..(row + 1) * size.cols() {
            scanner.words_from(size, &self.cells, start, |id, segment| {
                if segment.length >= min_length && !is_second_reading(&self.cells, segment) {
                    found.push((id, segment));
                }
            });
        }
        found
    }

    /// The word as the grid spells it, and cuts it into cells.
    pub fn word(&self, (id, segment): Occurrence) -> Word {
        let Grid { size, letters, locale, .. } = self.grid;
        let word = if self.is_plain {
            Word::new(self.index.dictionary.word(id)).locale(*locale)
        } else {
            let letters: Vec<_> =
                segment.cells().filter_map(|cell| letters[cell].clone()).collect();
            Word::new(joined(&letters)).locale(*locale).written(letters)
        };
        word.placed(segment.orientation, segment.location(*size))
    }
}

/// Whether `letter` is as a dictionary would have it, and never part of a larger one.
fn is_plain(letter: &Letter) -> bool {
    matches!(*letter, Letter::Plain(c) if c.is_ascii() || (medial(c) == c && !is_combining_mark(c)))
}

fn without_finals(dictionary: &Dictionary) -> Dictionary {
    if dictionary.alphabet().iter().all(|&c| medial(c) == c) {
        return dictionary.clone();
    }
    let words = dictionary.words().map(|word| word.chars().map(medial).collect::<String>());
    Dictionary::from_words(words).unwrap_or_else(|_| dictionary.clone())
}
