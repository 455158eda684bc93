//! `gridlex merge`

use std::path::PathBuf;

use crate::job::show;
use crate::options::{OutputOptions, ThreadOptions, WordOptions};
use crate::terminal::{note, progress_bar};
use gridlex::Result;
use gridlex::job::JobResult;
use gridlex::results::{self, AnyResult, Merger};
use gridlex::values;

/// Make one result from several: the shards of a job, or tails and searches of other seeds
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex batch --seed 1 --shard 0/2 --out a.json
  gridlex batch --seed 1 --shard 1/2 --out b.json
  gridlex merge a.json b.json --out all.json")]
pub struct Args {
    /// Saved results; a folder stands for the .json files in it
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Merge although shards are missing, into a result that is marked as partial
    #[arg(long)]
    partial: bool,
    /// Give the expected best of this many boards too; may be repeated
    #[arg(long, value_name = "N", value_parser = values::large_count)]
    best_of: Vec<f64>,
    #[command(flatten)]
    output: OutputOptions,
    // Only to run again the replicates of tails that were saved without them.
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    words: WordOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        // A result may be merged in place, since the merge holds all that it did.
        let destination = self.output.claim(&self.words.options().inputs())?;
        let (paths, mut options) = (results::files(&self.files)?, self.words.options());
        options.threads = self.threads.get();
        let mut merger = Merger::new(&options);
        for path in progress_bar(paths.len() as u64).wrap_iter(paths.iter()) {
            merger.add(path.display(), AnyResult::open(path)?)?;
        }
        let merged = merger.finish()?.with_best_of(&self.best_of)?;
        let merged = if self.partial { merged } else { merged.require_whole()? };
        if let Some(missing) = merged.missing() {
            note(format_args!("missing or unfinished: {missing}"));
        }
        // Neither a closed pipe nor a full disk costs the user the other copy.
        let saved = destination.map_or(Ok(()), |mut file| file.write(merged.to_json().as_bytes()));
        saved.and(show(&merged, self.output.json))
    }
}
