//! Reading a word search: its grid, and any words that are listed with it.
//! `docs/wordsearch-files.md` lists the forms.

mod listed;
mod locate;
mod row;
mod saved;
mod text;

use std::io::{BufRead, BufReader, Read};
use std::str::FromStr;

use super::list::Entry;
use super::{Grid, Word};
use crate::base::error::{invalid, limit};
use crate::base::text::{Line, Lines};
use crate::model::board::agree;
use crate::{Error, Result, Size, TextFile};

/// Room for the most that `make` saves at once.
const MAX_MEBIBYTES: u64 = 128;
/// Room for that too, with its words and keys.
const MAX_LINES: usize = 4_000_000;

/// What a file holds of one puzzle.
pub(super) struct PuzzleFile {
    pub grid: Grid,
    /// A fault in the list matters only to someone who wants it.
    pub listed: Result<Vec<Word>>,
}

impl PuzzleFile {
    /// Every puzzle in `file`, of which there is at least one.
    pub fn read(file: &TextFile, size: Option<Size>) -> Result<Vec<Self>> {
        let failure = |error| Error::io(file.name(), error);
        let mut source = BufReader::new(file.input.open()?);
        // Our own JSON may be one line that is too long for the reader of lines.
        let puzzles = match source.fill_buf().map_err(failure)?.starts_with(b"{\"format\"") {
            true => {
                saved::of_json(source.take(MAX_MEBIBYTES << 20)).map_err(|it| it.at(file.name()))?
            }
            false => Self::of_lines(Lines::of(file, source)?, size)?,
        };
        let agreed = puzzles.iter().try_for_each(|it| agree(it.grid.size, size).map(drop));
        agreed.map(|()| puzzles).map_err(|error| error.at(file.name()))
    }

    fn of_lines(source: Lines, size: Option<Size>) -> Result<Vec<Self>> {
        let (mut source, mut lines) = (source.at_most(MAX_MEBIBYTES), Vec::<Line>::new());
        while let Some(line) = source.next_line()? {
            lines.push(line);
            if lines.len() > MAX_LINES {
                return Err(limit!(lines.len(), MAX_LINES, "over the limit of 4,000,000 lines")
                    .with_remedy("check that it is the file you meant")
                    .at(source.name()));
            }
        }
        if lines.iter().find_map(|line| line.text.trim_start().chars().next()) == Some('{') {
            let text: String = lines.into_iter().map(|line| line.text).collect();
            return saved::of_json(text.as_bytes()).map_err(|error| error.at(source.name()));
        }
        saved::of_text(&source, &lines).unwrap_or_else(|| locate::among(&source, lines, size))
    }
}

/// The only one of `puzzles`, or of their solutions, which are from the file called `name`.
pub(super) fn only<T>(mut puzzles: Vec<T>, name: &str) -> Result<T> {
    match puzzles.len() {
        1 => Ok(puzzles.remove(0)),
        count => Err(invalid!("{name}: there are {count} puzzles")
            .with_remedy("give each a file, or solve them all")),
    }
}

impl Grid {
    /// Reads the one grid in a file, or in standard input if that is `-`. It may have a title and its
    /// words above or below it, or be as `wordsearch make` saves it in text, CSV or JSON. It must be
    /// of `size` if that is given, and an unbroken string is cut to it.
    pub fn read(file: impl Into<TextFile>, size: Option<Size>) -> Result<Self> {
        let file = file.into();
        Ok(only(PuzzleFile::read(&file, size)?, &file.name())?.grid)
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(crate::Input::bytes("the grid", text), None)
    }
}

/// The word that a line of a list hides.
fn word_of(text: &str) -> Word {
    Entry::new(text, 0).word()
}
