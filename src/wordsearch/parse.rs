//! Reading a word search. It is written as a board is, and may have its word list beneath.

use std::path::Path;
use std::str::FromStr;

use super::Grid;
use crate::board::read_grid;
use crate::error::invalid;
use crate::text::{self, Lines};
use crate::{Error, Result, Size, Tile};

const MAX_MEBIBYTES: u64 = 8;

impl Grid {
    /// Reads the file at `path`, or standard input if that is `-`. The grid must be of `size` if
    /// that is given, and an unbroken string is cut to it.
    pub fn read(path: impl AsRef<Path>, size: Option<Size>) -> Result<Self> {
        Self::from_lines(Lines::open(path.as_ref())?, size)
    }

    fn from_lines(lines: Lines, size: Option<Size>) -> Result<Self> {
        let name = lines.name().to_owned();
        let text = above_word_list(lines)?;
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

/// The text down to a heading such as `Words:` below the first line. Lines keep their numbers.
fn above_word_list(lines: Lines) -> Result<String> {
    let (mut text, mut number) = (String::new(), 1);
    for line in lines.at_most(MAX_MEBIBYTES) {
        let line = line?;
        let heading = line.text.split_once(':').map(|(heading, _)| heading.to_lowercase());
        if !text.is_empty()
            && heading.is_some_and(|heading| heading.contains("words") || heading == "also hidden")
        {
            break;
        }
        text += &"\n".repeat(line.number - number);
        text += &line.text;
        number = line.number;
    }
    Ok(text)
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
