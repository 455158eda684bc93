//! `gridlex solve`

use crate::flags::Flags;
use crate::terminal::{self, print};
use gridlex::Result;
use gridlex::report::SolvedOptions;

/// Show one board's words and score
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gridlex solve pers/latg/sine/ters\n  gridlex solve '[qu]i/xt' --json\n  gridlex solve pers/latg/sine/ters --top 10 --paths\n  gridlex solve pers/latg/sine/ters --show plastering --out board.png"
)]
pub struct Args {
    #[command(flatten)]
    options: Flags<SolvedOptions>,
    /// Print JSON, with each word's path
    #[arg(long, help_heading = "Output")]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let options = self.options.get();
        let solved = options.make()?;
        print(match (self.json, options.solve.tiles) {
            (true, _) => solved.to_json(),
            (_, true) => format!("{}\n{}", solved.to_text(terminal::width()), solved.tiles_text()),
            _ => solved.to_text(terminal::width()),
        })
    }
}
