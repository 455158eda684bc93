//! Sets of numbers.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::base::error::invalid;
use crate::base::text::grouped;
use crate::{Error, Result};

/// Half-open ranges in ascending order, of which none is empty and no two touch.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<(u64, u64)>", into = "Vec<(u64, u64)>")]
pub(crate) struct Ranges(Vec<Range<u64>>);

impl Ranges {
    pub fn as_slice(&self) -> &[Range<u64>] {
        &self.0
    }

    /// How many numbers the set holds.
    pub fn count(&self) -> u64 {
        self.0.iter().map(|range| range.end - range.start).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, number: u64) -> bool {
        let place = self.0.partition_point(|range| range.end <= number);
        self.0.get(place).is_some_and(|range| range.contains(&number))
    }

    pub fn insert(&mut self, mut new: Range<u64>) {
        if new.is_empty() {
            return;
        }
        let touched = self.0.partition_point(|range| range.end < new.start)
            ..self.0.partition_point(|range| range.start <= new.end);
        for range in &self.0[touched.clone()] {
            new = range.start.min(new.start)..range.end.max(new.end);
        }
        self.0.splice(touched, [new]);
    }

    pub fn absorb(&mut self, other: &Self) {
        other.0.iter().for_each(|range| self.insert(range.clone()));
    }

    /// The numbers of this set that are not in `other`.
    pub fn without(&self, other: &Self) -> Self {
        let mut left = Self::default();
        for &Range { mut start, end } in &self.0 {
            let ahead = &other.0[other.0.partition_point(|hole| hole.end <= start)..];
            for hole in ahead.iter().take_while(|hole| hole.start < end) {
                left.insert(start..hole.start);
                start = hole.end;
            }
            left.insert(start..end);
        }
        left
    }
}

impl From<Range<u64>> for Ranges {
    fn from(range: Range<u64>) -> Self {
        Self::from_iter([range])
    }
}

impl FromIterator<Range<u64>> for Ranges {
    fn from_iter<I: IntoIterator<Item = Range<u64>>>(ranges: I) -> Self {
        let mut set = Self::default();
        ranges.into_iter().for_each(|range| set.insert(range));
        set
    }
}

/// With both ends included, as people count: `2, 5 to 9`.
impl fmt::Display for Ranges {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const SHOWN: usize = 20;
        let name = |range: &Range<u64>| match range.end - range.start {
            1 => range.start.to_string(),
            2 => format!("{}, {}", range.start, range.end - 1),
            _ => format!("{} to {}", range.start, range.end - 1),
        };
        let (shown, rest) = self.0.split_at(self.0.len().min(SHOWN));
        f.write_str(&shown.iter().map(name).collect::<Vec<_>>().join(", "))?;
        match (shown, rest) {
            ([], _) => f.write_str("none"),
            (_, []) => Ok(()),
            _ => write!(f, " and {} more", grouped(Self(rest.to_vec()).count())),
        }
    }
}

impl TryFrom<Vec<(u64, u64)>> for Ranges {
    type Error = Error;

    fn try_from(pairs: Vec<(u64, u64)>) -> Result<Self> {
        if !pairs.iter().flat_map(|&(start, end)| [start, end]).is_sorted_by(|a, b| a < b) {
            return Err(invalid!("the ranges are not sorted and joined"));
        }
        Ok(Self(pairs.into_iter().map(|(start, end)| start..end).collect()))
    }
}

impl From<Ranges> for Vec<(u64, u64)> {
    fn from(ranges: Ranges) -> Self {
        ranges.0.into_iter().map(|range| (range.start, range.end)).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;

    fn ranges() -> impl Strategy<Value = Vec<Range<u64>>> {
        prop::collection::vec((0..40u64, 0..6u64).prop_map(|(at, length)| at..at + length), 0..8)
    }

    proptest! {
        #[test]
        fn they_behave_as_sets(kept in ranges(), removed in ranges()) {
            let numbers = |ranges: &[Range<u64>]| -> BTreeSet<u64> {
                ranges.iter().cloned().flatten().collect()
            };
            let expected = &numbers(&kept) - &numbers(&removed);
            let left = Ranges::from_iter(kept).without(&Ranges::from_iter(removed));
            prop_assert_eq!(&numbers(left.as_slice()), &expected);
            prop_assert!((0..50).all(|number| left.contains(number) == expected.contains(&number)));
            prop_assert!(Ranges::try_from(Vec::from(left)).is_ok());
        }
    }
}
