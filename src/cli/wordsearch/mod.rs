//! `gridlex wordsearch`

mod choice;
mod make;
mod solve;
mod words;

use crate::Result;

/// Make a word search to print, or solve one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex wordsearch make --theme animals --out animals.pdf
  gridlex wordsearch solve grid.txt zebra snake")]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Make(make::Args),
    Solve(solve::Args),
}

impl Args {
    pub fn run(self) -> Result<()> {
        match self.command {
            Command::Make(args) => args.run(),
            Command::Solve(args) => args.run(),
        }
    }
}
