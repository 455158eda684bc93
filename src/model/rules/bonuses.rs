//! Cells that multiply a letter or a word.

use std::fmt;
use std::str::FromStr;

use crate::base::error::invalid;
use crate::base::text::{excerpt, serde_as_text, split_cells};
use crate::model::rows::Rows;
use crate::{Error, Result, Size};

/// What a cell does to the words that cross it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bonus {
    pub name: &'static str,
    /// What its own tile's value is multiplied by.
    pub letter: u8,
    /// What the value of the whole word is multiplied by.
    pub word: u8,
}

impl Bonus {
    pub const NONE: Self = Self { name: ".", letter: 1, word: 1 };
    const ALL: [Self; 5] = [
        Self::NONE,
        Self { name: "dl", letter: 2, word: 1 },
        Self { name: "tl", letter: 3, word: 1 },
        Self { name: "dw", letter: 1, word: 2 },
        Self { name: "tw", letter: 1, word: 3 },
    ];
}

/// A map of a board's bonuses, written as rows of cells: `dl . tw/. . ./tl . dw`.
///
/// `dl` and `tl` double and triple a tile's value, and `dw` and `tw` that of the whole word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bonuses {
    size: Size,
    cells: Vec<Bonus>,
}

impl Bonuses {
    /// The size of the boards that it is for.
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Row by row.
    pub(crate) fn cells(&self) -> &[Bonus] {
        &self.cells
    }

    pub(super) fn transformed(&self, symmetry: crate::model::geometry::Symmetry) -> Self {
        let cells = symmetry.sources(self.size).map(|cell| self.cells[cell]).collect();
        Self { size: symmetry.resize(self.size), cells }
    }
}

impl fmt::Display for Bonuses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<_> = self.cells.iter().map(|bonus| bonus.name).collect();
        let rows: Vec<_> = names.chunks(self.size.cols()).map(|row| row.join(" ")).collect();
        f.write_str(&rows.join("/"))
    }
}

impl FromStr for Bonuses {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.to_lowercase();
        let mut rows = Rows::new("bonus cell");
        for row in text.split(['/', '\n', '\r']).filter(|row| !row.trim().is_empty()) {
            rows.push(parse_row(row))?;
        }
        rows.finish().map(|(size, cells)| Self { size, cells })
    }
}

serde_as_text!(Bonuses);

/// The cells need nothing between them.
fn parse_row(row: &str) -> Result<Vec<Bonus>> {
    let mut bonuses = Vec::new();
    for run in split_cells(row)? {
        let mut rest = run;
        while !rest.is_empty() {
            let bonus = Bonus::ALL.into_iter().find(|bonus| rest.starts_with(bonus.name));
            let bonus = bonus.ok_or_else(|| {
                invalid!("{} is not a bonus: dl, tl, dw, tw or a dot", excerpt(run)).with_value(run)
            })?;
            rest = &rest[bonus.name.len()..];
            bonuses.push(bonus);
        }
    }
    Ok(bonuses)
}
