//! `gridlex dice`

use crate::flags::{Flags, Json};
use crate::terminal::{print, width};
use gridlex::dice::ShowOptions;
use gridlex::{Result, report};

/// Describe a set of dice, or design one for a word list
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridlex dice show new")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

// `design` is added with the other jobs.
#[derive(clap::Subcommand)]
enum Command {
    /// Print a set's faces, letter shares, mean words and share of poor boards
    #[command(after_help = "Example:\n  gridlex dice show classic --json")]
    Show {
        #[command(flatten)]
        options: Flags<ShowOptions>,
        #[command(flatten)]
        output: Json,
    },
}

impl Args {
    pub fn run(self) -> Result<()> {
        let Command::Show { options, output } = self.command;
        let profile = options.get().profile()?;
        print(if output.json { profile.to_json() } else { report::profile(&profile, width()) })
    }
}
