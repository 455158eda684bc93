//! The one board that a user wants solved.

use super::declared::{flag, group, option, options};
use super::{Options, Settings};
use crate::base::error::invalid;
use crate::{Board, Input, Result};

options! {
    /// A board to solve, and its settings.
    pub struct SolveOptions {
        /// The size, rules and words. Only a board with a side of over 100 uses the threads.
        pub common: Options = group().only(|it| it.name != "strategy"),
        /// Rows joined by `/`, with `[qu]` for a tile of several letters, `.` for a blank, `*` for
        /// any letter and `[a|e]` for either.
        pub board: Vec<String> = option("BOARD").positional().required(),
        /// Read the board from this file; `-` is standard input.
        pub file: Option<Input> = option("FILE").not_with(&["board"]),
        /// Add the number of words that start on each tile, and that lie on it.
        pub tiles: bool = flag(),
    }
}

impl SolveOptions {
    /// The board, and the settings to solve it under.
    pub fn open(&self) -> Result<(Board, Settings)> {
        let (settings, text) = (Settings::new(&self.common)?, self.board.join(" "));
        // Read as a board, `board.txt` would make a 3x3. A name with no dot is a board if it can be.
        let is_name = || text.contains('.') || settings.parse_board(&text).is_err();
        let names_file = || text == "-" || (Input::from(&text).is_at_hand() && is_name());
        let board = match (&self.file, &self.board[..]) {
            (Some(file), []) => settings.read_board(file)?,
            (None, [_, ..]) if names_file() => {
                return Err(invalid!(Ambiguous, "{text} names a file")
                    .with_remedy(format_args!("to read a board from it, use ⟨file {text}⟩")));
            }
            (None, [_, ..]) => settings.parse_board(&text)?,
            _ => return Err(invalid!("give either a board or ⟨file⟩")),
        };
        settings.note_accents(&board)?;
        Ok((board, settings))
    }
}
