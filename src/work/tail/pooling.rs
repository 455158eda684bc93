//! The replicates of any seeds pooled into one curve, with the interval that their spread supports.

use std::collections::BTreeSet;

use statrs::distribution::{ContinuousCDF, StudentsT};

use super::Chance;
use super::replicates::{Moments, Replicates};

/// A replicate weighs as its population does, since its variance falls in about that proportion.
pub(super) struct Pooled<'a> {
    /// Each with its weight, the greatest being 1.
    seeds: Vec<(&'a Replicates, f64)>,
    pub count: u64,
    /// The replicates' total weight.
    weight: f64,
}

impl<'a> Pooled<'a> {
    /// Pools the seeds whose ladders go highest: the others know nothing of the top.
    pub fn new(seeds: &'a [Replicates]) -> Self {
        let finished = || seeds.iter().filter(|seed| seed.count > 0);
        let goal = finished().map(Replicates::goal).max();
        let highest = || finished().filter(|seed| Some(seed.goal()) == goal);
        let largest = highest().map(|seed| seed.population).max().unwrap_or(1) as f64;
        let seeds: Vec<_> =
            highest().map(|seed| (seed, seed.population as f64 / largest)).collect();
        Self {
            count: seeds.iter().fold(0, |count, (seed, _)| seed.count.saturating_add(count)),
            weight: seeds.iter().map(|(seed, weight)| seed.count as f64 * weight).sum(),
            seeds,
        }
    }

    /// The seeds that count.
    pub fn seeds(&self) -> impl Iterator<Item = &'a Replicates> {
        self.seeds.iter().map(|&(seed, _)| seed)
    }

    /// The mean of the replicates. Each began with `steps` random boards a member.
    pub fn curve(&self, steps: u32) -> Vec<Chance> {
        let members: f64 =
            self.seeds().map(|seed| seed.count as f64 * seed.population as f64).sum();
        // Even if all replicates agree, an outcome may exist that no draw showed. After n draws,
        // its chance is at most -ln(0.025) / n at this confidence, so the margin is never less.
        let least_margin = -f64::ln(0.025) / (members * f64::from(steps));
        let chance = |score| {
            let probability = (self.sum(score) / self.weight).min(1.0);
            let margin = if score == 0 { 0.0 } else { self.margin(score).max(least_margin) };
            let (low, high) = (probability / margin.exp(), (probability * margin.exp()).min(1.0));
            Chance { score, probability, low, high }
        };
        let scores: BTreeSet<_> =
            self.seeds().flat_map(|seed| seed.moments.keys().copied()).collect();
        scores.into_iter().filter(|&score| self.sum(score) > 0.0).map(chance).collect()
    }

    /// How many equal replicates would be as telling as these are of `score`: 1 if one carries the
    /// sum, and none if none reached it.
    pub fn effective(&self, score: u64) -> Option<f64> {
        let sum = self.sum(score);
        (sum > 0.0).then(|| (sum / self.norm(score, |weight| weight)).powi(2))
    }

    fn sum(&self, score: u64) -> f64 {
        self.seeds.iter().map(|(seed, weight)| seed.moments_at(score).0 * weight).sum()
    }

    /// The root of the sum of the squares of the estimates, each first scaled by its weight.
    fn norm(&self, score: u64, scale: fn(f64) -> f64) -> f64 {
        self.seeds.iter().fold(0.0, |total, &(seed, weight)| {
            let Moments(_, norm) = seed.moments_at(score);
            total.hypot(norm * scale(weight))
        })
    }

    /// Half the width of Student's interval for the logarithm of the mean. The estimates are skewed,
    /// so the degrees of freedom count only the replicates that carry weight.
    fn margin(&self, score: u64) -> f64 {
        if self.count < 2 {
            return f64::INFINITY;
        }
        let spread = self.weight * (self.norm(score, f64::sqrt) / self.sum(score)).powi(2) - 1.0;
        let relative_error = (spread.max(0.0) / (self.count - 1) as f64).sqrt();
        let carriers = self.effective(score).map_or(0, |count| count.round() as u32);
        // Beyond 10,000 degrees of freedom the percentile moves by less than a thousandth.
        let student = StudentsT::new(0.0, 1.0, f64::from(carriers.clamp(2, 10_000) - 1));
        student.expect("the parameters are positive").inverse_cdf(0.975) * relative_error
    }
}

#[cfg(test)]
mod tests {
    use super::super::ladder::Ladder;
    use super::super::replicates::Replicate;
    use super::*;

    fn seed(population: usize, goal: u64, ascents: &[&[(u64, f64)]]) -> Replicates {
        let mut seed = Replicates::new(0, population, Ladder::unsurveyed(goal));
        for ascent in ascents {
            seed.add(Replicate { ascent: ascent.to_vec(), best: None, solved: 0 });
        }
        seed
    }

    fn means(seeds: &[Replicates]) -> Vec<(u64, f64)> {
        Pooled::new(seeds).curve(100).iter().map(|step| (step.score, step.probability)).collect()
    }

    #[test]
    fn replicates_that_met_other_scores_or_died_early_still_count() {
        let (one, other) = (&[(0, 1.0), (1, 0.75), (5, 0.5)], &[(0, 1.0), (2, 0.25)]);
        let expected = [(0, 1.0), (1, 0.5), (2, 0.375), (5, 0.25)];
        assert_eq!(means(&[seed(8, 5, &[one, other])]), expected);
        assert_eq!(means(&[seed(8, 5, &[one]), seed(8, 5, &[other])]), expected);
    }

    #[test]
    fn seeds_weigh_by_population_and_a_short_ladder_is_left_out() {
        let seeds = [(4, 5, 0.5), (1, 5, 0.1875), (9, 3, 0.9)].map(|(population, goal, chance)| {
            seed(population, goal, &[&[(0, 1.0), (goal, chance)]])
        });
        assert_eq!(means(&seeds), [(0, 1.0), (5, 0.4375)]);
    }

    #[test]
    fn the_interval_is_students() {
        // The mean is 0.25, its standard error 0.01 / √3, and t for 2 degrees of freedom 4.3027.
        let ascents = [0.24, 0.25, 0.26].map(|chance| [(0, 1.0), (1, chance)]);
        let seeds = [seed(1000, 1, &[&ascents[0], &ascents[1], &ascents[2]])];
        let margin = (Pooled::new(&seeds).curve(100)[1].high / 0.25).ln();
        assert!((margin - 4.3027 * 0.04 / 3f64.sqrt()).abs() < 1e-5, "{margin}");
    }
}
