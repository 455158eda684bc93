//! A solved board, as text and as JSON.

use serde::Serialize;

use super::layout::{board_lines, wrap};
use crate::base::store::json::Document;
use crate::base::text::{counted, grouped};
use crate::{Board, Dictionary, Fingerprint, Rules, Size, Solution};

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

impl Document for Solved {
    const FORMAT: &'static str = "gridlex-solve";
}

impl Solved {
    /// Solves `board`.
    pub fn new(board: Board, dictionary: &Dictionary, rules: &Rules) -> Self {
        let solution = crate::solve(&board, dictionary, rules);
        let config = Config {
            size: board.size(),
            rules: rules.clone(),
            dictionary: dictionary.fingerprint(),
        };
        Self { config, board, solution }
    }

    /// One line of JSON, with its line ending.
    pub fn to_json(&self) -> String {
        self.to_json_line()
    }

    /// The board, its words by length, and the score, in about `width` columns.
    pub fn to_text(&self, width: usize) -> String {
        let board = board_lines(&self.board.shown_in(self.config.dictionary.locale));
        let mut text: String = board.iter().map(|line| format!("  {line}\n")).collect();
        let Solution { words, score, .. } = &self.solution;
        for words in words.chunk_by(|a, b| a.length() == b.length()) {
            let (length, points) =
                (counted(words[0].length(), "letter"), counted(words[0].points, "point"));
            text += &format!("\n{length}: {}, {points} each\n", counted(words.len(), "word"));
            text += &wrap(words.iter().map(|found| found.word.as_str()), width);
        }
        text + &format!("\nScore: {} ({})\n", grouped(score), counted(words.len(), "word"))
    }
}
