//! The jobs.

use std::path::PathBuf;

use gridlex::dice::{DesignOptions, Profile};
use gridlex::job::{Job, JobResult, Runner};
use gridlex::{Settings, report, values};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::call::Call;
use crate::error::Result;
use crate::keywords::Keywords;
use crate::results::Saved;

type Progress<'py> = Option<Bound<'py, PyAny>>;

/// Runs the job that `fill` makes of the keywords, with those for its file.
fn run<J: Job<Output: 'static> + Default + 'static>(
    options: &Bound<PyDict>,
    progress: Progress,
    fill: impl FnOnce(&mut J, gridlex::Options, &Keywords) -> Result<()>,
) -> Result<J::Output> {
    let (keywords, call, mut job) = (Keywords::new(options)?, Call::new(), J::default());
    fill(&mut job, keywords.common(call.notes())?, &keywords)?;
    let (out, force, resume) =
        (keywords.path("out")?, keywords.flag("force")?, keywords.flag("resume")?);
    keywords.finish()?;
    call.run(options.py(), progress.as_ref(), move |link| {
        let runner = out.into_iter().fold(Runner::new(), Runner::out).force(force).resume(resume);
        let runner = runner.notes(link.notes()).stop_on(link.stop.clone());
        runner.on_progress(|progress| link.show(progress)).run(job)?.into_result()
    })
}

#[pyfunction]
pub fn batch(options: &Bound<PyDict>, progress: Progress) -> Result<Saved> {
    let result = run(options, progress, |job: &mut gridlex::batch::Options, common, given| {
        (job.common, job.selection, job.reading) = (common, given.selection()?, given.reading()?);
        (job.from, job.top) = (given.path("from_")?, given.parsed("top")?);
        (job.word_stats, job.tile_stats) = (given.flag("word_stats")?, given.flag("tile_stats")?);
        job.best_of = given.repeated("best_of", values::count64)?;
        Ok(())
    });
    Ok(Saved(result?.into()))
}

#[pyfunction]
pub fn tail(options: &Bound<PyDict>, progress: Progress) -> Result<Saved> {
    let result = run(options, progress, |job: &mut gridlex::tail::Options, common, given| {
        (job.common, job.at, job.replicates) =
            (common, given.count("at")?, given.count("replicates")?);
        (job.time, job.population) =
            (given.with("time", values::duration)?, given.parsed("population")?);
        (job.seed, job.shard) = (given.parsed("seed")?, given.shard()?);
        job.best_of = given.repeated("best_of", values::large_count)?;
        Ok(())
    });
    Ok(Saved(result?.into()))
}

#[pyfunction]
pub fn search(options: &Bound<PyDict>, progress: Progress) -> Result<Saved> {
    let result = run(options, progress, |job: &mut gridlex::search::Options, common, given| {
        (job.exclude, job.common) = (given.tiles("exclude", &common)?, common);
        (job.target, job.evaluations) = (given.count("target")?, given.count("evaluations")?);
        (job.time, job.objective) =
            (given.with("time", values::duration)?, given.parsed("objective")?);
        (job.seed, job.shard, job.top) =
            (given.parsed("seed")?, given.shard()?, given.parsed("top")?);
        (job.from, job.pattern) = (given.path("from_")?, given.parsed("pattern")?);
        job.word = given.repeated("word", str::parse::<String>)?;
        job.longest = given.parsed("longest")?;
        Ok(())
    });
    Ok(Saved(result?.into()))
}

#[pyfunction]
pub fn prove(options: &Bound<PyDict>, progress: Progress) -> Result<Saved> {
    let result = run(options, progress, |job: &mut gridlex::prove::Options, common, given| {
        (job.common, job.at, job.shard) = (common, given.count("at")?, given.shard()?);
        (job.time, job.objective) =
            (given.with("time", values::duration)?, given.parsed("objective")?);
        (job.pattern, job.estimate) = (given.parsed("pattern")?, given.flag("estimate")?);
        Ok(())
    });
    Ok(Saved(result?.into()))
}

/// Its JSON, its text and its dice file.
#[pyfunction]
pub fn design_dice(
    options: &Bound<PyDict>,
    progress: Progress,
    width: usize,
) -> Result<(String, String, String)> {
    let design = run(options, progress, |job: &mut DesignOptions, common, given| {
        (job.common, job.max_repeats) = (common, given.parsed("max_repeats")?);
        (job.time, job.steps) = (given.with("time", values::duration)?, given.count("steps")?);
        job.seed = given.parsed("seed")?;
        Ok(())
    })?;
    let text = design.profile().map(|profile| report::profile(profile, width));
    Ok((design.to_json(), text.unwrap_or_default(), design.to_file()))
}

/// Its JSON and its text.
#[pyfunction]
pub fn show_dice(dice: PathBuf, options: &Bound<PyDict>, width: usize) -> Result<(String, String)> {
    let (py, keywords, call) = (options.py(), Keywords::new(options)?, Call::new());
    let (seed, rolls) = (keywords.parsed("seed")?, keywords.count("boards")?);
    let mut options = keywords.common(call.notes())?;
    options.dice = Some(dice);
    keywords.finish()?;
    let profile = call.run(py, None, move |_| {
        let (seed, rolls) = (seed.unwrap_or(0), rolls.unwrap_or(Profile::ROLLS));
        options.threads.run(|| Profile::new(&Settings::new(&options)?, seed, rolls))
    })?;
    Ok((profile.to_json(), report::profile(&profile, width)))
}
