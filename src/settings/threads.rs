//! How many threads work.

use std::num::NonZero;

use super::declared::{Kind, Typed};
use crate::base::error::limit;
use crate::base::host::threads::Pool;
use crate::{Locale, Result};

/// A number of worker threads. The default is one for each core that the process may use. In
/// WebAssembly the calling thread does all the work, whatever the number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threads(Option<NonZero<usize>>);

impl Threads {
    const MAX: usize = 4096;

    /// This many threads, or the default for 0.
    pub fn new(count: usize) -> Self {
        Self(NonZero::new(count))
    }

    /// Calls `work` with these threads as rayon's current pool. More than 4,096, or more than the
    /// system will start, are an error.
    pub fn run<T: Send>(self, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        self.start()?.install(work)
    }

    pub(crate) fn start(self) -> Result<Pool> {
        let (count, max) = (self.0.map_or(0, NonZero::get), Self::MAX);
        if count > max {
            return Err(limit!(count, max, "⟨threads⟩ {count} is over the limit of {max}")
                .with_remedy("take fewer"));
        }
        Pool::start(count)
    }
}

impl Typed for Threads {
    const KIND: Kind = Kind::Number;

    fn parse(text: &str, locale: Option<&Locale>) -> Result<Self> {
        Typed::parse(text, locale).map(|count| Self(Some(count)))
    }

    fn text(&self) -> String {
        self.0.map_or(0, NonZero::get).to_string()
    }
}
