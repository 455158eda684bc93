//! Solving boards by the million, and summing up their scores exactly.
//!
//! A [`Batch`] says which boards to solve. Running it on rayon's threads gives a [`Summary`], which
//! depends on neither the threads nor the strategy, and which merges with those of other boards.
//!
//! ```
//! use gridlex::batch::{Batch, Summary};
//! use gridlex::{Dictionary, Generator, Rules};
//!
//! let (dictionary, rules) = (Dictionary::builtin()?, Rules::default());
//! let batch = Batch::new(&dictionary, &rules, &Generator::default(), 7);
//!
//! let whole = batch.clone().boards(0..500).run()?;
//! println!("mean {:.1}, best {}", whole.score().mean().unwrap(), whole.top()[0].board);
//!
//! let parts = [batch.clone().boards(0..200).run()?, batch.boards(200..500).run()?];
//! assert_eq!(Summary::merge(parts)?.score(), whole.score());
//! # Ok::<(), gridlex::Error>(())
//! ```

// What a result holds.
mod config;
mod summary;
mod tile_stats;
mod totals;

// Saving, reading and merging results.
mod check;
mod merge;
mod stored;

// Saying what to solve.

mod filter;
mod generate;
mod impossible;
mod options;
mod selection;

// Solving.
mod draft;

pub mod listed;
mod series;
mod sieve;
mod tallier;
mod work;
mod worker;

pub(crate) use config::DEFAULT_TOP;

pub use config::{Config, Source};
pub use filter::Filter;
pub(crate) use filter::{Seen, distance};
pub use generate::{BoardLines, GenerateOptions};
pub use options::{Batch, Batch as Options};
pub use selection::Selection;
pub(crate) use series::Series;
pub(crate) use sieve::Sieve;
pub use summary::Summary;
pub use tile_stats::TileStat;
pub use totals::Entry;
