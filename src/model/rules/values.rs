//! What each letter is worth.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::base::error::invalid;
use crate::base::text::{Lines, Row, SEPARATORS, excerpt, serde_as_text};
use crate::model::tile_table::{self, Entry, VALUES};
use crate::{Error, Result, TextFile, Tile};

/// From a to z.
const SETS: [(&str, [u16; 26]); 2] = [
    ("scrabble", [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10]),
    ("ruzzle", [1, 4, 4, 2, 1, 4, 3, 4, 1, 10, 5, 1, 3, 1, 1, 4, 10, 1, 1, 1, 2, 4, 4, 8, 4, 10]),
];

/// The value of each letter, written `a=1,b=3,qu=10`, or as `scrabble` or `ruzzle` for the English
/// set of that game. A tile of several letters has its own entry, or else the sum of its letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LetterValues(BTreeMap<Tile, u16>);

impl LetterValues {
    /// Of two values for one tile, the later holds.
    pub(crate) fn new(values: impl Iterator<Item = (Tile, u16)>) -> Self {
        Self(values.collect())
    }

    /// Reads a file of a tile and its value on each line.
    pub(crate) fn read(file: impl Into<TextFile>) -> Result<Self> {
        let (entries, table) = tile_table::read(Lines::open(file)?, &VALUES)?;
        let (mut values, source) = (Self(BTreeMap::new()), &table.lines);
        for entry in &entries {
            values.add(entry).map_err(|error| error.at(source.place(entry.line)))?;
        }
        values.unless_empty().map_err(|error| error.at(source.name()))
    }

    /// Whether `text` gives values by itself, and so names no file.
    pub(crate) fn is_spelt_out(text: &str) -> bool {
        Self::named(text).is_some() || text.contains('=')
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        let (_, values) = SETS.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(Self(('a'..='z').map(Tile::of_letter).zip(values).collect()))
    }

    /// The value of `tile`, if it has one. That of a blank or a wildcard is 0, and that of an
    /// either-or tile its greatest.
    pub(crate) fn of(&self, tile: Tile) -> Option<u32> {
        let entry = |tile| self.0.get(&tile).map(|&value| u32::from(value));
        let of_option = |option: Tile| {
            let letters = || option.as_str().chars().map(Tile::of_letter).map(entry).sum();
            entry(option).or_else(letters)
        };
        tile.options().try_fold(0, |most, option| Some(of_option(option)?.max(most)))
    }

    fn add(&mut self, &Entry { tile, ref number, .. }: &Entry) -> Result<()> {
        // A table may write 1 as 1.0.
        let Some(value) = number.parse().ok().filter(|it: &f64| *it >= 0.0 && it.fract() == 0.0)
        else {
            let error = invalid!("{} is not a value: a whole number from 0", excerpt(number));
            return Err(error.with_value(number));
        };
        let value = u16::try_from(value as u64).map_err(|_| super::too_many_points(number))?;
        match (tile.options().eq([tile]), self.0.insert(tile, value)) {
            (true, None) => Ok(()),
            (true, Some(_)) => Err(invalid!("{tile} has a value already").with_value(tile)),
            // Lists of a game's tiles often end with its blank.
            (false, _) if value == 0 => Ok(_ = self.0.remove(&tile)),
            (false, _) => Err(invalid!("only letters have values, and {tile} can have none")),
        }
    }

    fn unless_empty(self) -> Result<Self> {
        if self.0.is_empty() { Err(invalid!("no letter has a value")) } else { Ok(self) }
    }
}

impl fmt::Display for LetterValues {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut names = SETS.iter().map(|&(name, _)| name);
        let entry = |(tile, value): (&Tile, _)| format!("{}={value}", tile.as_str());
        match names.find(|name| Self::named(name).as_ref() == Some(self)) {
            Some(name) => f.write_str(name),
            None => f.write_str(&self.0.iter().map(entry).collect::<Vec<_>>().join(",")),
        }
    }
}

impl FromStr for LetterValues {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(values) = Self::named(text.trim()) {
            return Ok(values);
        }
        let packed = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let entries = packed.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
        let mut values = Self(BTreeMap::new());
        for entry in entries.filter(|entry| !entry.is_empty()) {
            values.add(&Entry::of(&Row::new(0, entry.into()), "value")?)?;
        }
        values.unless_empty()
    }
}

serde_as_text!(LetterValues);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_has_its_own_entry_or_the_sum_of_its_letters() {
        let qu = |values: &str| values.parse::<LetterValues>().unwrap().of(Tile::QU);
        assert_eq!([qu("scrabble"), qu("q=10, u=1, qu=7"), qu("q=10")], [Some(11), Some(7), None]);
    }
}
