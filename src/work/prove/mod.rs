//! Every board that reaches a score, with certainty.
//!
//! A [`Prover`] parts the boards into numbered classes. In each it fixes one cell after another, and
//! gives a branch up when a bound shows that no board in it can reach the threshold. The few boards
//! that survive are solved. Its result is a [`Proof`].
//!
//! ```
//! use gridlex::prove::Prover;
//! use gridlex::{Dictionary, Generator, Letters, Rules, Size};
//!
//! let dictionary = Dictionary::from_words(["tea", "eat", "ate", "teas", "fox"])?;
//! let generator = Generator::new(Size::new(2, 2)?, Letters::default())?;
//! let prover = Prover::new(&dictionary, &Rules::default(), &generator);
//!
//! // The best boards are the 24 ways to lay out a, e, s and t, of which three are distinct.
//! let proof = prover.clone().run()?;
//! assert!(proof.is_complete());
//! assert_eq!((proof.best(), proof.top().len(), proof.count()), (Some(4), 3, 24));
//!
//! // With an x in the corner, only "tea" and its anagrams make 3 points.
//! let with_x = prover.clone().pattern("x?/??".parse()?).at(3).run()?;
//! assert_eq!((with_x.top()[0].board.to_string(), with_x.count()), ("xa/et".into(), 6));
//!
//! let cost = prover.at(4).estimate(true).run()?.estimate().unwrap();
//! assert!(cost.low <= cost.seconds && cost.seconds <= cost.high);
//! # Ok::<(), gridlex::Error>(())
//! ```

// What a result holds.
mod goal;
mod merge;
mod proof;

// The boards and their classes.
mod class;
mod layout;
mod lexicon;
mod plan;
mod space;

// The search of one class.
mod branch;
mod buckets;
mod digits;
mod list;
mod meter;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod native;
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
mod native {
    pub(super) struct Native;

    impl Native {
        pub fn found() -> Option<super::vector::Portable> {
            None
        }
    }
}
mod node;
mod pool;
mod radix;
mod refine;
mod terms;
mod tree;
mod vector;

// The job.
mod estimate;
mod judge;
mod options;
mod survivors;
mod work;

#[cfg(test)]
mod tests;

pub use estimate::Cost;
use goal::Goal;
pub use options::{Prover, Prover as Options};
pub use proof::{Entry, Proof};

use crate::Pattern;
pub use crate::search::Objective;

/// A term has a digit for each cell, and a set of cells indexes a table.
const MAX_CELLS: usize = 16;

/// A board's tiles, and then zeros.
type Cells = [u8; MAX_CELLS];
