//! Word searches: words hidden along straight lines in a grid of letters.
//!
//! A [`Maker`] hides words in a [`Grid`], and [`Grid::find`] finds words in any grid.
//! [`Maker::puzzles`] and [`solve()`] do the same for [`Words`] from files, themes and dictionaries.
//!
//! ```
//! use gridlex::Dictionary;
//! use gridlex::wordsearch::Maker;
//!
//! let animals = ["zebra", "snake", "panther"];
//! let grid = Maker::new().size("10x12".parse()?).make(animals, 7)?;
//! println!("{}\n{}\n{}", grid.puzzle(), grid.word_list(), grid.key());
//!
//! assert_eq!(grid.find(&Dictionary::from_words(animals)?, 3).count(), 3);
//! # Ok::<(), gridlex::Error>(())
//! ```

// The model.
mod grid;
mod letter;
mod level;
mod location;
mod orientation;
mod script;
mod segment;
mod word;

// What users supply.
mod file;
pub(crate) mod list;
mod supply;
mod theme;
mod words;

// Finding.
mod find;
mod scan;
mod solve;

// Hiding.
mod canvas;
mod fill;
mod layout;
mod maker;
mod making;
mod misfit;
mod placer;
mod puzzle;
mod watched;

pub use crate::Shape;
pub use grid::Grid;
pub use level::Level;
pub use list::Columns;
pub use location::Location;
pub use maker::Maker;
pub use orientation::Orientation;
pub use puzzle::Puzzle;
#[cfg(feature = "report")]
pub(crate) use script::is_right_to_left;
pub use solve::{Solution, SolveOptions, solve, solve_all};
pub use theme::Theme;
pub use word::Word;
pub use words::Words;
#[cfg(feature = "report")]
pub(crate) use words::{for_puzzles, is_common};
