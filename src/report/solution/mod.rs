//! A solved board, as text and as JSON.

mod options;

use std::cmp::Reverse;

use serde::Serialize;

use super::drawing::{Document as Drawing, Drawn, Shaper};
use super::layout::{board_lines, spelling, table, use_lines, wrap};
use super::puzzle::Format;
use super::{notebook, traced};
use crate::base::order::Order;
use crate::base::store::json::Document;
use crate::base::text::{counted, grouped};
use crate::solver::{TileUse, solve_watched, tile_uses};
use crate::{Board, Dictionary, Fingerprint, FoundWord, Notes, Result, Rules, Size, Solution};
use options::View;
pub use options::{SolvedOptions, Sort};

/// A board with its words and the settings that found them: the result of `gridlex solve`.
///
/// ```
/// use gridlex::{Dictionary, Rules, report::Solved};
///
/// let words = Dictionary::from_words(["tea", "teas"])?;
/// let solved = Solved::new("te/as".parse()?, &words, &Rules::default());
/// assert!(solved.to_text(80).ends_with("Score: 2 (2 words)\n"));
/// assert!(solved.to_json().starts_with(r#"{"format":"gridlex-solve""#));
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug, Serialize)]
pub struct Solved {
    config: Config,
    /// The board.
    pub board: Board,
    /// Its words and its score.
    #[serde(flatten)]
    pub solution: Solution,
    #[serde(skip)]
    view: View,
}

#[derive(Clone, Debug, Serialize)]
struct Config {
    size: Size,
    rules: Rules,
    dictionary: Fingerprint,
}

#[derive(Serialize)]
struct Written<'a> {
    config: &'a Config,
    board: &'a Board,
    score: u64,
    words: Vec<&'a FoundWord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shown: Option<&'a FoundWord>,
    tiles: Option<Vec<TileUse>>,
}

impl Document for Written<'_> {
    const FORMAT: &'static str = "gridlex-solve";
}

impl Solved {
    /// Solves `board`.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) returns an error.
    pub fn new(board: Board, dictionary: &Dictionary, rules: &Rules) -> Self {
        Self::try_new(board, dictionary, rules).unwrap_or_else(|error| panic!("{error}"))
    }

    /// Solves `board`, unless [`try_solve`](crate::try_solve) refuses it.
    pub fn try_new(board: Board, dictionary: &Dictionary, rules: &Rules) -> Result<Self> {
        Self::watched(board, dictionary, rules, &Notes::default())
    }

    fn watched(
        board: Board,
        dictionary: &Dictionary,
        rules: &Rules,
        notes: &Notes,
    ) -> Result<Self> {
        let solution = solve_watched(&board, dictionary, rules, notes)?;
        let config = Config {
            size: board.size(),
            rules: rules.clone(),
            dictionary: dictionary.fingerprint(),
        };
        Ok(Self { config, board, solution, view: View::default() })
    }

    /// One line of JSON, with its line ending.
    pub fn to_json(&self) -> String {
        let (Self { config, board, solution, view }, tiles) = (self, self.tiles());
        let (score, words, shown) = (solution.score, self.listed(), view.shown.as_ref());
        Written { config, board, score, words, shown, tiles }.to_json_line()
    }

    /// The words that were asked for, in their order.
    pub fn listed(&self) -> Vec<&FoundWord> {
        let mut words = Vec::from_iter(&self.solution.words);
        match self.view.sort {
            None => {}
            Some(Sort::Length) => words.sort_by_cached_key(|it| Reverse(it.length())),
            Some(Sort::Points) => words.sort_by_cached_key(|it| Reverse((it.points, it.length()))),
            Some(Sort::Alphabet) => words.order_by_key(|it| &it.word),
        }
        words.truncate(self.view.top.unwrap_or(usize::MAX));
        words
    }

    fn drawn(&self) -> Drawn<'_> {
        let (rules, locale) = (&self.config.rules, self.config.dictionary.locale);
        Drawn { board: &self.board, rules, locale, lowercase: false }
    }

    /// The board with the path of the word that is shown, in a `format` that draws.
    fn picture(&self, format: Format) -> Result<Vec<u8>> {
        const MARGIN: f32 = 8.0;
        let (drawn, shaper) = (self.drawn(), &Shaper::new(None));
        let cell = (2000.0 / drawn.size(1.0).0.max(drawn.size(1.0).1)).min(64.0);
        let paths = Vec::from_iter(self.view.shown.iter().map(|it| &it.path[..]));
        let pages = vec![drawn.marks(((MARGIN, MARGIN), cell), (&paths, 0), shaper)];
        let size = <[f32; 2]>::from(drawn.size(cell)).map(|it| it + 2.0 * MARGIN).into();
        format.draw(&Drawing { pages, size, title: self.board.to_string(), font: None, shaper })
    }

    /// The words that use each cell, row by row, unless that would take too long to find.
    fn tiles(&self) -> Option<Vec<TileUse>> {
        tile_uses(
            &self.board,
            self.config.rules.moves(),
            self.solution.words.iter().map(|found| &found.word),
        )
    }

    /// How many words use each tile, as text.
    pub fn tiles_text(&self) -> String {
        use_lines("Words", &self.shown(), self.tiles())
    }

    /// The board, its score and its longest words, as HTML for a notebook.
    pub fn to_html(&self) -> String {
        const SHOWN: usize = 12;
        let Solution { words, score, .. } = &self.solution;
        let totals = format!("{}, {}", counted(score, "point"), counted(words.len(), "word"));
        let longest: Vec<_> = words.iter().rev().take(SHOWN).map(|found| &*found.word).collect();
        let more = if words.len() > SHOWN { ", …" } else { "" };
        if self.board.size().is_large() {
            return maud::html! { pre { (self.summary()) } }.into_string();
        }
        maud::html! { div { (notebook::board(self.drawn(), &totals)) p { (longest.join(", ")) (more) } } }.into_string()
    }

    fn shown(&self) -> Board {
        self.board.shown_in(self.config.dictionary.locale)
    }

    /// The board, its words by length, and the score, in about `width` columns. Of a board with a
    /// side of over 100, only a summary.
    pub fn to_text(&self, width: usize) -> String {
        let (View { sort, paths, shown, .. }, is_large) =
            (&self.view, self.board.size().is_large());
        let lines = match shown {
            _ if is_large && sort.is_none() && !paths && shown.is_none() => return self.summary(),
            _ if is_large => vec![format!("A board of {}", self.board.size())],
            Some(found) => {
                traced::Picture::new(&self.shown(), &self.config.rules, found.path.clone())
                    .plain()
                    .roomy()
            }
            None => board_lines(&self.shown(), &self.config.rules),
        };
        let mut text: String = lines.iter().map(|line| format!("  {line}\n")).collect();
        if let Some(found) = shown {
            text += &format!("\n{}", self.rows(&[found], true));
        }
        if sort.is_some() || *paths {
            return format!("{text}\n{}{}", self.rows(&self.listed(), *paths), self.score_line());
        } else if shown.is_some() {
            return text + &self.score_line();
        }
        for words in self.solution.words.chunk_by(|a, b| a.length() == b.length()) {
            let (length, count) =
                (counted(words[0].length(), "letter"), counted(words.len(), "word"));
            let has_values = self.config.rules.values().is_some();
            let points = match has_values {
                true => counted(words.iter().map(|it| u64::from(it.points)).sum::<u64>(), "point"),
                false => counted(words[0].points, "point") + " each",
            };
            let shown = |found: &FoundWord| match has_values {
                true => format!("{}:{}", spelling(&self.board, found), found.points),
                false => spelling(&self.board, found),
            };
            text += &format!("\n{length}: {count}, {points}\n");
            text +=
                &wrap(Vec::from_iter(words.iter().map(shown)).iter().map(String::as_str), width);
        }
        text + &self.score_line()
    }

    /// A line for each of `words`, with its points, and perhaps its cells.
    fn rows(&self, words: &[&FoundWord], has_paths: bool) -> String {
        let row = |found: &&FoundWord| {
            let cells =
                found.path.iter().filter(|_| has_paths).map(|(row, col)| format!("({row},{col})"));
            [spelling(&self.board, found), grouped(found.points), Vec::from_iter(cells).join(" ")]
        };
        table("<><", &Vec::from_iter(words.iter().map(row)))
    }

    /// How many words there are of each length, and where the longest start.
    fn summary(&self) -> String {
        const LONGEST: usize = 10;
        let (size, words) = (self.board.size(), &self.solution.words);
        let length = |words: &[FoundWord]| {
            let points: u64 = words.iter().map(|it| u64::from(it.points)).sum();
            [words[0].length().to_string(), grouped(words.len()), grouped(points)]
        };
        let lengths = words.chunk_by(|a, b| a.length() == b.length());
        let head = ["letters", "words", "points"].map(String::from);
        let counts = Vec::from_iter([head].into_iter().chain(lengths.clone().map(length)));
        let place = |found: &FoundWord| {
            let (word, (row, col)) = (spelling(&self.board, found), found.path[0]);
            [word, grouped(found.points), grouped(row), grouped(col)]
        };
        let head = ["word", "points", "row", "column"].map(String::from);
        let longest = Vec::from_iter(
            [head].into_iter().chain(lengths.rev().flatten().take(LONGEST).map(place)),
        );
        let mut text = format!("A board of {size}: {} cells\n", grouped(size.cells()));
        if !words.is_empty() {
            let [counts, longest] = [table(">>>", &counts), table("<>>>", &longest)];
            text += &format!(
                "\n{counts}\nThe longest words, and where they start, counting from 0\n{longest}"
            );
        }
        text + &self.score_line()
    }

    fn score_line(&self) -> String {
        let Solution { words, score, .. } = &self.solution;
        format!("\nScore: {} ({})\n", grouped(score), counted(words.len(), "word"))
    }
}
