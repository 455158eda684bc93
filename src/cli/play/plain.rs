//! The game as plain lines, for scripts and screen readers.

use std::io::{self, IsTerminal};

use super::input::{Input, Waited};
use super::session::{Reply, Session};
use super::wording;
use crate::base::text::{Line, Lines};
use crate::cli::terminal::{self, print};
use crate::play::game::{Ending, Game};
use crate::{Error, Result};

pub(super) fn play(session: &mut Session) -> Result<()> {
    print(opening(session))?;
    let outcome = converse(session);
    if session.game().ending().is_none() {
        session.give_up();
        print(summary(session))?;
    }
    outcome
}

fn converse(session: &mut Session) -> Result<()> {
    let (input, is_typed) = (Input::spawn(read_lines), io::stdin().is_terminal());
    let close = |session: &Session| {
        let invitation =
            if is_typed { format!("\n{}\n", wording::AFTER_THE_GAME) } else { "".into() };
        print(summary(session) + &invitation)
    };
    loop {
        let waited = input.wait();
        if session.tick() {
            close(session)?;
            if !is_typed {
                // A script may count on the limit to end the process.
                return Ok(());
            }
        }
        let line = match waited {
            Waited::Got(Ok(line)) => line.text,
            Waited::Got(Err(error @ Error::Invalid(_))) => {
                terminal::note(error);
                continue;
            }
            Waited::Got(Err(error)) => return Err(error),
            Waited::Nothing => continue,
            Waited::Closed => return Ok(()),
        };
        let was_on = session.game().ending().is_none();
        print(match session.answer(&line, terminal::width())? {
            Reply::Scored(text) | Reply::Refused(text) => text + "\n" + &status(session.game()),
            Reply::Note(text) => text + "\n",
            Reply::Page(text) => text,
            Reply::Path(word) => path(&word, &session.lit_path()),
            Reply::Board => position(session),
            Reply::GaveUp => String::new(),
            Reply::Dealt => format!("\n{}", opening(session)),
            Reply::Leave => return Ok(()),
        })?;
        if was_on && session.game().ending().is_some() {
            close(session)?;
        }
    }
}

fn read_lines() -> Box<dyn Iterator<Item = Result<Line>>> {
    match Lines::open("-") {
        Ok(lines) => Box::new(lines),
        Err(error) => Box::new([Err(error)].into_iter()),
    }
}

fn opening(session: &Session) -> String {
    let game = session.game();
    if game.ending() == Some(Ending::NoWords) {
        let board = wording::board(session.view());
        return format!("{board}\n{} {}\n", wording::ending(game), wording::OFFER);
    }
    format!("{}\n{}\n", position(session), wording::WELCOME)
}

fn position(session: &Session) -> String {
    let game = session.game();
    format!("{}\n{}{}", wording::board(session.view()), wording::counts(game), status(game))
}

fn status(game: &Game) -> String {
    let time = game.time_left().map(|left| wording::time_left(left) + "\n");
    format!("{}\n{}", wording::score(game), time.unwrap_or_default())
}

fn path(word: &str, cells: &[(usize, usize)]) -> String {
    let cell = |(row, col): &(usize, usize)| format!("row {} column {}", row + 1, col + 1);
    format!("{word}: {}\n", cells.iter().map(cell).collect::<Vec<_>>().join(", "))
}

fn summary(session: &Session) -> String {
    let game = session.game();
    format!("\n{}", wording::summary(game, &session.replay_command(game), terminal::width()))
}
