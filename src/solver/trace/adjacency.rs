//! Each cell's neighbours, on a board of any size.

use crate::{Moves, Size};

/// A board with more cells has its neighbours worked out when they are asked for.
const MAX_LISTED: usize = 1024;

#[derive(Clone)]
pub(in crate::solver) struct Adjacency {
    size: Size,
    moves: Moves,
    listed: Vec<([u32; 8], usize)>,
    /// Those of the second cell of the second row. All cells off the edges have the like.
    inner: ([u32; 8], usize),
}

impl Adjacency {
    pub fn new(size: Size, moves: Moves) -> Self {
        let cells = if size.cells() <= MAX_LISTED { size.cells() } else { 0 };
        let inner = list(size, moves, (size.cols() + 1).min(size.cells() - 1));
        Self {
            size,
            moves,
            inner,
            listed: (0..cells).map(|cell| list(size, moves, cell)).collect(),
        }
    }

    /// In ascending order.
    #[inline]
    pub fn around(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let listed = self.listed.get(cell).copied();
        let (cells, count) = listed.unwrap_or_else(|| self.unlisted(cell));
        (0..count).map(move |number| cells[number % 8] as usize)
    }

    #[inline]
    fn unlisted(&self, cell: usize) -> ([u32; 8], usize) {
        let (rows, cols) = (self.size.rows() as u32, self.size.cols() as u32);
        let (row, col) = (cell as u32 / cols, cell as u32 % cols);
        if (1..rows - 1).contains(&row) && (1..cols - 1).contains(&col) {
            return (self.inner.0.map(|other| other + (cell as u32 - cols - 1)), self.inner.1);
        }
        list(self.size, self.moves, cell)
    }
}

fn list(size: Size, moves: Moves, cell: usize) -> ([u32; 8], usize) {
    moves.neighbours(size, cell).fold(([0; 8], 0), |(mut cells, count), other| {
        cells[count] = other as u32;
        (cells, count + 1)
    })
}
