//! Finding a dictionary's words in a grid.

use unicode_normalization::char::is_combining_mark;

use super::letter::{Letter, joined};
use super::scan::{Index, NO_LABEL, is_second_reading};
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
        self.find_numbered(dictionary, min_length).map(|(_, word)| word)
    }

    /// As [`find`](Self::find), with numbers that put the words in alphabetical order.
    pub(super) fn find_numbered(
        &self,
        dictionary: &Dictionary,
        min_length: usize,
    ) -> impl Iterator<Item = (WordId, Word)> {
        let (size, mut index) = (self.size, Index::new(without_finals(dictionary)));
        let label =
            |letter: &Option<Letter>| letter.as_ref().map_or(NO_LABEL, |it| index.label(it));
        let cells: Vec<_> = self.letters.iter().map(label).collect();
        let is_plain = self.letters.iter().flatten().all(is_plain);
        (0..size.rows()).flat_map(move |row| {
            let (scanner, mut words) = (index.scanner(), Vec::new());
            for start in row * size.cols()..(row + 1) * size.cols() {
                scanner.words_from(size, &cells, start, |id, segment| {
                    if segment.length < min_length || is_second_reading(&cells, segment) {
                        return;
                    }
                    let word = match is_plain {
                        true => Word::new(index.dictionary.word(id)).locale(self.locale),
                        false => self.word_along(segment),
                    };
                    words.push((id, word.placed(segment.orientation, segment.location(size))));
                });
            }
            words
        })
    }

    /// The word as this grid spells it, and cuts it into cells.
    fn word_along(&self, segment: Segment) -> Word {
        let letters: Vec<_> =
            segment.cells().filter_map(|cell| self.letters[cell].clone()).collect();
        Word::new(joined(&letters)).locale(self.locale).written(letters)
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
