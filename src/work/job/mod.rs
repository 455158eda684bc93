//! One way to run long work: start it, watch it, stop it, save it on a schedule and resume it.
//!
//! A [`Job`] says what to do: a builder such as [`Batch`](crate::batch::Batch), or options such as
//! [`batch::Options`](crate::batch::Options), which take what they omit from the result that they
//! resume. A [`Runner`] runs any job. A [`Shard`] is a part of one, for another process or machine,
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
mod progress;
mod runner;
mod stop;
mod work;

pub(crate) use crate::base::host::clock::Clock;
pub(crate) use claims::Claims;
pub use plan::{Plan, Shard};
pub use progress::Progress;
pub(crate) use ranges::Ranges;
pub(crate) use run::Run;
pub use runner::{Finished, Runner};
pub(crate) use seeding::Seeding;
pub use stop::Stop;
pub(crate) use work::on_each_thread;
pub use work::{Job, JobResult, Work};
