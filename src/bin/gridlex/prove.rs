//! `gridlex prove`

use std::time::Duration;

use crate::job::JobOptions;
use crate::options::{GameOptions, SolverOptions};
use gridlex::Result;
use gridlex::job::Shard;
use gridlex::prove::{self, Objective};
use gridlex::values;

/// Prove which board is best, or list every board that reaches a score
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex prove --size 3
  gridlex prove --size 3 --objective words --at 320
  gridlex prove --pattern 'pers/l??g/s??e/ters'
  gridlex prove --size 3x4 --at 1800 --estimate
  gridlex prove --size 3x4 --at 1800 --shard 0/8 --out 0.json")]
pub struct Args {
    /// List every board with this many points or words [default: the best that a search finds]
    #[arg(long, value_name = "SCORE", value_parser = values::count64)]
    at: Option<u64>,
    /// What to count: score or words [default: score]
    #[arg(long)]
    objective: Option<Objective>,
    /// Only the boards that fit this one, with ? for each cell that is free
    #[arg(long, value_name = "BOARD")]
    pattern: Option<String>,
    /// Only part K, from 0, of N parts that cost about the same; needs --at
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// Stop after this long, as in 90s, 15m or 2h, with a result that --resume can finish
    #[arg(long, value_name = "D", value_parser = values::duration)]
    time: Option<Duration>,
    /// Prove nothing, but time a sample of the work and say what all of it would cost
    #[arg(long)]
    estimate: bool,
    #[command(flatten)]
    solver: SolverOptions,
    #[command(flatten)]
    job: JobOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut options = prove::Options::default();
        options.common = self.solver.over(self.game.options());
        (options.at, options.objective, options.pattern) = (self.at, self.objective, self.pattern);
        (options.shard, options.time, options.estimate) = (self.shard, self.time, self.estimate);
        self.job.run(options, |_| ())
    }
}
