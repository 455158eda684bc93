//! A search as its own workers report it.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use super::Records;
use super::work::SearchWork;
use crate::Result;
use crate::work::job::Work;

/// A search that is under way, as [`Search::run_with`](super::Search::run_with) shows it.
pub struct Progress<'a>(pub(super) &'a SearchWork);

// It only reads, under a lock that a panic poisons.
impl UnwindSafe for Progress<'_> {}
impl RefUnwindSafe for Progress<'_> {}

impl Progress<'_> {
    /// How many boards have been solved, those of a resumed result aside.
    pub fn evaluated(&self) -> u64 {
        self.0.progress().done
    }

    /// The points of the best board, or its words if they are the objective.
    pub fn best(&self) -> u64 {
        self.0.progress().best.unwrap_or(0)
    }

    /// How long it has searched, a resumed result's time aside.
    pub fn elapsed(&self) -> Duration {
        self.0.clock.elapsed()
    }

    /// The share of the time or the evaluations that is spent, from 0 to 1.
    pub fn spent(&self) -> f64 {
        self.0.progress().share.unwrap_or(0.0)
    }

    /// The result so far, from which a later search can resume.
    pub fn records(&self) -> Result<Records> {
        self.0.result()
    }
}
