//! The jobs.

use gridlex::AnyJob;
use gridlex::dice::ShowOptions;
use gridlex::job::{Runner, SaveOptions};
use gridlex::report;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::call::Call;
use crate::error::Result;
use crate::keywords::{Keywords, refusal};
use crate::results::Saved;

/// Runs the job of this `command`.
#[pyfunction]
pub fn run(
    command: &str,
    options: &Bound<PyDict>,
    progress: Option<Bound<PyAny>>,
) -> Result<Saved> {
    let job = AnyJob::all().into_iter().find(|job| job.command() == command);
    let job = job.ok_or_else(|| refusal(command, "there is no such job"))?;
    let (keywords, call) = (Keywords::new(options)?, Call::new());
    let (job, save) =
        (keywords.take_common(job, call.notes())?, keywords.take(SaveOptions::default())?);
    keywords.finish()?;
    call.run(options.py(), progress.as_ref(), move |link| {
        let runner = Runner::new().save(save).notes(link.notes()).stop_on(link.stop.clone());
        job.run(runner.on_progress(|progress| link.show(progress)))?.into_result().map(Saved)
    })
}

/// Its JSON and its text.
#[pyfunction]
pub fn show_dice(options: &Bound<PyDict>, width: usize) -> Result<(String, String)> {
    let call = Call::new();
    let show = Keywords::read(options, ShowOptions::default(), call.notes())?;
    let profile = call.run(options.py(), None, move |_| show.profile())?;
    Ok((profile.to_json(), report::profile(&profile, width)))
}
