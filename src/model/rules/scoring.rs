//! Points by length.

use std::fmt;
use std::str::FromStr;

use super::{MAX_WORD_LENGTH, too_many_points};
use crate::base::error::invalid;
use crate::base::text::{excerpt, serde_as_text};
use crate::{Error, Result};

/// Points by the length of a word in letters.
///
/// Written `standard`, `count`, `super-big`, `word-hunt`, or as the points from length 1 with the
/// last repeating: `0,0,1,1,2,3,5,11` is `standard`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoring {
    /// From length 1. The last entry repeats, and differs from the one before it.
    points: Vec<u32>,
}

impl Scoring {
    /// 1 point for 3 or 4 letters, 2 for 5, 3 for 6, 5 for 7, and 11 for 8 or more.
    pub(crate) fn standard() -> Self {
        Self::from_table(vec![0, 0, 1, 1, 2, 3, 5, 11])
    }

    /// 1 point a word.
    fn count() -> Self {
        Self::from_table(vec![1])
    }

    /// As [`standard`](Self::standard), but 2 points a letter from 9 letters on.
    pub(crate) fn super_big() -> Self {
        let long = (9..=MAX_WORD_LENGTH as u32).map(|length| 2 * length);
        Self::from_table(Self::standard().points.into_iter().chain(long).collect())
    }

    /// 100, 400, 800, 1,400 and 1,800 points for 3 to 7 letters, and 400 for each further one.
    pub(crate) fn word_hunt() -> Self {
        let long = (1400..).step_by(400).take(MAX_WORD_LENGTH);
        Self::from_table([0, 0, 100, 400, 800].into_iter().chain(long).collect())
    }

    /// No points for any length.
    pub(crate) fn none() -> Self {
        Self::from_table(vec![0])
    }

    /// The points for a `length` of at least 1.
    pub(super) fn of(&self, length: usize) -> u32 {
        self.points[length.min(self.points.len()) - 1]
    }

    pub(super) fn from_table(mut points: Vec<u32>) -> Self {
        points.truncate(MAX_WORD_LENGTH);
        while matches!(points[..], [.., before, last] if before == last) {
            points.pop();
        }
        Self { points }
    }

    fn named() -> [(&'static str, Self); 4] {
        [
            ("standard", Self::standard()),
            ("count", Self::count()),
            ("super-big", Self::super_big()),
            ("word-hunt", Self::word_hunt()),
        ]
    }
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match Self::named().into_iter().find(|(_, scoring)| scoring == self) {
            Some((name, _)) => f.write_str(name),
            None => {
                f.write_str(&self.points.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
            }
        }
    }
}

impl FromStr for Scoring {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some((_, scoring)) = Self::named().into_iter().find(|(name, _)| *name == text) {
            return Ok(scoring);
        }
        let points = text.split(',').map(str::trim).map(|entry| {
            if entry.is_empty() || !entry.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(invalid!(
                    "{} is not standard, count, super-big, word-hunt or a list of points such as 0,0,1,2",
                    excerpt(text)
                ));
            }
            entry.parse::<u16>().map(u32::from).map_err(|_| too_many_points(entry))
        });
        Ok(Self::from_table(points.collect::<Result<_>>()?))
    }
}

serde_as_text!(Scoring);
