//! A Boggle board.

mod cells;
mod file;
mod parse;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) use cells::Cells;
pub(crate) use file::{
    BOARDS, MAX_LINES, MAX_MEBIBYTES, parse_header, read_block, read_board, read_grid, width,
};
pub(crate) use parse::{agree, parse_text};

use crate::base::error::limit;
use crate::base::text::Lines;
use crate::model::geometry::Symmetry;
use crate::{Error, Result, Shape, Size, TextFile, Tile};

/// A rectangle of tiles, up to 8,192x8,192.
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
    cells: Cells,
}

impl Board {
    /// A board of `tiles`, given row by row.
    pub fn new(size: Size, tiles: Vec<Tile>) -> Result<Self> {
        Self::of_grid(parse::fit(Cells::Plain(tiles), size)?)
    }

    /// Refuses too many wildcards and either-or tiles, since each multiplies the paths to try.
    pub(crate) fn of_grid((size, cells): parse::Grid) -> Result<Self> {
        let most = (size.cells() / 8).max(64);
        let choices = if size.cells() > most { cells.count(|tile| tile.is_choice()) } else { 0 };
        if choices > most {
            let error = format!("wildcards and either-or tiles are over the limit of {most}");
            return Err(limit!(choices, most, "{choices} {error} on a board of {size}")
                .with_remedy("put letters in their place"));
        }
        Ok(Self { size, cells })
    }

    /// Reads a board, which must be of `size` if that is given. An unbroken string is cut to it.
    pub fn parse(text: &str, size: Option<Size>) -> Result<Self> {
        Self::of_grid(parse_text(text, size)?)
    }

    /// As [`parse`](Self::parse), from a file, which must hold only one board.
    pub fn read(file: impl Into<TextFile>, size: Option<Size>) -> Result<Self> {
        let lines = Lines::open(file)?;
        let name = lines.name();
        Self::of_grid(read_board(lines, size)?).map_err(|error| error.at(name))
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles, row by row. For a large board, the first call takes 16 bytes a cell.
    pub fn tiles(&self) -> &[Tile] {
        self.cells.as_slice()
    }

    /// The tiles as they are held.
    pub(crate) fn cells(&self) -> &Cells {
        &self.cells
    }

    /// Whether it has a wildcard or an either-or tile.
    pub(crate) fn has_choices(&self) -> bool {
        self.cells.kinds().iter().any(|tile| tile.is_choice())
    }

    pub(crate) fn map(mut self, change: impl Fn(Tile) -> Tile) -> Self {
        self.cells.map(change);
        self
    }

    /// This board with a blank on each cell that `shape` lacks.
    pub(crate) fn within(self, shape: &Shape) -> Self {
        let cells = self.cells.iter().zip(shape.mask(self.size).open);
        Self::of_own(self.size, cells.map(|(tile, open)| if open { tile } else { Tile::BLANK }))
    }

    /// A board of the tiles of another, and perhaps blanks.
    fn of_own(size: Size, tiles: impl Iterator<Item = Tile> + Clone) -> Self {
        let cells = Cells::of(tiles.clone()).unwrap_or_else(|_| Cells::Plain(tiles.collect()));
        Self { size, cells }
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
        let tiles = symmetry.sources(self.size).map(|cell| *self.cells.get(cell));
        Self::of_own(symmetry.resize(self.size), tiles)
    }

    /// Appends the printed form.
    pub(crate) fn push_to(&self, out: &mut String) {
        let cols = self.size.cols();
        let row = |row| (row * cols..(row + 1) * cols).map(|cell| *self.cells.get(cell));
        push_rows((0..self.size.rows()).map(row), out);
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
        grid.and_then(Self::of_grid).map_err(serde::de::Error::custom)
    }
}
