//! How a path may go from cell to cell.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::MAX_WORD_LENGTH;
use crate::Size;

/// How a path may go from cell to cell. By default: to any of the eight around, and to none twice.
///
/// ```
/// use gridlex::{Dictionary, Moves, Rules, solve};
///
/// let mut moves = Moves::default();
/// moves.reuse = true;
///
/// let (board, words) = ("ba/nx".parse()?, Dictionary::from_words(["banana"])?);
/// assert_eq!(solve(&board, &words, &Rules::default().with_moves(moves)).score, 3);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Moves {
    /// A step goes up, down, left or right.
    #[serde(skip_serializing_if = "Not::not")]
    pub no_diagonals: bool,
    /// Opposite edges touch. No cell touches itself.
    #[serde(skip_serializing_if = "Not::not")]
    pub wrap: bool,
    /// A path may come back to a cell, but not stay on it.
    #[serde(skip_serializing_if = "Not::not")]
    pub reuse: bool,
}

impl Moves {
    /// The cells that a path can step to from `cell`, in ascending order.
    #[inline]
    pub fn neighbours(self, size: Size, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (row, col) = size.position(cell);
        let (mut cells, mut count) = ([0; 9], 0);
        for other_row in self.beside(row, size.rows()) {
            for other_col in self.beside(col, size.cols()) {
                let turns = usize::from(other_row != row) + usize::from(other_col != col);
                cells[count] = other_row * size.cols() + other_col;
                count += usize::from(turns == 1 || turns == 2 && !self.no_diagonals);
            }
        }
        cells.into_iter().take(count)
    }

    /// The place `at` in a line of `length`, and those next to it, in ascending order.
    #[inline]
    fn beside(self, at: usize, length: usize) -> impl Iterator<Item = usize> {
        let places = match at {
            _ if !self.wrap || length < 3 => [at.wrapping_sub(1), at, at + 1],
            0 => [0, 1, length - 1],
            _ if at + 1 == length => [0, at - 1, at],
            _ => [at - 1, at, at + 1],
        };
        places.into_iter().filter(move |&place| place < length)
    }

    /// For each of up to 64 cells, its neighbours one to a bit.
    pub(crate) fn neighbour_sets(self, size: Size) -> Vec<u64> {
        let around = |cell| self.neighbours(size, cell).map(|other| 1 << other).sum();
        (0..size.cells()).map(around).collect()
    }

    /// What a path gives up by taking `cell`, as a set of cells.
    #[inline]
    pub(crate) fn spent(self, cell: usize) -> u64 {
        u64::from(!self.reuse) << cell
    }

    /// The most tiles in a word's path, on a board of so many `cells`.
    pub(crate) fn longest_path(self, cells: usize) -> usize {
        if self.reuse && cells > 1 { MAX_WORD_LENGTH } else { cells }
    }

    /// Those that differ from the usual, in words.
    pub(crate) fn names(self) -> impl Iterator<Item = &'static str> {
        let all = [(self.no_diagonals, "no diagonals"), (self.wrap, "wrap"), (self.reuse, "reuse")];
        all.into_iter().filter_map(|(is_on, name)| is_on.then_some(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_follow_the_moves() {
        for (size, no_diagonals, wrap, cell, expected) in [
            ("3x4", false, false, 3, &[2, 6, 7][..]),
            ("3x4", false, false, 5, &[0, 1, 2, 4, 6, 8, 9, 10]),
            ("3x4", true, false, 5, &[1, 4, 6, 9]),
            ("3x4", false, true, 3, &[0, 2, 4, 6, 7, 8, 10, 11]),
            ("3x4", true, true, 3, &[0, 2, 7, 11]),
            ("1x4", false, true, 0, &[1, 3]),
            ("2x1", false, true, 0, &[1]),
            ("1x1", false, true, 0, &[]),
        ] {
            let moves = Moves { no_diagonals, wrap, reuse: false };
            assert_eq!(Vec::from_iter(moves.neighbours(size.parse().unwrap(), cell)), expected);
        }
    }
}
