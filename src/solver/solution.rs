//! All the words of one board, with their paths.

use std::collections::BTreeSet;

use serde::Serialize;

use super::general::{find_words_and_paths, large};
use super::trace::{Direction, Pathfinder, Stand, Traced, Tracer};
use crate::base::error::invalid;
use crate::base::order::Order;
use crate::base::text;
use crate::model::geometry::MAX_PACKED_CELLS;
use crate::model::rules::{MAX_WORD_LENGTH, too_many_points};
use crate::{Board, Dictionary, Notes, Result, Rules, Size, Tile};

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

/// Finds every word on `board` that `rules` allow. A board with a side of over 100 is solved on
/// rayon's current pool.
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
/// Where [`try_solve`] returns an error, which takes letter values, `word-hunt` scoring or reuse.
pub fn solve(board: &Board, dictionary: &Dictionary, rules: &Rules) -> Solution {
    try_solve(board, dictionary, rules).unwrap_or_else(|error| panic!("{error}"))
}

/// As [`solve`], but refuses a letter with no value, a map of bonuses of another size, reuse with a
/// tile that leaves a choice, and a word of over 65,535 points.
pub fn try_solve(board: &Board, dictionary: &Dictionary, rules: &Rules) -> Result<Solution> {
    solve_watched(board, dictionary, rules, &Notes::default())
}

/// As [`try_solve`], with the progress on a large board going to `notes`.
pub(crate) fn solve_watched(
    board: &Board,
    dictionary: &Dictionary,
    rules: &Rules,
    notes: &Notes,
) -> Result<Solution> {
    rules.check(board.size(), board.cells().kinds())?;
    let words: Result<Vec<_>> = if board.size().cells() <= MAX_PACKED_CELLS {
        // Without values, any path is the best.
        let mut traced = Vec::new();
        let on_path = &mut |id, length, path: &[Stand]| {
            traced.push(((length, id), found_word(board, rules, dictionary.word(id), (path, 0))));
        };
        let on_path = rules.values().is_none().then_some(on_path as _);
        let found = find_words_and_paths(board, dictionary, rules, on_path);
        if traced.is_empty() {
            let mut pathfinder = Pathfinder::new(board, rules);
            traced.extend(found.into_iter().filter_map(|(id, length)| {
                let word = dictionary.word(id);
                Some(((length, id), found_word(board, rules, word, pathfinder.trace(word)?)))
            }));
        }
        traced.sort_unstable_by_key(|(order, _)| *order);
        traced.into_iter().map(|(_, word)| word).collect()
    } else {
        let (mut found, mut tracer) =
            (large::search(board, dictionary, rules, notes).0, Tracer::new(board, rules));
        found.order_by_key(|find| find.length);
        let trace = |find: large::Find| {
            let (word, start) = (dictionary.word(find.word), [find.cell as usize].into_iter());
            Some(found_word(board, rules, word, tracer.trace(word, start, find.direction)?))
        };
        found.into_iter().filter_map(trace).collect()
    };
    let words = words?;
    Ok(Solution { score: words.iter().map(|word| u64::from(word.points)).sum(), words })
}

/// `word` on its best path, be it in a dictionary or not. The `rules` fit the board, which has up to
/// 64 cells.
pub(crate) fn best_path(board: &Board, word: &str, rules: &Rules) -> Option<Result<FoundWord>> {
    let word = text::normalize(word);
    let letters: String = board.tiles().iter().map(Tile::as_str).collect();
    let lacking =
        |letter| word.matches(letter).count().saturating_sub(letters.matches(letter).count());
    let has_letters = || {
        let lacking = BTreeSet::from_iter(word.chars()).into_iter().map(lacking).sum::<usize>();
        rules.moves().reuse || lacking <= letters.matches('*').count()
    };
    (word.chars().count() <= MAX_WORD_LENGTH && has_letters()).then_some(())?;
    Some(found_word(board, rules, &word, Pathfinder::new(board, rules).trace(&word)?))
}

/// `word` on these `cells`, which spell it in their order.
pub(crate) fn on_path(
    board: &Board,
    word: &str,
    cells: &[usize],
    rules: &Rules,
) -> Result<FoundWord> {
    let line = Board::new(
        Size::new(1, cells.len())?,
        cells.iter().map(|&it| board.tiles()[it]).collect(),
    )?;
    let plain = Rules::default();
    let mut tracer = Tracer::new(&line, &plain);
    let (stands, _) = tracer
        .trace(word, 0..1, Direction::Forwards)
        .ok_or_else(|| invalid!("{word} has no path"))?;
    let stands: Vec<_> = stands.iter().map(|it| Stand { cell: cells[it.cell], ..*it }).collect();
    found_word(board, rules, word, (&stands, Tracer::new(board, rules).worth(word, &stands)))
}

/// An error if it has too many points.
fn found_word(
    board: &Board,
    rules: &Rules,
    word: &str,
    (stands, value): Traced,
) -> Result<FoundWord> {
    let path = stands.iter().map(|stand| board.size().position(stand.cell)).collect();
    let has_choice = stands.iter().any(|stand| board.cells().get(stand.cell).is_choice());
    let stands = if has_choice { stands } else { &[] };
    let letters = stands.iter().map(|stand| word[stand.start..stand.end].into()).collect();
    let points = value.saturating_add(rules.exact_points(word.chars().count()).into());
    let points = points.try_into().map_err(|_| too_many_points(points).at(format!("{word:?}")))?;
    Ok(FoundWord { word: word.into(), points, path, letters })
}
