//! `batch`, `generate` and `merge`.

mod generate;
mod listed;
mod merge;
mod published;
mod resume;
mod saved;
mod statistics;

use serde_json::Value;

use crate::support::{Sandbox, outside_run};

/// A list small enough to compile at once, whose words turn up on boards of [`SMALL`].
const WORDS: &str = "ant ants east eat eats neat nest net nets quest quiet quit sat seat sent set \
                     sit stain stint tan taste tea teas ten tent test tin toe";
/// Options that give a few words a board.
const SMALL: &str = "--dict words.txt --size 3x3 --alphabet aeinst[qu]";

fn sandbox() -> Sandbox {
    Sandbox::with_words(WORDS)
}

impl Sandbox {
    /// What `gridlex ARGS --json` prints, outside `run`.
    #[track_caller]
    fn batch_result(&self, args: &str) -> Value {
        outside_run(self.run(&format!("{args} --json")).json())
    }

    fn saved_batch(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }
}
