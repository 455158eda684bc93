//! Which words count, and for how much.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::error::{invalid, limit};
use crate::base::text::{excerpt, serde_as_text};
use crate::{Error, Result};

/// The most letters in a word.
pub(crate) const MAX_WORD_LENGTH: usize = 255;

/// Points by the length of a word in letters.
///
/// Written `standard`, `count`, `super-big`, or as the points from length 1 with the last
/// repeating: `0,0,1,1,2,3,5,11` is `standard`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoring {
    /// From length 1. The last entry repeats, and differs from the one before it.
    points: Vec<u16>,
}

impl Scoring {
    /// 1 point for 3 or 4 letters, 2 for 5, 3 for 6, 5 for 7, and 11 for 8 or more.
    pub fn standard() -> Self {
        Self::from_table(vec![0, 0, 1, 1, 2, 3, 5, 11])
    }

    /// 1 point a word.
    pub fn count() -> Self {
        Self::from_table(vec![1])
    }

    /// As [`standard`](Self::standard), but 2 points a letter from 9 letters on.
    pub fn super_big() -> Self {
        let long = (9..=MAX_WORD_LENGTH as u16).map(|length| 2 * length);
        Self::from_table(Self::standard().points.into_iter().chain(long).collect())
    }

    fn from_table(mut points: Vec<u16>) -> Self {
        points.truncate(MAX_WORD_LENGTH);
        while matches!(points[..], [.., before, last] if before == last) {
            points.pop();
        }
        Self { points }
    }

    fn named() -> [(&'static str, Self); 3] {
        [("standard", Self::standard()), ("count", Self::count()), ("super-big", Self::super_big())]
    }
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match Self::named().into_iter().find(|(_, scoring)| scoring == self) {
            Some((name, _)) => f.write_str(name),
            None => {
                f.write_str(&self.points.iter().map(u16::to_string).collect::<Vec<_>>().join(","))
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
                    "{} is not standard, count, super-big or a list of points such as 0,0,1,2",
                    excerpt(text)
                ));
            }
            entry.parse::<u16>().map_err(|_| {
                limit!(entry, u16::MAX, "{entry} is over the limit of 65,535 points a word")
                    .with_remedy("scale the points down")
            })
        });
        Ok(Self::from_table(points.collect::<Result<_>>()?))
    }
}

serde_as_text!(Scoring);

/// The lengths of the words that count, and their points. By default: from 3 letters, standard.
///
/// ```
/// let rules = gridlex::Rules::default();
/// assert_eq!(rules.score(["at", "tea", "quiet", "friendship"]), 0 + 1 + 2 + 11);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Rules {
    min_length: usize,
    max_length: usize,
    scoring: Scoring,
}

impl Rules {
    /// These rules for words of `min` to `max` letters, or of `min` and more.
    pub fn with_lengths(self, min: usize, max: Option<usize>) -> Result<Self> {
        let max = max.unwrap_or(MAX_WORD_LENGTH).min(MAX_WORD_LENGTH);
        if !(1..=MAX_WORD_LENGTH).contains(&min) {
            return Err(invalid!(
                "the minimum length must be from 1 to {MAX_WORD_LENGTH}, not {min}"
            ));
        }
        if max < min {
            return Err(invalid!("the maximum length, {max}, is below the minimum, {min}"));
        }
        Ok(Self { min_length: min, max_length: max, ..self })
    }

    /// These rules with other points.
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// The lengths, in letters, of the words that count.
    pub fn lengths(&self) -> RangeInclusive<usize> {
        self.min_length..=self.max_length
    }

    /// The table of points.
    pub fn scoring(&self) -> &Scoring {
        &self.scoring
    }

    /// The points for a word of `length` letters: none if it does not count.
    pub fn points(&self, length: usize) -> u16 {
        let table = &self.scoring.points;
        if self.lengths().contains(&length) { table[length.min(table.len()) - 1] } else { 0 }
    }

    /// The points for a list of words, in which a repeated word counts once.
    pub fn score<W: AsRef<str>>(&self, words: impl IntoIterator<Item = W>) -> u64 {
        let normalized = |word: W| crate::base::text::normalize(word.as_ref()).into_owned();
        let words: std::collections::HashSet<_> = words.into_iter().map(normalized).collect();
        words.iter().map(|word| u64::from(self.points(word.chars().count()))).sum()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { min_length: 3, max_length: MAX_WORD_LENGTH, scoring: Scoring::standard() }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.min_length, self.max_length) {
            (min, MAX_WORD_LENGTH) => write!(f, "{min}+")?,
            (min, max) if min == max => write!(f, "{min}")?,
            (min, max) => write!(f, "{min} to {max}")?,
        }
        write!(f, " letters, {} scoring", self.scoring)
    }
}

#[derive(Deserialize)]
struct Unchecked {
    min_length: usize,
    max_length: usize,
    scoring: Scoring,
}

impl TryFrom<Unchecked> for Rules {
    type Error = Error;

    fn try_from(read: Unchecked) -> Result<Self> {
        Self::default()
            .with_scoring(read.scoring)
            .with_lengths(read.min_length, Some(read.max_length))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(scoring: &str) -> Vec<u16> {
        let rules = Rules::default().with_scoring(scoring.parse().unwrap());
        (2..=10).map(|length| rules.points(length)).collect()
    }

    #[test]
    fn tables_give_their_points() {
        assert_eq!(points("standard"), [0, 1, 1, 2, 3, 5, 11, 11, 11]);
        assert_eq!(points("super-big"), [0, 1, 1, 2, 3, 5, 11, 18, 20]);
        assert_eq!(points("9, 9,0,65535,4"), [0, 0, 65535, 4, 4, 4, 4, 4, 4]);
    }

    #[test]
    fn equal_tables_are_one_setting() {
        assert_eq!("0,0,1,1,2,3,5,11,11".parse::<Scoring>().unwrap().to_string(), "standard");
    }

    #[test]
    fn bad_rules_are_refused() {
        assert!(matches!("1,65536".parse::<Scoring>(), Err(Error::Limit(_))));
        assert!("1,,2".parse::<Scoring>().is_err());
        assert!(Rules::default().with_lengths(4, Some(3)).is_err());
        assert!(Rules::default().with_lengths(0, None).is_err());
    }
}
