//! Ctrl-C, SIGTERM and SIGHUP, for the commands that have something to save.

#![allow(unsafe_code)]

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, Once};
use std::time::{Duration, Instant};

use signal_hook::low_level;

use gridlex::job::Stop;

/// The exit status after an interruption.
pub const STATUS: u8 = 130;

/// Signals this close together are one request: `timeout`, for one, sends its signal twice.
const ECHO_MILLISECONDS: u64 = 500;

static STOP: LazyLock<Stop> = LazyLock::new(Stop::default);
static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
/// When the first signal came, in milliseconds since [`catch`].
static FIRST: AtomicU64 = AtomicU64::new(u64::MAX);

/// From now on a first signal only requests [`stop`], and a second ends the process at once. A
/// signal that the process started with ignored, as under `nohup`, stays ignored.
pub fn catch() {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| {
        // A handler may not be the one to make them.
        LazyLock::force(&STOP);
        LazyLock::force(&STARTED);
        listen();
    });
}

fn on_signal() {
    let now = STARTED.elapsed().as_millis() as u64;
    if now.saturating_sub(FIRST.fetch_min(now, Relaxed)) > ECHO_MILLISECONDS {
        low_level::exit(STATUS.into());
    }
    STOP.request();
}

/// Where no handler can be set, a signal still ends the process, with the last save intact.
#[cfg(unix)]
fn listen() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        if !is_ignored(signal) {
            // SAFETY: the handler only reads the clock, stores to atomics and calls `_exit`.
            unsafe { low_level::register(signal, on_signal) }.ok();
        }
    }
}

/// The console is asked directly, since the C library's signals crash under Wine.
#[cfg(windows)]
fn listen() {
    unsafe extern "system" {
        safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    }
    extern "system" fn handler(_event: u32) -> i32 {
        on_signal();
        1
    }
    SetConsoleCtrlHandler(handler, 1);
}

/// Makes a write past `ulimit -f` fail as one to a full disk does, and not end the process.
pub fn outlive_file_limit() {
    #[cfg(unix)]
    // SAFETY: no handler is set.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
}

/// What a signal requests.
pub fn stop() -> Stop {
    STOP.clone()
}

/// Notes an interruption that came as a key.
pub fn raise() {
    FIRST.fetch_min(u64::MAX - 1, Relaxed);
}

/// Ends the process if it is still running well after an interruption, as when it is busy with a slow
/// board. `is_asked` may know of one that the main thread has yet to see. `tidy` is called first.
pub fn enforce(is_asked: impl Fn() -> bool + Send + 'static, tidy: fn()) {
    const TICK: Duration = Duration::from_millis(100);
    std::thread::spawn(move || {
        while !happened() && !is_asked() {
            std::thread::sleep(TICK);
        }
        std::thread::sleep(7 * TICK);
        tidy();
        low_level::exit(STATUS.into());
    });
}

/// Stops the job, as Ctrl-Z would outside raw mode, and returns when the shell resumes it.
pub fn suspend() {
    #[cfg(unix)]
    // SAFETY: `kill` takes no pointers. Process 0 is our own group.
    unsafe {
        libc::kill(0, libc::SIGTSTP);
    }
}

pub fn happened() -> bool {
    FIRST.load(Relaxed) < u64::MAX
}

#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
