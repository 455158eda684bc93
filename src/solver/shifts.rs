//! The neighbours of a set of up to 64 cells, by shifts.

use std::ops::{BitAnd, BitOr};

use crate::{Moves, Size};

/// A set of cells, or a vector of such sets.
pub(crate) trait Set: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn of(cells: u64) -> Self;
    fn up(self, bits: u32) -> Self;
    fn down(self, bits: u32) -> Self;
}

impl Set for u64 {
    #[inline(always)]
    fn of(cells: u64) -> Self {
        cells
    }

    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        self << bits
    }

    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        self >> bits
    }
}

pub(crate) struct Shifts<S> {
    has_left: S,
    has_right: S,
    /// 0 for a board of one row, where the true distance could be the whole set.
    row_distance: u32,
    is_usual: bool,
    /// Each of these is all cells or none, by whether it applies.
    has_diagonals: S,
    has_rows: S,
    is_spent: S,
    /// If edges touch: the first and the last column, and the first and the last row.
    edges: Option<[(S, S, u32); 2]>,
}

impl<S: Set> Shifts<S> {
    #[inline(always)]
    pub fn new(size: Size, moves: Moves) -> Self {
        let (rows, cols) = (size.rows(), size.cols());
        let first_column = (0..rows).fold(0u64, |cells, row| cells | 1 << (row * cols));
        // The ends of a line of two touch anyway.
        let edge = |first: u64, length: usize, distance: usize| {
            let first = if length > 2 { first } else { 0 };
            (first, first << distance, distance as u32)
        };
        let (left, right, across) = edge(first_column, cols, cols - 1);
        let (top, bottom, down) = edge(!0 >> (64 - cols), rows, size.cells() - cols);
        let edges = [(S::of(left), S::of(right), across), (S::of(top), S::of(bottom), down)];
        let all = |is_on: bool| u64::from(is_on).wrapping_neg();
        Self {
            has_left: S::of(!first_column),
            has_right: S::of(!(first_column << (cols - 1))),
            row_distance: if rows > 1 { cols as u32 } else { 0 },
            is_usual: moves == Moves::default(),
            has_diagonals: S::of(all(!moves.no_diagonals)),
            has_rows: S::of(all(rows > 1)),
            is_spent: S::of(all(!moves.reuse)),
            edges: moves.wrap.then_some(edges),
        }
    }

    /// What a path gives up by taking `cells`, and what it then reaches. That may include what it
    /// gives up, and bits beyond the board.
    #[inline(always)]
    pub fn take(&self, cells: S) -> (S, S) {
        if self.is_usual { self.take_usual(cells) } else { self.take_any(cells) }
    }

    pub fn is_usual(&self) -> bool {
        self.is_usual
    }

    /// The same, whatever the moves are.
    #[inline(always)]
    pub fn take_any(&self, cells: S) -> (S, S) {
        (cells & self.is_spent, self.around(cells))
    }

    /// The same, for the [usual](Self::is_usual) moves.
    #[inline(always)]
    pub fn take_usual(&self, cells: S) -> (S, S) {
        let row = cells | self.beside(cells);
        (cells, row | row.up(self.row_distance) | row.down(self.row_distance))
    }

    /// The cells that touch any of `cells`, and some bits beyond the board.
    #[inline(always)]
    pub fn around(&self, cells: S) -> S {
        let mut beside = self.beside(cells);
        if let Some([(first, last, distance), _]) = self.edges {
            beside = beside | (cells & first).up(distance) | (cells & last).down(distance);
        }
        let row = (cells | beside & self.has_diagonals) & self.has_rows;
        let mut around = beside | row.up(self.row_distance) | row.down(self.row_distance);
        if let Some([_, (first, last, distance)]) = self.edges {
            around = around | (row & first).up(distance) | (row & last).down(distance);
        }
        around
    }

    #[inline(always)]
    fn beside(&self, cells: S) -> S {
        (cells & self.has_left).down(1) | (cells & self.has_right).up(1)
    }
}
