//! `gridlex puzzle`

use crate::flags::{Flags, Json};
use crate::terminal::print;
use gridlex::Result;
use gridlex::report::puzzle::{Format, PuzzleOptions};

/// Make a board that holds your words, and print or save it with its key
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex puzzle otter heron --key
  gridlex puzzle --from planets.txt --out planets.pdf
  gridlex puzzle --each themes.txt --required 30-60 --all-tiles --json
  gridlex puzzle --cover --span orchard apple pear plum cherry fig")]
pub struct Args {
    #[command(flatten)]
    options: Box<Flags<PuzzleOptions>>,
    #[command(flatten)]
    output: Json,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let format = if self.output.json { Format::Json } else { Format::Text };
        print(self.options.get().make()?.render(format)?)
    }
}
