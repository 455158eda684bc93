//! Starting threads. Where the system has none, the calling thread does their work.

use std::io;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel, sync_channel};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::memory;
use crate::{Error, ErrorKind, Result};

const HAS_THREADS: bool = cfg!(not(target_family = "wasm"));

/// Worker threads. Without any, rayon's iterators run on the calling thread.
pub(crate) struct Pool(Option<ThreadPool>);

impl Pool {
    /// Starts none, and so leaves the work to the caller and to rayon's current pool.
    pub const CURRENT: Self = Self(None);

    /// Starts `count` threads, or for 0 one for each core that the process may use.
    pub fn start(count: usize) -> Result<Self> {
        let builder = ThreadPoolBuilder::new().num_threads(count);
        let build = || builder.spawn_handler(|thread| spawn(|| thread.run())).build();
        let pool = HAS_THREADS.then(build).transpose();
        pool.map(Self).map_err(|error| refused(io::Error::other(error)))
    }

    /// Calls `work` with these threads as rayon's current pool.
    pub fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match &self.0 {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    /// As [`install`](Self::install), while this thread calls `watch` after each `tick`. If that breaks,
    /// the work is left to end unwatched. Without threads this one does the work, and never watches.
    pub fn install_watched<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        tick: Duration,
        mut watch: impl FnMut() -> ControlFlow<()>,
    ) -> Option<T> {
        let Some(pool) = &self.0 else { return Some(work()) };
        let (sender, ended) = channel();
        pool.spawn(move || _ = sender.send(catch_unwind(AssertUnwindSafe(work))));
        loop {
            match ended.recv_timeout(tick) {
                Ok(outcome) => return Some(outcome.unwrap_or_else(|panic| resume_unwind(panic))),
                Err(_) => watch().continue_value()?,
            }
        }
    }
}

/// The items of an iterator that may block, drawn ahead on a thread so that waiting can be cut short.
pub(crate) enum Ahead<I: Iterator> {
    Thread(Receiver<I::Item>),
    Here(I),
}

impl<I: Iterator<Item: Send> + Send + 'static> Ahead<I> {
    /// Draws up to `capacity` items ahead.
    pub fn new(mut items: I, capacity: usize) -> Result<Self> {
        if !HAS_THREADS {
            return Ok(Self::Here(items));
        }
        let (sender, receiver) = sync_channel(capacity);
        spawn(move || _ = items.try_for_each(|item| sender.send(item))).map_err(refused)?;
        Ok(Self::Thread(receiver))
    }

    /// The next item, if it comes in time. After the last, it is disconnected.
    pub fn next_within(&mut self, time: Duration) -> Result<I::Item, RecvTimeoutError> {
        match self {
            Self::Thread(receiver) => receiver.recv_timeout(time),
            Self::Here(items) => items.next().ok_or(RecvTimeoutError::Disconnected),
        }
    }
}

/// The thread is never joined, since it may be waiting for input that will not come.
fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    // A thread that gets its stack and then no more memory aborts the process as it starts.
    memory::check_spare(32 << 20)?;
    std::thread::Builder::new().spawn(work).map(drop)
}

fn refused(error: io::Error) -> Error {
    Error::io("cannot start a thread", error)
        .with_kind(ErrorKind::Resources)
        .with_remedy("lower ⟨threads⟩")
}
