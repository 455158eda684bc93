//! How hard a puzzle is.

use std::str::FromStr;

use super::Orientation::{self, DRD, DRU, HR, VD};
use crate::base::error::invalid;
use crate::base::text::excerpt;
use crate::{Error, Result};

/// Which ways the words may read. It parses from `easy`, `medium` or `hard`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Forwards and down.
    Easy,
    /// Also the two diagonals that lead forwards.
    Medium,
    /// All eight directions.
    #[default]
    Hard,
}

impl Level {
    /// In a script that runs from left to right.
    pub(super) fn directions(self) -> &'static [Orientation] {
        match self {
            Self::Easy => &[HR, VD],
            Self::Medium => &[HR, VD, DRD, DRU],
            Self::Hard => &Orientation::ALL,
        }
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text {
            "easy" => Ok(Self::Easy),
            "medium" => Ok(Self::Medium),
            "hard" => Ok(Self::Hard),
            _ => Err(invalid!("{} is not one of easy, medium, hard", excerpt(text))),
        }
    }
}
