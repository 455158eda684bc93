//! The eight ways in which a word may read.

use std::fmt;
use std::str::FromStr;

use crate::base::error::invalid;
use crate::base::text::{excerpt, serde_as_text};
use crate::{Error, Result};

/// The direction from a word's first letter to its last. It prints as its name, and parses from it.
///
/// ```
/// use gridlex::wordsearch::Orientation;
///
/// assert_eq!("drd".parse::<Orientation>()?.reversed(), Orientation::DLU);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Orientation {
    /// Horizontal, to the right.
    HR,
    /// Horizontal, to the left.
    HL,
    /// Vertical, down.
    VD,
    /// Vertical, up.
    VU,
    /// Diagonal, right and down.
    DRD,
    /// Diagonal, right and up.
    DRU,
    /// Diagonal, left and down.
    DLD,
    /// Diagonal, left and up.
    DLU,
}

use Orientation::*;

impl Orientation {
    /// All eight.
    pub const ALL: [Self; 8] = [HR, HL, VD, VU, DRD, DRU, DLD, DLU];

    /// What the row and the column gain from one letter to the next.
    pub fn step(self) -> (isize, isize) {
        match self {
            HR => (0, 1),
            HL => (0, -1),
            VD => (1, 0),
            VU => (-1, 0),
            DRD => (1, 1),
            DRU => (-1, 1),
            DLD => (1, -1),
            DLU => (-1, -1),
        }
    }

    /// The opposite direction.
    pub fn reversed(self) -> Self {
        match self {
            HR => HL,
            HL => HR,
            VD => VU,
            VU => VD,
            DRD => DLU,
            DRU => DLD,
            DLD => DRU,
            DLU => DRD,
        }
    }

    /// The direction that a mirror beside the grid would show.
    pub(super) fn mirrored(self) -> Self {
        let (down, right) = self.step();
        Self::ALL.into_iter().find(|other| other.step() == (down, -right)).unwrap_or(self)
    }

    /// A number below 4 that only this direction and its opposite have.
    pub(super) fn axis(self) -> usize {
        match self {
            HR | HL => 0,
            VD | VU => 1,
            DRD | DLU => 2,
            DRU | DLD => 3,
        }
    }

    /// Whether it is the one of its axis in which a palindrome is reported.
    pub(super) fn is_forwards(self) -> bool {
        self < self.reversed()
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["HR", "HL", "VD", "VU", "DRD", "DRU", "DLD", "DLU"][*self as usize])
    }
}

impl FromStr for Orientation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_named = |known: &Self| known.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| {
            invalid!("{} is not one of HR, HL, VD, VU, DRD, DRU, DLD, DLU", excerpt(text))
        })
    }
}

serde_as_text!(Orientation);
