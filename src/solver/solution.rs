//! All the words of one board, with their paths.

use serde::Serialize;

use super::Points;
use super::general::find_words;
use super::trace::Tracer;
use crate::base::text;
use crate::{Board, Dictionary, Rules};

/// A board's words and their total.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The points of all the words.
    pub score: u64,
    /// Shortest first, then in alphabetical order.
    pub words: Vec<FoundWord>,
}

/// A word on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FoundWord {
    /// In lower case.
    pub word: String,
    /// What it scores.
    pub points: u16,
    /// The row and column of each cell on one of the paths that spell it.
    pub path: Vec<(usize, usize)>,
}

impl FoundWord {
    /// The number of letters.
    pub fn length(&self) -> usize {
        self.word.chars().count()
    }
}

/// Finds every word on `board` that `rules` allow.
///
/// ```
/// use gridlex::{Dictionary, Rules, solve};
///
/// let dictionary = Dictionary::from_words(["tea", "teas", "test"])?;
/// let board = "te/sa".parse()?;
/// assert_eq!(solve(&board, &dictionary, &Rules::default()).score, 2);
///
/// let three_letters = Rules::default().with_lengths(3, Some(3))?;
/// assert_eq!(solve(&board, &dictionary, &three_letters).words[0].word, "tea");
/// # Ok::<(), gridlex::Error>(())
/// ```
pub fn solve(board: &Board, dictionary: &Dictionary, rules: &Rules) -> Solution {
    let mut found = find_words(board, dictionary, rules);
    found.sort_unstable_by_key(|&(word, length)| (length, word));
    let mut tracer = Tracer::new(board);
    let points = Points::new(rules);
    let with_path = |(id, length)| {
        let word = dictionary.word(id);
        let path = positions(board, tracer.trace(word)?);
        Some(FoundWord { word: word.to_owned(), points: points.of(id, length), path })
    };
    let words: Vec<_> = found.into_iter().filter_map(with_path).collect();
    Solution { score: words.iter().map(|word| u64::from(word.points)).sum(), words }
}

/// The rows and columns of one path that spells `word` on `board`, be it in a dictionary or not.
pub fn find_path(board: &Board, word: &str) -> Option<Vec<(usize, usize)>> {
    let word = text::normalize(word);
    let letters: String = board.tiles().iter().map(crate::Tile::as_str).collect();
    let has_enough = |letter| word.matches(letter).count() <= letters.matches(letter).count();
    if word.chars().count() > crate::model::rules::MAX_WORD_LENGTH || !word.chars().all(has_enough)
    {
        return None;
    }
    Some(positions(board, Tracer::new(board).trace(&word)?))
}

fn positions(board: &Board, cells: &[usize]) -> Vec<(usize, usize)> {
    cells.iter().map(|&cell| board.size().position(cell)).collect()
}
