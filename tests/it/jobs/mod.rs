//! What all long work shares: saved results, shards, resuming, signals and scarce resources.

mod checksums;
#[cfg(unix)]
mod process;
mod runner;
mod seeds;
mod slow;

use serde_json::Value;

use crate::support::{Sandbox, outside_run};

/// One small run of each job.
const JOBS: [&str; 4] = [
    "batch --size 2 --seed 1 --boards 300 --top 3",
    "batch --from boards.txt",
    "tail --size 2 --seed 1 --at 3 --replicates 2 --population 32",
    "search --size 2 --seed 1 --evaluations 300 --top 2",
];

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with_words("tea eat ate teas seat sea set été");
    sandbox.write("boards.txt", "te/as\nét/éx\n");
    sandbox
}

impl Sandbox {
    /// What a command prints as JSON, less its `run`.
    #[track_caller]
    fn findings(&self, args: &str) -> Value {
        outside_run(self.run(&format!("{args} --json")).json())
    }
}
