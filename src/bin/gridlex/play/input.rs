//! Waiting for the player without missing the clock or a signal.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::interrupt;

/// How often the clock and signals are seen to while the player thinks.
const TICK: Duration = Duration::from_millis(100);

/// Lines or keys, read on a thread of their own.
pub(super) struct Input<T>(Receiver<T>);

pub(super) enum Waited<T> {
    Got(T),
    Nothing,
    /// The input has ended, or a signal has come.
    Closed,
}

impl<T: Send + 'static> Input<T> {
    /// Reads what `open` returns. Opening may block, as reading does.
    pub fn spawn<I: Iterator<Item = T>>(open: impl FnOnce() -> I + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::sync_channel(64);
        thread::spawn(move || open().try_for_each(|item| sender.send(item)).is_ok());
        Self(receiver)
    }

    pub fn wait(&self) -> Waited<T> {
        match self.0.recv_timeout(TICK) {
            _ if interrupt::happened() => Waited::Closed,
            Ok(item) => Waited::Got(item),
            Err(RecvTimeoutError::Timeout) => Waited::Nothing,
            Err(RecvTimeoutError::Disconnected) => Waited::Closed,
        }
    }
}
