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

// The lower layers have some items that only `report` calls.
#![cfg_attr(not(feature = "report"), allow(dead_code))]
// Only `base::host` may reach the system.
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]

// The layers, from the lowest. Each imports only from those before it.
mod base;

mod model;

mod words;

pub mod solver;

mod settings;

mod work;

mod play;

// Showing.
#[cfg(feature = "report")]
pub mod report;

pub use base::error::{Details, Error, ErrorKind, Result};
pub use base::escape::escaped;
pub use base::host::output::OutputFile;
pub use base::host::seed::random_seed;
pub use base::input::Input;
pub use base::notes::Notes;

pub use base::stats;
pub use base::text::{Encoding, Locale, TextFile};
pub use model::board::Board;
pub use model::dice::Dice;
pub use model::generator::{Generator, Letters};
pub use model::geometry::Size;
pub use model::pattern::Pattern;
pub use model::rules::{Bonuses, LetterValues, Moves, Rules, Scoring};
pub use model::shape::Shape;
pub use model::tile::Tile;
pub use model::weights::Weights;
pub use play::{game, grid, puzzle, wordsearch};
pub use settings::{
    Options, Recorded, Settings, SolveOptions, Threads, declared as options, values,
};
pub use solver::{FoundWord, Solution, solve, try_solve};
pub use words::dict::{Dictionary, DictionaryBuilder, DictionaryInfo, Fingerprint, WordId};
pub use words::vocabulary;
pub use work::any_job::AnyJob;
pub use work::*;
