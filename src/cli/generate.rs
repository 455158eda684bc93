//! `gridlex generate`

use std::io::{IsTerminal, stdout};

use indicatif::{HumanCount, ProgressBar};

use super::options::{GameOptions, Selection, SolverOptions};
use super::terminal::{self, note, print};
use crate::batch::BoardLines;
use crate::{Result, Settings};

/// Print the boards that `batch` solves with the same options, one a line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex generate --boards 5 --seed 1
  gridlex generate --dice new --boards 1M --min-score 1000")]
pub(super) struct Args {
    #[command(flatten)]
    selection: Selection,
    /// Of those boards, print only the ones that score at least this
    #[arg(long, value_name = "SCORE")]
    min_score: Option<u64>,
    #[command(flatten)]
    solver: SolverOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let settings = Settings::new(&self.solver.over(self.game.options()))?;
        let lines = || BoardLines::new(&settings, &self.selection.get(), self.min_score);
        match self.min_score {
            None => lines()?.try_for_each(|(_, text)| print(text)),
            Some(min_score) => settings.options().threads.run(|| print_found(lines()?, min_score)),
        }
    }
}

fn print_found(lines: BoardLines, min_score: u64) -> Result<()> {
    let (boards, mut found) = (lines.boards(), 0);
    // In a pipeline the bar would fight for the terminal with the next command's output.
    let bar =
        if stdout().is_terminal() { terminal::progress_bar(boards) } else { ProgressBar::hidden() };
    for (tried, text) in lines {
        if !text.is_empty() {
            bar.suspend(|| print(&text))?;
            found += text.lines().count() as u64;
        }
        bar.inc(tried);
        bar.set_message(format!("{} found", HumanCount(found)));
    }
    if found == 0 {
        let noun = if boards == 1 { "board" } else { "boards" };
        note(format_args!("none of {} {noun} scores {min_score}", HumanCount(boards)));
    }
    Ok(())
}
