//! Word searches: words hidden along straight lines in a grid of letters.
//!
//! A [`Maker`] hides words in a [`Grid`], and [`Grid::find`] finds words in any grid.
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
mod location;
mod orientation;
mod run;
mod shape;
mod word;

// What users supply.
mod drawing;
pub(crate) mod list;
mod parse;
pub(crate) mod pool;

// Finding and hiding.
mod canvas;
mod fill;
mod layout;
mod maker;
mod place;
mod scan;

pub use grid::Grid;
pub use location::Location;
pub use maker::Maker;
pub(crate) use maker::check_word_count;
pub use orientation::Orientation;
pub use shape::Shape;
pub use word::Word;
