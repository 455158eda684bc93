//! Replicates pooled into one curve, with the interval that their spread supports.

use std::collections::BTreeMap;

use super::Chance;
use super::climber::Peak;
use super::ladder::Ascent;

/// What one climb found.
pub(super) struct Replicate {
    pub ascent: Ascent,
    pub peak: Peak,
    pub solved: u64,
}

/// The replicates' estimates of one chance.
#[derive(Clone, Copy, Default)]
struct Moments {
    sum: f64,
    /// The root of the sum of squares. The squares themselves could underflow.
    norm: f64,
}

impl Moments {
    /// How many equal replicates would be as telling as these: 1 if a single one carries the sum.
    fn effective(self) -> f64 {
        (self.sum / self.norm).powi(2)
    }
}

/// Replicates 0 to `count`, added in that order so that threads leave no trace in the rounding.
#[derive(Default)]
pub(super) struct Pool {
    moments: BTreeMap<u64, Moments>,
    /// Those that finished ahead of their turn.
    early: BTreeMap<u64, Replicate>,
    pub count: u64,
    pub peak: Peak,
    pub solved: u64,
}

impl Pool {
    pub fn add(&mut self, index: u64, replicate: Replicate) {
        self.early.insert(index, replicate);
        while let Some(Replicate { ascent, peak, solved }) = self.early.remove(&self.count) {
            self.add_ascent(&ascent);
            let score = |peak: &Peak| peak.as_ref().map(|&(score, _)| score);
            if score(&peak) > score(&self.peak) {
                self.peak = peak;
            }
            self.solved += solved;
            self.count += 1;
        }
    }

    fn add_ascent(&mut self, ascent: &Ascent) {
        // To the earlier replicates, a new score is as likely as the next one that they met.
        for &(score, _) in ascent {
            let earlier = self.moments.range(score..).next().map(|(_, &moments)| moments);
            self.moments.insert(score, earlier.unwrap_or_default());
        }
        for (&score, moments) in &mut self.moments {
            let step = ascent.get(ascent.partition_point(|&(reached, _)| reached < score));
            let chance = step.map_or(0.0, |&(_, chance)| chance);
            *moments = Moments { sum: moments.sum + chance, norm: moments.norm.hypot(chance) };
        }
    }

    /// The mean of the replicates, each of which began with `draws` random boards.
    pub fn curve(&self, draws: u64) -> Vec<Chance> {
        let count = self.count as f64;
        // Replicates that agree exactly still leave room for an outcome that no draw has shown.
        let least_margin = -f64::ln(0.025) / (count * draws as f64);
        let chance = |(&score, moments): (&u64, &Moments)| {
            let probability = moments.sum / count;
            let margin = if score == 0 { 0.0 } else { self.margin(*moments).max(least_margin) };
            let (low, high) = (probability / margin.exp(), (probability * margin.exp()).min(1.0));
            Chance { score, probability, low, high }
        };
        self.moments.iter().filter(|(_, moments)| moments.sum > 0.0).map(chance).collect()
    }

    /// How many replicates the estimate for `score` rests on, in effect.
    pub fn effective(&self, score: u64) -> Option<f64> {
        self.moments.get(&score).map(|moments| moments.effective())
    }

    /// Half the width of Student's interval for the logarithm of the mean. The estimates are skewed,
    /// so the degrees of freedom count only the replicates that carry weight.
    fn margin(&self, moments: Moments) -> f64 {
        if self.count < 2 {
            return f64::INFINITY;
        }
        let (count, effective) = (self.count as f64, moments.effective());
        let relative_error = ((count / effective - 1.0).max(0.0) / (count - 1.0)).sqrt();
        student(effective.round() - 1.0) * relative_error
    }
}

/// The 97.5th percentile of Student's t, from 3 degrees of `freedom` by Fisher's expansion.
fn student(freedom: f64) -> f64 {
    const SERIES: [f64; 5] = [1.959_964, 2.372_271, 2.822_499, 2.555_850, 1.589_534];
    match freedom {
        ..2.0 => 12.706_205,
        ..3.0 => 4.302_653,
        _ => SERIES.iter().rfold(0.0, |sum, term| term + sum / freedom),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn student_matches_the_tables() {
        for (freedom, table) in [(3.0, 3.182), (7.0, 2.365), (30.0, 2.042), (1e6, 1.960)] {
            assert!((student(freedom) - table).abs() < 0.004, "{freedom}");
        }
    }

    #[test]
    fn replicates_that_met_other_scores_or_died_early_still_count() {
        let mut pool = Pool::default();
        let replicate = |ascent: &[_]| Replicate { ascent: ascent.to_vec(), peak: None, solved: 0 };
        pool.add(1, replicate(&[(0, 1.0), (2, 0.25)]));
        assert_eq!(pool.count, 0);
        pool.add(0, replicate(&[(0, 1.0), (1, 0.75), (5, 0.5)]));
        let curve = pool.curve(100);
        let means: Vec<_> = curve.iter().map(|step| (step.score, step.probability)).collect();
        assert_eq!(means, [(0, 1.0), (1, 0.5), (2, 0.375), (5, 0.25)]);
    }
}
