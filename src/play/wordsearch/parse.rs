//! Reading a word search. It is written as a board is, and may have its word list beneath.

use std::path::Path;
use std::str::FromStr;

use super::Grid;
use crate::base::error::invalid;
use crate::base::text::{self, Line, Lines};
use crate::model::board::read_grid;
use crate::{Error, Result, Size, Tile};

const MAX_MEBIBYTES: u64 = 8;
/// Enough for the board reader to see that a grid has too many rows.
const MAX_LINES: usize = 1010;

impl Grid {
    /// Reads the file at `path`, or standard input if that is `-`. The grid must be of `size` if
    /// that is given, and an unbroken string is cut to it.
    pub fn read(path: impl AsRef<Path>, size: Option<Size>) -> Result<Self> {
        Self::from_lines(Lines::open(path.as_ref())?, size)
    }

    fn from_lines(lines: Lines, size: Option<Size>) -> Result<Self> {
        let name = lines.name().to_owned();
        let text = grid_text(lines)?;
        let read = |text: &str| read_grid(Lines::new(&name, text.as_bytes())?, size);
        // Letters on one line that make no square are one row, which board text ends with a slash.
        let (size, tiles) = read(&text).or_else(|error| read(&(text + "/")).map_err(|_| error))?;
        let letters = tiles.iter().enumerate().map(|(cell, tile)| {
            letter_of(tile)
                .map_err(|error| error.at(format!("{name}, row {}", size.position(cell).0 + 1)))
        });
        Ok(Self { size, letters: letters.collect::<Result<_>>()?, words: Vec::new() })
    }

    /// This grid with é read as e, ñ as n and so on. A letter that would become two is kept.
    pub(crate) fn without_accents(mut self) -> Self {
        for letter in self.letters.iter_mut().flatten() {
            *letter = text::fold_accents(&letter.to_string()).parse().unwrap_or(*letter);
        }
        self
    }
}

/// The text between a title and a heading such as `Words:`. Its lines keep their numbers.
fn grid_text(lines: Lines) -> Result<String> {
    let mut rows = Vec::new();
    for line in lines.at_most(MAX_MEBIBYTES).take(MAX_LINES) {
        let line = line?;
        if rows.len() > 1 && starts_word_list(&line) {
            break;
        }
        rows.push(line);
    }
    let (mut text, mut number) = (String::new(), 1);
    for row in &rows[usize::from(starts_with_title(&rows))..] {
        text.extend([&"\n".repeat(row.number - number), &row.text].map(String::as_str));
        number = row.number;
    }
    Ok(text)
}

fn starts_word_list(line: &Line) -> bool {
    let heading = line.text.split_once(':').map(|(heading, _)| heading.to_lowercase());
    heading.is_some_and(|heading| heading.contains("words") || heading == "also hidden")
}

/// Whether the first line stands apart from the rows below it, and differs in length or case.
fn starts_with_title(lines: &[Line]) -> bool {
    let [first, second, third, ..] = lines else { return false };
    let form = |line: &Line| {
        let letters = line.text.matches(|c| text::is_letter(c) || c == '.').count();
        (letters, line.text.contains(char::is_uppercase), line.text.contains(char::is_lowercase))
    };
    first.number + 1 < second.number
        && second.number + 1 == third.number
        && first.text.matches(text::is_letter).count() > 1
        && form(first) != form(second)
}

fn letter_of(tile: &Tile) -> Result<Option<char>> {
    match tile.as_str() {
        "" => Ok(None),
        letters => letters.parse().map(Some).map_err(|_| {
            invalid!("a cell holds {letters:?}, but a word search has one letter a cell")
        }),
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_lines(Lines::new("the grid", text.as_bytes())?, None)
    }
}
