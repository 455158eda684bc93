//! A whole run of the benchmarks, as it is saved.

use serde::{Deserialize, Serialize};

use super::results::{Table, Verdict};
use crate::Result;
use crate::base::error::invalid;
use crate::base::host::machine;
use crate::base::store::json::{Document, Saved};

/// What a [`Suite`](super::Suite) measured, and where.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Recording {
    /// How it was measured.
    pub config: Config,
    /// One for each workload, in the order that they ran.
    pub workloads: Vec<Table>,
    /// What it ran on.
    pub run: Platform,
}

/// How a [`Recording`] was measured.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Config {
    /// The turns that each strategy got.
    pub repeats: usize,
    /// The name of the strategy that ratios are to.
    pub baseline: String,
}

/// What a [`Recording`] ran on.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Platform {
    /// The processor and the operating system.
    pub machine: String,
    /// The threads behind each timing's `speedup`.
    pub threads: usize,
    /// What `rustc --version` said.
    pub compiler: String,
    /// False for a debug build.
    pub optimised: bool,
    /// The release.
    pub gridlex: String,
}

impl Document for Recording {
    const FORMAT: &'static str = "gridlex-bench";
}

impl Recording {
    /// A run on this machine that has measured nothing yet.
    pub(super) fn new(repeats: usize, baseline: &str) -> Self {
        let run = Platform {
            machine: machine::describe(),
            threads: rayon::current_num_threads(),
            compiler: env!("GRIDLEX_RUSTC").into(),
            optimised: !cfg!(debug_assertions),
            gridlex: env!("CARGO_PKG_VERSION").into(),
        };
        Self { config: Config { repeats, baseline: baseline.into() }, workloads: Vec::new(), run }
    }

    /// Reads a saved run, and refuses a damaged one.
    pub fn open(path: impl Into<crate::Input>) -> Result<Self> {
        Saved::open(&path.into())?.parse()
    }

    /// What `gridlex bench --json` prints, and [`open`](Self::open) reads.
    pub fn to_json(&self) -> String {
        self.to_json_line()
    }

    /// This run's table of the same boards, words and rules as `table`.
    pub fn counterpart(&self, table: &Table) -> Option<&Table> {
        self.workloads.iter().find(|ours| ours.fingerprint == table.fingerprint)
    }

    /// Fails if any strategy gave a wrong answer.
    pub fn require_right(&self) -> Result<()> {
        let mut rows = self.workloads.iter().flat_map(|table| &table.rows);
        let wrong = rows.find(|row| matches!(row.verdict, Verdict::Wrong(_)));
        wrong.map_or(Ok(()), |row| {
            Err(invalid!("strategy {} gave a wrong answer", row.strategy).with_value(&row.strategy))
        })
    }
}
