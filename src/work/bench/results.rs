//! Measurements, as they are saved and compared.

use serde::{Deserialize, Serialize};

use crate::{Fingerprint, Size};

/// Smaller changes are never marked, however steady the timings.
#[cfg(feature = "report")]
const LEAST_CHANGE: f64 = 0.05;

/// How the strategies did on one workload.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Table {
    /// The workload's name.
    pub workload: String,
    /// A hash of its boards, words and rules. Only tables with the same one are comparable.
    pub fingerprint: String,
    /// The size of its boards.
    pub size: Size,
    /// Its words.
    pub dictionary: Fingerprint,
    /// One for each strategy, in the order given.
    pub rows: Vec<Row>,
}

/// How one strategy did.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// The strategy's name.
    pub strategy: String,
    /// Its timing, or why it has none.
    #[serde(flatten)]
    pub verdict: Verdict,
}

/// A timing, or why there is none.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// Every answer was right.
    Timed(Timing),
    /// The strategy does not support the workload, for this reason.
    Unfit(String),
    /// It gave a wrong answer, on this board.
    Wrong(String),
}

/// The speed of a strategy, and the work behind it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Timing {
    /// On one thread: the median of the samples.
    pub boards_per_second: f64,
    /// The rate in each turn, in ascending order.
    pub samples: Vec<f64>,
    /// How many times as fast all threads were as one, if there were several.
    pub speedup: Option<f64>,
    /// How many of the workload's boards were timed.
    pub boards: usize,
    /// The paths that the strategy reports having tried.
    pub visits_per_board: f64,
    /// The size of the dictionary in the form that it searches.
    pub table_bytes: usize,
}

impl Timing {
    /// Half the range of the samples, as a share of their median.
    pub fn spread(&self) -> f64 {
        let ends = self.samples.first().zip(self.samples.last());
        ends.map_or(0.0, |(low, high)| (high - low) / 2.0 / self.boards_per_second)
    }

    /// How this differs from an `earlier` timing. One or two samples say nothing of the noise.
    #[cfg(feature = "report")]
    pub(crate) fn change(&self, earlier: &Self) -> Change {
        let ratio = self.boards_per_second / earlier.boards_per_second;
        let noise = LEAST_CHANGE.max(2.0 * (self.spread() + earlier.spread()));
        let is_known = self.samples.len().min(earlier.samples.len()) >= 3;
        Change { ratio, is_beyond_noise: is_known && ratio.max(1.0 / ratio) - 1.0 > noise }
    }
}

#[derive(Clone, Copy, Debug)]
#[cfg(feature = "report")]
pub(crate) struct Change {
    pub ratio: f64,
    pub is_beyond_noise: bool,
}

impl Table {
    /// The timing of the strategy called `name`, if it has one.
    pub fn timing(&self, name: &str) -> Option<&Timing> {
        match &self.rows.iter().find(|row| row.strategy == name)?.verdict {
            Verdict::Timed(timing) => Some(timing),
            _ => None,
        }
    }
}

#[cfg(all(test, feature = "report"))]
mod tests {
    use super::*;

    #[test]
    fn only_changes_beyond_the_noise_are_marked() {
        let timing = |samples: &[f64]| Timing {
            boards_per_second: samples[samples.len() / 2],
            samples: samples.to_vec(),
            speedup: None,
            boards: 1,
            visits_per_board: 1.0,
            table_bytes: 1,
        };
        let is_marked =
            |samples| timing(samples).change(&timing(&[99.0, 100.0, 101.0])).is_beyond_noise;
        assert!(is_marked(&[119.0, 120.0, 121.0]) && is_marked(&[79.0, 80.0, 81.0]));
        assert!(!is_marked(&[104.0, 104.0, 104.0]), "too small");
        assert!(!is_marked(&[100.0, 120.0, 140.0]), "too noisy");
        assert!(!is_marked(&[200.0]), "too few");
    }
}
