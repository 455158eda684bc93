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
use crate::base::error::limit;
use crate::base::text::{Line, Lines};
use crate::model::board::agree;
use crate::{Error, Result, Size, TextFile};

/// Room for the most that `make` saves at once.
const MAX_MEBIBYTES: u64 = 128;
/// Room for the largest grid twice, with the most words and their key.
const MAX_LINES: usize = 120_000;

/// What a puzzle's file holds.
pub(super) struct PuzzleFile {
    pub grid: Grid,
    /// A fault in the list matters only to someone who wants it.
    pub listed: Result<Vec<Word>>,
}

impl PuzzleFile {
    pub fn read(file: &TextFile, size: Option<Size>) -> Result<Self> {
        let failure = |error| Error::io(file.name(), error);
        let mut source = BufReader::new(file.input.open()?);
        // Our own JSON may be one line that is too long for the reader of lines.
        if source.fill_buf().map_err(failure)?.starts_with(b"{\"") {
            return saved::of_json(&mut source.take(MAX_MEBIBYTES << 20), file.name(), size);
        }
        Self::of_lines(Lines::of(file, source)?, size)
    }

    fn of_lines(source: Lines, size: Option<Size>) -> Result<Self> {
        let (mut source, mut lines) = (source.at_most(MAX_MEBIBYTES), Vec::<Line>::new());
        let mut puzzles = 0;
        while puzzles < 2
            && let Some(line) = source.next_verbatim()?
        {
            puzzles += usize::from(saved::names_directions(&line.text));
            lines.push(line);
            if lines.len() > MAX_LINES {
                return Err(limit!(
                    lines.len(),
                    MAX_LINES,
                    "over the limit of 1,000x1,000 for any grid, or of 120,000 lines for its file"
                )
                .with_remedy("check that it is the file you meant")
                .at(source.name()));
            }
        }
        if lines
            .iter()
            .find(|line| !line.text.trim().is_empty())
            .is_some_and(|it| it.text.trim_start().starts_with('{'))
        {
            let text: String = lines.into_iter().map(|line| line.text).collect();
            return saved::of_json(&mut text.as_bytes(), source.name().into(), size);
        }
        if puzzles > 1 {
            source.notes().add(format_args!("{}: only the first puzzle is read", source.name()));
        }
        let file = match saved::of_text(&lines, source.locale()) {
            Some(file) => file,
            None => locate::among(&source, lines, size)?,
        };
        file.of_size(size).map_err(|error| error.at(source.name()))
    }

    fn of_size(self, size: Option<Size>) -> Result<Self> {
        agree(self.grid.size, size).map(|_| self)
    }
}

impl Grid {
    /// Reads the grid in a file, or in standard input if that is `-`. It may have a title and its
    /// words above or below it, or be as `wordsearch make` saves it in text, CSV or JSON. It must be
    /// of `size` if that is given, and an unbroken string is cut to it.
    pub fn read(file: impl Into<TextFile>, size: Option<Size>) -> Result<Self> {
        Ok(PuzzleFile::read(&file.into(), size)?.grid)
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(PuzzleFile::of_lines(Lines::new("the grid", text.as_bytes())?, None)?.grid)
    }
}

/// The word that a line of a list hides.
fn word_of(text: &str) -> Word {
    Entry::new(text, 0).word()
}
