//! `gridlex tail`

use std::ops::ControlFlow;
use std::time::Duration;

use super::options::{GameOptions, OutputOptions, ThreadOptions, seed_or_new};
use super::{interrupt, terminal, values};
use crate::base::text::{counted, grouped};
use crate::work::tail::{Estimate, Tail};
use crate::{Result, report};

/// Estimate the chance of a score too rare to sample
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridlex tail --at 3000\n  \
    gridlex tail --at 2000 --dice new --time 2m --out tail.json\n  \
    gridlex tail --at 400 --size 3 --seed 1 --replicates 16")]
pub(super) struct Args {
    /// The score that a board must reach
    #[arg(long, value_name = "SCORE", value_parser = values::count64)]
    at: u64,
    /// Stop after this long, as in 90s, 15m or 2h [default: 30s, or no limit with --replicates]
    #[arg(long, value_name = "D", value_parser = values::duration)]
    time: Option<Duration>,
    /// Stop after this many independent climbs: a fixed budget, which repeats with --seed
    #[arg(long, value_name = "R", value_parser = values::count64)]
    replicates: Option<u64>,
    /// The boards that climb together [default: to suit the time, or 2048 with --replicates]
    #[arg(long, value_name = "N", value_parser = values::count64)]
    population: Option<u64>,
    /// The seed [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let setup = self.game.setup()?;
        let generator = setup.generator()?;
        let mut destination = self.output.claim()?;
        self.threads.start()?;
        let dictionary = self.game.words.dictionary_for(&generator)?;

        let tail = Tail::new(&dictionary, &setup.rules, &generator, self.at);
        let estimate = watch(&self.with_budget(tail.seed(seed_or_new(self.seed))))?;

        let text = || report::tail::text(&estimate.0);
        let delivered =
            terminal::deliver(&estimate.to_json(), self.output.json, destination.as_mut(), text);
        if self.output.json {
            report::tail::caveats(&estimate.0).into_iter().for_each(terminal::note);
        }
        delivered
    }

    fn with_budget(&self, mut tail: Tail) -> Tail {
        if let Some(time) = self.time {
            tail = tail.time(time);
        }
        if let Some(replicates) = self.replicates {
            tail = tail.replicates(replicates);
        }
        if let Some(population) = self.population {
            tail = tail.population(population.try_into().unwrap_or(usize::MAX));
        }
        tail
    }
}

/// Runs `tail` behind a progress bar, until it ends or Ctrl-C.
fn watch(tail: &Tail) -> Result<Estimate> {
    const TICKS: u64 = 1000;
    interrupt::catch();
    let bar = terminal::progress_bar(TICKS);
    tail.run_with(|progress| {
        if !bar.is_hidden() {
            let (done, level) =
                (counted(progress.replicates, "replicate"), grouped(progress.level));
            bar.set_position((progress.spent * TICKS as f64) as u64);
            bar.set_message(format!("{done} done, climbing from {level}"));
        }
        if interrupt::happened() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}
