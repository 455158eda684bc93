//! `gridlex solve`

use crate::flags::Flags;
use crate::terminal::{self, print};
use gridlex::report::Solved;
use gridlex::{Result, SolveOptions};

/// Show one board's words and score
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gridlex solve pers/latg/sine/ters\n  gridlex solve '[qu]i/xt' --json"
)]
pub struct Args {
    #[command(flatten)]
    options: Flags<SolveOptions>,
    /// Print JSON, with each word's path
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let options = self.options.get();
        let solved = Solved::of(&options)?;
        print(match (self.json, options.tiles) {
            (true, _) => solved.to_json(),
            (_, true) => format!("{}\n{}", solved.to_text(terminal::width()), solved.tiles_text()),
            _ => solved.to_text(terminal::width()),
        })
    }
}
