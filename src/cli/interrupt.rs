//! Ctrl-C and SIGTERM, for the commands that have something to save.

use std::sync::atomic::{AtomicBool, Ordering};

/// The exit status after an interruption.
pub(super) const STATUS: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on a first signal only sets [`happened`]. A second ends the process at once.
pub(super) fn catch() {
    // Where no handler can be set, a signal still ends the process, with the last save intact.
    ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(STATUS.into());
        }
    })
    .ok();
}

pub(super) fn happened() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
