//! The game as plain lines, for scripts and screen readers.

use super::session::{Reply, Session};
use super::wording;
use crate::base::text::{Lines, content_of};
use crate::play::game::{Ending, Game};
use crate::{Result, TextFile};

/// A [`Session`] as lines of text with no escape codes. Each method returns what to print next,
/// with any list of words wrapped at `width`.
pub struct Transcript {
    session: Session,
    is_typed: bool,
}

impl Transcript {
    /// If the guesses are typed by a person, the end of a game tells what may be typed next.
    pub fn new(session: Session, is_typed: bool) -> Self {
        Self { session, is_typed }
    }

    /// The lines of `file` that hold something, as they come. After an
    /// error of the kind [`Invalid`](crate::ErrorKind::Invalid), which is about one line, reading may go on.
    pub fn lines(file: TextFile) -> Box<dyn Iterator<Item = Result<String>>> {
        match Lines::open(file) {
            Ok(mut lines) => Box::new(
                std::iter::from_fn(move || lines.next_line().transpose()).filter_map(|line| {
                    line.map(|line| content_of(&line.text).ok().map(String::from)).transpose()
                }),
            ),
            Err(error) => Box::new([Err(error)].into_iter()),
        }
    }

    /// The board, the counts and a welcome.
    pub fn opening(&self) -> String {
        let game = self.session.game();
        if game.ending() == Some(Ending::NoWords) {
            let board = wording::board(self.session.view());
            return format!("{board}\n{} {}\n", wording::ending(game), wording::OFFER);
        }
        format!("{}\n{}\n", self.position(), wording::WELCOME)
    }

    /// The reply to a guess or a command, or `None` if the player leaves.
    pub fn answer(&mut self, line: &str, width: usize) -> Result<Option<String>> {
        let was_on = self.is_on();
        let reply = match self.session.answer(line, width)? {
            Reply::Scored(text) | Reply::Refused(text) => {
                text + "\n" + &status(self.session.game())
            }
            Reply::Note(text) => text + "\n",
            Reply::Page(text) => text,
            Reply::Path(word) => path(&word, &self.session.lit_path()),
            Reply::Board => self.position(),
            Reply::GaveUp => String::new(),
            Reply::Dealt => format!("\n{}", self.opening()),
            Reply::Leave => return Ok(None),
        };
        Ok(Some(if was_on && !self.is_on() { reply + &self.ending(width) } else { reply }))
    }

    /// Brings the clock up to date, and returns the summary if that ended the game.
    pub fn tick(&mut self, width: usize) -> Option<String> {
        self.session.tick().then(|| self.ending(width))
    }

    /// Gives up a game that is still on, and returns its summary.
    pub fn close(mut self, width: usize) -> Option<String> {
        self.is_on().then(|| {
            self.session.give_up();
            self.summary(width)
        })
    }

    fn is_on(&self) -> bool {
        self.session.game().ending().is_none()
    }

    fn position(&self) -> String {
        let (board, game) = (wording::board(self.session.view()), self.session.game());
        format!("{board}\n{}{}", wording::counts(game), status(game))
    }

    fn ending(&self, width: usize) -> String {
        match self.is_typed {
            true => format!("{}\n{}\n", self.summary(width), wording::AFTER_THE_GAME),
            false => self.summary(width),
        }
    }

    fn summary(&self, width: usize) -> String {
        let game = self.session.game();
        format!("\n{}", wording::summary(game, &self.session.replay_command(game), width))
    }
}

fn status(game: &Game) -> String {
    let time = game.time_left().map(|left| wording::time_left(left) + "\n");
    format!("{}\n{}", wording::score(game), time.unwrap_or_default())
}

fn path(word: &str, cells: &[(usize, usize)]) -> String {
    let cell = |(row, col): &(usize, usize)| format!("row {} column {}", row + 1, col + 1);
    format!("{word}: {}\n", cells.iter().map(cell).collect::<Vec<_>>().join(", "))
}
