//! Boards with cells left open.

use std::fmt;
use std::str::FromStr;

use crate::base::text::serde_as_text;
use crate::{Board, Error, Result, Size, Tile};

/// A board with `?` for each cell that a search may fill, as in `t??e/????/????/s??t`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    size: Size,
    cells: Vec<Option<Tile>>,
}

impl Pattern {
    /// Reads any form of board text, as [`Board::parse`] does.
    pub(crate) fn parse(text: &str, size: Option<Size>) -> Result<Self> {
        // A board cannot hold `?`, so the text is read twice, with a and then b in its place. The
        // cells that differ are the open ones.
        let [one, other] =
            ["a", "b"].map(|letter| Board::parse(&text.replace(['?', '_'], letter), size));
        let (one, other) = (one?, other?);
        let cells = one.tiles().iter().zip(other.tiles()).map(|(a, b)| (a == b).then_some(*a));
        Ok(Self { size: one.size(), cells: cells.collect() })
    }

    /// The rows and columns.
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The fixed tiles, row by row.
    pub(crate) fn cells(&self) -> &[Option<Tile>] {
        &self.cells
    }

    pub(crate) fn map(mut self, change: impl Fn(Tile) -> Tile) -> Self {
        self.cells.iter_mut().flatten().for_each(|tile| *tile = change(*tile));
        self
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cell = |cell: &Option<Tile>| cell.map_or("?".into(), |tile| tile.to_string());
        let rows = self.cells.chunks(self.size.cols()).map(|row| row.iter().map(cell).collect());
        let end = if self.size.rows() == 1 { "/" } else { "" };
        write!(f, "{}{end}", rows.collect::<Vec<String>>().join("/"))
    }
}

impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, None)
    }
}

serde_as_text!(Pattern);
