//! Loading and merging saved results of every kind.
//!
//! ```
//! use gridlex::batch::Batch;
//! use gridlex::job::{JobResult, Plan, Shard};
//! use gridlex::results::{AnyResult, Merger};
//! use gridlex::{Dictionary, Generator, Options, Rules};
//!
//! # let folder = tempfile::tempdir().unwrap();
//! let batch = Batch::new(&Dictionary::builtin()?, &Rules::default(), &Generator::default(), 7);
//! let mut merger = Merger::new(&Options::default());
//! for index in [0, 2] {
//!     let path = folder.path().join(format!("{index}.json"));
//!     batch.clone().plan(Plan::new(0..300, Some(Shard::new(index, 3)?))).run()?.save(&path)?;
//!     merger.add(path.display(), AnyResult::open(&path)?)?;
//! }
//! assert_eq!(merger.finish()?.missing().as_deref(), Some("shard 1 of 3"));
//! # Ok::<(), gridlex::Error>(())
//! ```

mod any;
mod merger;
mod options;

pub use any::AnyResult;
pub use merger::Merger;
pub use options::MergeOptions;
#[cfg(feature = "report")]
pub(crate) use options::unfolded;
