//! What a job supplies to be in the list of jobs, `each_job`. All else that the
//! library and its clients do with it follows from these.

use std::fmt::Display;

use super::{Claims, Work};
use crate::base::store::json::Saved;
use crate::options::Declared;
use crate::settings::SavedSettings;
use crate::{Input, Options, Result};

/// The options of a job.
pub(crate) trait ListedJob<R>: Declared + AsMut<Options> {
    /// The words that follow `gridlex`.
    const COMMAND: &str;
    /// What it does, in one line.
    const ABOUT: &str;
    /// Arguments of the command.
    const EXAMPLES: &[&str];

    /// As [`Job::begin`](super::Job::begin). The options have by now taken what they omit from the
    /// `earlier` result.
    fn start(self, earlier: Option<R>) -> Result<Box<dyn Work<R>>>;
}

/// The result of a job.
pub(crate) trait ListedResult: Clone {
    /// Such as `gridlex-batch`.
    const FORMAT: &str;

    /// Refuses a result that no run could have made.
    fn from_saved(saved: &Saved) -> Result<Self>;

    fn read(input: &Input) -> Result<Self> {
        Self::from_saved(&Saved::open(input)?)
    }

    fn json(&self) -> String;

    /// As [`JobResult::file_text`](super::JobResult::file_text).
    fn file(&self) -> Option<String> {
        None
    }

    fn settings(&self) -> SavedSettings;

    /// Names the shards or boards that were planned, and that it lacks.
    fn missing(&self) -> Option<String>;

    /// With all that a merge needs of it. That may take the words and threads of `options`.
    fn restored(self, _name: &dyn Display, _options: &mut Options) -> Result<Self> {
        Ok(self)
    }

    /// Adds a part that has the same settings. A merge starts as a copy of its first part, and then
    /// absorbs every part, that one too. So a repeat must count once.
    fn absorb(&mut self, part: Self, claims: &mut Claims) -> Result<()>;

    /// With all that follows from the parts worked out.
    fn settled(self) -> Result<Self>;
}
