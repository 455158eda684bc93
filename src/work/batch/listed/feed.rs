//! Reading ahead on a thread, so that runs of boards are large when input is fast and prompt when it is not.

use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use super::boards::Boards;
use super::reader::Reader;
use super::reading::Reading;
use crate::base::host::clock::Clock;
use crate::base::host::threads::Ahead;
use crate::base::text::Lines;
use crate::{Error, Result};

/// The reader sends what it has when it has this much text, or this many faults.
const PIECE_BYTES: usize = 64 << 10;
const PIECE_FAULTS: usize = 256;
/// Enough to fill a tuned solver's block.
const PIECES_PER_THREAD: usize = 20;

/// Less text than this comes from someone who awaits the answer, and so is not held back.
const PROMPT_BYTES: usize = 4 << 10;
/// The silence that counts as a pause in a longer input.
const PAUSE: Duration = Duration::from_millis(10);
/// The longest that a run of boards is awaited or gathered.
const TICK: Duration = Duration::from_millis(100);

/// Yields the boards of a text in runs of boards. While input pauses, it yields no boards every tenth
/// of a second. An error ends it, after all the boards before the error.
pub(super) struct Feed {
    pieces: Ahead<Pieces>,
    run_bytes: usize,
    error: Option<Error>,
}

impl Feed {
    pub fn new(lines: Lines<'static>, reading: Reading) -> Result<Self> {
        let capacity = PIECES_PER_THREAD * rayon::current_num_threads().min(64);
        let pieces = Pieces { reader: Some(Reader::new(lines, reading)), error: None };
        let pieces = Ahead::new(pieces, capacity)?;
        Ok(Self { pieces, run_bytes: capacity * PIECE_BYTES, error: None })
    }

    /// Adds to `listed` for as long as input keeps coming.
    fn gather(&mut self, mut listed: Boards) -> Boards {
        let clock = Clock::start(Some(TICK));
        while listed.text().len() < self.run_bytes && listed.faults.len() < PIECE_FAULTS {
            let is_prompt = listed.text().len() < PROMPT_BYTES || clock.is_up();
            match self.pieces.next_within(if is_prompt { Duration::ZERO } else { PAUSE }) {
                Ok(Ok(piece)) => listed.append(piece),
                Ok(Err(error)) => self.error = Some(error),
                Err(_) => break,
            }
        }
        listed
    }
}

impl Iterator for Feed {
    type Item = Result<Boards>;

    fn next(&mut self) -> Option<Result<Boards>> {
        match self.pieces.next_within(TICK) {
            Ok(piece) => Some(piece.map(|listed| self.gather(listed))),
            Err(RecvTimeoutError::Timeout) => Some(Ok(Boards::default())),
            Err(RecvTimeoutError::Disconnected) => self.error.take().map(Err),
        }
    }
}

/// The boards of a text, in pieces that end when they are full or the input may pause.
struct Pieces {
    /// None once it has ended.
    reader: Option<Reader>,
    /// What ended it, which comes after the boards before it.
    error: Option<Error>,
}

impl Iterator for Pieces {
    type Item = Result<Boards>;

    fn next(&mut self) -> Option<Result<Boards>> {
        let Some(reader) = &mut self.reader else { return self.error.take().map(Err) };
        let mut listed = Boards::default();
        let end = loop {
            match reader.read(&mut listed) {
                Ok(true) => {}
                end => break end,
            }
            let is_full = listed.text().len() >= PIECE_BYTES || listed.faults.len() >= PIECE_FAULTS;
            if is_full || reader.may_pause() {
                return Some(Ok(listed));
            }
        };
        (self.reader, self.error) = (None, end.err());
        Some(Ok(listed))
    }
}
