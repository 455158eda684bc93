//! A solved word search as text or JSON.

use console::{Color, style};
use serde::Serialize;

use super::json::Placed;
use super::text::rows;
use crate::base::store::json::Document;
use crate::play::wordsearch::Solution;
use crate::{Fingerprint, Size};

/// How the grid is shown above the words that were found in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Picture {
    /// With a dot for each letter that is in no word.
    Dotted,
    /// The same, for a terminal: see [`Format::Terminal`](super::Format::Terminal).
    DottedOnTerminal,
    /// For a terminal, with each word in a colour and the other letters dimmed.
    Lit,
}

/// The `picture`, a line for each occurrence, and the words that are missing.
pub fn solution_text(solution: &Solution, picture: Option<Picture>) -> String {
    let Solution { grid, found, missing, .. } = solution;
    let dotted = |is_terminal| rows(&grid.keeping(found), false, is_terminal, None);
    let mut text = match picture {
        None => String::new(),
        Some(Picture::Lit) => lit(solution) + "\n",
        Some(picture) => dotted(picture == Picture::DottedOnTerminal) + "\n",
    };
    text.extend(found.iter().map(|word| format!("{word}\n")));
    if !missing.is_empty() {
        text += &format!("Missing: {}\n", crate::escaped(missing.join(", ")));
    }
    text
}

fn lit(Solution { grid, found, .. }: &Solution) -> String {
    const COLOURS: [Color; 5] =
        [Color::Green, Color::Cyan, Color::Yellow, Color::Magenta, Color::Red];
    let mut colours = vec![None; grid.size().cells()];
    for (word, colour) in found.iter().zip(COLOURS.into_iter().cycle()) {
        for cell in word.cells().filter_map(|location| grid.cell(location)) {
            colours[cell].get_or_insert(colour);
        }
    }
    let paint = |cell: usize, letter: &str| match colours[cell] {
        Some(colour) => style(letter).fg(colour).bold().to_string(),
        None => style(letter).dim().to_string(),
    };
    rows(grid, false, true, Some(&paint))
}

#[derive(Serialize)]
struct Solved<'a> {
    config: Config,
    words: Vec<Placed>,
    missing: &'a [String],
}

#[derive(Serialize)]
struct Config {
    size: Size,
    dictionary: Fingerprint,
}

impl Document for Solved<'_> {
    const FORMAT: &'static str = "gridlex-wordsearch-solve";
}

/// What `wordsearch solve --json` prints.
pub fn solution_json(Solution { grid, found, missing, dictionary }: &Solution) -> String {
    let config = Config { size: grid.size(), dictionary: dictionary.clone() };
    Solved { config, words: found.iter().map(Placed::from).collect(), missing }.to_json_line()
}
