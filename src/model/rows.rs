//! Gathering rows of cells, which must be equally long, into a grid.

use crate::base::error::invalid;
use crate::base::text::counted;
use crate::{Result, Size};

/// A grid being read row by row, into a store `C` of its cells.
pub(super) struct Rows<C> {
    /// What errors call a cell.
    noun: &'static str,
    count: usize,
    cols: usize,
    cells: C,
}

impl<C: Default> Rows<C> {
    pub fn new(noun: &'static str) -> Self {
        Self { noun, count: 0, cols: 0, cells: C::default() }
    }

    /// Has `add` store a row and say how long it is. An error gets the row's number.
    pub fn add(&mut self, add: impl FnOnce(&mut C) -> Result<usize>) -> Result<()> {
        self.count += 1;
        let cols = add(&mut self.cells).map_err(|it| it.at(format_args!("row {}", self.count)))?;
        if self.count > 1 && cols != self.cols {
            let (found, first) = (counted(cols, self.noun), self.cols);
            return Err(invalid!("row {} has {found}, but row 1 has {first}", self.count));
        }
        self.cols = Size::new(self.count, cols)?.cols();
        Ok(())
    }

    /// The size, and the cells row by row.
    pub fn finish(self) -> Result<(Size, C)> {
        Ok((Size::new(self.count, self.cols)?, self.cells))
    }
}

impl<T> Rows<Vec<T>> {
    pub fn push(&mut self, row: Result<Vec<T>>) -> Result<()> {
        self.add(|cells| {
            let before = cells.len();
            cells.extend(row?);
            Ok(cells.len() - before)
        })
    }
}
