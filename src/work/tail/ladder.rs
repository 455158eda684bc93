//! The levels, which a pilot run chooses and every replicate then climbs.
//!
//! Levels chosen by the boards that climb them would bias the estimate. Levels fixed beforehand
//! cannot, however badly they are placed: that only widens the interval.

use std::num::NonZero;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::climber::{Climber, Effort};
use super::sample::Sample;

/// The share of each level's boards that should reach the next.
const SURVIVING: f64 = 0.25;

/// How many times the pilot explores a level before it gives up on leaving it.
const PATIENCE: usize = 8;

/// One replicate's chance of reaching each score, ascending. Between two scores the chance is that
/// of the higher, and past the last it is 0.
pub(super) type Ascent = Vec<(u64, f64)>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Ladder {
    /// Ascending from 0, and all below the goal unless that is 0.
    levels: Vec<u64>,
    /// The gap between levels above the last, if the pilot could not leave that.
    stride: Option<NonZero<u64>>,
    pub goal: u64,
}

impl Ladder {
    /// The ladder of a seed whose pilot has not finished.
    pub fn unsurveyed(goal: u64) -> Self {
        Self { levels: vec![0], stride: None, goal }
    }

    /// Runs the pilot towards `goal`, or a lower one if it `is_late` on the way. `stride` is the
    /// gap to use if no board scores at all.
    pub fn survey(
        climber: &mut Climber,
        effort: Effort,
        goal: u64,
        stride: u64,
        is_late: impl Fn() -> bool,
    ) -> ControlFlow<(), Self> {
        let (mut levels, mut level, mut crowd) = (vec![0], 0, None);
        loop {
            let mut sample = Sample::new(level + 1);
            for _ in 0..PATIENCE {
                if is_late() {
                    return ControlFlow::Continue(Self {
                        levels,
                        stride: NonZero::new(stride),
                        goal: goal.min(level + 1),
                    });
                }
                climber.explore(crowd.as_mut(), level, effort, &mut sample)?;
                if sample.has_survivors() {
                    break;
                }
            }
            match next_level(&sample, level) {
                Some(next) if next < goal => level = next,
                Some(_) => return ControlFlow::Continue(Self { levels, stride: None, goal }),
                None => {
                    let stride = NonZero::new(usual_gap(&levels).unwrap_or(stride));
                    return ControlFlow::Continue(Self { levels, stride, goal });
                }
            }
            levels.push(level);
            crowd = Some(sample.breed(level, effort.population, &mut climber.random));
        }
    }

    /// Runs one replicate, to the goal or to the level that none of its boards can leave.
    pub fn climb(&self, climber: &mut Climber, effort: Effort) -> ControlFlow<(), Ascent> {
        let (mut level, mut chance, mut crowd) = (0, 1.0, None);
        let mut ascent = vec![(level, chance)];
        while level < self.goal {
            let next = self.above(level);
            let mut sample = Sample::new(next);
            climber.explore(crowd.as_mut(), level, effort, &mut sample)?;
            let shares = sample.shares();
            let (below, reached) = shares.split_at(shares.partition_point(|step| step.0 < next));
            let below = below.iter().filter(|&&(score, _)| score > level);
            ascent.extend(below.map(|&(score, share)| (score, chance * share)));
            let Some(&(_, share)) = reached.first() else { break };
            (level, chance) = (next, chance * share);
            ascent.push((level, chance));
            crowd = Some(sample.breed(level, effort.population, &mut climber.random));
        }
        ControlFlow::Continue(ascent)
    }

    fn above(&self, level: u64) -> u64 {
        let surveyed = self.levels.iter().copied().find(|&next| next > level);
        let strode = self.stride.map(|stride| level.saturating_add(stride.get()));
        surveyed.or(strode).map_or(self.goal, |next| next.min(self.goal))
    }
}

/// The highest score that enough of `sample` reaches. Where most boards tie at `level`, it is the
/// lowest score above that.
fn next_level(sample: &Sample, level: u64) -> Option<u64> {
    let mut higher = sample.shares().into_iter().filter(|&(score, _)| score > level);
    let lowest = higher.next()?;
    Some(higher.rfind(|&(_, share)| share >= SURVIVING).unwrap_or(lowest).0)
}

/// The median gap in the upper half of `levels`.
fn usual_gap(levels: &[u64]) -> Option<u64> {
    let upper = &levels[(levels.len() - 1) / 2..];
    let mut gaps: Vec<_> = upper.windows(2).map(|pair| pair[1] - pair[0]).collect();
    gaps.sort_unstable();
    gaps.get(gaps.len() / 2).copied()
}
