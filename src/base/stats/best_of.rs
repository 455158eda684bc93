//! The greatest of several draws.

use std::collections::BTreeSet;

use serde::Serialize;

use super::Distribution;
use crate::Result;
use crate::base::error::invalid;

/// The chance left out on each side of a 95% interval.
const TAIL: f64 = 0.025;

/// What to expect of the greatest of `n` independent draws.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BestOf {
    /// The number of draws.
    pub n: u64,
    /// The mean of the greatest.
    pub expected: f64,
    /// It falls below this at most 2.5% of the time.
    pub low: u64,
    /// It rises above this at most 2.5% of the time. `None` where a sample is too small to say.
    pub high: Option<u64>,
    /// Whether `n` is over a tenth of a sample, which then gives too low a figure.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub beyond_sample: bool,
}

impl Distribution {
    /// The greatest of `n` draws from these values, each put back.
    ///
    /// For whatever the values are a sample of, this holds while `n` is well below their count.
    pub fn best_of(&self, n: u64) -> Option<BestOf> {
        let least = self.min().filter(|_| n > 0)?;
        let mut best = BestOf { n, expected: 0.0, low: least, high: None, beyond_sample: false };
        let (mut at_least, mut previous) = (self.count(), 0);
        for (value, count) in self.histogram() {
            let reached = any_of(at_least as f64 / self.count() as f64, n);
            best.expected += (value - previous) as f64 * reached;
            if reached >= 1.0 - TAIL {
                best.low = value;
            }
            if reached > TAIL {
                best.high = Some(value);
            }
            (at_least, previous) = (at_least - count, value);
        }
        Some(best)
    }

    /// [`best_of`](Self::best_of) 10, 100 and so on, as far as these values reach, and the `further`
    /// numbers. The values are a random sample, or else all that there are.
    pub(crate) fn best_of_each(&self, further: &BTreeSet<u64>, is_sample: bool) -> Vec<BestOf> {
        let reach = if is_sample { self.count() / 10 } else { self.count() };
        let numbers: BTreeSet<_> = powers_of_ten(reach).chain(further.iter().copied()).collect();
        // A sample resolves no chance below that of one of its own values.
        let resolves = |n| !is_sample || any_of(1.0 / self.count() as f64, n) <= TAIL;
        let qualified = |best: BestOf| BestOf {
            high: best.high.filter(|_| resolves(best.n)),
            beyond_sample: is_sample && best.n > reach.max(1),
            ..best
        };
        numbers.into_iter().filter_map(|n| self.best_of(n)).map(qualified).collect()
    }
}

/// Refuses a number of draws that has no greatest.
pub(crate) fn check_best_of(mut draws: impl Iterator<Item = f64>) -> Result<()> {
    match draws.find(|draws| !(1.0..f64::INFINITY).contains(draws)) {
        Some(draws) => Err(invalid!("⟨best_of⟩ must be at least 1").with_value(draws)),
        None => Ok(()),
    }
}

fn powers_of_ten(most: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(10), |n: &u64| n.checked_mul(10)).take_while(move |&n| n <= most)
}

/// 1 - (1 - `chance`)^`tries`, by squaring. No step forms 1 - `chance`, which would round a tiny
/// chance away, or calls `powf`, whose last bit differs between platforms.
fn any_of(chance: f64, tries: u64) -> f64 {
    // The steps below would give exactly this, and most values of a large sample are so sure.
    if chance * tries as f64 > 200.0 {
        return 1.0;
    }
    let either = |a: f64, b: f64| a + b * (1.0 - a);
    (0..u64::BITS - tries.leading_zeros()).rev().fold(0.0, |so_far, bit| {
        let doubled = either(so_far, so_far);
        if tries >> bit & 1 == 1 { either(doubled, chance) } else { doubled }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_trying_every_draw() {
        let values = [0, 0, 0, 1, 1, 4, 9, 30];
        let pairs = values.iter().flat_map(|&a| values.map(|b| u64::max(a, b)));
        let triples: Distribution = pairs.flat_map(|ab| values.map(|c| ab.max(c))).collect();
        let best = values.into_iter().collect::<Distribution>().best_of(3).unwrap();
        assert!((best.expected - triples.mean().unwrap()).abs() < 1e-12);
        assert_eq!((Some(best.low), best.high), (triples.percentile(2.5), Some(30)));
    }

    #[test]
    fn tiny_chances_survive() {
        assert!((any_of(1e-18, 10u64.pow(18)) - (1.0 - (-1.0f64).exp())).abs() < 1e-12);
    }

    #[test]
    fn a_sample_says_no_more_than_it_knows() {
        let best = (1..=1000).collect::<Distribution>().best_of_each(&BTreeSet::new(), true);
        let found: Vec<_> = best.iter().map(|best| (best.n, best.low, best.high)).collect();
        assert_eq!(found, [(10, 692, Some(998)), (100, 964, None)]);
    }
}
