//! Making a puzzle: the settings, the steps, and the explanation of what does not fit.

use std::collections::HashSet;

use super::canvas::Canvas;
use super::fill::{alphabet_like, fill};
use super::layout::Job;
use super::scan::{Scanner, is_second_reading};
use super::{Grid, Orientation, Shape, Word};
use crate::base::error::{invalid, limit};
use crate::base::random::Random;
use crate::base::text::{self, counted, excerpt, grouped};
use crate::words::vocabulary::offensive_words;
use crate::{Dictionary, Error, Result, Size};

/// The most words in one puzzle.
const MAX_WORDS: usize = 50_000;

/// Not slurs or obscenities, yet no teacher wants a class to find them. Model-labelled.
const UNFIT_FOR_CLASS: [&str; 12] = [
    "anal", "anus", "boob", "damn", "kkk", "nazi", "penis", "porn", "rape", "semen", "sex",
    "vagina",
];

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
    size: Option<Size>,
    shape: Shape,
    directions: Vec<Orientation>,
    alphabet: Option<String>,
}

impl Default for Maker {
    fn default() -> Self {
        let directions = Orientation::ALL.into();
        Self { size: None, shape: Shape::default(), directions, alphabet: None }
    }
}

impl Maker {
    /// A maker of snug squares, with words in all eight directions.
    pub fn new() -> Self {
        Self::default()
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
        directions.sort_unstable();
        directions.dedup();
        Self { directions, ..self }
    }

    /// Draws the filler from `letters`, of which a repeated one is that much likelier. Otherwise it
    /// follows the letters and the script of the words.
    pub fn alphabet(self, letters: &str) -> Self {
        Self { alphabet: Some(text::normalize(letters).into()), ..self }
    }

    /// Hides `words`, which the grid keeps in their order, less any that repeat another's letters.
    /// Within a release, the same settings, words and seed give the same puzzle.
    ///
    /// # Errors
    ///
    /// If some words do not fit. The message names them, and a size that would do.
    pub fn make(&self, words: impl IntoIterator<Item: Into<Word>>, seed: u64) -> Result<Grid> {
        self.check()?;
        let words = distinct(words.into_iter().map(Into::into))?;
        let spellings: Vec<_> = words.iter().map(Word::spelling).collect();
        let offensive = offensive_words().chain(UNFIT_FOR_CLASS).filter(|word| word.len() >= 3);
        let watched = offensive.map(String::from).chain(spellings.iter().cloned());
        let watched = Dictionary::from_words(watched)?;
        let scanner = &Scanner::new(&watched);
        let labelled = |word: &String| word.chars().map(|letter| scanner.label(letter)).collect();
        let labels: Vec<_> = spellings.iter().map(labelled).collect();
        let reach = watched.words().map(|word| word.chars().count()).max().unwrap_or(0);
        let (shape, directions) = (&self.shape, &self.directions[..]);
        let job = Job { shape, directions, scanner, words: &labels, reach, seed };

        let mut canvas = match self.fixed_size() {
            Some(size) => job.lay_out(shape.mask(size)).map_err(|left_over| {
                no_room(
                    size,
                    &words,
                    left_over,
                    job.snug(Some(size)).map(|canvas| canvas.mask.size),
                )
            })?,
            None => job.snug(None).ok_or_else(|| {
                limit!(1001, 1000, "the words need more than the limit of 1,000x1,000 for any grid")
                    .with_remedy("hide fewer words")
            })?,
        };
        let alphabet = match &self.alphabet {
            Some(letters) => letters.chars().collect(),
            None => alphabet_like(&spellings),
        };
        let letters = fill(&mut canvas, &alphabet, &mut Random::new(seed, 1))?;
        Ok(Grid { size: canvas.mask.size, letters, words: self.key(words, &canvas) })
    }

    /// The most letters that a word can have, if the size is fixed.
    pub(crate) fn longest_word(&self) -> Option<usize> {
        self.fixed_size().map(|size| self.shape.mask(size).longest_run(&self.directions))
    }

    fn fixed_size(&self) -> Option<Size> {
        self.size.or(self.shape.drawn_size())
    }

    fn check(&self) -> Result<()> {
        let is_unusable =
            |letters: &str| letters.is_empty() || !letters.chars().all(text::is_letter);
        match &self.alphabet {
            Some(letters) if is_unusable(letters) => {
                Err(invalid!("the alphabet {} must be one or more letters", excerpt(letters)))
            }
            _ if self.directions.is_empty() => Err(invalid!("there is no direction to read in")),
            _ => Ok(()),
        }
    }

    /// `words` as they lie. A palindrome is given as [`Grid::find`] gives it, if that is allowed.
    fn key(&self, words: Vec<Word>, canvas: &Canvas) -> Vec<Word> {
        let placed = words.into_iter().zip(canvas.runs.iter().flatten()).map(|(word, &run)| {
            let turn = is_second_reading(&canvas.cells, run)
                && self.directions.contains(&run.orientation.reversed());
            let run = if turn { run.reversed() } else { run };
            word.placed(run.orientation, run.location(canvas.mask.size))
        });
        placed.collect()
    }
}

fn distinct(words: impl Iterator<Item = Word>) -> Result<Vec<Word>> {
    let mut seen = HashSet::new();
    let words: Vec<_> =
        words.filter(|word| seen.insert(word.spelling())).take(MAX_WORDS + 1).collect();
    if words.is_empty() {
        return Err(invalid!("there are no words to hide"));
    }
    check_word_count(words.len())?;
    words.iter().try_for_each(Word::check).map(|()| words)
}

pub(crate) fn check_word_count(count: usize) -> Result<()> {
    if count > MAX_WORDS {
        return Err(limit!(
            count,
            MAX_WORDS,
            "over the limit of {} words in one puzzle",
            grouped(MAX_WORDS)
        )
        .with_remedy("make several puzzles"));
    }
    Ok(())
}

fn no_room(size: Size, words: &[Word], mut left_over: Vec<usize>, enough: Option<Size>) -> Error {
    const NAMED: usize = 20;
    left_over.sort_unstable();
    let named = left_over.iter().take(NAMED).map(|&word| excerpt(words[word].text()));
    let mut names = named.collect::<Vec<_>>().join(", ");
    if left_over.len() > NAMED {
        names += &format!(" and {}", counted(left_over.len() - NAMED, "other"));
    }
    match enough {
        Some(enough) => invalid!("{size} has no room for {names}")
            .with_remedy(format_args!("size {enough} would do")),
        None => {
            limit!(1001, 1000, "{size} has no room for {names}, nor has any size up to 1,000x1,000")
                .with_remedy("hide fewer words")
        }
    }
}
