//! `gridlex merge`

use std::fs;
use std::path::{Path, PathBuf};

use super::batch::deliver;
use super::options::OutputOptions;
use super::terminal::{note, progress_bar};
use crate::base::error::invalid;
use crate::base::store::Destination;
use crate::base::store::json::Saved;
use crate::work::batch::Merger;
use crate::work::search::{self, Records};
use crate::{Error, Result};

/// Make one result from several: the shards of a batch, or searches run apart
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex batch --seed 1 --shard 0/2 --out a.json
  gridlex batch --seed 1 --shard 1/2 --out b.json
  gridlex merge a.json b.json --out all.json")]
pub(super) struct Args {
    /// Saved results; a folder stands for the .json files in it
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Merge although shards are missing, into a result that is marked as partial
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    output: OutputOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let destination = self.output.claim()?;
        let mut paths = Vec::new();
        for path in &self.files {
            paths.extend(if path.is_dir() { results_in(path)? } else { vec![path.clone()] });
        }
        if Saved::open(&paths[0])?.format() == search::FORMAT {
            return self.merge_searches(&paths, destination);
        }
        self.merge_batches(&paths, destination)
    }

    fn merge_searches(&self, paths: &[PathBuf], destination: Option<Destination>) -> Result<()> {
        let mut merged = Records::open(&paths[0])?;
        for path in progress_bar(paths.len() as u64).wrap_iter(paths[1..].iter()) {
            merged.merge(Records::open(path)?).map_err(|error| error.at(path.display()))?;
        }
        super::search::deliver(&merged, self.output.json, destination)
    }

    fn merge_batches(&self, paths: &[PathBuf], mut destination: Option<Destination>) -> Result<()> {
        let mut merger = Merger::default();
        for path in progress_bar(paths.len() as u64).wrap_iter(paths.iter()) {
            merger.add(path.display().to_string(), Saved::open(path)?.parse()?)?;
        }
        let merged = merger.finish()?;
        match merged.missing() {
            Some(missing) if self.partial => note(format_args!("missing or unfinished: {missing}")),
            Some(missing) => {
                return Err(invalid!(
                    "missing or unfinished: {missing}; pass --partial to merge the rest"
                ));
            }
            None => {}
        }
        deliver(&merged, self.output.json, destination.as_mut())
    }
}

/// The `.json` files in `folder`, by name.
fn results_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|error| Error::io(folder.display(), error))?;
    paths.retain(|path| path.extension() == Some("json".as_ref()));
    paths.sort();
    if paths.is_empty() {
        return Err(invalid!("{}: there is no .json file in this folder", folder.display()));
    }
    Ok(paths)
}
