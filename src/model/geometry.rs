//! The shapes of boards: sizes and symmetry. Cells are numbered row by row from 0.

use std::fmt;
use std::str::FromStr;

use crate::base::error::{invalid, limit};
use crate::base::random::Random;
use crate::base::text::{excerpt, serde_as_text};
use crate::{Error, Moves, Result};

/// The most cells that fit one machine word, and so the largest board that can be drawn at random.
pub(crate) const MAX_PACKED_CELLS: usize = 64;

/// The rows and columns of a grid, each from 1 to 8,192. Written `4x5`, or `4` for a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u16,
    cols: u16,
}

impl Size {
    pub(crate) const MAX_SIDE: usize = 8192;

    /// A size, unless a side is 0 or above 8,192.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        if rows == 0 || cols == 0 {
            return Err(invalid!("a grid needs at least one row and one column"));
        }
        if rows.max(cols) > Self::MAX_SIDE {
            return Err(limit!(
                rows.max(cols),
                Self::MAX_SIDE,
                "{rows}x{cols} is over the limit of 8,192x8,192 for any grid"
            )
            .with_remedy("take a smaller size"));
        }
        Ok(Self { rows: rows as u16, cols: cols as u16 })
    }

    /// The square with this many cells, if there is one.
    pub(crate) fn square_of(cells: usize) -> Option<Self> {
        let side = cells.isqrt();
        Self::new(side, side).ok().filter(|size| size.cells() == cells)
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// The row and column of `cell`.
    pub(crate) fn position(self, cell: usize) -> (usize, usize) {
        (cell / self.cols(), cell % self.cols())
    }

    /// The up to eight cells that touch `cell` under the usual [`Moves`].
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        Moves::default().neighbours(self, cell)
    }

    /// Whether a board of this size is too large to show, and is worth several threads.
    pub(crate) fn is_large(self) -> bool {
        self.rows.max(self.cols) > 100
    }

    /// Refuses a size that is too large for a word search or a grid of letters.
    pub(crate) fn check_grid(self) -> Result<Self> {
        const MAX_SIDE: u16 = 1000;
        match self.rows.max(self.cols) {
            ..=MAX_SIDE => Ok(self),
            side => {
                Err(limit!(side, MAX_SIDE, "{self} is over the limit of 1,000x1,000 for a grid")
                    .with_remedy("take a smaller size"))
            }
        }
    }

    /// Refuses a size whose cells do not fit one machine word.
    pub(crate) fn check_packed(self) -> Result<()> {
        if self.cells() > MAX_PACKED_CELLS {
            return Err(limit!(
                self.cells(),
                MAX_PACKED_CELLS,
                "{self} has {} cells, over the limit of {MAX_PACKED_CELLS} cells",
                self.cells()
            )
            .with_remedy("take a smaller size"));
        }
        Ok(())
    }

    /// The rotations and reflections that keep this size: eight for a square, else four.
    pub(crate) fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        Symmetry::all().filter(move |symmetry| symmetry.resize(self) == self)
    }
}

/// 4x4.
impl Default for Size {
    fn default() -> Self {
        Self { rows: 4, cols: 4 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (rows.trim().parse(), cols.trim().parse()) {
            (Ok(rows), Ok(cols)) => Self::new(rows, cols),
            _ => Err(invalid!("{} is not a size such as 4 or 3x5", excerpt(text))),
        }
    }
}

serde_as_text!(Size);

/// A rotation or reflection.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symmetry {
    transpose: bool,
    flip_rows: bool,
    flip_cols: bool,
}

impl Symmetry {
    pub const CLOCKWISE: Self = Self { transpose: true, flip_rows: true, flip_cols: false };

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|n| Self { transpose: n & 4 != 0, flip_rows: n & 2 != 0, flip_cols: n & 1 != 0 })
    }

    /// The size of the image of a grid of `size`.
    pub fn resize(self, size: Size) -> Size {
        if self.transpose { Size { rows: size.cols, cols: size.rows } } else { size }
    }

    /// For each cell of the image of a grid of `size`, the cell that it comes from.
    pub fn sources(self, size: Size) -> impl Iterator<Item = usize> + Clone {
        (0..size.cells()).map(move |cell| {
            let (row, col) = self.resize(size).position(cell);
            let (row, col) = if self.transpose { (col, row) } else { (row, col) };
            let row = if self.flip_rows { size.rows() - 1 - row } else { row };
            let col = if self.flip_cols { size.cols() - 1 - col } else { col };
            row * size.cols() + col
        })
    }
}

/// The members of a set of cells or tiles that is held one to a bit, in ascending order.
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// One of those members at random, if there are any.
pub(crate) fn one_of(set: u64, random: &mut Random) -> Option<usize> {
    bits(set).nth(random.below(set.count_ones().max(1) as usize))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bad_sizes_are_refused() {
        for text in ["0", "4x", "-1", "8193x1", "4x4x4", "99999999999999999999"] {
            assert!(text.parse::<Size>().is_err(), "{text}");
        }
    }
}
