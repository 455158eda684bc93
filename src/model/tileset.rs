//! Small numbers for the tiles that a run's boards can hold.

use crate::base::error::limit;
use crate::{Board, Result, Size, Tile};

/// Up to 255 tiles, numbered from 1 in alphabetical order, each with how often it is expected.
/// Code 0 is the blank.
///
/// The set comes from the boards, never from the dictionary, so a list with forty letters costs
/// nothing on boards of a to z. Frequencies only guide tuning, and never change a result.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TileSet {
    tiles: Vec<Tile>,
    frequencies: Vec<f64>,
    ascii_codes: [u8; 128],
}

impl TileSet {
    /// The set of these tiles, with frequencies in proportion to their summed weights.
    pub fn new(weighted: impl IntoIterator<Item = (Tile, f64)>) -> Result<Self> {
        let mut weights = std::collections::BTreeMap::from([(Tile::BLANK, 0.0)]);
        for (tile, weight) in weighted {
            *weights.entry(tile).or_default() += weight;
        }
        if weights.len() > 256 {
            return Err(limit!(
                weights.len() - 1,
                255,
                "{} different tiles are over the limit of 255",
                weights.len() - 1
            )
            .with_remedy("leave the rarest out"));
        }
        let total = weights.values().sum::<f64>().max(f64::MIN_POSITIVE);
        let (tiles, frequencies): (Vec<_>, _) =
            weights.into_iter().map(|(tile, weight)| (tile, weight / total)).unzip();
        let mut ascii_codes = [0; 128];
        for (code, tile) in tiles.iter().enumerate() {
            if let &[letter] = tile.as_bytes() {
                ascii_codes[usize::from(letter)] = code as u8;
            }
        }
        Ok(Self { tiles, frequencies, ascii_codes })
    }

    /// The tiles, indexed by their codes. The first is the blank.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Whether any is a wildcard or an either-or tile.
    pub fn has_choices(&self) -> bool {
        self.tiles.iter().any(|tile| tile.is_choice())
    }

    /// The share of cells expected to hold each tile, indexed by its code.
    pub fn frequencies(&self) -> &[f64] {
        &self.frequencies
    }

    /// The code of `tile`, if it is in the set.
    #[inline]
    pub fn code(&self, tile: Tile) -> Option<u8> {
        match tile.ascii() {
            Some(letter) => Some(self.ascii_code(letter)).filter(|&code| code != 0),
            None => self.tiles.binary_search(&tile).ok().map(|code| code as u8),
        }
    }

    /// The code of the tile that is printed as one byte; that of the blank if it is not in the set.
    #[inline]
    pub fn ascii_code(&self, letter: u8) -> u8 {
        self.ascii_codes[usize::from(letter)]
    }

    /// The codes of a board's tiles. One from outside the set is read as a blank.
    pub fn encode(&self, board: &Board) -> impl Iterator<Item = u8> {
        board.tiles().iter().map(|&tile| self.code(tile).unwrap_or(0))
    }

    /// The board of `size` whose cells hold `codes`.
    pub fn decode(&self, size: Size, codes: &[u8]) -> Board {
        let tiles = codes.iter().map(|&code| self.tiles[usize::from(code)]).collect();
        Board::new(size, tiles).expect("codes come from a board of this size")
    }
}
