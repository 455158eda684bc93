//! How a job ended.

use std::borrow::Cow;

use super::JobResult;
use super::work::write;
use crate::{Error, OutputFile, Result};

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
    /// What was saved, which may have taken seconds to make.
    json: Option<String>,
}

impl<R: JobResult> Finished<R> {
    pub(crate) fn saved(result: R, file: Option<&mut OutputFile>) -> Self {
        let (json, failure) = match file.map_or(Ok(None), |file| write(&result, file)) {
            Ok(json) => (json, None),
            Err(error) => (None, Some(error)),
        };
        Self { result, was_stopped: false, failure, json }
    }

    /// The JSON of the result.
    pub fn to_json(&self) -> Cow<'_, str> {
        self.json.as_deref().map_or_else(|| self.result.to_json().into(), Cow::from)
    }

    /// The result, unless there was a failure.
    pub fn into_result(self) -> Result<R> {
        self.failure.map_or(Ok(self.result), Err)
    }

    pub(crate) fn map<S>(self, map: fn(R) -> S) -> Finished<S> {
        let Self { result, was_stopped, failure, json } = self;
        Finished { result: map(result), was_stopped, failure, json }
    }
}
