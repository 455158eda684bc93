//! The game on a whole terminal.

use console::style;

use super::frame::{self, Frame, Panels};
use super::session::{Reply, Session};
use super::wording;
use crate::Result;
use crate::play::game::{Ending, Game};

/// A [`Session`] as frames for a terminal. The caller reads the keys, and draws each frame.
pub struct Screen {
    session: Session,
    panels: Panels,
}

impl Screen {
    /// A screen that welcomes the player.
    pub fn new(session: Session) -> Self {
        Self { panels: Panels::saying(prompt(session.game())), session }
    }

    /// The game in `width` columns and `height` rows. Given the columns left beside the prompt,
    /// `typed` returns what fits there of the line being typed, and the cursor's column in that.
    pub fn frame(
        &mut self,
        width: usize,
        height: usize,
        typed: &dyn Fn(usize) -> (String, usize),
    ) -> Frame {
        frame::compose(&self.session, &mut self.panels, typed, width, height.max(1))
    }

    /// Takes a guess or a command, with lists wrapped at `width`. Says whether the player stays.
    pub fn answer(&mut self, line: &str, width: usize) -> Result<bool> {
        let reply = self.session.answer(line, width)?;
        let (panels, game) = (&mut self.panels, self.session.game());
        match reply {
            Reply::Scored(text) if game.ending().is_none() => {
                *panels = Panels::saying(style(text).green().to_string());
            }
            Reply::Refused(text) => *panels = Panels::saying(style(text).red().to_string()),
            Reply::Scored(_) | Reply::GaveUp | Reply::Dealt => {
                *panels = Panels::saying(prompt(game));
            }
            Reply::Note(text) => panels.say(text),
            Reply::Path(word) => panels.say(format!("{word} is lit on the board.")),
            Reply::Board => panels.say(prompt(game)),
            Reply::Page(text) => panels.open(text),
            Reply::Leave => return Ok(false),
        }
        Ok(true)
    }

    /// Brings the clock up to date. Says whether that ended the game.
    pub fn tick(&mut self) -> bool {
        let has_ended = self.session.tick();
        if has_ended {
            self.panels = Panels::saying(prompt(self.session.game()));
        }
        has_ended
    }

    /// Moves the list of words down by so many pages.
    pub fn scroll(&mut self, pages: isize) {
        self.panels.scroll(pages);
    }

    /// Gives up a game that is still on, and returns each game's summary as plain text.
    pub fn close(mut self, width: usize) -> String {
        self.session.give_up();
        let summary = |game: &Game| {
            let ending = match game.ending() {
                Some(Ending::NoWords) => format!("{}\n", wording::ending(game)),
                _ => wording::summary(game, &self.session.replay_command(game), width),
            };
            format!(
                "{}\n{ending}",
                wording::board((game.board().shown_in(game.locale()), game.rules()))
            )
        };
        self.session.games().map(summary).collect::<Vec<_>>().join("\n")
    }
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
