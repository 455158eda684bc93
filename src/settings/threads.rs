//! How many threads work.

use std::io;
use std::num::NonZero;

use memmap2::MmapMut;
use rayon::{ThreadBuilder, ThreadPool, ThreadPoolBuilder};

use crate::base::error::limit;
use crate::{Error, ErrorKind, Result};

/// A number of worker threads. The default is one for each core that the process may use.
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

    pub(crate) fn start(self) -> Result<ThreadPool> {
        let (count, max) = (self.0.map_or(0, NonZero::get), Self::MAX);
        if count > max {
            return Err(limit!(count, max, "⟨threads⟩ {count} is over the limit of {max}")
                .with_remedy("take fewer"));
        }
        ThreadPoolBuilder::new().num_threads(count).spawn_handler(spawn).build().map_err(|error| {
            Error::io("cannot start the worker threads", io::Error::other(error))
                .with_kind(ErrorKind::Resources)
                .with_remedy("lower ⟨threads⟩")
        })
    }
}

/// A thread that gets its stack and then no more memory aborts the process as it starts. So none is
/// started unless there is room to spare.
fn spawn(thread: ThreadBuilder) -> io::Result<()> {
    const SPARE_BYTES: usize = 32 << 20;
    drop(MmapMut::map_anon(SPARE_BYTES)?);
    std::thread::Builder::new().spawn(|| thread.run()).map(drop)
}
