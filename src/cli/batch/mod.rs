//! `gridlex batch`

mod selection;
mod sitting;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

pub(super) use selection::{Selection, StrategyOption};
use sitting::Sitting;
pub(super) use sitting::deliver;

use super::interrupt;
use super::options::{GameOptions, OutputOptions, Setup, ThreadOptions};
use super::score::{Faults, reading};
use super::terminal::note;
use crate::base::error::invalid;
use crate::base::store::Destination;
use crate::base::text::Lines;
use crate::work::batch::listed::{Feed, Listing, Reading};
use crate::work::batch::{Batch, DEFAULT_TOP, Job, Summary};
use crate::{Error, Result};

/// Solve many boards, and sum up their scores
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex batch
  gridlex batch --dice new --boards 100M --seed 1 --out new.json
  gridlex batch --size 2x2 --exhaustive
  gridlex batch --from boards.txt --word-stats")]
pub(super) struct Args {
    #[command(flatten)]
    selection: Selection,
    /// Sum up this file's boards, one a line; - is standard input
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["boards", "seed", "start", "shard", "exhaustive"])]
    from: Option<PathBuf>,
    /// With --from, report bad lines and carry on past them
    #[arg(long, requires = "from")]
    keep_going: bool,
    /// How many of the best boards to keep [default: 10]
    #[arg(long, value_name = "K")]
    top: Option<usize>,
    /// Count the boards that hold each word
    #[arg(long)]
    word_stats: bool,
    /// Carry on from the file of --out, if it exists, whose settings stand in for omitted options
    #[arg(long, requires = "out")]
    resume: bool,
    #[command(flatten)]
    strategy: StrategyOption,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Args {
    pub fn run(mut self) -> Result<()> {
        let (destination, earlier) = self.open_output()?;
        let setup = match earlier.as_ref().map(Summary::config) {
            None => self.game.setup()?,
            Some(config) => {
                self.top = self.top.or(Some(config.top));
                self.word_stats |= config.word_stats;
                let size = config.source.size().unwrap_or_default();
                let letters = config.source.letters().cloned().unwrap_or_default();
                self.game.setup_over(size, &letters, &config.rules)?
            }
        };
        self.threads.start()?;
        match &self.from {
            Some(path) => self.run_listed(path, &setup, earlier, destination),
            None => self.run_series(&setup, earlier, destination),
        }
    }

    /// Claims `--out`, and reads what is there if it is to be resumed.
    fn open_output(&self) -> Result<(Option<Destination>, Option<Summary>)> {
        match self.output.out.as_deref() {
            Some(path) if self.resume && path.exists() => {
                Ok((Some(Destination::claim(path, true)?), Some(Summary::open(path)?)))
            }
            Some(path) if path.is_file() && !self.output.force => Err(invalid!(
                "{} exists; pass --resume to carry on from it, or --force to replace it",
                path.display()
            )),
            Some(path) if self.resume => {
                note(format_args!(
                    "{} does not exist yet, so the batch starts anew",
                    path.display()
                ));
                Ok((self.output.claim()?, None))
            }
            _ => Ok((self.output.claim()?, None)),
        }
    }

    fn run_series(
        &self,
        setup: &Setup,
        earlier: Option<Summary>,
        destination: Option<Destination>,
    ) -> Result<()> {
        let refusal = self.refusal(&earlier);
        let (series, plan) = self.selection.choose(setup, earlier.as_ref()).map_err(&refusal)?;
        let dictionary = self.game.words.dictionary_for(&setup.generator()?)?;
        let batch = Batch::of_series(&dictionary, &setup.rules, series);
        let batch = batch.plan(plan).top(self.top()).word_stats(self.word_stats);
        let batch = self.strategy.get().into_iter().fold(batch, Batch::strategy);
        let job = match earlier {
            Some(earlier) => batch.resume(earlier).map_err(refusal)?,
            None => batch.start()?,
        };
        let mut sitting = Sitting::open(destination, job.solved(), Some(job.total()));
        // From here on the file holds the settings, a seed that was picked among them.
        sitting.save(|| job.summary())?;
        let watched = watch(&job, &mut sitting);
        sitting.close(&job.summary(), self.output.json, watched)
    }

    fn run_listed(
        &self,
        path: &Path,
        setup: &Setup,
        earlier: Option<Summary>,
        destination: Option<Destination>,
    ) -> Result<()> {
        let (lines, dictionary) = (Lines::open(path)?, self.game.words.dictionary()?);
        let (name, refusal) = (lines.name().to_owned(), self.refusal(&earlier));
        let (rules, strategy) = (&setup.rules, self.strategy.get());
        let listing =
            Listing::new(&dictionary, rules, strategy, self.top(), self.word_stats, earlier);
        let mut listing = listing.map_err(refusal)?;
        let mut sitting = Sitting::open(destination, listing.solved(), None);
        let mut faults = Faults::default();
        let feed = Feed::new(lines, Reading { packed: true, ..reading(setup, self.keep_going) })?;
        // Ctrl-C also ends the program that feeds a pipe, which then looks complete or malformed.
        for pile in feed.take_while(|_| !interrupt::happened()) {
            let mut pile = pile?;
            sitting.aside(|| faults.report(&mut pile));
            listing.add(pile)?;
            if let Err(error) = sitting.tick(listing.solved(), || listing.checkpoint()) {
                return sitting.close(&listing.checkpoint(), self.output.json, Err(error));
            }
        }
        let summary =
            if interrupt::happened() { listing.checkpoint() } else { listing.finish()? };
        if summary.boards() == 0 && !summary.is_partial() {
            return Err(invalid!("{name}: there are no boards"));
        }
        sitting.close(&summary, self.output.json, faults.verdict())
    }

    fn top(&self) -> usize {
        self.top.unwrap_or(DEFAULT_TOP)
    }

    /// Says of an error that it stands in the way of resuming `earlier`, if there is one.
    fn refusal(&self, earlier: &Option<Summary>) -> impl Fn(Error) -> Error + use<'_> {
        let path = self.output.out.as_deref().filter(|_| earlier.is_some());
        move |error| match path {
            Some(path) => error.at(format_args!("cannot resume {}", path.display())),
            None => error,
        }
    }
}

/// Solves `job`, while this thread shows its progress and saves it. A failed save stops it.
fn watch(job: &Job, sitting: &mut Sitting) -> Result<()> {
    const TICK: Duration = Duration::from_millis(100);
    let (solving, finished) = channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            job.solve();
            drop(solving);
        });
        let mut watched = Ok(());
        while watched.is_ok()
            && !interrupt::happened()
            && finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout)
        {
            watched = sitting.tick(job.solved(), || job.summary());
        }
        job.stop();
        watched
    })
}
