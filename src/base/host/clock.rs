//! The time that work takes.

use std::time::Duration;
#[cfg(not(target_family = "wasm"))]
use std::time::Instant;

#[cfg(not(target_family = "wasm"))]
use cpu_time::ThreadTime;
// WebAssembly has no processor time. Its one thread never waits, so the time that passes will do.
#[cfg(target_family = "wasm")]
use web_time::{Instant, Instant as ThreadTime};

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

/// What `work` returns, and the processor time that this thread spent on it.
pub(crate) fn cpu_timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = ThreadTime::now();
    (work(), started.elapsed())
}
