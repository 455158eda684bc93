//! A word search: its letters, and the words placed among them.

use std::fmt;

use super::letter::{Letter, joined};
use super::script::capital_in;
use super::segment::Segment;
use super::{Location, Orientation, Word};
use crate::base::error::invalid;
use crate::base::text::{excerpt, fold};
use crate::{Locale, Result, Size};

/// A rectangle of up to 1,000x1,000 cells, each with one letter or none, and its placed words.
///
/// A letter is a grapheme cluster: `कि` is two characters, and takes one cell.
///
/// It prints as its [`puzzle`](Self::puzzle), and parses from that and the forms that people type.
///
/// ```
/// use gridlex::wordsearch::Grid;
///
/// let mut grid = Grid::new("3x3".parse()?);
/// grid.place("CAT/DRD@(0,0)".parse()?)?;
/// grid.place("cow".into())?;
/// assert_eq!(grid.puzzle(), "C O W\n. A .\n. . T\n");
/// assert_eq!(grid.key(), "CAT/DRD@(0,0)\nCOW/HR@(0,0)\n");
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) size: Size,
    /// Row by row.
    pub(super) letters: Vec<Option<Letter>>,
    pub(super) words: Vec<Word>,
    pub(crate) locale: Option<Locale>,
}

impl Grid {
    /// A grid with no letters and no words.
    pub fn new(size: Size) -> Self {
        Self { size, letters: vec![None; size.cells()], words: Vec::new(), locale: None }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `location` is on the grid, and not empty.
    pub(crate) fn has_letter(&self, location: Location) -> bool {
        self.cell(location).is_some_and(|cell| self.letters[cell].is_some())
    }

    /// The rows from the top, in upper case, with a dot for an empty cell.
    pub(crate) fn rows(&self) -> impl Iterator<Item = String> {
        self.lines("", false)
    }

    /// The rows from the top, with a string for each cell: its letter in upper case, or a dot.
    pub fn cells(&self) -> impl Iterator<Item = Vec<String>> {
        self.lines(" ", false).map(|row| row.split(' ').map(String::from).collect())
    }

    /// The placed words, secret ones included.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// Writes `word` over cells that are empty or already hold its letters, and returns it as
    /// placed. If it lacks an orientation or a location, it takes the first that suit.
    pub fn place(&mut self, word: Word) -> Result<&Word> {
        word.check()?;
        let (size, letters) = (self.size, word.split());
        let starts = match word.location() {
            Some(location) => self.cell(location).map_or(0..0, |cell| cell..cell + 1),
            None => 0..size.cells(),
        };
        let orientations = word.orientation().map_or(Orientation::ALL.into(), |only| vec![only]);
        let agrees =
            |(cell, letter): (usize, _)| self.letters[cell].as_ref().is_none_or(|it| it == letter);
        let segment = starts
            .flat_map(|start| {
                orientations.iter().map(move |&way| Segment::to_edge(size, start, way))
            })
            .filter_map(|segment| segment.first(letters.len()))
            .find(|segment| segment.cells().zip(&letters).all(agrees))
            .ok_or_else(|| {
                let word = excerpt(&word.to_string());
                invalid!("{word} would leave the {size} grid or change one of its letters")
            })?;
        segment.cells().zip(letters).for_each(|(cell, letter)| self.letters[cell] = Some(letter));
        self.locale = self.locale.or(word.locale);
        self.words.push(word.placed(segment.orientation, segment.location(size)));
        Ok(&self.words[self.words.len() - 1])
    }

    /// The rows, in upper case with spaces between the letters.
    pub fn puzzle(&self) -> String {
        self.lines(" ", false).map(|line| line + "\n").collect()
    }

    /// The words that are not secret, one a line, as they were given.
    pub fn word_list(&self) -> String {
        self.listed().map(|word| format!("{}\n", word.text())).collect()
    }

    /// Every word with its place, one a line: `ZEBRA/HR@(3,5)`.
    pub fn key(&self) -> String {
        self.words.iter().map(|word| format!("{word}\n")).collect()
    }

    /// As [`puzzle`](Self::puzzle), with a dot for each letter that is in no word.
    pub fn solution(&self) -> String {
        self.keeping(&self.words).puzzle()
    }

    /// The rows, with `gap` between their cells.
    pub(crate) fn lines(
        &self,
        gap: &'static str,
        lower_case: bool,
    ) -> impl Iterator<Item = String> {
        let cased = move |c| if lower_case { c } else { capital_in(c, self.locale) };
        self.letters.chunks(self.size.cols()).map(move |row| {
            let mut line = String::with_capacity(2 * row.len());
            for letter in row {
                match letter {
                    None => line.push('.'),
                    Some(Letter::Plain(c)) => line.push(cased(*c)),
                    Some(cluster) => line.extend(cluster.chars().map(cased)),
                }
                line += gap;
            }
            line.truncate(line.len() - gap.len());
            line
        })
    }

    /// Whether its words are written from right to left.
    pub(crate) fn is_right_to_left(&self) -> bool {
        super::word::mostly_right_to_left(&self.words)
    }

    /// The words that are not secret.
    pub(crate) fn listed(&self) -> impl Iterator<Item = &Word> {
        self.words.iter().filter(|word| !word.is_secret())
    }

    /// This grid with its letters [folded](fold). A letter that would become two is kept.
    pub(super) fn folded(mut self, accents: bool) -> Self {
        let locale = self.locale;
        for letter in self.letters.iter_mut().flatten().filter(|_| accents || locale.is_some()) {
            if let [bare] = &Letter::split(&fold(&joined([&*letter]), locale, accents))[..] {
                *letter = bare.clone();
            }
        }
        self
    }

    /// The letters that lie under `words`, and no others.
    pub(crate) fn keeping(&self, words: &[Word]) -> Self {
        let mut kept = Self { locale: self.locale, ..Self::new(self.size) };
        for cell in words.iter().flat_map(Word::cells).filter_map(|location| self.cell(location)) {
            kept.letters[cell] = self.letters[cell].clone();
        }
        kept
    }

    pub(crate) fn cell(&self, location: Location) -> Option<usize> {
        let (row, col) = (location.row(), location.col());
        (row < self.size.rows() && col < self.size.cols()).then(|| row * self.size.cols() + col)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.puzzle())
    }
}
