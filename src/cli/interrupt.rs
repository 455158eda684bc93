//! Ctrl-C and SIGTERM, for the commands that have something to save.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// The exit status after an interruption.
pub(super) const STATUS: u8 = 130;

/// Signals this close together are one request: `timeout`, for one, sends its signal twice.
const ECHO: Duration = Duration::from_millis(500);

static INTERRUPTED: OnceLock<Instant> = OnceLock::new();

/// From now on a first signal only sets [`happened`]. A second ends the process at once.
pub(super) fn catch() {
    // Where no handler can be set, a signal still ends the process, with the last save intact.
    ctrlc::set_handler(|| {
        if raise().elapsed() > ECHO {
            std::process::exit(STATUS.into());
        }
    })
    .ok();
}

/// Notes an interruption, and returns the time of the first.
pub(super) fn raise() -> Instant {
    *INTERRUPTED.get_or_init(Instant::now)
}

pub(super) fn happened() -> bool {
    INTERRUPTED.get().is_some()
}
