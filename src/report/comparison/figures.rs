//! The numbers that charts and tables share.

use super::Report;
use super::dataset::Dataset;
use crate::base::order::Order;
use crate::base::stats::Z_95;
use crate::work::batch::Summary;
use crate::work::tail::Chance;

/// Where fewer boards of a sample than this reach a score, the tail estimate is shown instead.
const FEWEST_BOARDS: f64 = 100.0;

/// The best score among some number of boards.
pub(super) struct Best {
    pub boards: f64,
    pub expected: f64,
    /// The range that holds 95% of such bests. A sample may be too small to give its top.
    pub low: u64,
    pub high: Option<u64>,
    pub is_extrapolated: bool,
    /// Whether the sample is too small for so many boards, so that the figure is too low.
    pub is_beyond_sample: bool,
}

/// The mean score of one dataset less that of another.
pub(super) struct Difference<'a> {
    pub of: &'a Dataset,
    pub from: &'a Dataset,
    pub mean: f64,
    /// 95%, taking the samples as independent. None if either is too small, or is no sample.
    pub interval: Option<(f64, f64)>,
}

impl Dataset {
    /// The survival curve of the batch, with Wilson's intervals.
    pub fn sampled_curve(&self) -> Vec<Chance> {
        let Some(batch) = &self.batch else { return Vec::new() };
        let (boards, mut left) = (batch.boards() as f64, batch.boards());
        let spread = if self.is_enumerated() { 0.0 } else { Z_95 * Z_95 / boards };
        let chance = |(score, count)| {
            let probability = left as f64 / boards;
            left -= count;
            let margin =
                (spread * probability * (1.0 - probability) + spread * spread / 4.0).sqrt();
            let end = |margin: f64| (probability + spread / 2.0 + margin) / (1.0 + spread);
            let low = if score == 0 { 1.0 } else { end(-margin).min(probability) };
            Chance { score, probability, low, high: end(margin).clamp(probability, 1.0) }
        };
        batch.score().histogram().map(chance).collect()
    }

    /// The survival curve in two parts: from the batch, and then from the tail estimate.
    pub fn joined_curve(&self) -> (Vec<Chance>, &[Chance]) {
        let mut sampled = self.sampled_curve();
        let estimated = self.tail.as_ref().map_or(&[][..], |tail| &tail.curve);
        let end = |curve: &[Chance]| curve.last().map(|last| last.score);
        if end(estimated) <= end(&sampled) {
            return (sampled, &[]);
        }
        let boards = self.batch.as_ref().map_or(0, Summary::boards) as f64;
        sampled.retain(|chance| (chance.probability * boards).round() >= FEWEST_BOARDS);
        let joint = estimated.partition_point(|chance| Some(chance.score) <= end(&sampled));
        (sampled, &estimated[joint..])
    }

    /// The best of 10, 100 and so on: from the batch while it is large enough, then from the tail.
    pub fn best_of(&self) -> Vec<Best> {
        let extrapolated = self.tail.as_ref().map(|tail| tail.best_of_each()).unwrap_or_default();
        let reach = extrapolated.last().map_or(0.0, |last| last.boards);
        let sampled = self.batch.iter().flat_map(Summary::best_of);
        let sampled = sampled.filter(|best| best.high.is_some() || best.n as f64 > reach);
        let mut bests: Vec<_> = sampled
            .map(|best| Best {
                boards: best.n as f64,
                expected: best.expected,
                low: best.low,
                high: best.high,
                is_extrapolated: false,
                is_beyond_sample: best.beyond_sample,
            })
            .collect();
        let is_new = |boards| boards > 1.0 && bests.iter().all(|best| best.boards != boards);
        let extrapolated: Vec<_> = extrapolated.iter().filter(|best| is_new(best.boards)).collect();
        bests.extend(extrapolated.into_iter().map(|best| Best {
            boards: best.boards,
            expected: best.expected,
            low: best.low,
            high: Some(best.high),
            is_extrapolated: true,
            is_beyond_sample: false,
        }));
        bests.order_by(|a, b| a.boards.total_cmp(&b.boards));
        bests
    }

    /// Whether the best of this many `boards` was asked for.
    pub fn wants_best_of(&self, boards: f64) -> bool {
        self.batch.iter().any(|batch| batch.config().best_of.iter().any(|&n| n as f64 == boards))
            || self.tail.iter().any(|tail| tail.config.best_of.contains(&boards))
    }

    /// Each length of word, with how many a board holds on average.
    pub fn words_a_board(&self) -> Vec<(usize, f64)> {
        let Some(batch) = &self.batch else { return Vec::new() };
        let mean = |(length, words)| (length, words as f64 / batch.boards() as f64);
        batch.words_by_length().map(mean).collect()
    }
}

impl Report {
    pub(super) fn batches(&self) -> impl Iterator<Item = (&Dataset, &Summary)> + Clone {
        self.datasets.iter().filter_map(|dataset| Some((dataset, dataset.batch.as_ref()?)))
    }

    /// Between every two batches, or among many, between the first and each other.
    pub(super) fn differences(&self) -> Vec<Difference<'_>> {
        let bases = if self.batches().count() <= 5 { usize::MAX } else { 1 };
        let mut differences = Vec::new();
        for (place, (from, base)) in self.batches().enumerate().take(bases) {
            for (of, batch) in self.batches().skip(place + 1) {
                let mean = mean_score(batch) - mean_score(base);
                let interval = margin_between(batch, base).map(|by| (mean - by, mean + by));
                differences.push(Difference { of, from, mean, interval });
            }
        }
        differences
    }
}

pub(super) fn mean_score(batch: &Summary) -> f64 {
    batch.score().mean().expect("empty batches are refused")
}

/// Half the width of the 95% interval of the mean score.
pub(super) fn margin(batch: &Summary) -> Option<f64> {
    let sampled = batch.mean_interval(batch.score()).map(|(low, high)| (high - low) / 2.0);
    sampled.or(batch.is_census().then_some(0.0))
}

/// The same for the difference of two means, taking the samples as independent.
pub(super) fn margin_between(one: &Summary, other: &Summary) -> Option<f64> {
    Some(margin(one)?.hypot(margin(other)?))
}
