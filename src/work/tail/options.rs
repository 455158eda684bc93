//! A tail estimate as a user asks for it, and the rules for resuming one.

use std::time::Duration;

use super::{Estimate, Tail};
use crate::base::error::invalid;
use crate::work::job::{Job, Seeding, Shard, Work};
use crate::{Result, Settings, Threads};

/// The options of `gridlex tail`, as a [`Job`]. When it resumes, what is left out is as in the
/// saved result, and what is given must agree with that, but for the budget and the seed.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The size, letters, rules, words and threads.
    pub common: crate::Options,
    /// The score that a board must reach. Only a resumed job may leave it out.
    pub at: Option<u64>,
    /// See [`Tail::time`].
    pub time: Option<Duration>,
    /// See [`Tail::replicates`].
    pub replicates: Option<u64>,
    /// See [`Tail::population`].
    pub population: Option<usize>,
    /// See [`Estimate::with_best_of`].
    pub best_of: Vec<f64>,
    /// The seed: by default a new one, which is noted.
    pub seed: Option<u64>,
    /// See [`Tail::shard`].
    pub shard: Option<Shard>,
}

impl Job for Options {
    type Output = Estimate;

    fn threads(&self) -> Threads {
        self.common.threads
    }

    fn inputs(&self) -> Vec<crate::Input> {
        self.common.inputs()
    }

    fn begin(self, earlier: Option<Estimate>) -> Result<Box<dyn Work<Estimate>>> {
        let Self { common, time, replicates, population, .. } = &self;
        let saved = earlier.as_ref();
        let at = self.at.or(saved.map(Estimate::at));
        let at =
            at.ok_or_else(|| invalid!("there is no score to reach").with_remedy("give ⟨at⟩"))?;
        let settings = Settings::resumed(common, saved.map(Estimate::recorded))?;
        let (generator, dictionary) = settings.for_drawing()?;
        let seeded = saved.map(|saved| (saved.config.seed, saved.run.plan.as_ref()));
        let tail = Tail {
            seeding: Seeding::choose(common, (self.seed, self.shard), seeded)?,
            time: *time,
            replicates: *replicates,
            population: *population,
            best_of: self.best_of.clone(),
            strategy: common.strategy,
            ..Tail::new(dictionary, settings.rules(), &generator, at)
        };
        if saved.is_some_and(|saved| !saved.has_replicates()) {
            common
                .notes
                .add("the result lacks its replicates, so they are run again from its seed");
        }
        tail.begin(earlier)
    }
}
