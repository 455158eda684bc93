//! What a line from the player means.

use crate::Moves;

pub(super) fn help(moves: Moves) -> String {
    let ways = if moves.no_diagonals { "up, down, left or right" } else { "in any direction" };
    let edges = if moves.wrap { " and across the edges" } else { "" };
    let cells = if moves.reuse { "coming back to any cell" } else { "using each cell once" };
    format!("Join touching letters, {ways}{edges}, {cells}.{COMMANDS}")
}

const COMMANDS: &str = "
  :hint       tell one more letter of a missing word
  :board      show the board and the counts by length
  :rotate     turn the board a quarter clockwise
  :tiles      count the missing words that use each tile
  :words      list the words that you have found
  :show WORD  trace one of them, or any word after the game
  :quit       give up; after the game, leave
  :new        after the game, play another board
The first letter of each is enough. Ctrl-C gives up and leaves.
";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command<'a> {
    Guess(&'a str),
    Hint,
    Board,
    Rotate,
    Tiles,
    Words,
    Show(&'a str),
    Quit,
    New,
    Help,
    Unknown(&'a str),
}

impl<'a> Command<'a> {
    /// Only a colon makes a command, so that every word can be guessed.
    pub fn parse(line: &'a str) -> Self {
        let line = line.trim();
        let Some(command) = line.strip_prefix(':').map(str::trim_start) else {
            return Self::Guess(line);
        };
        let (name, word) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        match name.to_lowercase().as_str() {
            "h" | "hint" => Self::Hint,
            "b" | "board" => Self::Board,
            "r" | "rotate" => Self::Rotate,
            "t" | "tiles" => Self::Tiles,
            "w" | "words" => Self::Words,
            "s" | "show" => Self::Show(word.trim_start()),
            "q" | "quit" => Self::Quit,
            "n" | "new" => Self::New,
            "" | "?" | "help" => Self::Help,
            _ => Self::Unknown(line),
        }
    }
}
