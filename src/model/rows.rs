//! Gathering rows of cells, which must be equally long, into a grid.

use crate::base::error::invalid;
use crate::base::text::counted;
use crate::{Result, Size};

/// A grid being read row by row.
pub(super) struct Rows<T> {
    /// What errors call a cell.
    noun: &'static str,
    count: usize,
    cells: Vec<T>,
}

impl<T> Rows<T> {
    pub fn new(noun: &'static str) -> Self {
        Self { noun, count: 0, cells: Vec::new() }
    }

    /// Adds a `row`, or gives the error of reading it the row's number.
    pub fn push(&mut self, row: Result<Vec<T>>) -> Result<()> {
        self.count += 1;
        let row = row.map_err(|error| error.at(format_args!("row {}", self.count)))?;
        if self.cells.len() != row.len() * (self.count - 1) {
            let (found, first) =
                (counted(row.len(), self.noun), self.cells.len() / (self.count - 1));
            return Err(invalid!("row {} has {found}, but row 1 has {first}", self.count));
        }
        Size::new(self.count, row.len())?;
        self.cells.extend(row);
        Ok(())
    }

    /// The size, and the cells row by row.
    pub fn finish(self) -> Result<(Size, Vec<T>)> {
        Ok((Size::new(self.count, self.cells.len() / self.count.max(1))?, self.cells))
    }
}
