//! What each tile is worth on each cell.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Tile;

/// The boards that have one tile on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TileStat {
    /// The tile.
    pub tile: Tile,
    /// The cell, counted row by row from 0.
    pub cell: usize,
    /// How many boards have it there.
    pub boards: u64,
    /// Their total score.
    pub sum: u128,
}

impl TileStat {
    /// The mean score of those boards.
    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.boards as f64
    }
}

/// The number and total score of boards, by tile and cell.
#[derive(Clone, Debug, Default, Hash)]
pub(super) struct TileStats(BTreeMap<(Tile, usize), (u64, u128)>);

impl TileStats {
    pub fn iter(&self) -> impl Iterator<Item = TileStat> {
        self.0.iter().map(|(&(tile, cell), &(boards, sum))| TileStat { tile, cell, boards, sum })
    }
}

impl Extend<TileStat> for TileStats {
    fn extend<I: IntoIterator<Item = TileStat>>(&mut self, stats: I) {
        for TileStat { tile, cell, boards, sum } in stats {
            let total = self.0.entry((tile, cell)).or_default();
            *total = (total.0.saturating_add(boards), total.1.saturating_add(sum));
        }
    }
}

/// Counts one block of boards, whose tiles are bytes, at about a nanosecond a cell.
#[derive(Default)]
pub(super) struct TileCounter(Vec<[[u64; 2]; 256]>);

impl TileCounter {
    /// Readies it for boards of this many `cells`.
    pub fn reset(&mut self, cells: usize) {
        self.0.clear();
        self.0.resize(cells, [[0; 2]; 256]);
    }

    #[inline]
    pub fn add(&mut self, codes: impl Iterator<Item = u8>, score: u64) {
        for (by_code, code) in self.0.iter_mut().zip(codes) {
            let [boards, sum] = &mut by_code[usize::from(code)];
            (*boards, *sum) = (*boards + 1, *sum + score);
        }
    }

    /// What was counted. `tile` gives the tile of a code.
    pub fn stats(&self, tile: impl Fn(u8) -> Tile + Copy) -> impl Iterator<Item = TileStat> {
        self.0.iter().enumerate().flat_map(move |(cell, by_code)| {
            let seen = (0..=u8::MAX).zip(by_code).filter(|(_, [boards, _])| *boards > 0);
            seen.map(move |(code, &[boards, sum])| TileStat {
                tile: tile(code),
                cell,
                boards,
                sum: sum.into(),
            })
        })
    }
}
