//! `gridlex tail`

use std::time::Duration;

use crate::job::JobOptions;
use crate::options::{GameOptions, SolverOptions};
use gridlex::job::Shard;
use gridlex::values;
use gridlex::{Result, tail};

/// Estimate the chance of a score too rare to sample
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridlex tail --at 3000\n  \
    gridlex tail --at 2000 --dice new --time 2m --out tail.json\n  \
    gridlex tail --at 400 --size 3 --seed 1 --replicates 16")]
pub struct Args {
    /// The score that a board must reach
    #[arg(long, value_name = "SCORE", value_parser = values::count64)]
    #[arg(required_unless_present = "resume")]
    at: Option<u64>,
    /// Stop after this long, as in 90s, 15m or 2h [default: 30s, or no limit with --replicates]
    #[arg(long, value_name = "D", value_parser = values::duration)]
    time: Option<Duration>,
    /// Stop at this many independent climbs in all: a fixed budget, which repeats with --seed
    #[arg(long, value_name = "R", value_parser = values::count64)]
    replicates: Option<u64>,
    /// The boards that climb together [default: to suit the time, or 2048 with --replicates]
    #[arg(long, value_name = "N", value_parser = values::count64)]
    population: Option<u64>,
    /// Give the expected best of this many boards too, as in 5e12; may be repeated
    #[arg(long, value_name = "N", value_parser = values::large_count)]
    best_of: Vec<f64>,
    /// The seed [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Only part K, from 0, of N: the seed plus K, with its share of --replicates
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    solver: SolverOptions,
    #[command(flatten)]
    job: JobOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut options = tail::Options::default();
        options.common = self.solver.over(self.game.options());
        (options.at, options.time, options.replicates) = (self.at, self.time, self.replicates);
        (options.seed, options.shard, options.best_of) = (self.seed, self.shard, self.best_of);
        options.population = self.population.map(|boards| boards.try_into().unwrap_or(usize::MAX));
        self.job.run(options, |_| ())
    }
}
