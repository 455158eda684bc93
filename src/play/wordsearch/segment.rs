//! Straight lines of cells, which are numbered row by row from 0.

use super::{Location, Orientation};
use crate::Size;

/// Cells in a line, all inside their grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Segment {
    pub start: usize,
    pub orientation: Orientation,
    pub length: usize,
    stride: isize,
}

impl Segment {
    /// From `start` to the edge of the grid.
    #[inline]
    pub fn to_edge(size: Size, start: usize, orientation: Orientation) -> Self {
        let ((row, col), (down, right)) = (size.position(start), orientation.step());
        let room = |at: usize, step, side: usize| match step {
            1 => side - at,
            -1 => at + 1,
            _ => usize::MAX,
        };
        let length = room(row, down, size.rows()).min(room(col, right, size.cols()));
        Self { start, orientation, length, stride: down * size.cols() as isize + right }
    }

    /// The first `length` cells, if there are that many.
    #[inline]
    pub fn first(self, length: usize) -> Option<Self> {
        (length <= self.length).then_some(Self { length, ..self })
    }

    #[inline]
    pub fn cell(self, index: usize) -> usize {
        self.start.wrapping_add_signed(self.stride * index as isize)
    }

    #[inline]
    pub fn cells(self) -> impl Iterator<Item = usize> {
        (0..self.length).map(move |index| self.cell(index))
    }

    /// The same cells from the other end.
    pub fn reversed(self) -> Self {
        let (start, orientation) = (self.cell(self.length - 1), self.orientation.reversed());
        Self { start, orientation, stride: -self.stride, ..self }
    }

    /// Where it starts in its grid of `size`.
    pub fn location(self, size: Size) -> Location {
        let (row, col) = size.position(self.start);
        Location::new(row, col)
    }
}
