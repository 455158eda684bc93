//! Scoring the user's own boards, which may be of any sizes and tiles.
//!
//! [`score`] takes boards in memory, [`score_texts`] their texts, and [`Scores`] streams a file of them. To sum up a file, give
//! it to a [batch](super::Batch::from).
//!
//! ```
//! use gridlex::batch::listed;
//! use gridlex::{Dictionary, Options, Settings};
//!
//! let mut options = Options::default();
//! options.dictionary = Some(Dictionary::from_words(["tea", "eat", "teas"])?);
//!
//! let boards = ["te/ax".parse()?, "tea/xsx".parse()?];
//! let tallies = listed::score(&boards, &Settings::new(&options)?)?;
//! assert_eq!([tallies[0].words, tallies[1].words], [2, 2]);
//! # Ok::<(), gridlex::Error>(())
//! ```

// Reading.
mod boards;
mod feed;
mod file;
mod layout;
mod reader;
mod reading;

// Solving.
mod listing;
mod scorer;
mod scores;
mod work;

pub use file::Options;
pub(crate) use file::read;
pub use scores::{ScoreOptions, Scored, Scores, score, score_texts};
pub(super) use work::FileWork;
