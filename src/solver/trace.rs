//! Finding one path for one word, on a board whose tiles leave no choice.

use crate::{Board, Size, Tile};

/// Each cell's neighbours.
pub(super) struct Adjacency(Vec<Vec<u16>>);

impl Adjacency {
    pub fn new(size: Size) -> Self {
        let around = |cell| size.neighbours(cell).map(|other| other as u16).collect();
        Self((0..size.cells()).map(around).collect())
    }

    #[inline]
    pub fn around(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.0[cell].iter().map(|&other| other.into())
    }
}

/// Looks for words on one board, stopping at the first path.
///
/// That is NP-complete, and two habits keep the hard cases rare: a word is traced from the end
/// that fewer cells match, and the most hemmed-in cell is tried first (Warnsdorff's rule).
pub(crate) struct Tracer<'a> {
    tiles: &'a [Tile],
    adjacency: Adjacency,
    /// The cells, by the first and by the last byte of their tiles.
    by_byte: [Vec<Vec<u16>>; 2],
    /// For each cell, those two bytes.
    end_bytes: Vec<[u8; 2]>,
    used: Vec<bool>,
    path: Vec<usize>,
    steps: u64,
}

impl<'a> Tracer<'a> {
    pub fn new(board: &'a Board) -> Self {
        let tiles = board.tiles();
        let mut by_byte = [vec![Vec::new(); 256], vec![Vec::new(); 256]];
        let mut end_bytes = vec![[0; 2]; tiles.len()];
        for (cell, tile) in tiles.iter().enumerate() {
            if let (Some(&first), Some(&last)) = (tile.as_bytes().first(), tile.as_bytes().last()) {
                end_bytes[cell] = [first, last];
                by_byte[0][usize::from(first)].push(cell as u16);
                by_byte[1][usize::from(last)].push(cell as u16);
            }
        }
        let (adjacency, used) = (Adjacency::new(board.size()), vec![false; tiles.len()]);
        Self { tiles, adjacency, by_byte, end_bytes, used, path: Vec::new(), steps: 0 }
    }

    /// The cells that spell `word`, which is normalised.
    pub fn trace(&mut self, word: &str) -> Option<&[usize]> {
        let word = word.as_bytes();
        let ends = [usize::from(*word.first()?), usize::from(*word.last()?)];
        let backwards = self.by_byte[1][ends[1]].len() < self.by_byte[0][ends[0]].len();
        let end = usize::from(backwards);
        self.path.drain(..).for_each(|cell| self.used[cell] = false);
        (0..self.by_byte[end][ends[end]].len()).find(|&start| {
            let cell = self.by_byte[end][ends[end]][start].into();
            self.rest_after(cell, word, backwards)
                .is_some_and(|rest| self.enter(cell, rest, backwards))
        })?;
        if backwards {
            self.path.reverse();
        }
        Some(&self.path)
    }

    /// The cells entered so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// What is left of `word` once `cell` is taken, if it may be.
    fn rest_after<'w>(&self, cell: usize, word: &'w [u8], backwards: bool) -> Option<&'w [u8]> {
        let byte = if backwards { word.last() } else { word.first() };
        if self.end_bytes[cell][usize::from(backwards)] != *byte? || self.used[cell] {
            return None;
        }
        let tile = Some(self.tiles[cell].as_bytes()).filter(|tile| !tile.is_empty())?;
        if backwards { word.strip_suffix(tile) } else { word.strip_prefix(tile) }
    }

    fn enter(&mut self, cell: usize, rest: &[u8], backwards: bool) -> bool {
        self.steps += 1;
        self.used[cell] = true;
        self.path.push(cell);
        if rest.is_empty() {
            return true;
        }
        let (mut onward, mut count) = ([(0, rest); 8], 0);
        for next in self.adjacency.around(cell) {
            if let Some(rest) = self.rest_after(next, rest, backwards) {
                (onward[count], count) = ((next, rest), count + 1);
            }
        }
        let onward = &mut onward[..count];
        onward.sort_by_key(|&(next, _)| {
            self.adjacency.around(next).filter(|&c| !self.used[c]).count()
        });
        if onward.iter().any(|&(next, rest)| self.enter(next, rest, backwards)) {
            return true;
        }
        self.used[cell] = false;
        self.path.pop();
        false
    }
}
