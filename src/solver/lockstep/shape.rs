//! Adjacency, by shifts.

use super::vector::Vector;
use crate::Size;

pub(super) struct Shape<V> {
    has_left: V,
    has_right: V,
    /// 0 for a board of one row, where the true distance could be the whole lane.
    row_distance: u32,
}

impl Shape<u64> {
    pub fn new(size: Size) -> Self {
        let first_column =
            (0..size.rows()).fold(0u64, |cells, row| cells | 1 << (row * size.cols()));
        Self {
            has_left: !first_column,
            has_right: !(first_column << (size.cols() - 1)),
            row_distance: if size.rows() > 1 { size.cols() as u32 } else { 0 },
        }
    }

    /// The same shape in every lane.
    #[inline(always)]
    pub fn splat<V: Vector>(&self) -> Shape<V> {
        let Self { has_left, has_right, row_distance } = *self;
        Shape { has_left: V::splat(has_left), has_right: V::splat(has_right), row_distance }
    }

    /// As [`around`](Shape::around), for one board.
    #[inline(always)]
    pub fn around_one(&self, cells: u64) -> u64 {
        let row = cells | (cells & self.has_left) >> 1 | (cells & self.has_right) << 1;
        row | row << self.row_distance | row >> self.row_distance
    }
}

impl<V: Vector> Shape<V> {
    /// The cells around `cells`, with themselves and some beyond the board.
    #[inline(always)]
    pub fn around(&self, cells: V) -> V {
        let row =
            cells | (cells & self.has_left).shift_right(1) | (cells & self.has_right).shift_left(1);
        row | row.shift_left(self.row_distance) | row.shift_right(self.row_distance)
    }
}
