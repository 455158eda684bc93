//! Word searches and board puzzles as text, data and printable pages.
//!
//! ```
//! use gridlex::report::puzzle::{Booklet, Format, Style};
//! use gridlex::wordsearch::{Level, Maker, Words};
//!
//! let mut words = Words::default();
//! words.theme = Some("weather".parse()?);
//! let puzzles = Maker::new().level(Level::Easy).puzzles(&words, &Default::default(), Some(7), 2)?;
//!
//! let mut style = Style::default();
//! (style.title, style.key, style.grid_lines) = (Some("Weather".into()), Some(false), true);
//! let booklet = Booklet::new(&puzzles, &style)?;
//! let (sheets, keys) = (booklet.render(Format::Pdf)?, booklet.render_key(Format::Text)?);
//! assert!(sheets.starts_with(b"%PDF") && keys.starts_with(b"Weather (1 of 2)"));
//! # Ok::<(), gridlex::Error>(())
//! ```

// Options and wording.
mod booklet;
mod make;
mod order;
mod saving;
mod style;
mod wording;

// The two kinds.
mod board;
mod word_search;

// Text and data.
mod csv;
mod json;
mod solved;
mod text;

// Pages.
mod columns;
mod lattice;
mod sheet;

pub use super::drawing::Font;
pub use booklet::Booklet;
pub use make::{Made, MakeOptions};
pub use order::{Ordered, PuzzleOptions};
pub use saving::SheetOptions;
pub use solved::{Picture, solution_json, solution_text};
pub use style::{Format, Paper, Style};
