//! The boards met at one level: all their scores, and the states that may seed the next level.

use rustc_hash::FxHashMap;

use crate::base::random::Random;

/// States with their scores and weights.
#[derive(Default)]
pub(super) struct Crowd {
    /// End to end.
    pub states: Vec<u8>,
    pub scores: Vec<u64>,
    weights: Vec<f64>,
}

impl Crowd {
    fn push(&mut self, state: &[u8], score: u64, weight: f64) {
        self.states.extend_from_slice(state);
        self.scores.push(score);
        self.weights.push(weight);
    }

    /// Systematic resampling of the members that reach `level`, of which there must be one: `size`
    /// equal members, among which each old one is expected in proportion to its weight.
    fn resample(&self, level: u64, size: usize, random: &mut Random) -> Self {
        let members = self.states.chunks_exact(self.states.len() / self.scores.len());
        let members = members.zip(&self.scores).zip(&self.weights);
        let members = members.filter(|&((_, &score), _)| score >= level);
        let spacing = members.clone().map(|(_, weight)| weight).sum::<f64>() / size as f64;
        let (offset, mut passed, mut crowd) = (random.unit(), 0.0, Self::default());
        let mut members = members.peekable();
        while let Some(((state, &score), weight)) = members.next() {
            // The last member takes whatever rounding has left.
            passed += if members.peek().is_some() { weight / spacing } else { f64::INFINITY };
            while crowd.scores.len() < size && crowd.scores.len() as f64 + offset < passed {
                crowd.push(state, score, spacing);
            }
        }
        crowd
    }
}

/// What the chains met at one level, each state weighted by the steps that were spent in it.
pub(super) struct Sample {
    counts: FxHashMap<u64, u64>,
    total: u64,
    /// The states that score at least `bar`.
    survivors: Crowd,
    bar: u64,
}

impl Sample {
    /// Survivors are thinned to this many when there are twice as many, to bound their memory.
    const SURVIVORS: usize = 1 << 18;

    /// A sample that keeps the states that score at least `bar`.
    pub fn new(bar: u64) -> Self {
        Self { counts: FxHashMap::default(), total: 0, survivors: Crowd::default(), bar }
    }

    pub fn add(&mut self, state: &[u8], score: u64, steps: u32, random: &mut Random) {
        if steps == 0 {
            return;
        }
        *self.counts.entry(score).or_default() += u64::from(steps);
        self.total += u64::from(steps);
        if score >= self.bar {
            self.survivors.push(state, score, steps.into());
            if self.survivors.scores.len() == 2 * Self::SURVIVORS {
                self.survivors = self.survivors.resample(0, Self::SURVIVORS, random);
            }
        }
    }

    pub fn has_survivors(&self) -> bool {
        !self.survivors.scores.is_empty()
    }

    /// Each score met, ascending, with the share of the sample that scores at least as much.
    pub fn shares(&self) -> Vec<(u64, f64)> {
        let mut counts: Vec<_> = self.counts.iter().collect();
        counts.sort_unstable();
        let mut rest = self.total;
        let share = |(&score, count)| {
            let share = rest as f64 / self.total as f64;
            rest -= count;
            (score, share)
        };
        counts.into_iter().map(share).collect()
    }

    /// A population of `size` from the survivors that reach `level`, of which there must be one.
    pub fn breed(&self, level: u64, size: usize, random: &mut Random) -> Crowd {
        self.survivors.resample(level, size, random)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_share_one_step_of_the_curve_and_breed_by_weight() {
        let (mut sample, random) = (Sample::new(5), &mut Random::new(1, 0));
        for (state, score, steps) in [(b"a", 4, 4), (b"b", 5, 1), (b"c", 9, 0), (b"d", 5, 3)] {
            sample.add(state, score, steps, random);
        }
        assert_eq!(sample.shares(), [(4, 1.0), (5, 0.5)]);
        assert_eq!(sample.breed(5, 8, random).states, b"bbdddddd");
    }

    #[test]
    fn thinning_keeps_early_survivors_as_likely_as_late_ones() {
        let (mut sample, random) = (Sample::new(0), &mut Random::new(1, 0));
        for state in *b"abcde" {
            (0..Sample::SURVIVORS).for_each(|_| sample.add(&[state], 1, 1, random));
        }
        assert!(sample.survivors.scores.len() < 2 * Sample::SURVIVORS);
        assert_eq!(sample.breed(1, 5, random).states, b"abcde");
    }
}
