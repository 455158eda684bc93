//! A proof as a user asks for it, and the rules for resuming one.

use std::time::Duration;

use super::{Objective, Proof, Prover};
use crate::work::job::{Job, Shard, Work};
use crate::{Result, Settings, Threads};

/// The options of `gridlex prove`, as a [`Job`]. When it resumes, what is left out is as in the
/// saved result, and what is given must agree with that.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The size, letters, rules, words and threads. A pattern brings a size.
    pub common: crate::Options,
    /// See [`Prover::at`].
    pub at: Option<u64>,
    /// See [`Prover::objective`].
    pub objective: Option<Objective>,
    /// The text of a [`Pattern`](crate::Pattern).
    pub pattern: Option<String>,
    /// See [`Prover::shard`].
    pub shard: Option<Shard>,
    /// See [`Prover::time`].
    pub time: Option<Duration>,
    /// See [`Prover::estimate`].
    pub estimate: bool,
}

impl Job for Options {
    type Output = Proof;

    fn threads(&self) -> Threads {
        self.common.threads
    }

    fn inputs(&self) -> Vec<crate::Input> {
        self.common.inputs()
    }

    fn begin(self, earlier: Option<Proof>) -> Result<Box<dyn Work<Proof>>> {
        let Self { mut common, at, objective, pattern, shard, time, estimate } = self;
        let pattern = common.read_pattern(pattern.as_deref())?;
        let settings = Settings::resumed(&common, earlier.as_ref().map(Proof::recorded))?;
        let (generator, dictionary) = settings.for_drawing()?;
        let mut prover = Prover::new(dictionary, settings.rules(), &generator).estimate(estimate);

        let saved = earlier.as_ref().map(|earlier| &earlier.0.config);
        let pattern = pattern.map(|pattern| pattern.map(|tile| settings.tile(tile)));
        prover.goal.pattern = pattern.or(saved.and_then(|saved| saved.pattern.clone()));
        prover.goal.objective =
            objective.or(saved.map(|saved| saved.objective)).unwrap_or_default();
        Prover { at, shard, time, strategy: common.strategy, ..prover }.begin(earlier)
    }
}
