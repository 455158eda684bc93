//! `gridlex play`

mod editor;
mod input;
mod plain;
mod screen;
mod surface;

use std::time::Duration;

use super::filter::FilterOptions;
use super::interrupt;
use super::options::{GameOptions, ThreadOptions};
use gridlex::report::game::Session;
use gridlex::values;
use gridlex::{Result, game};

/// Play Boggle
///
/// Type words to score, :help for the commands, and :quit to give up and see what you missed.
#[derive(clap::Args)]
#[command(mut_arg("threads", |arg| arg.hide(true)))]
#[command(after_help = "Examples:\n  gridlex play\n  gridlex play --max-length 3\n  \
                        gridlex play --dice new --common --words 40-80 --time 3m")]
pub(super) struct Args {
    /// Play this board: rows joined by /, with [qu] for a tile of several letters
    #[arg(long, conflicts_with = "FilterOptions")]
    board: Option<String>,
    /// Draw the boards from this seed [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// End the game after this long: 90s, 3m
    #[arg(long, value_name = "D", alias = "time-limit", value_parser = values::duration)]
    time: Option<Duration>,
    /// Count only common words toward the maximum; rarer ones earn a bonus
    #[arg(long)]
    common: bool,
    /// Write plain lines even on a terminal, as for a screen reader
    #[arg(long)]
    plain: bool,
    // They serve only to find a board that passes the filters.
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    filter: FilterOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut options = game::Options::default();
        options.common = self.game.options();
        options.common.threads = self.threads.get();
        (options.board, options.seed, options.filter) = (self.board, self.seed, self.filter.get());
        (options.time, options.common_only) = (self.time, self.common);
        let session = Session::new(&options)?;
        interrupt::catch();
        if self.plain || !screen::is_available() {
            plain::play(session, options.common.file("-"))
        } else {
            screen::play(session)
        }
    }
}
