//! `gridlex search`

use std::path::PathBuf;
use std::time::Duration;

use indicatif::HumanCount;

use crate::job::JobOptions;
use crate::options::{GameOptions, SolverOptions};
use crate::terminal::note;
use gridlex::job::Shard;
use gridlex::search::{self, Objective};
use gridlex::values;
use gridlex::{Result, Tile};

/// Look for record boards
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex search --time 10s
  gridlex search --size 5 --objective words --time 15m --out best.json
  gridlex search --dice new --word birthday --exclude z
  gridlex search --qu --longest 17
  gridlex search --pattern 'a???/????/????/???z'")]
pub struct Args {
    /// Stop after this long, as in 90s, 15m or 2h [default: 60s, or no limit with --evaluations]
    #[arg(long, value_name = "D", value_parser = values::duration)]
    time: Option<Duration>,
    /// Stop on finding a board with this many points, or words if they are the objective
    #[arg(long, value_name = "SCORE", value_parser = values::count64)]
    target: Option<u64>,
    /// Stop after solving this many boards: a fixed budget, which repeats with --seed
    #[arg(long, value_name = "N", value_parser = values::count64, visible_alias = "budget", alias = "evals")]
    evaluations: Option<u64>,
    /// What to find most of: score or words [default: score]
    #[arg(long)]
    objective: Option<Objective>,
    /// How many of the best boards to keep [default: 10]
    #[arg(long, value_name = "K")]
    top: Option<usize>,
    /// The seed [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Start from the boards in this file, one a line
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Only part K, from 0, of N: the seed plus K, with its share of --evaluations
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    solver: SolverOptions,
    /// A board with ? for each cell that is free
    #[arg(long, value_name = "BOARD", help_heading = "Constraints")]
    pattern: Option<String>,
    /// Keep these letters off the board, as in es or s-z
    #[arg(long, value_name = "LETTERS", help_heading = "Constraints")]
    exclude: Option<String>,
    /// A word that the board must hold; may be repeated
    #[arg(long, help_heading = "Constraints")]
    word: Vec<String>,
    /// The board must hold some word of this many letters or more
    #[arg(long, value_name = "N", help_heading = "Constraints")]
    longest: Option<usize>,
    #[command(flatten)]
    job: JobOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut options = search::Options::default();
        options.common = self.solver.over(self.game.options());
        (options.time, options.target, options.evaluations) =
            (self.time, self.target, self.evaluations);
        (options.objective, options.top, options.from) = (self.objective, self.top, self.from);
        (options.seed, options.shard) = (self.seed, self.shard);
        (options.pattern, options.word, options.longest) = (self.pattern, self.word, self.longest);
        let exclude =
            self.exclude.map(|it| Tile::parse_alphabet(&it, options.common.locale)).transpose();
        options.exclude = exclude.map_err(|error| error.at("--exclude"))?;
        self.job.run(options, |records| {
            if let Some(target) = self.target.filter(|&target| records.best() < Some(target)) {
                note(format_args!("the target of {} was not reached", HumanCount(target)));
            }
        })
    }
}
