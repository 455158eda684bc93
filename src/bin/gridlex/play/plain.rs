//! The game as plain lines, for scripts and screen readers.

use std::io::{self, IsTerminal};

use super::input::{Input, Waited};
use crate::terminal::{note, print, width};
use gridlex::options::as_flag;
use gridlex::report::game::{Session, Transcript};
use gridlex::{ErrorKind, Result, TextFile};

pub(super) fn play(session: Session, input: TextFile) -> Result<()> {
    crate::interrupt::enforce(|| false, || ());
    let is_typed = io::stdin().is_terminal();
    let input = Input::spawn(|| Transcript::lines(input));
    let mut transcript = Transcript::new(session, is_typed);
    print(transcript.opening())?;
    let outcome = loop {
        let waited = input.wait();
        if let Some(summary) = transcript.tick(width()) {
            print(summary)?;
            if !is_typed {
                // A script may count on the limit to end the process.
                break Ok(());
            }
        }
        match waited {
            Waited::Got(Ok(line)) => match transcript.answer(&line, width())? {
                Some(reply) => print(reply)?,
                None => break Ok(()),
            },
            Waited::Got(Err(error)) if error.kind() == ErrorKind::Invalid => {
                note(error.spelled(as_flag))
            }
            Waited::Got(Err(error)) => break Err(error),
            Waited::Nothing => {}
            Waited::Closed => break Ok(()),
        }
    };
    transcript.close(width()).map_or(Ok(()), print).and(outcome)
}
