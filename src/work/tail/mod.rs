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

use std::ops::ControlFlow;
use std::time::Duration;

pub use curve::Chance;
#[cfg(feature = "report")]
pub(crate) use curve::chance_of;
pub(crate) use curve::{BestOf, best_of};
pub use estimate::Estimate;
pub(crate) use merge::Merger;
pub use options::Options;
use work::TailWork;

use crate::base::error::{invalid, limit};
use crate::base::stats::check_best_of;
use crate::base::text::grouped;
use crate::solver::{Problem, Strategy};
use crate::work::job::{Job, Seeding, Shard, Stop, Work};
use crate::{Dictionary, Generator, Result, Rules};

/// The question of how likely a random board is to reach a score, and the effort to spend on it.
///
/// With neither [`time`](Self::time) nor [`replicates`](Self::replicates), it runs for 30 seconds.
#[derive(Clone, Debug)]
#[must_use]
pub struct Tail {
    problem: Problem,
    generator: Generator,
    at: u64,
    seeding: Seeding,
    strategy: Option<Strategy>,
    time: Option<Duration>,
    replicates: Option<u64>,
    population: Option<usize>,
    best_of: Vec<f64>,
}

/// How far a run has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The replicates finished so far.
    pub replicates: u64,
    /// The score that the reporting worker has climbed to.
    pub level: u64,
    /// The share of the budget that is spent, from 0 to 1.
    pub spent: f64,
}

impl Tail {
    const DEFAULT_TIME: Duration = Duration::from_secs(30);
    const DEFAULT_POPULATION: usize = 2048;
    const MAX_POPULATION: usize = 1 << 17;

    /// Asks how often a board from `generator` scores at least `at`. The seed is a new one.
    pub fn new(dictionary: &Dictionary, rules: &Rules, generator: &Generator, at: u64) -> Self {
        Self {
            problem: Problem::of_generator(dictionary, rules, generator),
            generator: generator.clone(),
            at,
            seeding: Seeding { seed: crate::random_seed(), shard: None },
            strategy: None,
            time: None,
            replicates: None,
            population: None,
            best_of: Vec::new(),
        }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seeding: Seeding { seed, ..self.seeding }, ..self }
    }

    /// Does one part of the work. Shard K adds K to the seed, and takes its share of the replicates.
    pub fn shard(self, shard: Shard) -> Self {
        Self { seeding: Seeding { shard: Some(shard), ..self.seeding }, ..self }
    }

    /// Stops after this long, and drops the replicates that have not finished.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Stops after this many replicates, at least 2, resumed ones included. Without a
    /// [`time`](Self::time), a seed then gives the same estimate on any number of threads.
    pub fn replicates(self, replicates: u64) -> Self {
        Self { replicates: Some(replicates), ..self }
    }

    /// Sets how many boards climb together in a replicate, up to 131,072. By default that is 2,048
    /// if [`replicates`](Self::replicates) is set, and otherwise what suits the time.
    pub fn population(self, population: usize) -> Self {
        Self { population: Some(population), ..self }
    }

    /// Estimates the chance, on rayon's current pool.
    pub fn run(&self) -> Result<Estimate> {
        self.run_with(|_| ControlFlow::Continue(()))
    }

    /// As [`run`](Self::run), but every worker calls `watch` before each block of boards. If that
    /// breaks, the estimate comes from the replicates finished by then.
    pub fn run_with(&self, watch: impl Fn(Progress) -> ControlFlow<()> + Sync) -> Result<Estimate> {
        let work = self.clone().work(None)?;
        work.run_with(&Stop::default(), &watch)?;
        work.result()
    }

    fn work(self, earlier: Option<Estimate>) -> Result<TailWork> {
        if let Some(replicates @ ..2) = self.replicates {
            return Err(invalid!("an interval needs at least 2 replicates").with_value(replicates));
        }
        self.check_population()?;
        check_best_of(self.best_of.iter().copied())?;
        TailWork::new(self, earlier)
    }

    fn check_population(&self) -> Result<()> {
        match self.population {
            Some(0) => Err(invalid!("a population needs at least 1 board")),
            Some(population) if population > Self::MAX_POPULATION => Err(limit!(
                population,
                Self::MAX_POPULATION,
                "a population of {} is over the limit of {}",
                grouped(population),
                grouped(Self::MAX_POPULATION)
            )
            .with_remedy("run more replicates of fewer boards")),
            _ => Ok(()),
        }
    }
}

impl Job for Tail {
    type Output = Estimate;

    fn begin(self, earlier: Option<Estimate>) -> Result<Box<dyn Work<Estimate>>> {
        Ok(Box::new(self.work(earlier)?))
    }
}
