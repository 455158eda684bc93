//! `gridlex score`

use crate::flags::Flags;
use crate::terminal::print;
use gridlex::Result;
use gridlex::batch::listed::{ScoreOptions, Scores};

/// Print the score and word count of each board in a file, one a line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex score boards.txt
  gridlex generate --boards 5 | gridlex score --canonical")]
pub struct Args {
    #[command(flatten)]
    options: Flags<ScoreOptions>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let options = self.options.get();
        let print_all = || Scores::open(&options)?.try_for_each(|scored| print(scored?.to_text()));
        options.common.threads.run(print_all)
    }
}
