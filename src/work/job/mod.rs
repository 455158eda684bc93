//! One way to run long work: start it, watch it, stop it, save it on a schedule and resume it.
//!
//! A [`Job`] says what to do. Those of the library, such as [`Batch`](crate::batch::Batch), are
//! structs of options, which take what they omit from the result that they resume.
//! A [`Runner`] runs any job. A [`Shard`] is a part of one, for another process or machine,
//! and [`results`](crate::results) joins the parts again.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use gridlex::batch;
//! use gridlex::job::Runner;
//!
//! # let folder = tempfile::tempdir().unwrap();
//! # let path = folder.path().join("run.json");
//! let mut options = batch::Options::default();
//! options.selection.boards = Some(500);
//!
//! let runner = Runner::new().out(&path).on_progress(|progress| {
//!     eprintln!("{progress}");
//!     ControlFlow::Continue(())
//! });
//! assert_eq!(runner.run(options)?.into_result()?.boards(), 500);
//!
//! // The file holds the seed and the number of boards.
//! let again = Runner::new().out(&path).resume(true).run(batch::Options::default())?;
//! assert_eq!(again.result.boards(), 500);
//! # Ok::<(), gridlex::Error>(())
//! ```

// Dividing work, and joining its parts.
mod claims;
mod plan;
mod ranges;
mod run;
mod seeding;

// Running it.

mod finished;
mod listed;
mod progress;
mod runner;
mod stop;
mod work;

pub(crate) use claims::Claims;
pub use finished::Finished;
pub(crate) use listed::{ListedJob, ListedResult};
pub use plan::{Plan, Shard};
pub use progress::Progress;
pub(crate) use ranges::Ranges;
pub(crate) use run::Run;
pub(crate) use runner::OUTPUT;
pub use runner::{Runner, SaveOptions};
pub(crate) use seeding::Seeding;
pub use stop::Stop;
pub(crate) use work::on_each_thread;
pub use work::{Job, JobResult, Work};

pub(crate) use crate::base::host::clock::Clock;
