//! Timing solver strategies, ours or yours, on named workloads.
//!
//! A [`Suite`] does all that `gridlex bench` does, and a [`Workload`] times one set of boards. No
//! timing counts unless the strategy's answer is right on every board that was timed.
//!
//! ```
//! use gridlex::bench::{Verdict, Workload};
//! use gridlex::solver::Strategy;
//! use gridlex::{Dictionary, Rules};
//!
//! let dictionary = Dictionary::from_words(["tea", "eat", "ten"])?;
//! let workload = Workload::of_boards("tiny", &dictionary, &Rules::default(), &["te/ax".parse()?])?;
//! for row in workload.measure(&[Strategy::named("bitset")?], 1).rows {
//!     let Verdict::Timed(timing) = row.verdict else { panic!("{row:?}") };
//!     println!("{}: {:.0} boards a second", row.strategy, timing.boards_per_second);
//! }
//! # Ok::<(), gridlex::Error>(())
//! ```

mod catalogue;
mod measure;
mod recording;
mod results;
mod suite;
mod trial;
mod workload;

pub use recording::{Config, Platform, Recording};
#[cfg(feature = "report")]
pub(crate) use results::Change;
pub use results::{Row, Table, Timing, Verdict};
pub use suite::{Progress, Suite};
pub use trial::Trial;
pub use workload::Workload;
