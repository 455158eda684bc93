//! `gridlex merge`

use crate::flags::{Flags, Json};
use crate::job::{show, watcher};
use gridlex::Result;
use gridlex::results::MergeOptions;

/// Make one result from several: the shards of a job, or tails and searches of other seeds
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex batch --seed 1 --shard 0/2 --out a.json
  gridlex batch --seed 1 --shard 1/2 --out b.json
  gridlex merge a.json b.json --out all.json")]
pub struct Args {
    #[command(flatten)]
    options: Flags<MergeOptions>,
    #[command(flatten)]
    output: Json,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let finished = self.options.get().run(watcher(|| ()))?;
        let shown = show(&finished, self.output.json);
        finished.into_result().and(shown)
    }
}
