//! One sitting of a batch, as its user sees it: progress, checkpoints and the result.

use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar};

use crate::base::store::Destination;
use crate::base::text::grouped;
use crate::cli::interrupt;
use crate::cli::terminal::{self, note};
use crate::report::markup::shell_command;
use crate::work::batch::Summary;
use crate::{Result, report};

/// Leaves a slow disk two seconds of the five that are promised.
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(3);

pub(super) struct Sitting {
    destination: Option<Destination>,
    saved: Instant,
    bar: ProgressBar,
    /// The boards that earlier sittings solved.
    inherited: u64,
    total: Option<u64>,
}

impl Sitting {
    /// Starts with `solved` boards of `total`, if that is known. Signals are caught from now on.
    pub fn open(destination: Option<Destination>, solved: u64, total: Option<u64>) -> Self {
        interrupt::catch();
        let spinner =
            || ProgressBar::new_spinner().with_finish(indicatif::ProgressFinish::AndClear);
        let bar = total.map_or_else(spinner, terminal::progress_bar);
        Self { destination, saved: Instant::now(), bar, inherited: solved, total }
    }

    /// Shows that `solved` boards are done, and saves a checkpoint if one is due.
    pub fn tick(&mut self, solved: u64, summary: impl FnOnce() -> Summary) -> Result<()> {
        let rate = (solved - self.inherited) as f64 / self.bar.elapsed().as_secs_f64();
        let mut message = format!("{} boards, {} a second", grouped(solved), grouped(rate as u64));
        let left = |total| Duration::try_from_secs_f64((total - solved) as f64 / rate).ok();
        if let Some(left) = self.total.and_then(left) {
            message += &format!(", {} left", HumanDuration(left));
        }
        self.bar.set_position(solved);
        self.bar.set_message(message);
        if self.saved.elapsed() >= CHECKPOINT_INTERVAL { self.save(summary) } else { Ok(()) }
    }

    pub fn save(&mut self, summary: impl FnOnce() -> Summary) -> Result<()> {
        self.saved = Instant::now();
        self.destination.as_mut().map_or(Ok(()), |file| file.write(summary().to_json().as_bytes()))
    }

    /// Lets `write` have the terminal, clear of the bar.
    pub fn aside(&self, write: impl FnOnce()) {
        self.bar.suspend(write);
    }

    /// Delivers `summary`, says how to go on if it is partial, and ends with `verdict`.
    pub fn close(mut self, summary: &Summary, json: bool, verdict: Result<()>) -> Result<()> {
        self.bar.finish_and_clear();
        let delivered = deliver(summary, json, self.destination.as_mut());
        if summary.is_partial() {
            note(match self.destination {
                Some(_) => format!("stopped early; to go on, run: {}", resume_command()),
                None => "stopped early; with --out FILE, a batch can be resumed".into(),
            });
        }
        verdict.and(delivered)
    }
}

pub(in crate::cli) fn deliver(
    summary: &Summary,
    json: bool,
    destination: Option<&mut Destination>,
) -> Result<()> {
    let text = || report::batch::text(summary, terminal::width());
    terminal::deliver(&summary.to_json(), json, destination, text)
}

/// This process's command line with `--resume`, quoted for a shell.
fn resume_command() -> String {
    let args = std::env::args_os().skip(1).filter(|arg| arg != "--force" && arg != "--resume");
    let args = args.map(|arg| arg.to_string_lossy().into_owned());
    format!("gridlex {} --resume", shell_command(args))
}
