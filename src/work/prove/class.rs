//! Sets of boards.

use std::ops::Range;

/// The boards that have, on each cell, any tile in a range of that cell's list.
///
/// Here and below, cells are numbered in the order of branching, and tiles by how often words use
/// them: see [`Space`](super::space::Space).
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Class(pub Vec<Range<u8>>);

impl Class {
    /// How many boards it holds.
    pub fn boards(&self) -> f64 {
        self.0.iter().map(|tiles| tiles.len() as f64).product()
    }

    /// The two ends of each cell's range.
    pub fn ends(&self) -> Vec<u8> {
        self.0.iter().flat_map(|tiles| [tiles.start, tiles.end]).collect()
    }

    /// The cells that have several tiles.
    pub fn open_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&cell| self.0[cell].len() > 1)
    }

    /// This class less the tiles that no board can have if, for each of `pairs` of cells, the first
    /// tile is at most the second. `None` if no board is left.
    pub fn narrowed(mut self, pairs: &[(usize, usize)]) -> Option<Self> {
        for &(low, high) in pairs {
            self.0[high].start = self.0[high].start.max(self.0[low].start);
        }
        for &(low, high) in pairs.iter().rev() {
            self.0[low].end = self.0[low].end.min(self.0[high].end);
        }
        self.0.iter().all(|tiles| !tiles.is_empty()).then_some(self)
    }

    /// The boards whose tile on `cell` is before `tile`, and the others.
    pub fn cut(&self, cell: usize, tile: u8) -> [Self; 2] {
        let [mut before, mut after] = [self.clone(), self.clone()];
        (before.0[cell].end, after.0[cell].start) = (tile, tile);
        [before, after]
    }
}
