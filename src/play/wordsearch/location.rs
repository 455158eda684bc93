//! A cell of a word search.

use std::fmt;
use std::str::FromStr;

use crate::base::error::invalid;
use crate::base::text::excerpt;
use crate::{Error, Result};

/// A row and a column, counted from `(0,0)` at the top left, which is the default.
///
/// They may be given as any type of integer. A negative value becomes 0.
///
/// ```
/// use gridlex::wordsearch::Location;
///
/// let mut location = Location::new(3, -1);
/// location.set_col(location.col() + 5);
/// assert_eq!(location.to_string(), "(3,5)");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    row: usize,
    col: usize,
}

impl Location {
    /// The cell in `row` and `col`.
    pub fn new(row: impl TryInto<usize>, col: impl TryInto<usize>) -> Self {
        Self { row: row.try_into().unwrap_or(0), col: col.try_into().unwrap_or(0) }
    }

    /// The row, from the top.
    pub fn row(self) -> usize {
        self.row
    }

    /// The column, from the left.
    pub fn col(self) -> usize {
        self.col
    }

    /// Changes the row.
    pub fn set_row(&mut self, row: impl TryInto<usize>) {
        *self = Self::new(row, self.col);
    }

    /// Changes the column.
    pub fn set_col(&mut self, col: impl TryInto<usize>) {
        *self = Self::new(self.row, col);
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("({},{})", self.row, self.col))
    }
}

impl FromStr for Location {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parse = || {
            let (row, col) = text.trim().strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
            Some(Self::new(row.trim().parse::<isize>().ok()?, col.trim().parse::<isize>().ok()?))
        };
        parse().ok_or_else(|| invalid!("{} is not a location such as (3,5)", excerpt(text)))
    }
}
