//! Running any job: its threads, its file, its checkpoints and whoever watches it.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::work::write;
use super::{Clock, Finished, Job, JobResult, Progress, Stop, Work};
use crate::OutputFile;
use crate::base::error::invalid;
use crate::base::host::files;
use crate::base::host::threads::Pool;
use crate::options::{flag, option, options};
use crate::{Error, ErrorKind, Input, Notes, Result, Threads};

const TICK: Duration = Duration::from_millis(100);
/// How long work that should have ended is waited for. The rest of a second is for saving.
const PATIENCE: Duration = Duration::from_millis(600);
/// Leaves a slow disk two seconds of the five that are promised.
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(3);
/// After this many checkpoints in a row have failed, the work stops.
const CHECKPOINT_TRIES: u32 = 3;

type Watcher<'a> = dyn FnMut(&Progress) -> ControlFlow<()> + 'a;

pub(crate) const OUTPUT: &str = "Output";

options! {
    /// Where a job's result goes.
    pub struct SaveOptions {
        /// Save the result in this file too.
        pub out: Option<PathBuf> = option("FILE").under(OUTPUT),
        /// Let ⟨out⟩ replace a file.
        pub force: bool = flag().under(OUTPUT).needs("out"),
        /// Carry on from the file of ⟨out⟩, if it exists, whose settings stand in for omitted
        /// options.
        pub resume: bool = flag().under(OUTPUT).needs("out"),
    }
}

/// Runs a [`Job`] on threads of its own, while the calling thread watches it and saves it.
///
/// A job that asks for no threads, and is neither watched nor saved, works on rayon's current pool.
/// In WebAssembly the calling thread does the work, so a job is watched only as it begins.
#[derive(Default)]
#[must_use]
pub struct Runner<'a> {
    save: SaveOptions,
    notes: Notes,
    stop: Stop,
    watcher: Option<Box<Watcher<'a>>>,
}

impl<'a> Runner<'a> {
    /// A runner that saves nothing, and that nobody watches.
    pub fn new() -> Self {
        Self::default()
    }

    /// Saves the result at `path` every few seconds, and at the end.
    pub fn out(mut self, path: impl Into<PathBuf>) -> Self {
        self.save.out = Some(path.into());
        self
    }

    /// Lets the result replace a file at [`out`](Self::out).
    pub fn force(mut self, force: bool) -> Self {
        self.save.force = force;
        self
    }

    /// Carries on from the result at [`out`](Self::out), if there is one.
    pub fn resume(mut self, resume: bool) -> Self {
        self.save.resume = resume;
        self
    }

    /// Sets those three at once.
    pub fn save(self, save: SaveOptions) -> Self {
        Self { save, ..self }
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

    /// Runs `job` until it ends or is stopped. A thread that is then still busy with a slow board is
    /// not waited for: it ends with its block, and what it finds is dropped.
    pub fn run<J: Job>(mut self, job: J) -> Result<Finished<J::Output>> {
        let mut file = self.claim(job.inputs())?;
        let resumed = self.save.out.as_ref().filter(|path| self.save.resume && files::exists(path));
        let resumed = resumed.map(Input::from);
        let earlier = resumed.as_ref().map(J::Output::open).transpose()?;
        let is_alone =
            file.is_none() && self.watcher.is_none() && job.threads() == Threads::default();
        let pool = if is_alone { Pool::CURRENT } else { job.threads().start()? };
        let work = pool.install(|| job.begin(earlier)).map_err(|error| match &resumed {
            Some(path) if error.kind() == ErrorKind::Mismatch => {
                error.at(format_args!("cannot resume {path}"))
            }
            _ => error,
        })?;

        let work: Arc<dyn Work<J::Output>> = work.into();
        let mut save =
            || file.as_mut().map_or(Ok(()), |file| write(&work.result()?, file).map(drop));
        let unsaved = self.watch(&pool, &work, &mut save)?;
        let mut finished = Finished::saved(work.result()?, file.as_mut());
        finished.failure = finished.failure.or(unsaved).or(work.conclude().err());
        finished.was_stopped = self.stop.is_requested();
        Ok(finished)
    }

    fn claim(&self, inputs: Vec<Input>) -> Result<Option<OutputFile>> {
        let SaveOptions { out, force, resume } = &self.save;
        let Some(path) = out else {
            return if *resume { Err(invalid!("⟨resume⟩ needs ⟨out⟩")) } else { Ok(None) };
        };
        let name = path.display();
        // No option would help, so this is refused before any is suggested.
        let file = OutputFile::claim(path, true)?.apart_from(inputs)?;
        if *force || (*resume && files::exists(path)) {
            return Ok(Some(file));
        }
        if files::is_file(path) {
            return Err(invalid!(Exists, "{name} exists")
                .with_value(name)
                .with_remedy("pass ⟨resume⟩ to carry on from it, or ⟨force⟩ to replace it"));
        }
        if *resume {
            self.notes.add(format_args!("{name} does not exist yet, so the work starts anew"));
        }
        // A file that appears during the work is kept.
        Ok(Some(file.unforced()))
    }

    /// Runs `work` in `pool`, and returns the failure to `save` that stopped it, if one did.
    fn watch<R: 'static>(
        &mut self,
        pool: &Pool,
        work: &Arc<dyn Work<R>>,
        save: &mut dyn FnMut() -> Result<()>,
    ) -> Result<Option<Error>> {
        let (first, started) = (work.progress(), Clock::start(None));
        self.show(&first);
        if work.saves_at_start() {
            save()?;
        }
        let (stop, running, mut overdue) = (self.stop.clone(), work.clone(), None);
        let (mut saved, mut failures, mut unsaved) = (started, 0, None);
        let watch = || {
            self.show(&work.progress().paced(&first, started.elapsed()));
            // An error is always waited for, and nothing is saved after it.
            if self.stop.has_failed() {
                return ControlFlow::Continue(());
            }
            if self.stop.is_requested() || work.is_out_of_time() {
                let is_over = overdue.get_or_insert_with(|| Clock::start(Some(PATIENCE))).is_up();
                return if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
            }
            if saved.elapsed() < CHECKPOINT_INTERVAL {
                return ControlFlow::Continue(());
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
            ControlFlow::Continue(())
        };
        let ended = pool.install_watched(move || running.run(&stop), TICK, watch);
        ended.unwrap_or(Ok(())).map(|()| unsaved)
    }

    fn show(&mut self, progress: &Progress) {
        if self.watcher.as_mut().is_some_and(|watcher| watcher(progress).is_break()) {
            self.stop.request();
        }
    }
}
