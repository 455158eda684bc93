//! `gridlex generate`

use std::io::{IsTerminal, stdout};
use std::ops::Range;

use indicatif::ProgressBar;

use super::batch::{Selection, StrategyOption};
use super::options::{GameOptions, ThreadOptions};
use super::terminal::{self, print};
use crate::Result;
use crate::base::text::counted;
use crate::work::batch::{Series, Sieve};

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
    strategy: StrategyOption,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let setup = self.game.setup()?;
        let (series, plan) = self.selection.choose(&setup, None)?;
        let boards = plan.target().as_slice().first().cloned().unwrap_or_default();
        let Some(min_score) = self.min_score else { return print_all(&series, boards) };

        self.threads.start()?;
        let (dictionary, count) = (self.game.words.dictionary()?, boards.end - boards.start);
        let sieve =
            Sieve::new(&dictionary, &setup.rules, series, boards, self.strategy.get(), min_score)?;
        // In a pipeline the bar would fight for the terminal with the next command's output.
        let bar = if stdout().is_terminal() {
            terminal::progress_bar(count)
        } else {
            ProgressBar::hidden()
        };
        let mut found = 0;
        for (tried, lines) in sieve {
            if !lines.is_empty() {
                bar.suspend(|| print(&lines))?;
                found += lines.lines().count();
            }
            bar.inc(tried);
            bar.set_message(format!("{} found", counted(found, "board")));
        }
        bar.finish_and_clear();
        if found == 0 {
            terminal::note(format_args!("none of {} scores {min_score}", counted(count, "board")));
        }
        Ok(())
    }
}

fn print_all(series: &Series, boards: Range<u64>) -> Result<()> {
    const BLOCK: usize = 2048;
    let (mut block, mut text) = (Vec::new(), String::new());
    for first in boards.clone().step_by(BLOCK) {
        block.resize((boards.end - first).min(BLOCK as u64) as usize * series.cells(), 0);
        series.fill(first, &mut block);
        text.clear();
        block.chunks_exact(series.cells()).for_each(|codes| series.push_line(codes, &mut text));
        print(&text)?;
    }
    Ok(())
}
