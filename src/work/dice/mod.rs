//! Describing sets of dice, and designing one for a word list.
//!
//! ```
//! use gridlex::dice::{DesignOptions, Profile};
//! use gridlex::job::Runner;
//! use gridlex::{Dictionary, Letters, Size, Tile};
//!
//! let mut options = DesignOptions::default();
//! options.common.dictionary = Some(Dictionary::from_words(["tea", "eat", "ate"])?);
//! options.common.alphabet = Some(Letters::Uniform(vec!["a".parse()?, "e".parse()?, "t".parse()?, Tile::QU]));
//! options.common.size = Some(Size::new(2, 2)?);
//! (options.seed, options.steps) = (Some(1), Some(40));
//!
//! // One die each for a, e and t, and the Qu out of their way.
//! let design = Runner::new().run(options)?.into_result()?;
//! assert_eq!(design.profile().map(Profile::mean_words), Some(3.0));
//! # Ok::<(), gridlex::Error>(())
//! ```

mod design;
mod options;
mod profile;
mod rolls;
mod set;
mod work;

pub use design::Design;
pub use options::{DesignOptions, ShowOptions};
pub use profile::Profile;
