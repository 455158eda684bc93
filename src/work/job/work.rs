//! What a kind of long work must supply, to be run like the others.

use std::path::Path;

use rayon::prelude::*;

use super::{Progress, Stop};
use crate::OutputFile;
use crate::{Input, Result, Threads};

/// Long work that has not begun.
pub trait Job: Send {
    /// What it finds.
    type Output: JobResult;

    /// The threads that it asks for.
    fn threads(&self) -> Threads {
        Threads::default()
    }

    /// The files that it will read, which its result may not replace.
    fn inputs(&self) -> Vec<Input> {
        Vec::new()
    }

    /// Checks the settings and builds the tables, on rayon's current pool. The work carries on from
    /// an `earlier` result, and one with other settings is a [mismatch](crate::ErrorKind::Mismatch).
    fn begin(self, earlier: Option<Self::Output>) -> Result<Box<dyn Work<Self::Output>>>;
}

/// A [`Job`] that has begun. While one thread is in [`run`](Self::run), another asks how it goes.
pub trait Work<R>: Send + Sync {
    /// Works on rayon's current pool until all is done, or soon after `stop` is requested. After an
    /// error, no result is to be trusted but those taken before. Whoever is [watching](Stop::watching)
    /// `stop` may ask for the progress or the result, so it is looked at with no lock held.
    fn run(&self, stop: &Stop) -> Result<()>;

    /// How far it has come.
    fn progress(&self) -> Progress;

    /// Whether the time that it was given has run out.
    fn is_out_of_time(&self) -> bool {
        false
    }

    /// What it has found so far, from which a later job can resume. It must not wait for a solver,
    /// since one board can take minutes.
    fn result(&self) -> Result<R>;

    /// Whether the result is worth saving before any work, for the settings that it holds.
    fn saves_at_start(&self) -> bool {
        true
    }

    /// Called once it has ended, to make any last notes. An error is a failure that the work went on
    /// past, and that leaves the result good.
    fn conclude(&self) -> Result<()> {
        Ok(())
    }
}

/// What a [`Job`] finds.
pub trait JobResult: Sized + Send + 'static {
    /// Reads a saved result, and refuses a damaged one.
    fn open(input: &Input) -> Result<Self>;

    /// The result as one line of JSON, with its line ending.
    fn to_json(&self) -> String;

    /// What its file holds, if that is not the JSON.
    fn file_text(&self) -> Option<String> {
        None
    }

    /// Saves the result at `path`, replacing any file there. A crash leaves one or the other whole.
    fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        write(self, &mut OutputFile::claim(path, true)?).map(drop)
    }
}

/// Saves `result`, and returns its JSON if that is what was written.
pub(super) fn write(result: &impl JobResult, file: &mut OutputFile) -> Result<Option<String>> {
    if let Some(text) = result.file_text() {
        return file.write(text.as_bytes()).map(|()| None);
    }
    let json = result.to_json();
    file.write(json.as_bytes()).map(|()| Some(json))
}

/// Calls `work` on up to `threads` threads of the current pool. One that fails stops the others.
pub(crate) fn on_each_thread(
    threads: usize,
    stop: &Stop,
    work: &(dyn Fn() -> Result<()> + Sync),
) -> Result<()> {
    let threads = (0..threads.min(rayon::current_num_threads())).into_par_iter().with_max_len(1);
    threads.try_for_each(|_| work().inspect_err(|_| stop.fail()))
}
