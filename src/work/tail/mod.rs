//! The chance of scores too rare to sample.
//!
//! A [`Tail`] climbs a ladder of scores. Boards that reach one level are copied and shaken, by moves
//! that keep them as random as boards at that level can be, and the share that reaches the next
//! level is counted. The product of the shares is the chance. This is multilevel splitting.
//!
//! A small pilot run fixes the levels first, so every later climb is unbiased, and the spread of
//! these independent replicates gives the interval.
//!
//! ```
//! use gridlex::tail::Tail;
//! use gridlex::{Dictionary, Generator, Letters, Rules, Size};
//!
//! let dictionary = Dictionary::from_words(["tea", "eat", "ate", "teas"])?;
//! let generator = Generator::new(Size::new(2, 2)?, Letters::default())?;
//! let tail = Tail::new(&dictionary, &Rules::default(), &generator, 4);
//! let estimate = tail.seed(1).replicates(16).run()?;
//!
//! // Only the 24 arrangements of t, e, a and s hold all four words.
//! let (chance, truth) = (estimate.chance().expect("4 was reached"), 24.0 / 26_f64.powi(4));
//! assert!((chance.probability / truth - 1.0).abs() < 0.5);
//! assert!(chance.low < chance.probability && chance.probability < chance.high);
//! # Ok::<(), gridlex::Error>(())
//! ```

// What a result holds.
mod curve;
mod estimate;
mod pooling;
mod replicates;

// Saving, reading and merging results.
mod merge;
mod stored;

// Climbing.
mod climber;
mod ladder;
mod moves;
mod options;
mod sample;
mod work;

pub use curve::Chance;
#[cfg(feature = "report")]
pub(crate) use curve::chance_of;
pub(crate) use curve::{BestOf, best_of};
pub use estimate::Estimate;
pub use options::{Tail, Tail as Options};
