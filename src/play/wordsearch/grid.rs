//! A word search: its letters, and the words placed among them.

use std::fmt;

use super::run::Run;
use super::{Location, Orientation, Word};
use crate::base::error::invalid;
use crate::base::text::{capital, excerpt};
use crate::{Result, Size};

/// A rectangle of up to 1,000x1,000 cells, each with one letter or none, and its placed words.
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
    /// Normalised, row by row.
    pub(super) letters: Vec<Option<char>>,
    pub(super) words: Vec<Word>,
}

impl Grid {
    /// A grid with no letters and no words.
    pub fn new(size: Size) -> Self {
        Self { size, letters: vec![None; size.cells()], words: Vec::new() }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The letter at `location`, in upper case, unless that cell is empty or off the grid.
    pub fn letter(&self, location: Location) -> Option<char> {
        self.letters[self.cell(location)?].map(capital)
    }

    /// The rows from the top, in upper case, with a dot for an empty cell.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let shown = |letter: &Option<char>| letter.map_or('.', capital);
        self.letters.chunks(self.size.cols()).map(move |row| row.iter().map(shown).collect())
    }

    /// The placed words, secret ones included.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// Writes `word` over cells that are empty or already hold its letters, and returns it as
    /// placed. If it lacks an orientation or a location, it takes the first that suit.
    pub fn place(&mut self, word: Word) -> Result<&Word> {
        word.check()?;
        let (size, letters) = (self.size, word.spelling().chars().collect::<Vec<_>>());
        let starts = match word.location() {
            Some(location) => self.cell(location).map_or(0..0, |cell| cell..cell + 1),
            None => 0..size.cells(),
        };
        let orientations = word.orientation().map_or(Orientation::ALL.into(), |only| vec![only]);
        let agrees = |(cell, letter): (usize, _)| self.letters[cell].is_none_or(|it| it == letter);
        let run = starts
            .flat_map(|start| orientations.iter().map(move |&way| Run::to_edge(size, start, way)))
            .filter_map(|run| run.first(letters.len()))
            .find(|run| run.cells().zip(letters.iter().copied()).all(agrees))
            .ok_or_else(|| {
                let word = excerpt(&word.to_string());
                invalid!("{word} would leave the {size} grid or change one of its letters")
            })?;
        run.cells().zip(letters).for_each(|(cell, letter)| self.letters[cell] = Some(letter));
        self.words.push(word.placed(run.orientation, run.location(size)));
        Ok(&self.words[self.words.len() - 1])
    }

    /// The rows, in upper case with spaces between the letters.
    pub fn puzzle(&self) -> String {
        let mut text = String::new();
        for row in self.rows() {
            text.extend(row.chars().flat_map(|letter| [letter, ' ']));
            text.pop();
            text.push('\n');
        }
        text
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

    /// The words that are not secret.
    pub(crate) fn listed(&self) -> impl Iterator<Item = &Word> {
        self.words.iter().filter(|word| !word.is_secret())
    }

    /// The letters that lie under `words`, and no others.
    pub(crate) fn keeping(&self, words: &[Word]) -> Self {
        let mut kept = Self::new(self.size);
        for cell in words.iter().flat_map(Word::cells).filter_map(|location| self.cell(location)) {
            kept.letters[cell] = self.letters[cell];
        }
        kept
    }

    fn cell(&self, location: Location) -> Option<usize> {
        let (row, col) = (location.row(), location.col());
        (row < self.size.rows() && col < self.size.cols()).then(|| row * self.size.cols() + col)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.puzzle())
    }
}
