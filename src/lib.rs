//! Word grids: solve Boggle boards by the million, study their scores, find record boards, play,
//! and make word searches.
//!
//! A random board, its words, and the score of a word list:
//!
//! ```
//! use gridlex::{Dictionary, Generator, Rules, solve};
//!
//! let (dictionary, rules) = (Dictionary::builtin()?, Rules::default());
//! let board = Generator::default().board(gridlex::random_seed(), 0);
//!
//! let all = solve(&board, &dictionary, &rules);
//! assert_eq!(rules.score(all.words.iter().map(|found| &found.word)), all.score);
//!
//! let three_letters = solve(&board, &dictionary, &rules.with_lengths(3, Some(3))?);
//! assert!(three_letters.words.iter().all(|found| found.length() == 3));
//! # Ok::<(), gridlex::Error>(())
//! ```

// Some of the library's private parts serve the command alone.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// Values.
mod board;
mod error;
mod geometry;
mod machine;
mod random;
mod rules;
mod store;
mod text;
mod tile;
mod tileset;

// Sources.
mod dice;
mod dict;
mod generate;
pub mod grid;
mod vocabulary;

// Solving.
pub mod solver;
pub mod wordsearch;

// Work.
pub mod batch;
pub mod bench;
pub mod game;
pub mod search;
pub mod stats;
pub mod tail;

// Showing.
#[cfg(feature = "cli")]
mod report;

// The edge. It is public for `main` alone, and promises nothing.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

// Likewise, for the targets in `fuzz/`.
#[cfg(all(feature = "cli", any(fuzzing, test)))]
#[doc(hidden)]
pub mod fuzzing;

pub use board::Board;
pub use dice::Dice;
pub use dict::{Dictionary, DictionaryBuilder, Fingerprint, Skipped, WordId};
pub use error::{Error, Result};
pub use generate::{Generator, Letters};
pub use geometry::Size;
pub use random::random_seed;
pub use rules::{Rules, Scoring};
pub use solver::{FoundWord, Solution, find_path, solve};
pub use tile::Tile;
