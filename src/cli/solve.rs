//! `gridlex solve`

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::options::{GameOptions, ThreadOptions};
use super::terminal::{self, print};
use crate::base::error::invalid;
use crate::base::store::json::Document;
use crate::{Board, Fingerprint, Result, Rules, Size, Solution, report};

/// Show one board's words and score
#[derive(clap::Args)]
#[command(mut_arg("threads", |arg| arg.hide(true)))]
#[command(
    after_help = "Examples:\n  gridlex solve pers/latg/sine/ters\n  gridlex solve '[qu]i/xt' --json"
)]
pub(super) struct Args {
    /// Rows joined by /, with [qu] for a tile of several letters and . for a blank
    #[arg(required_unless_present = "file")]
    board: Vec<String>,
    /// Read the board from this file; - is standard input
    #[arg(long, conflicts_with = "board")]
    file: Option<PathBuf>,
    /// Print JSON, with each word's path
    #[arg(long)]
    json: bool,
    // Taken so that scripts can pass one set of options everywhere. One board needs one thread.
    #[command(flatten)]
    _threads: ThreadOptions,
    #[command(flatten)]
    game: GameOptions,
}

#[derive(Serialize)]
struct Solved<'a> {
    config: Config<'a>,
    board: &'a Board,
    #[serde(flatten)]
    solution: &'a Solution,
}

#[derive(Serialize)]
struct Config<'a> {
    size: Size,
    rules: &'a Rules,
    dictionary: Fingerprint,
}

impl Document for Solved<'_> {
    const FORMAT: &'static str = "gridlex-solve";
}

impl Args {
    pub fn run(self) -> Result<()> {
        let settings = self.game.settings()?;
        let board = &match &self.file {
            Some(path) => {
                settings.adopt(Board::read(settings.options().file(path), settings.options().size)?)
            }
            None => settings.parse_board(&typed(&self.board)?)?,
        };
        let dictionary = settings.dictionary()?;
        let solution = &crate::solve(board, dictionary, settings.rules());
        if self.json {
            let config = Config {
                size: board.size(),
                rules: settings.rules(),
                dictionary: dictionary.fingerprint(),
            };
            return print(Solved { config, board, solution }.to_json_line());
        }
        print(report::solution::text(board, solution, terminal::width()))
    }
}

/// The board among the arguments. A file's name is refused, since `board.txt` would make a 3x3.
fn typed(arguments: &[String]) -> Result<String> {
    let text = arguments.join(" ");
    if text == "-" || (text.contains('.') && Path::new(&text).is_file()) {
        return Err(invalid!("{text} names a file; to read a board from it, use --file {text}"));
    }
    Ok(text)
}
