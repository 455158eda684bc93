//! A solved board, as text and as JSON.

use serde::Serialize;

use super::layout::{board_lines, spelling, table, use_lines, wrap};
use super::notebook;
use crate::base::store::json::Document;
use crate::base::text::{counted, grouped};
use crate::solver::{TileUse, solve_watched, tile_uses};
use crate::{
    Board, Dictionary, Fingerprint, FoundWord, Notes, Result, Rules, Size, Solution, SolveOptions,
};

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
}

#[derive(Clone, Debug, Serialize)]
struct Config {
    size: Size,
    rules: Rules,
    dictionary: Fingerprint,
}

#[derive(Serialize)]
struct Written<'a> {
    #[serde(flatten)]
    solved: &'a Solved,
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

    /// Reads and solves the board of `options`.
    pub fn of(options: &SolveOptions) -> Result<Self> {
        let ((board, settings), common) = (options.open()?, &options.common);
        let is_large = board.size().is_large();
        let solve =
            || Self::watched(board, settings.dictionary()?, settings.rules(), &common.notes);
        if is_large { common.threads.run(solve) } else { solve() }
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
        Ok(Self { config, board, solution })
    }

    /// One line of JSON, with its line ending.
    pub fn to_json(&self) -> String {
        Written { solved: self, tiles: self.tiles() }.to_json_line()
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
        maud::html! { div { (notebook::board(&self.shown(), &totals)) p { (longest.join(", ")) (more) } } }.into_string()
    }

    fn shown(&self) -> Board {
        self.board.shown_in(self.config.dictionary.locale)
    }

    /// The board, its words by length, and the score, in about `width` columns. Of a board with a
    /// side of over 100, only a summary.
    pub fn to_text(&self, width: usize) -> String {
        if self.board.size().is_large() {
            return self.summary();
        }
        let mut text: String = board_lines(&self.shown(), &self.config.rules)
            .iter()
            .map(|line| format!("  {line}\n"))
            .collect();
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
            [word, grouped(found.points), grouped(row + 1), grouped(col + 1)]
        };
        let head = ["word", "points", "row", "column"].map(String::from);
        let longest = Vec::from_iter(
            [head].into_iter().chain(lengths.rev().flatten().take(LONGEST).map(place)),
        );
        let mut text = format!("A board of {size}: {} cells\n", grouped(size.cells()));
        if !words.is_empty() {
            let [counts, longest] = [table(">>>", &counts), table("<>>>", &longest)];
            text += &format!("\n{counts}\nThe longest words, and where they start\n{longest}");
        }
        text + &self.score_line()
    }

    fn score_line(&self) -> String {
        let Solution { words, score, .. } = &self.solution;
        format!("\nScore: {} ({})\n", grouped(score), counted(words.len(), "word"))
    }
}
