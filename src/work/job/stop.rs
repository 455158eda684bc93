//! The two things that end work early: a request, and the clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A request to stop, which any clone can make from any thread, or from a signal handler.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Asks the work to stop.
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it has been asked to.
    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The time that work has taken, against the time that it was given.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    started: Instant,
    limit: Option<Duration>,
}

impl Clock {
    pub fn start(limit: Option<Duration>) -> Self {
        Self { started: Instant::now(), limit }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// The share of the time that is spent, from 0 to 1. Without a limit, it stays 0.
    pub fn spent(&self) -> f64 {
        self.limit.map_or(0.0, |limit| self.elapsed().div_duration_f64(limit).min(1.0))
    }

    pub fn is_up(&self) -> bool {
        self.spent() >= 1.0
    }
}
