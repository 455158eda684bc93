//! Asking work to end early.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

/// A request to stop, which any clone can make from any thread, or from a signal handler.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicU8>);

const ASKED: u8 = 1;
const FAILED: u8 = 2;

impl Stop {
    /// Asks the work to stop.
    pub fn request(&self) {
        self.0.fetch_or(ASKED, Ordering::Relaxed);
    }

    /// Whether it has been asked to.
    pub fn is_requested(&self) -> bool {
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
