//! `gridlex generate`

use std::io::{IsTerminal, stdout};

use indicatif::{HumanCount, ProgressBar};

use crate::flags::Flags;
use crate::terminal::{self, print};
use gridlex::Result;
use gridlex::batch::{BoardLines, GenerateOptions};

/// Print the boards that `batch` solves with the same options, one a line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex generate --boards 5 --seed 1
  gridlex generate --dice new --boards 1M --min-score 1000
  gridlex generate --dice new --find 20 --words 80-100 --all-tiles --json")]
pub struct Args {
    #[command(flatten)]
    options: Flags<GenerateOptions>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let options = self.options.get();
        options.common.threads.run(|| print_all(&options))
    }
}

fn print_all(options: &GenerateOptions) -> Result<()> {
    const STEPS: f64 = 1000.0;
    let mut lines = BoardLines::new(options)?;
    // In a pipeline the bar would fight for the terminal with the next command's output.
    let is_shown = !options.filter.is_open() && (stdout().is_terminal() || options.find.is_some());
    let bar = if is_shown { terminal::progress_bar(STEPS as u64) } else { ProgressBar::hidden() };
    while let Some(text) = lines.next().transpose()? {
        if !text.is_empty() {
            bar.suspend(|| print(&text))?;
        }
        bar.set_position((lines.share() * STEPS) as u64);
        bar.set_message(format!(
            "{} found in {}",
            HumanCount(lines.found()),
            HumanCount(lines.tried())
        ));
    }
    Ok(())
}
