//! A Boggle board.

mod file;
mod parse;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) use file::{BOARDS, parse_header, read_block, read_board, read_grid, width};
pub(crate) use parse::{agree, parse_text};

use crate::base::error::limit;
use crate::base::text::Lines;
use crate::model::geometry::Symmetry;
use crate::{Error, Result, Shape, Size, TextFile, Tile};

/// A rectangle of tiles, up to 100x100.
///
/// It prints as its rows joined by `/`, and parses from that form and those that people type.
///
/// ```
/// use gridlex::Board;
///
/// let board: Board = "Qu I\nX  T".parse()?;
/// assert_eq!(board.to_string(), "[qu]i/xt");
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<Tile>,
}

impl Board {
    const MAX_SIDE: usize = 100;
    /// Each multiplies the paths to try.
    const MAX_CHOICES: usize = 64;

    /// A board of `tiles`, given row by row.
    pub fn new(size: Size, tiles: Vec<Tile>) -> Result<Self> {
        if size.rows().max(size.cols()) > Self::MAX_SIDE {
            return Err(limit!(
                size.rows().max(size.cols()),
                Self::MAX_SIDE,
                "{size} is over the limit of 100x100 for a board"
            )
            .with_remedy("take a smaller size"));
        }
        let (size, tiles) = parse::fit(tiles, size)?;
        let choices = || tiles.iter().filter(|tile| tile.is_choice()).count();
        if tiles.len() > Self::MAX_CHOICES && choices() > Self::MAX_CHOICES {
            let error = "wildcards and either-or tiles are over the limit of 64 on a board";
            return Err(limit!(choices(), Self::MAX_CHOICES, "{} {error}", choices())
                .with_remedy("put letters in their place"));
        }
        Ok(Self { size, tiles })
    }

    /// Reads a board, which must be of `size` if that is given. An unbroken string is cut to it.
    pub fn parse(text: &str, size: Option<Size>) -> Result<Self> {
        let (size, tiles) = parse_text(text, size)?;
        Self::new(size, tiles)
    }

    /// As [`parse`](Self::parse), from a file, which must hold only one board.
    pub fn read(file: impl Into<TextFile>, size: Option<Size>) -> Result<Self> {
        let lines = Lines::open(file)?;
        let name = lines.name();
        let (size, tiles) = read_board(lines, size)?;
        Self::new(size, tiles).map_err(|error| error.at(name))
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles, row by row.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The rows, from the top.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.size.cols())
    }

    /// Whether it has a wildcard or an either-or tile.
    pub(crate) fn has_choices(&self) -> bool {
        self.tiles.iter().any(|tile| tile.is_choice())
    }

    pub(crate) fn map(mut self, change: impl Fn(Tile) -> Tile) -> Self {
        self.tiles.iter_mut().for_each(|tile| *tile = change(*tile));
        self
    }

    /// This board with a blank on each cell that `shape` lacks.
    pub(crate) fn within(mut self, shape: &Shape) -> Self {
        let cells = self.tiles.iter_mut().zip(shape.mask(self.size).open);
        cells.filter(|(_, open)| !open).for_each(|(tile, _)| *tile = Tile::BLANK);
        self
    }

    /// This board with tiles whose [faces](Tile::face) are the capitals of `locale`.
    pub(crate) fn shown_in(&self, locale: Option<crate::Locale>) -> Self {
        self.clone().map(|tile| tile.shown_in(locale))
    }

    /// This board turned a quarter clockwise.
    pub(crate) fn rotated(&self) -> Self {
        self.transformed(Symmetry::CLOCKWISE)
    }

    /// The one orientation that all rotations and reflections of this board share: no taller
    /// than it is wide, and first in alphabetical order.
    pub fn canonical(&self) -> Self {
        Symmetry::all().map(|symmetry| self.transformed(symmetry)).fold(self.clone(), Ord::min)
    }

    pub(crate) fn transformed(&self, symmetry: Symmetry) -> Self {
        let tiles = symmetry.sources(self.size).map(|cell| self.tiles[cell]).collect();
        Self { size: symmetry.resize(self.size), tiles }
    }

    /// Appends the printed form.
    pub(crate) fn push_to(&self, out: &mut String) {
        push_rows(self.rows().map(|row| row.iter().copied()), out);
    }
}

/// Appends the printed form of the board with these `rows`.
pub(crate) fn push_rows(rows: impl Iterator<Item: Iterator<Item = Tile>>, out: &mut String) {
    let mut count = 0;
    for row in rows {
        row.for_each(|tile| tile.push_to(out));
        out.push('/');
        count += 1;
    }
    if count > 1 {
        out.pop();
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.push_to(&mut text);
        f.pad(&text)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, None)
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let grid = match Tile::is_stored_verbatim(&text) {
            true => parse::parse_line(&text, None),
            false => parse_text(&text, None),
        };
        grid.and_then(|(size, tiles)| Self::new(size, tiles)).map_err(serde::de::Error::custom)
    }
}
