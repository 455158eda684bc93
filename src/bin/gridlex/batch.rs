//! `gridlex batch`

use std::path::PathBuf;

use crate::job::JobOptions;
use crate::options::{GameOptions, Selection, SolverOptions};
use gridlex::values;
use gridlex::{Result, batch};

/// Solve many boards, and sum up their scores
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex batch
  gridlex batch --dice new --boards 100M --seed 1 --out new.json
  gridlex batch --size 2x2 --exhaustive
  gridlex batch --from boards.txt --word-stats")]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    /// Sum up this file's boards, one a line; - is standard input
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["boards", "seed", "start", "shard", "exhaustive"])]
    from: Option<PathBuf>,
    /// With --from, report bad lines and carry on past them
    #[arg(long, requires = "from")]
    keep_going: bool,
    /// With --from, a board is a block of rows, and blank lines part boards
    #[arg(long, requires = "from")]
    blocks: bool,
    /// How many of the best boards to keep [default: 10]
    #[arg(long, value_name = "K")]
    top: Option<usize>,
    /// Count the boards that hold each word
    #[arg(long)]
    word_stats: bool,
    /// Count the boards that have each tile on each cell, and their scores
    #[arg(long)]
    tile_stats: bool,
    /// Give the expected best of this many boards too; may be repeated
    #[arg(long, value_name = "N", value_parser = values::count64)]
    best_of: Vec<u64>,
    #[command(flatten)]
    solver: SolverOptions,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    job: JobOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut options = batch::Options::default();
        options.common = self.solver.over(self.game.options());
        options.selection = self.selection.get();
        (options.reading.keep_going, options.reading.blocks) = (self.keep_going, self.blocks);
        (options.from, options.top, options.word_stats) = (self.from, self.top, self.word_stats);
        (options.tile_stats, options.best_of) = (self.tile_stats, self.best_of);
        self.job.run(options, |_| ())
    }
}
