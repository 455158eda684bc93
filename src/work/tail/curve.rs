//! A survival curve, and what it says about the best of many boards.

use serde::{Deserialize, Serialize};

/// How likely a random board is to score at least `score`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chance {
    /// The score to reach.
    pub score: u64,
    /// The estimate.
    pub probability: f64,
    /// The lower end of its 95% interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

/// The chance of any `score`, which is that of the next on `curve`. Past its end there is none.
#[cfg(feature = "report")]
pub(crate) fn chance_of(curve: &[Chance], score: u64) -> Option<Chance> {
    let next = curve.get(curve.partition_point(|chance| chance.score < score))?;
    Some(Chance { score, ..*next })
}

/// The best score among some number of random boards, extrapolated from a survival curve.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct BestOf {
    pub boards: f64,
    pub expected: f64,
    /// In at least 95% of such sets of boards, the best score lies from `low` to `high`.
    pub low: u64,
    pub high: u64,
}

/// The best of `boards`, unless it has a chance above 1% of reaching the end of `curve`.
pub(crate) fn best_of(curve: &[Chance], boards: f64) -> Option<BestOf> {
    // 1 - (1 - p)^boards, which would round to 0 if it were written so.
    let reach = |chance: &Chance| -(boards * (-chance.probability).ln_1p()).exp_m1();
    if !(boards >= 1.0 && reach(curve.last()?) <= 0.01) {
        return None;
    }
    let gain = |pair: &[Chance]| (pair[1].score - pair[0].score) as f64 * reach(&pair[1]);
    let highest = |least| curve.iter().rfind(|chance| reach(chance) >= least).map(|at| at.score);
    let expected = curve.windows(2).map(gain).sum();
    Some(BestOf { boards, expected, low: highest(0.975)?, high: highest(0.025)? })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn curve(steps: &[(u64, f64)]) -> Vec<Chance> {
        let chance = |&(score, p)| Chance { score, probability: p, low: p, high: p };
        steps.iter().map(chance).collect()
    }

    #[test]
    fn the_best_of_two_coins_is_heads_three_times_in_four() {
        let best = best_of(&curve(&[(0, 1.0), (10, 0.5), (11, 1e-12)]), 2.0).unwrap();
        assert!((best.expected - 7.5).abs() < 1e-9);
        assert_eq!((best.low, best.high), (0, 10));
    }

    #[test]
    fn chances_below_the_precision_of_one_still_count() {
        let curve = curve(&[(0, 1.0), (100, 1e-20), (101, 1e-40)]);
        let expected = best_of(&curve, 1e20).unwrap().expected;
        assert!((expected - 100.0 * (1.0 - f64::exp(-1.0))).abs() < 1e-9);
        assert_eq!(best_of(&curve, 1e39), None);
    }
}
