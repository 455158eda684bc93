//! How often each value occurred.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

use super::Z_95;
use crate::base::error::invalid;
use crate::{Error, Result};

/// How often each whole number occurred. A figure is `None` where there are too few values for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "Vec<(u64, u64)>")]
pub struct Distribution {
    /// By the high bits of a value, a sorted entry for each: its low bits, and then its count. Under
    /// letter values nearly every board has a score of its own, so an entry must be small.
    pages: BTreeMap<u64, Vec<u32>>,
    /// The counts that are too large for their entries, which then say [`FULL`].
    large: BTreeMap<u64, u64>,
    distinct: u64,
    total: u64,
    sum: u128,
}

const COUNT_BITS: u32 = 20;
const LOW_BITS: u32 = u32::BITS - COUNT_BITS;
const FULL: u32 = (1 << COUNT_BITS) - 1;

impl Distribution {
    /// Counts `value` a further `count` times, which is not 0.
    pub(super) fn add(&mut self, value: u64, count: u64) {
        let (page, low) =
            (self.pages.entry(value >> LOW_BITS).or_default(), (value as u32) << COUNT_BITS);
        let place = page.partition_point(|&entry| entry < low);
        if page.get(place).is_none_or(|entry| entry & !FULL != low) {
            if page.len() == page.capacity() {
                page.reserve_exact(4 + page.len() / 4);
            }
            page.insert(place, low);
            self.distinct += 1;
        }
        let now = count + count_of(page[place], value, &self.large);
        page[place] = low | now.min(FULL.into()) as u32;
        if now >= FULL.into() {
            self.large.insert(value, now);
        }
        self.total += count;
        self.sum += u128::from(value) * u128::from(count);
    }

    pub(crate) fn absorb(&mut self, other: &Self) {
        other.histogram().for_each(|(value, count)| self.add(value, count));
    }

    /// Each value that occurred, in ascending order, with how often it did.
    pub fn histogram(&self) -> impl DoubleEndedIterator<Item = (u64, u64)> {
        self.pages.iter().flat_map(move |(&high, page)| {
            page.iter().map(move |&entry| {
                let value = high << LOW_BITS | u64::from(entry >> COUNT_BITS);
                (value, count_of(entry, value, &self.large))
            })
        })
    }

    /// How many different values occurred.
    pub(crate) fn distinct(&self) -> u64 {
        self.distinct
    }

    /// How many values were counted.
    pub fn count(&self) -> u64 {
        self.total
    }

    /// How many of them are `value` or more.
    pub(crate) fn count_at_least(&self, value: u64) -> u64 {
        self.histogram().rev().take_while(|bin| bin.0 >= value).map(|(_, count)| count).sum()
    }

    /// Their sum.
    pub(crate) fn sum(&self) -> u128 {
        self.sum
    }

    /// The least.
    pub fn min(&self) -> Option<u64> {
        self.histogram().next().map(|(value, _)| value)
    }

    /// The greatest.
    pub fn max(&self) -> Option<u64> {
        self.histogram().next_back().map(|(value, _)| value)
    }

    /// Their mean.
    pub fn mean(&self) -> Option<f64> {
        (self.total > 0).then(|| self.sum() as f64 / self.total as f64)
    }

    /// Their standard deviation: the root of the mean squared distance from the mean.
    pub fn stddev(&self) -> Option<f64> {
        let mean = self.mean()?;
        let squared = |value| (value as f64 - mean) * (value as f64 - mean);
        let squares: f64 = self.histogram().map(|(value, n)| squared(value) * n as f64).sum();
        Some((squares / self.total as f64).sqrt())
    }

    /// The standard error of the mean, taking the values as a random sample.
    fn standard_error(&self) -> Option<f64> {
        let stddev = self.stddev().filter(|_| self.total > 1)?;
        Some(stddev / ((self.total - 1) as f64).sqrt())
    }

    /// A 95% confidence interval for the mean of whatever the values are a random sample of. It
    /// rests on the normal approximation, so it takes 100 values.
    pub fn mean_interval(&self) -> Option<(f64, f64)> {
        let (mean, margin) = (self.mean()?, Z_95 * self.standard_error()?);
        (self.total >= 100).then_some((mean - margin, mean + margin))
    }

    /// The least value that at least `percent` of all are at or below.
    pub fn percentile(&self, percent: f64) -> Option<u64> {
        // In whole numbers, since 99.9% of 1,000 must be 999 and not a hair more.
        const PARTS: u128 = 1_000_000_000_000;
        let parts = (percent.clamp(0.0, 100.0) * (PARTS / 100) as f64).round() as u128;
        let rank = (parts * u128::from(self.total)).div_ceil(PARTS) as u64;
        let mut seen = 0;
        self.histogram().find_map(|(value, count)| {
            seen += count;
            (seen >= rank).then_some(value)
        })
    }

    /// Whether there are enough values for one to lie above this percentile. Short of that, it only
    /// repeats the greatest.
    pub(crate) fn resolves(&self, percent: f64) -> bool {
        (100.0 - percent) * self.total as f64 > 99.0
    }
}

fn count_of(entry: u32, value: u64, large: &BTreeMap<u64, u64>) -> u64 {
    if entry & FULL == FULL { large[&value] } else { (entry & FULL).into() }
}

/// As its [`histogram`](Self::histogram).
impl Serialize for Distribution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.histogram())
    }
}

impl TryFrom<Vec<(u64, u64)>> for Distribution {
    type Error = Error;

    fn try_from(histogram: Vec<(u64, u64)>) -> Result<Self> {
        if !histogram.is_sorted_by(|a, b| a.0 < b.0) || histogram.iter().any(|bin| bin.1 == 0) {
            return Err(invalid!("the histogram is out of order, or holds a count of 0"));
        }
        let total = histogram.iter().try_fold(0u64, |total, bin| total.checked_add(bin.1));
        total.ok_or_else(|| invalid!("the histogram's counts pass 2^64"))?;
        let mut distribution = Self::default();
        histogram.into_iter().for_each(|(value, count)| distribution.add(value, count));
        Ok(distribution)
    }
}

impl FromIterator<u64> for Distribution {
    fn from_iter<I: IntoIterator<Item = u64>>(values: I) -> Self {
        let mut distribution = Self::default();
        values.into_iter().for_each(|value| distribution.add(value, 1));
        distribution
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_match_the_textbook() {
        let sample: Distribution = [2, 4, 4, 4, 5, 5, 7, 9].into_iter().collect();
        assert_eq!((sample.mean(), sample.stddev()), (Some(5.0), Some(2.0)));
        assert_eq!((sample.min(), sample.max(), sample.count_at_least(5)), (Some(2), Some(9), 4));
        assert!((sample.standard_error().unwrap() - 0.755_929).abs() < 1e-6);
        assert_eq!(sample.mean_interval(), None);
    }

    #[test]
    fn percentiles_are_exact_at_their_edges() {
        let values: Distribution = (1..=100_000).collect();
        let found = [0.0, 50.0, 99.9, 99.999, 100.0].map(|percent| values.percentile(percent));
        assert_eq!(found, [1, 50_000, 99_900, 99_999, 100_000].map(Some));
    }

    #[test]
    fn sums_pass_64_bits() {
        let huge = Distribution::try_from(vec![(1 << 40, 1 << 63)]).unwrap();
        assert_eq!((huge.sum(), huge.stddev()), (1 << 103, Some(0.0)));
        assert!(Distribution::try_from(vec![(1, 1 << 63), (2, 1 << 63)]).is_err());
    }

    #[test]
    fn it_counts_as_a_map_does() {
        let (mut distribution, mut map) = (Distribution::default(), BTreeMap::new());
        let values = [4095, 0, 4096, u64::MAX, 7, 4095, 1 << 40];
        let counts = [1, u64::from(FULL) - 2, 1, 1, 1 << 50];
        for (value, count) in
            counts.into_iter().flat_map(|count| values.map(|value| (value, count)))
        {
            distribution.add(value, count);
            *map.entry(value).or_insert(0) += count;
            assert!(distribution.histogram().eq(map.clone()));
        }
        assert_eq!(distribution.distinct(), 6);
    }

    #[test]
    fn nothing_has_no_figures() {
        let none = Distribution::default();
        assert_eq!((none.mean(), none.percentile(50.0), none.best_of(1)), (None, None, None));
    }
}
