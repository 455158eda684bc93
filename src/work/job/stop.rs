//! Asking work to end early.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

/// A request to stop, which any clone can make from any thread, or from a signal handler.
#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicU8>, Option<Arc<dyn Fn() + Send + Sync>>);

const ASKED: u8 = 1;
const FAILED: u8 = 2;

impl Stop {
    /// One that calls `watch` whenever the work looks at it, which is between blocks of boards. Where
    /// there is no second thread, that is how [`Work`](super::Work) is watched.
    pub fn watching(watch: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::default(), Some(Arc::new(watch)))
    }

    /// Asks the work to stop.
    pub fn request(&self) {
        self.0.fetch_or(ASKED, Ordering::Relaxed);
    }

    /// Whether it has been asked to.
    pub fn is_requested(&self) -> bool {
        self.1.iter().for_each(|watch| watch());
        self.0.load(Ordering::Relaxed) != 0
    }

    /// Stops the other threads, because one has an error to return.
    pub(super) fn fail(&self) {
        self.0.fetch_or(FAILED, Ordering::Relaxed);
    }

    pub(super) fn has_failed(&self) -> bool {
        self.0.load(Ordering::Relaxed) & FAILED != 0
    }
}

impl fmt::Debug for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Stop").field(&self.0).finish()
    }
}
