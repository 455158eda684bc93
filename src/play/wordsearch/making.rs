//! The steps from words to a finished puzzle.

use std::collections::HashSet;

use super::canvas::Canvas;
use super::fill::fill;
use super::layout::Layout;
use super::letter::{Letter, joined};
use super::misfit::lay_out;
use super::scan::{Index, is_second_reading};
use super::script::{filler_like, is_right_to_left};
use super::watched::watched;
use super::word::mostly_right_to_left;
use super::{Grid, Maker, Orientation, Puzzle, Word};
use crate::base::error::{invalid, limit};
use crate::base::order::Order;
use crate::base::random::Random;
use crate::base::text::{self, excerpt, grouped};
use crate::{Locale, Result};

/// The most words in one puzzle.
const MAX_WORDS: usize = 50_000;

impl Maker {
    pub(super) fn make_puzzle(
        &self,
        words: &mut dyn Iterator<Item = Word>,
        seed: u64,
    ) -> Result<Puzzle> {
        self.check()?;
        let words = distinct(words.map(|word| word.locale(self.locale).disguised()))?;
        let spellings: Vec<_> = words.iter().map(Word::split).collect();
        let message = self.message_letters()?;
        let alphabet = match &self.alphabet {
            Some(letters) => self.letters_of(letters),
            None => filler_like(&[spellings.concat(), message.clone()].concat(), self.locale),
        };

        let mut index = Index::new(watched(&spellings, &message, self.unwanted())?);
        let mut labelled = |letters: &Vec<Letter>| -> Vec<_> {
            letters.iter().map(|it| index.label(it)).collect()
        };
        let labels: Vec<_> = spellings.iter().map(&mut labelled).collect();
        let (message_labels, filler_labels) = (labelled(&message), labelled(&alphabet));
        let directions = self.directions_for(&words);
        let layout = Layout {
            shape: &self.shape,
            directions: &directions,
            scanner: &index.scanner(),
            words: &labels,
            message: &message_labels,
            is_mirrored: self.message.as_deref().is_some_and(is_right_to_left),
            reach: index.dictionary.words().map(|word| word.chars().count()).max().unwrap_or(0),
            seed,
            overlaps: self.overlaps,
        };
        let mut canvas = lay_out(&layout, self.fixed_size()?, &words, &index.dictionary)?;

        let alphabet: Vec<_> = alphabet.into_iter().zip(filler_labels).collect();
        let mut letters = fill(&mut canvas, &alphabet, &mut Random::new(seed, 1))?;
        let cells = canvas.segments.iter().flatten().flat_map(|segment| segment.cells());
        let cells = cells.chain(canvas.message.iter().copied());
        for (cell, letter) in cells.zip(spellings.into_iter().flatten().chain(message)) {
            letters[cell] = Some(letter);
        }
        let grid = Grid {
            size: canvas.mask.size,
            locale: self.locale,
            letters,
            words: key(words, &canvas, &directions),
        };
        Ok(Puzzle { grid, seed, directions, message: self.message.clone(), title: None })
    }

    /// The words to avoid beside the English ones, as a grid would have them.
    fn unwanted(&self) -> impl Iterator<Item = String> {
        let locale = self.locale.filter(|&locale| locale != Locale::english());
        let words = locale.into_iter().flat_map(|locale| &locale.0.offensive).chain(&self.avoided);
        words.map(|word| joined(&self.letters_of(word)))
    }

    /// The letters of the alphabet or the message.
    fn letters_of(&self, text: &str) -> Vec<Letter> {
        Word::new(text).fold_accents(self.folds_accents).locale(self.locale).disguised().split()
    }

    fn message_letters(&self) -> Result<Vec<Letter>> {
        let Some(text) = &self.message else { return Ok(Vec::new()) };
        let letters = self.letters_of(text);
        if letters.is_empty() || text.contains(char::is_numeric) {
            let error = invalid!("the message {} must have letters, and no digits", excerpt(text));
            return Err(error.with_remedy("write numbers as words"));
        }
        Ok(letters)
    }

    fn directions_for(&self, words: &[Word]) -> Vec<Orientation> {
        let mut directions = self.directions.clone();
        if self.mirrors && mostly_right_to_left(words) {
            directions.iter_mut().for_each(|it| *it = it.mirrored());
            directions.order_by(Ord::cmp);
        }
        directions
    }

    fn check(&self) -> Result<()> {
        let is_unusable = |letters: &str| {
            letters.is_empty() || !text::normalize(letters).chars().all(text::is_letter)
        };
        match &self.alphabet {
            Some(letters) if is_unusable(letters) => {
                Err(invalid!("the alphabet {} must be one or more letters", excerpt(letters)))
            }
            _ if self.directions.is_empty() => Err(invalid!("there is no direction to read in")),
            _ => Ok(()),
        }
    }
}

/// `words` as they lie. A palindrome is given as [`Grid::find`] gives it, if that is allowed.
fn key(words: Vec<Word>, canvas: &Canvas, directions: &[Orientation]) -> Vec<Word> {
    let placed = words.into_iter().zip(canvas.segments.iter().flatten()).map(|(word, &segment)| {
        let mut first = segment.reversed();
        if segment.length == 1 {
            first.orientation = Orientation::HR;
        }
        let turn =
            is_second_reading(&canvas.cells, segment) && directions.contains(&first.orientation);
        let segment = if turn { first } else { segment };
        word.placed(segment.orientation, segment.location(canvas.mask.size))
    });
    placed.collect()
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

pub(super) fn check_word_count(count: usize) -> Result<()> {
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
