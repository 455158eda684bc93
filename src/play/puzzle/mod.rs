//! Boards made to order: one that holds your words, passes filters, and makes a good puzzle.
//!
//! ```
//! use gridlex::puzzle::Options;
//!
//! let mut options = Options::default();
//! options.theme = vec!["otter".into(), "sea lion".into()];
//! (options.required, options.seed) = (Some(20..=60), Some(1));
//!
//! let puzzle = options.make()?.remove(0);
//! assert_eq!(puzzle.theme[1].word, "sealion");
//! assert!((20..=60).contains(&puzzle.required.len()));
//! # Ok::<(), gridlex::Error>(())
//! ```

mod judge;
mod maker;
mod options;
mod polish;
mod shortfall;
mod themes;

use serde::Serialize;

pub use options::Options;

use crate::base::store::json::{self, Document};
use crate::{Board, FoundWord, Recorded};

/// A board with its words. `required` and `bonus` part them between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// What it was made with.
    pub config: Config,
    /// The tiles.
    pub board: Board,
    /// The points of all its words.
    pub score: u64,
    /// The words that it was made to hold, in their order. If they cover it, these are their paths.
    pub theme: Vec<FoundWord>,
    /// The words that a player must find, those of the theme among them. Shortest first.
    pub required: Vec<FoundWord>,
    /// The others.
    pub bonus: Vec<FoundWord>,
}

/// The settings of a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Config {
    /// Its size, letters, rules and words.
    #[serde(flatten)]
    pub recorded: Recorded,
    /// The seed that makes it again, within a release.
    #[serde(serialize_with = "json::seed::serialize")]
    pub seed: u64,
    /// Whether each cell belongs to one theme word.
    pub cover: bool,
    /// The theme word that touches two opposite sides.
    pub span: Option<String>,
}

impl Document for Puzzle {
    const FORMAT: &'static str = "gridlex-puzzle";
}

impl Puzzle {
    /// One line of JSON, with its line ending.
    pub fn to_json(&self) -> String {
        self.to_json_line()
    }
}
