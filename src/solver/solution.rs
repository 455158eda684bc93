//! All the words of one board, with their paths.

use std::collections::BTreeSet;

use serde::Serialize;

use super::best::Pathfinder;
use super::general::find_words;
use super::trace::Tracer;
use crate::base::text;
use crate::model::rules::{MAX_WORD_LENGTH, too_many_points};
use crate::{Board, Dictionary, Result, Rules, Tile};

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
    /// The row and column of each cell on a path that spells it, and is as good as any.
    pub path: Vec<(usize, usize)>,
    /// If that has a wildcard or an either-or tile, the letters that each of its cells stands for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub letters: Vec<String>,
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
///
/// # Panics
///
/// Where [`try_solve`] returns an error, which takes letter values or `word-hunt` scoring.
pub fn solve(board: &Board, dictionary: &Dictionary, rules: &Rules) -> Solution {
    try_solve(board, dictionary, rules).unwrap_or_else(|error| panic!("{error}"))
}

/// As [`solve`], but refuses a letter with no value, a map of bonuses of another size, and a word
/// of over 65,535 points.
pub fn try_solve(board: &Board, dictionary: &Dictionary, rules: &Rules) -> Result<Solution> {
    rules.check(board.size(), board.tiles())?;
    let mut found = find_words(board, dictionary, rules);
    found.sort_unstable_by_key(|&(word, length)| (length, word));
    let mut paths = Paths::new(board, rules);
    let words = found.into_iter().filter_map(|(id, _)| paths.trace(dictionary.word(id)));
    let words: Vec<_> = words.collect::<Result<_>>()?;
    Ok(Solution { score: words.iter().map(|word| u64::from(word.points)).sum(), words })
}

/// `word` on its best path by `rules`, which fit the board, be it in a dictionary or not.
pub(crate) fn best_path(board: &Board, word: &str, rules: &Rules) -> Option<FoundWord> {
    let word = text::normalize(word);
    let letters: String = board.tiles().iter().map(Tile::as_str).collect();
    let lacking =
        |letter| word.matches(letter).count().saturating_sub(letters.matches(letter).count());
    let is_possible = word.chars().count() <= MAX_WORD_LENGTH
        && BTreeSet::from_iter(word.chars()).into_iter().map(lacking).sum::<usize>()
            <= letters.matches('*').count();
    is_possible.then(|| Paths::new(board, rules).trace(&word))??.ok()
}

struct Paths<'a> {
    board: &'a Board,
    rules: &'a Rules,
    method: Method<'a>,
}

enum Method<'a> {
    /// For a board on which any path will do, and no tile leaves a choice.
    First(Tracer<'a>),
    Best(Box<Pathfinder<'a>>),
}

impl<'a> Paths<'a> {
    fn new(board: &'a Board, rules: &'a Rules) -> Self {
        let method = match rules.values().is_some() || board.has_choices() {
            true => Method::Best(Box::new(Pathfinder::new(board, rules))),
            false => Method::First(Tracer::new(board)),
        };
        Self { board, rules, method }
    }

    /// Nothing if `word` has no path, and an error if it has too many points.
    fn trace(&mut self, word: &str) -> Option<Result<FoundWord>> {
        let (position, mut letters) = (|cell| self.board.size().position(cell), Vec::new());
        let (path, value) = match &mut self.method {
            Method::First(tracer) => {
                (tracer.trace(word)?.iter().copied().map(position).collect(), 0)
            }
            Method::Best(finder) => {
                let (stands, value) = finder.trace(word)?;
                if stands.iter().any(|stand| self.board.tiles()[stand.cell].is_choice()) {
                    letters.extend(stands.iter().map(|stand| word[stand.start..stand.end].into()));
                }
                (stands.iter().map(|stand| position(stand.cell)).collect(), value)
            }
        };
        let points = value.saturating_add(self.rules.exact_points(word.chars().count()).into());
        let points = points.try_into().map_err(|_| too_many_points(points).at(format!("{word:?}")));
        Some(points.map(|points| FoundWord { word: word.into(), points, path, letters }))
    }
}
