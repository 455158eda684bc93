//! Looking for record boards.
//!
//! A [`Search`] runs independent *restarts* on every thread. Each breeds a small population of good
//! boards: a child takes a region of one and the rest of another, and then climbs by small changes.
//! Only the changes that look most promising are solved. What looks promising is learnt from the
//! dictionary and from the boards solved so far, so the search knows no language.
//!
//! Where a required word leaves few cells free, every board that holds it is solved, and the result
//! is [exact](Records::is_exact).
//!
//! ```
//! use gridlex::search::Search;
//! use gridlex::{Dictionary, Generator, Letters, Rules, Size};
//!
//! let dictionary = Dictionary::from_words(["tea", "eat", "ate", "teas", "fox"])?;
//! let generator = Generator::new(Size::new(2, 2)?, Letters::default())?;
//! let search = Search::new(&dictionary, &Rules::default(), &generator).seed(1).evaluations(2000);
//! assert_eq!(search.clone().run()?.top()[0].score, 4);
//! assert_eq!(search.word("fox").run()?.top()[0].score, 1);
//! # Ok::<(), gridlex::Error>(())
//! ```

// What a result holds.
mod coverage;
mod goal;
mod merge;
mod records;

// The boards that may be tried.
mod avoiding;
mod changes;
mod holding;
mod layout;
mod space;

// One restart.
mod chooser;
mod climb;
mod guide;
mod judge;
mod memory;
mod population;
mod restart;
mod tactics;

// The search.
mod agenda;
mod census;
mod leaders;
mod options;
mod work;

use crate::Pattern;
use goal::Goal;
pub use goal::Objective;
pub use options::{Search, Search as Options};
pub use records::{Entry, Records};
pub use tactics::Tactics;
