//! Loading and merging saved results of every kind.
//!
//! ```
//! use gridlex::batch::Batch;
//! use gridlex::job::{JobResult, Plan, Shard};
//! use gridlex::results::{AnyResult, Merger};
//! use gridlex::{Dictionary, Generator, Options, Rules};
//!
//! # let folder = tempfile::tempdir().unwrap();
//! let batch = Batch::new(&Dictionary::builtin()?, &Rules::default(), &Generator::default(), 7);
//! let mut merger = Merger::new(&Options::default());
//! for index in [0, 2] {
//!     let path = folder.path().join(format!("{index}.json"));
//!     batch.clone().plan(Plan::new(0..300, Some(Shard::new(index, 3)?))).run()?.save(&path)?;
//!     merger.add(path.display(), AnyResult::open(&path)?)?;
//! }
//! assert_eq!(merger.finish()?.missing().as_deref(), Some("shard 1 of 3"));
//! # Ok::<(), gridlex::Error>(())
//! ```

mod merger;

use std::path::{Path, PathBuf};

pub use merger::Merger;

use super::batch::Summary;
use super::job::JobResult;
use super::prove::Proof;
use super::search::Records;
use super::tail::Estimate;
use crate::Result;
use crate::base::error::{invalid, limit};
use crate::base::host::files;
use crate::base::store::json::{Document, Saved};
use crate::base::text::excerpt;

/// The result of any job.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum AnyResult {
    /// Of a batch.
    Batch(Summary),
    /// Of a tail estimate.
    Tail(Estimate),
    /// Of a search.
    Search(Records),
    /// Of a proof.
    Prove(Proof),
}

impl AnyResult {
    /// Reads a saved result of any kind and release, and refuses a damaged one.
    pub fn open(path: impl Into<crate::Input>) -> Result<Self> {
        Self::from_saved(&Saved::open(&path.into())?)
    }

    /// As [`open`](Self::open), from the file's text.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::from_saved(&Saved::new("the result".into(), text.into())?)
    }

    pub(crate) fn from_saved(saved: &Saved) -> Result<Self> {
        match saved.format() {
            Summary::FORMAT => saved.parse().map(Self::Batch),
            Estimate::FORMAT => Estimate::from_saved(saved).map(Self::Tail),
            Records::FORMAT => Records::from_saved(saved).map(Self::Search),
            Proof::FORMAT => Proof::from_saved(saved).map(Self::Prove),
            other => {
                let (name, format) = (saved.name(), excerpt(other));
                Err(invalid!(Mismatch, "{name}: {format} is not the result of a job")
                    .with_value(other))
            }
        }
    }

    /// The command that makes such results: `batch`, `tail` and so on.
    pub fn command(&self) -> &'static str {
        match self {
            Self::Batch(_) => "batch",
            Self::Tail(_) => "tail",
            Self::Search(_) => "search",
            Self::Prove(_) => "prove",
        }
    }

    /// Names the shards or boards that were planned, and that it lacks.
    pub fn missing(&self) -> Option<String> {
        match self {
            Self::Batch(summary) => summary.missing(),
            Self::Tail(estimate) => estimate.missing(),
            Self::Search(records) => records.missing(),
            Self::Prove(proof) => proof.missing(),
        }
    }

    /// Adds the best of each of these numbers of `boards` to a batch or a tail.
    pub fn with_best_of(self, boards: &[f64]) -> Result<Self> {
        match self {
            Self::Batch(summary) => match boards.iter().find(|&&boards| boards > u64::MAX as f64) {
                Some(boards) => Err(limit!(
                    boards,
                    u64::MAX,
                    "⟨best_of⟩ is over the limit of 2^64 - 1 for a batch"
                )
                .with_remedy("ask a tail")),
                None => summary.with_best_of(boards.iter().map(|&n| n as u64)).map(Self::Batch),
            },
            Self::Tail(estimate) => estimate.with_best_of(boards.iter().copied()).map(Self::Tail),
            other if boards.is_empty() => Ok(other),
            other => Err(invalid!(Unsupported, "a result of {} has no best of N", other.command())),
        }
    }

    /// This result, unless something is [`missing`](Self::missing).
    pub fn require_whole(self) -> Result<Self> {
        let Some(missing) = self.missing() else { return Ok(self) };
        Err(invalid!(Incomplete, "missing or unfinished: {missing}")
            .with_value(missing)
            .with_remedy("pass ⟨partial⟩ to merge the rest"))
    }
}

impl JobResult for AnyResult {
    fn open(path: &Path) -> Result<Self> {
        Self::open(path)
    }

    fn to_json(&self) -> String {
        match self {
            Self::Batch(summary) => summary.to_json(),
            Self::Tail(estimate) => estimate.to_json(),
            Self::Search(records) => records.to_json(),
            Self::Prove(proof) => proof.to_json(),
        }
    }
}

impl From<Summary> for AnyResult {
    fn from(summary: Summary) -> Self {
        Self::Batch(summary)
    }
}

impl From<Estimate> for AnyResult {
    fn from(estimate: Estimate) -> Self {
        Self::Tail(estimate)
    }
}

impl From<Records> for AnyResult {
    fn from(records: Records) -> Self {
        Self::Search(records)
    }
}

impl From<Proof> for AnyResult {
    fn from(proof: Proof) -> Self {
        Self::Prove(proof)
    }
}

/// The results that `paths` name: a folder stands for the `.json` files in it, by name.
pub fn files(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let in_folder = |folder: &PathBuf| {
        let mut paths = files::list(folder)?;
        paths.retain(|path| path.extension() == Some("json".as_ref()));
        paths.sort();
        if paths.is_empty() {
            return Err(invalid!("{}: there is no .json file in this folder", folder.display()));
        }
        Ok(paths)
    };
    let each = |path: &PathBuf| {
        if files::is_folder(path) { in_folder(path) } else { Ok(vec![path.clone()]) }
    };
    Ok(paths.iter().map(each).collect::<Result<Vec<_>>>()?.concat())
}
