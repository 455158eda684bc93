//! A tail estimate as a user asks for it.

use std::time::Duration;

use super::Estimate;
use super::work::TailWork;
use crate::base::error::{invalid, limit};
use crate::base::stats::check_best_of;
use crate::base::text::grouped;
use crate::options::Saving::Fixed;
use crate::options::{group, option, options};
use crate::work::job::{ListedJob, Seeding, Shard, Work};
use crate::{Dictionary, Generator, Options, Result, Rules};

pub(super) const DEFAULT_TIME: Duration = Duration::from_secs(30);
pub(super) const DEFAULT_POPULATION: usize = 2048;
pub(super) const MAX_POPULATION: usize = 1 << 17;

options! {
    /// How likely a random board is to reach a score, and the effort to spend on that question: the
    /// options of `gridlex tail`. When it resumes, what is left out is as in the saved result, and
    /// what is given must agree with that, but for the budget and the seed.
    #[must_use]
    pub struct Tail {
        /// The size, letters, rules, words and threads.
        pub common: Options = group(),
        /// The score that a board must reach.
        pub at: Option<u64> = option("SCORE").required().saved(Fixed),
        /// Stop after this long, as in `90s`, `15m` or `2h`.
        pub time: Option<Duration> =
            option("D").default(format_args!("{DEFAULT_TIME:?}, or no limit with ⟨replicates⟩")),
        /// Stop at this many independent climbs in all: a fixed budget, which repeats with ⟨seed⟩.
        pub replicates: Option<u64> = option("R"),
        /// The boards that climb together.
        pub population: Option<usize> = option("N")
            .default(format_args!("to suit the time, or {DEFAULT_POPULATION} with ⟨replicates⟩")),
        /// Give the expected best of this many boards too, as in `5e12`; may be repeated.
        pub best_of: Vec<f64> = option("N"),
        /// The seed.
        pub seed: Option<u64> = Seeding::option(),
        /// Only part K, from 0, of N: the seed plus K, with its share of ⟨replicates⟩.
        pub shard: Option<Shard> = option("K/N").joint("/"),
    }
}

impl Tail {
    /// Asks how often a board from `generator` scores at least `at`.
    pub fn new(dictionary: &Dictionary, rules: &Rules, generator: &Generator, at: u64) -> Self {
        Self { common: Options::of(dictionary, rules, generator), at: Some(at), ..Self::default() }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Stops after this many replicates, at least 2, resumed ones included. Without a time, a seed
    /// then gives the same estimate on any number of threads.
    pub fn replicates(self, replicates: u64) -> Self {
        Self { replicates: Some(replicates), ..self }
    }

    pub(super) fn check(&self) -> Result<()> {
        check_best_of(self.best_of.iter().copied())?;
        match (self.replicates, self.population) {
            (Some(replicates @ ..2), _) => {
                Err(invalid!("an interval needs at least 2 replicates").with_value(replicates))
            }
            (_, Some(0)) => Err(invalid!("a population needs at least 1 board")),
            (_, Some(boards)) if boards > MAX_POPULATION => {
                let (given, most) = (grouped(boards), grouped(MAX_POPULATION));
                Err(limit!(
                    boards,
                    MAX_POPULATION,
                    "a population of {given} is over the limit of {most}"
                )
                .with_remedy("run more replicates of fewer boards"))
            }
            _ => Ok(()),
        }
    }
}

impl ListedJob<Estimate> for Tail {
    const COMMAND: &str = "tail";
    const ABOUT: &str = "Estimate the chance of a score too rare to sample";
    const EXAMPLES: &[&str] = &[
        "--at 3000",
        "--at 2000 --dice new --time 2m --out tail.json",
        "--at 400 --size 3 --seed 1 --replicates 16",
    ];

    fn start(self, earlier: Option<Estimate>) -> Result<Box<dyn Work<Estimate>>> {
        self.check()?;
        Ok(Box::new(TailWork::new(self, earlier)?))
    }
}
