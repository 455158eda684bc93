//! How hard a puzzle is.

use super::Orientation::{self, DRD, DRU, HR, VD};
use crate::base::text::named_variants;
use crate::options::typed_as_text;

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

named_variants!(Level: Easy "easy", Medium "medium", Hard "hard");
typed_as_text!(Level, Orientation);
