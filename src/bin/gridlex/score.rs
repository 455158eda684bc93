//! `gridlex score`

use std::path::PathBuf;

use crate::options::{GameOptions, SolverOptions};
use crate::terminal::print;
use gridlex::batch::listed::{self, Scores};
use gridlex::{Result, Settings};

/// Print the score and word count of each board in a file, one a line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex score boards.txt
  gridlex generate --boards 5 | gridlex score --canonical")]
pub struct Args {
    /// Boards of any sizes, one a line; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// A board is a block of rows, and blank lines part boards
    #[arg(long)]
    blocks: bool,
    /// Print each board in the one orientation that its rotations and reflections share
    #[arg(long)]
    canonical: bool,
    /// Report bad lines and carry on past them
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    solver: SolverOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let settings = Settings::new(&self.solver.over(self.game.options()))?;
        let mut reading = listed::Options::default();
        (reading.canonical, reading.keep_going) = (self.canonical, self.keep_going);
        reading.blocks = self.blocks;
        settings.options().threads.run(|| {
            Scores::open(&self.file, &settings, &reading)?
                .try_for_each(|scored| print(scored?.to_text()))
        })
    }
}
