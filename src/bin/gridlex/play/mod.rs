//! `gridlex play`

mod editor;
mod input;
mod plain;
mod screen;
mod surface;

use super::flags::Flags;
use super::interrupt;
use gridlex::report::game::Session;
use gridlex::{Result, game};

/// Play Boggle
///
/// Type words to score, :help for the commands, and :quit to give up and see what you missed.
#[derive(clap::Args)]
#[command(mut_arg("threads", |arg| arg.hide(true)))]
#[command(after_help = "Examples:\n  gridlex play\n  gridlex play --max-length 3\n  \
                        gridlex play --dice new --common --words 40-80 --time 3m")]
pub(super) struct Args {
    #[command(flatten)]
    options: Flags<game::Options>,
    /// Write plain lines even on a terminal, as for a screen reader
    #[arg(long)]
    plain: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let options = self.options.get();
        let session = Session::new(&options)?;
        interrupt::catch();
        if self.plain || !screen::is_available() {
            plain::play(session, options.common.file("-"))
        } else {
            screen::play(session)
        }
    }
}
