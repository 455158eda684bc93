//! How often each value occurred.

use std::collections::BTreeMap;

use super::Z_95;
use crate::Result;
use crate::base::error::invalid;

/// How often each whole number occurred. A figure is `None` where there are too few values for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Distribution {
    /// No count is 0.
    counts: BTreeMap<u64, u64>,
    total: u64,
}

impl Distribution {
    /// Reads what [`histogram`](Self::histogram) gave.
    pub(crate) fn from_histogram(histogram: Vec<(u64, u64)>) -> Result<Self> {
        if !histogram.is_sorted_by(|a, b| a.0 < b.0) || histogram.iter().any(|bin| bin.1 == 0) {
            return Err(invalid!("the histogram is out of order, or holds a count of 0"));
        }
        let total = histogram.iter().try_fold(0u64, |total, bin| total.checked_add(bin.1));
        let total = total.ok_or_else(|| invalid!("the histogram's counts pass 2^64"))?;
        Ok(Self { counts: histogram.into_iter().collect(), total })
    }

    /// Counts `value` a further `count` times, which is not 0.
    pub(super) fn add(&mut self, value: u64, count: u64) {
        *self.counts.entry(value).or_default() += count;
        self.total += count;
    }

    pub(crate) fn absorb(&mut self, other: &Self) {
        other.histogram().for_each(|(value, count)| self.add(value, count));
    }

    /// Each value that occurred, in ascending order, with how often it did.
    pub fn histogram(&self) -> impl DoubleEndedIterator<Item = (u64, u64)> {
        self.counts.iter().map(|(&value, &count)| (value, count))
    }

    /// How many values were counted.
    pub fn count(&self) -> u64 {
        self.total
    }

    /// How many of them are `value` or more.
    pub(crate) fn count_at_least(&self, value: u64) -> u64 {
        self.counts.range(value..).map(|(_, count)| count).sum()
    }

    /// Their sum.
    pub(crate) fn sum(&self) -> u128 {
        self.histogram().map(|(value, count)| u128::from(value) * u128::from(count)).sum()
    }

    /// The least.
    pub fn min(&self) -> Option<u64> {
        self.counts.keys().next().copied()
    }

    /// The greatest.
    pub fn max(&self) -> Option<u64> {
        self.counts.keys().next_back().copied()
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
        let huge = Distribution::from_histogram(vec![(1 << 40, 1 << 63)]).unwrap();
        assert_eq!((huge.sum(), huge.stddev()), (1 << 103, Some(0.0)));
        assert!(Distribution::from_histogram(vec![(1, 1 << 63), (2, 1 << 63)]).is_err());
    }

    #[test]
    fn nothing_has_no_figures() {
        let none = Distribution::default();
        assert_eq!((none.mean(), none.percentile(50.0), none.best_of(1)), (None, None, None));
    }
}
