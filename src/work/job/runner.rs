//! Running any job: its threads, its file, its checkpoints and whoever watches it.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use super::{Clock, Job, JobResult, Progress, Stop, Work};
use crate::OutputFile;
use crate::base::error::invalid;
use crate::base::host::files;
use crate::base::host::threads::Pool;
use crate::{Error, ErrorKind, Notes, Result, Threads};

const TICK: Duration = Duration::from_millis(100);
/// Leaves a slow disk two seconds of the five that are promised.
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(3);
/// After this many checkpoints in a row have failed, the work stops.
const CHECKPOINT_TRIES: u32 = 3;

type Watcher<'a> = dyn FnMut(&Progress) -> ControlFlow<()> + 'a;

/// Runs a [`Job`] on threads of its own, while the calling thread watches it and saves it.
///
/// In WebAssembly the calling thread does the work, so a job is watched only as it begins.
#[derive(Default)]
#[must_use]
pub struct Runner<'a> {
    threads: Option<Threads>,
    out: Option<PathBuf>,
    force: bool,
    resume: bool,
    notes: Notes,
    stop: Stop,
    watcher: Option<Box<Watcher<'a>>>,
}

/// How a job ended.
#[derive(Debug)]
#[non_exhaustive]
#[must_use = "it may hold a failure"]
pub struct Finished<R> {
    /// What it found.
    pub result: R,
    /// Whether it was asked to stop.
    pub was_stopped: bool,
    /// A failure that left the result good: it could not be saved, or bad lines were passed over.
    pub failure: Option<Error>,
}

impl<R> Finished<R> {
    /// The result, unless there was a failure.
    pub fn into_result(self) -> Result<R> {
        self.failure.map_or(Ok(self.result), Err)
    }
}

impl<'a> Runner<'a> {
    /// A runner that saves nothing, and that nobody watches.
    pub fn new() -> Self {
        Self::default()
    }

    /// Works on these threads, in place of those that the job asks for.
    pub fn threads(self, threads: Threads) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Saves the result at `path` every few seconds, and at the end.
    pub fn out(self, path: impl Into<PathBuf>) -> Self {
        Self { out: Some(path.into()), ..self }
    }

    /// Lets the result replace a file at [`out`](Self::out).
    pub fn force(self, force: bool) -> Self {
        Self { force, ..self }
    }

    /// Carries on from the result at [`out`](Self::out), if there is one.
    pub fn resume(self, resume: bool) -> Self {
        Self { resume, ..self }
    }

    /// Sends remarks on resuming and saving to `notes`.
    pub fn notes(self, notes: Notes) -> Self {
        Self { notes, ..self }
    }

    /// Stops the job once `stop` is requested. A job that stops for another reason requests it too.
    pub fn stop_on(self, stop: Stop) -> Self {
        Self { stop, ..self }
    }

    /// Calls `watcher` on this thread: once the job has begun and before anything is saved, and
    /// then ten times a second. If it breaks, the job stops.
    pub fn on_progress(self, watcher: impl FnMut(&Progress) -> ControlFlow<()> + 'a) -> Self {
        Self { watcher: Some(Box::new(watcher)), ..self }
    }

    /// Runs `job` until it ends or is stopped.
    pub fn run<J: Job>(mut self, job: J) -> Result<Finished<J::Output>> {
        let resumed = self.out.clone().filter(|path| self.resume && files::exists(path));
        let mut file = self.claim(resumed.is_some(), job.inputs())?;
        let earlier = resumed.as_deref().map(J::Output::open).transpose()?;
        let pool = self.threads.unwrap_or(job.threads()).start()?;
        let work = pool.install(|| job.begin(earlier)).map_err(|error| match &resumed {
            Some(path) if error.kind() == ErrorKind::Mismatch => {
                error.at(format_args!("cannot resume {}", path.display()))
            }
            _ => error,
        })?;

        let mut save = |text: &dyn Fn() -> Result<String>| {
            file.as_mut().map_or(Ok(()), |file| file.write(text()?.as_bytes()))
        };
        let unsaved = self.watch(&pool, &*work, &mut || save(&|| Ok(work.result()?.to_file())))?;
        let result = work.result()?;
        let failure = save(&|| Ok(result.to_file())).err().or(unsaved).or(work.failure());
        Ok(Finished { result, was_stopped: self.stop.is_requested(), failure })
    }

    fn claim(&self, is_resumed: bool, inputs: Vec<crate::Input>) -> Result<Option<OutputFile>> {
        let Some(path) = &self.out else {
            return if self.resume {
                Err(invalid!("⟨resume⟩ needs ⟨out⟩"))
            } else {
                Ok(None)
            };
        };
        let name = path.display();
        // No flag would help, so this is refused before any is suggested.
        OutputFile::claim(path, true)?.apart_from(inputs)?;
        if files::is_file(path) && !is_resumed && !self.force {
            return Err(invalid!(Exists, "{name} exists")
                .with_value(name)
                .with_remedy("pass ⟨resume⟩ to carry on from it, or ⟨force⟩ to replace it"));
        }
        if self.resume && !is_resumed {
            self.notes.add(format_args!("{name} does not exist yet, so the work starts anew"));
        }
        OutputFile::claim(path, self.force || is_resumed).map(Some)
    }

    /// Runs `work` in `pool`, and returns the failure to `save` that stopped it, if one did.
    fn watch<R>(
        &mut self,
        pool: &Pool,
        work: &dyn Work<R>,
        save: &mut dyn FnMut() -> Result<()>,
    ) -> Result<Option<Error>> {
        let (first, started) = (work.progress(), Clock::start(None));
        self.show(&first);
        if work.saves_at_start() {
            save()?;
        }
        let stop = self.stop.clone();
        let (mut saved, mut failures, mut unsaved) = (started, 0, None);
        let watch = || {
            self.show(&work.progress().paced(&first, started.elapsed()));
            if saved.elapsed() < CHECKPOINT_INTERVAL {
                return;
            }
            saved = Clock::start(None);
            match save() {
                Ok(()) => failures = 0,
                Err(error) if failures + 1 < CHECKPOINT_TRIES => {
                    failures += 1;
                    self.notes.add(format_args!("{}; will try again", error.unspelled()));
                }
                Err(error) => {
                    unsaved = Some(error);
                    self.stop.request();
                }
            }
        };
        pool.install_watched(|| work.run(&stop), TICK, watch).map(|()| unsaved)
    }

    fn show(&mut self, progress: &Progress) {
        if self.watcher.as_mut().is_some_and(|watcher| watcher(progress).is_break()) {
            self.stop.request();
        }
    }
}
