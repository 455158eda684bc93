//! The game on a whole terminal.

mod board;
mod editor;
mod frame;
mod surface;

use std::io::{self, IsTerminal};

use console::style;
use crossterm::event::{self, Event};

use self::editor::{Action, Editor};
use self::frame::Panels;
use self::surface::Surface;
use super::input::{Input, Waited};
use super::session::{Reply, Session};
use super::wording;
use crate::Result;
use crate::cli::interrupt;
use crate::cli::terminal::{self, print};
use crate::play::game::{Ending, Game};

/// Whether the player is at a terminal that can be drawn on.
pub(super) fn is_available() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// Plays until the player leaves, and then prints each game's summary where it will stay.
pub(super) fn play(session: &mut Session) -> Result<()> {
    let exit = converse(session);
    session.give_up();
    let summaries: Vec<_> = session.games().map(|game| summary(session, game)).collect();
    print(summaries.join("\n"))?;
    if exit? == Exit::Interrupted {
        // In raw mode Ctrl-C is a key, so no signal has set the status.
        interrupt::raise();
    }
    Ok(())
}

#[derive(PartialEq, Eq)]
enum Exit {
    Left,
    Interrupted,
}

fn converse(session: &mut Session) -> Result<Exit> {
    let mut surface = Surface::open()?;
    let events = Input::spawn(|| std::iter::repeat_with(event::read));
    let (mut editor, mut panels) = (Editor::default(), Panels::saying(prompt(session.game())));
    loop {
        let (width, height) = surface.size();
        surface.show(frame::compose(session, &mut panels, &editor, width, height))?;
        let waited = events.wait();
        if session.tick() {
            editor.clear();
            panels = Panels::saying(prompt(session.game()));
        }
        let event = match waited {
            Waited::Got(event) => event.map_err(surface::failure)?,
            Waited::Nothing => continue,
            Waited::Closed => return Ok(Exit::Left),
        };
        let action = match event {
            Event::Key(key) => editor.press(key),
            Event::Resize(..) => Some(Action::Redraw),
            _ => None,
        };
        match action {
            Some(Action::Submit(line)) => {
                let reply = session.answer(&line, width)?;
                if !update(&mut panels, reply, session.game()) {
                    return Ok(Exit::Left);
                }
            }
            Some(Action::Scroll(pages)) => panels.scroll(pages),
            Some(Action::Redraw) => surface.forget(),
            Some(Action::EndOfInput) => return Ok(Exit::Left),
            Some(Action::Interrupt) => return Ok(Exit::Interrupted),
            None => {}
        }
    }
}

/// Shows `reply`. Says whether the player stays.
fn update(panels: &mut Panels, reply: Reply, game: &Game) -> bool {
    match reply {
        Reply::Scored(text) if game.ending().is_none() => {
            *panels = Panels::saying(style(text).green().to_string());
        }
        Reply::Refused(text) => *panels = Panels::saying(style(text).red().to_string()),
        Reply::Scored(_) | Reply::GaveUp | Reply::Dealt => *panels = Panels::saying(prompt(game)),
        Reply::Note(text) => panels.say(text),
        Reply::Path(word) => panels.say(format!("{word} is lit on the board.")),
        Reply::Board => panels.say(prompt(game)),
        Reply::Page(text) => panels.open(text),
        Reply::Leave => return false,
    }
    true
}

/// What to say when there is no guess to answer.
fn prompt(game: &Game) -> String {
    let ending = style(wording::ending(game)).bold();
    match game.ending() {
        None => wording::WELCOME.into(),
        Some(Ending::NoWords) => format!("{ending} {}", wording::OFFER),
        Some(_) => ending.to_string(),
    }
}

fn summary(session: &Session, game: &Game) -> String {
    let ending = match game.ending() {
        Some(Ending::NoWords) => format!("{}\n", wording::ending(game)),
        _ => wording::summary(game, &session.replay_command(game), terminal::width()),
    };
    format!("{}\n{ending}", wording::board(game.board()))
}
