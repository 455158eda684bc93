//! The game on a whole terminal.

use std::io::{self, IsTerminal};

use crossterm::event::{self, Event};

use super::editor::{Action, Editor};
use super::input::{Input, Waited};
use super::surface::{self, Surface};
use crate::interrupt;
use crate::terminal::{self, print};
use gridlex::Result;
use gridlex::job::Stop;
use gridlex::report::game::{Screen, Session};

/// Whether the player is at a terminal that can be drawn on.
pub(super) fn is_available() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// Plays until the player leaves, and then prints each game's summary where it will stay.
pub(super) fn play(session: Session) -> Result<()> {
    let mut screen = Screen::new(session);
    let outcome = converse(&mut screen);
    print(screen.close(terminal::width())).and(outcome)
}

fn converse(screen: &mut Screen) -> Result<()> {
    let (mut surface, mut editor) = (Surface::open()?, Editor::default());
    // The key is noticed as it is read, since this thread may then be busy dealing a board.
    let asked = Stop::default();
    let seen = asked.clone();
    interrupt::enforce(move || seen.is_requested(), surface::restore);
    let notice = move |event: &io::Result<Event>| {
        if let Ok(Event::Key(key)) = event
            && matches!(Editor::default().press(*key), Some(Action::Interrupt))
        {
            asked.request();
        }
    };
    let events = Input::spawn(|| std::iter::repeat_with(event::read).inspect(notice));
    loop {
        let (width, height) = surface.size();
        surface.show(screen.frame(width, height, &|room| editor.visible(room)))?;
        let waited = events.wait();
        if screen.tick() {
            editor.clear();
        }
        let action = match waited {
            Waited::Got(Ok(Event::Key(key))) => editor.press(key),
            Waited::Got(Ok(Event::Resize(..))) => Some(Action::Redraw),
            Waited::Got(Err(error)) => return Err(surface::failure(error)),
            Waited::Got(_) | Waited::Nothing => None,
            Waited::Closed => return Ok(()),
        };
        match action {
            Some(Action::Submit(line)) if !screen.answer(&line, width)? => return Ok(()),
            Some(Action::Scroll(pages)) => screen.scroll(pages),
            Some(Action::Redraw) => surface.forget(),
            Some(Action::Suspend) => {
                drop(surface);
                interrupt::suspend();
                surface = Surface::open()?;
            }
            Some(Action::EndOfInput) => return Ok(()),
            Some(Action::Interrupt) => {
                // In raw mode Ctrl-C is a key, so no signal has set the status.
                interrupt::raise();
                return Ok(());
            }
            Some(Action::Submit(_)) | None => {}
        }
    }
}
