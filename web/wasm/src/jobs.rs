//! The jobs, and their results.

use std::sync::Arc;

use gridlex::job::{Job, JobResult, Stop, Work};
use gridlex::options::Declared;
use gridlex::results::{AnyResult, Merger};
use gridlex::{Input, Options, Result};
use js_sys::Array;

use crate::Keys;
use crate::events::{Pace, send, show};
use crate::keys::{input, refusal};

/// Runs a job, and on the way sends its progress and what it has found so far.
pub fn run<J: Job + Declared + AsMut<Options> + Clone + Default>(keys: Keys) -> Result<Vec<u8>> {
    let work: Arc<dyn Work<J::Output>> = keys.with_words::<J>()?.begin(None)?.into();
    let (watched, pace) = (work.clone(), Pace::new(200.0));
    work.run(&Stop::watching(move || {
        pace.sometimes(|| {
            let progress = watched.progress();
            if let Some(Ok(result)) = (progress.done > 0).then(|| watched.result()) {
                send("result", &result.to_json());
            }
            show(&progress);
        });
    }))?;
    work.conclude()?;
    show(&work.progress());
    Ok(work.result()?.to_json().into())
}

fn files(mut keys: Keys) -> Result<Vec<Input>> {
    let files = keys.take("files").map_or_else(Array::new, |files| Array::from(&files));
    files.iter().map(|file| input(&file).ok_or_else(|| refusal("expected a result"))).collect()
}

/// One result from the `files`, of which some shards may be missing.
pub fn merge(keys: Keys) -> Result<Vec<u8>> {
    let mut merger = Merger::new(&Options::default());
    for file in files(keys)? {
        merger.add(&file, AnyResult::open(&file)?)?;
    }
    Ok(merger.finish()?.to_json().into())
}

/// The `files`, checked, in today's format and one a line.
pub fn load(keys: Keys) -> Result<Vec<u8>> {
    let each = |file| Ok(AnyResult::open(file)?.to_json());
    Ok(files(keys)?.into_iter().map(each).collect::<Result<String>>()?.into())
}
