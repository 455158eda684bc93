//! `gridlex generate`

use std::io::{IsTerminal, stdout};

use indicatif::{HumanCount, ProgressBar};

use crate::filter::FilterOptions;
use crate::options::{GameOptions, Selection, SolverOptions};
use crate::terminal::{self, print};
use gridlex::Result;
use gridlex::batch::{BoardLines, GenerateOptions};
use gridlex::values;

/// Print the boards that `batch` solves with the same options, one a line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex generate --boards 5 --seed 1
  gridlex generate --dice new --boards 1M --min-score 1000
  gridlex generate --dice new --find 20 --words 80-100 --all-tiles --json")]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    /// Stop at the first N that pass the filters, of up to --boards [default: 1B]
    #[arg(long, value_name = "N", value_parser = values::count64)]
    find: Option<u64>,
    /// Print each board as JSON, with its words and their paths
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    solver: SolverOptions,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    filter: FilterOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut options = GenerateOptions::default();
        options.common = self.solver.over(self.game.options());
        (options.selection, options.filter) = (self.selection.get(), self.filter.get());
        (options.find, options.json) = (self.find, self.json);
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
