//! `gridlex solve`

use std::path::{Path, PathBuf};

use crate::options::{GameOptions, ThreadOptions};
use crate::terminal::{self, print};
use gridlex::report::Solved;
use gridlex::{Error, Result};

/// Show one board's words and score
#[derive(clap::Args)]
#[command(mut_arg("threads", |arg| arg.hide(true)))]
#[command(
    after_help = "Examples:\n  gridlex solve pers/latg/sine/ters\n  gridlex solve '[qu]i/xt' --json"
)]
pub struct Args {
    /// Rows joined by /, with [qu] for a tile of several letters, . for a blank, * for any letter
    /// and [a|e] for either
    #[arg(required_unless_present = "file")]
    board: Vec<String>,
    /// Read the board from this file; - is standard input
    #[arg(long, conflicts_with = "board")]
    file: Option<PathBuf>,
    /// Print JSON, with each word's path
    #[arg(long)]
    json: bool,
    /// Add the number of words that start on each tile, and that lie on it
    #[arg(long)]
    tiles: bool,
    // Taken so that scripts can pass one set of options everywhere. One board needs one thread.
    #[command(flatten)]
    _threads: ThreadOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let settings = self.game.settings()?;
        let board = match &self.file {
            Some(path) => settings.read_board(path)?,
            None => settings.parse_board(&typed(&self.board)?)?,
        };
        let solved = Solved::try_new(board, settings.dictionary()?, settings.rules())?;
        print(match (self.json, self.tiles) {
            (true, _) => solved.to_json(),
            (_, true) => format!("{}\n{}", solved.to_text(terminal::width()), solved.tiles_text()),
            _ => solved.to_text(terminal::width()),
        })
    }
}

/// The board among the arguments. A file's name is refused, since `board.txt` would make a 3x3.
fn typed(arguments: &[String]) -> Result<String> {
    let text = arguments.join(" ");
    if text == "-" || (text.contains('.') && Path::new(&text).is_file()) {
        let message = format!("{text} names a file; to read a board from it, use --file {text}");
        return Err(Error::new(gridlex::ErrorKind::Ambiguous, message));
    }
    Ok(text)
}
