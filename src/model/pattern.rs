//! Boards with cells left open.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use crate::base::error::invalid;
use crate::base::text::{excerpt, localize, serde_as_text};
use crate::{Board, Error, Locale, Result, Size, Tile};

/// A board with `?` for each cell that a search may fill, and braces around the tiles of a cell that
/// may hold any of those, as in `t??e/?{aeiou}??/????/s??t`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    size: Size,
    cells: Vec<Given>,
}

/// The tiles that a pattern gives a cell. There are none for `?`.
pub(crate) type Given = BTreeSet<Tile>;

impl Pattern {
    /// Reads any form of board text, as [`Board::parse`] does.
    pub(crate) fn parse(text: &str, size: Option<Size>, locale: Option<Locale>) -> Result<Self> {
        let (around, sets) = take_sets(text, locale)?;
        // A board holds neither `?` nor a set, so the text is read with letters in their places. A
        // cell that changes with one of the letters is of that kind.
        let read = |open: &str, set: &str| {
            Board::parse(&localize(&around.join(set).replace(['?', '_'], open), locale), size)
        };
        let (board, by_open, by_set) = (read("a", "a")?, read("b", "a")?, read("a", "b")?);
        let (mut sets, mut cells) = (sets.into_iter(), Vec::new());
        for ((tile, by_open), by_set) in
            board.tiles().iter().zip(by_open.tiles()).zip(by_set.tiles())
        {
            cells.push(match (tile != by_open, tile != by_set) {
                (false, false) => Given::from([*tile]),
                _ if tile.as_str() != "a" => {
                    return Err(invalid!("a ? or a set is a whole cell, and not part of a tile"));
                }
                (true, _) => Given::new(),
                (_, true) => sets.next().unwrap_or_default(),
            });
        }
        match sets.next() {
            None => Ok(Self { size: board.size(), cells }),
            Some(_) => Err(invalid!("a set stands outside the board")),
        }
    }

    /// The rows and columns.
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Row by row.
    pub(crate) fn cells(&self) -> &[Given] {
        &self.cells
    }

    pub(crate) fn has_sets(&self) -> bool {
        self.cells.iter().any(|tiles| tiles.len() > 1)
    }

    pub(crate) fn map(self, change: impl Fn(Tile) -> Tile) -> Self {
        let cells = self.cells.into_iter().map(|tiles| tiles.into_iter().map(&change).collect());
        Self { cells: cells.collect(), ..self }
    }
}

/// The text before, between and after the sets in `text`, and those sets.
fn take_sets(text: &str, locale: Option<Locale>) -> Result<(Vec<&str>, Vec<Given>)> {
    let mut parts = text.split('{');
    let (mut around, mut sets) = (Vec::from_iter(parts.next()), Vec::new());
    for part in parts {
        let (set, after) = part.split_once('}').ok_or_else(|| invalid!("a {{ has no }}"))?;
        let shown = excerpt(&format!("{{{set}}}"));
        let tiles = Tile::parse_alphabet(set, locale).map_err(|error| error.at(&shown))?;
        if tiles.is_empty() {
            return Err(invalid!("the set {shown} has no tile"));
        }
        sets.push(tiles.into_iter().collect());
        around.push(after);
    }
    if around.iter().any(|text| text.contains('}')) {
        return Err(invalid!("a }} has no {{"));
    }
    Ok((around, sets))
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cell = |tiles: &Given| match (tiles.len(), tiles.iter().map(Tile::to_string).collect())
        {
            (0, _) => "?".into(),
            (1, tile) => tile,
            (_, set) => format!("{{{set}}}"),
        };
        let rows = self.cells.chunks(self.size.cols()).map(|row| row.iter().map(cell).collect());
        let end = if self.size.rows() == 1 { "/" } else { "" };
        write!(f, "{}{end}", rows.collect::<Vec<String>>().join("/"))
    }
}

impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, None, None)
    }
}

serde_as_text!(Pattern);
