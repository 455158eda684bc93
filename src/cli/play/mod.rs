//! `gridlex play`
//!
//! A [`Session`] answers what the player types. `screen` shows it on a terminal, and `plain` as
//! lines.

mod command;
mod dealer;
mod input;
mod plain;
mod replay;
mod screen;
mod session;
mod wording;

use std::ops::RangeInclusive;
use std::time::Duration;

use self::dealer::Dealer;
use self::replay::Replay;
use self::session::Session;
use super::options::{GameOptions, ThreadOptions, seed_or_new};
use super::{interrupt, values};
use crate::play::game::Settings;
use crate::{Letters, Result, Rules};

/// Play Boggle
///
/// Type words to score, :help for the commands, and :quit to give up and see what you missed.
#[derive(clap::Args)]
#[command(mut_arg("threads", |arg| arg.hide(true)))]
#[command(after_help = "Examples:\n  gridlex play\n  gridlex play --max-length 3\n  \
                        gridlex play --dice new --common --words 40-80 --time 3m")]
pub(super) struct Args {
    /// Play this board: rows joined by /, with [qu] for a tile of several letters
    #[arg(long)]
    board: Option<String>,
    /// Draw the boards from this seed [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Draw a board with this many words: 80-100, 50- or -20
    #[arg(long, value_name = "RANGE", conflicts_with = "board", allow_hyphen_values = true)]
    #[arg(value_parser = dealer::word_range)]
    words: Option<RangeInclusive<u32>>,
    /// End the game after this long: 90s, 3m
    #[arg(long, value_name = "D", alias = "time-limit", value_parser = values::duration)]
    time: Option<Duration>,
    /// Count only common words toward the maximum; rarer ones earn a bonus
    #[arg(long)]
    common: bool,
    /// Write plain lines even on a terminal, as for a screen reader
    #[arg(long)]
    plain: bool,
    // Taken so that scripts can pass one set of options everywhere. A game needs one thread.
    #[command(flatten)]
    _threads: ThreadOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut session = self.session()?;
        interrupt::catch();
        if self.plain || !screen::is_available() {
            plain::play(&mut session)
        } else {
            screen::play(&mut session)
        }
    }

    fn session(&self) -> Result<Session> {
        // Boards are checked first, because a word list may take a while to read.
        let mut setup = self.game.settings()?;
        let given = self.board.as_deref().map(|text| setup.parse_board(text)).transpose()?;
        let seed = if let Some(board) = &given {
            board.size().check_packed()?;
            if self.game.board.dice.is_none() {
                let (letters, rules) = (Letters::default(), Rules::default());
                setup =
                    crate::Settings::over(&self.game.options(), board.size(), &letters, &rules)?;
            }
            self.seed.unwrap_or_else(crate::random_seed)
        } else {
            setup.generator()?;
            seed_or_new(self.seed)
        };
        let dictionary = setup.dictionary()?.clone();
        if given.is_none() {
            setup.check_letters()?;
        }
        let settings = Settings::new(dictionary, setup.rules().clone())
            .common_only(self.common)?
            .time_limit(self.time)
            .fold_accents(self.game.words.fold_accents);
        let replay = Replay::new(setup.rules(), &self.game.words, self.common, self.time);
        Session::new(Dealer::new(settings, setup, given, seed, self.words.clone()), replay)
    }
}
