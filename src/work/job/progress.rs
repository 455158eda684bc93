//! How far work has come.

use std::fmt;
use std::time::Duration;

use crate::base::text::grouped;

/// How far work has come. It displays as a line for people, without the time left.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// How much is done, in `unit`s.
    pub done: u64,
    /// What `done` counts, in the plural: `boards`, `replicates`.
    pub unit: &'static str,
    /// The share of the work that is done, from 0 to 1, if its extent is known.
    pub share: Option<f64>,
    /// The best score so far, for work that looks for one.
    pub best: Option<u64>,
    /// The units done each second, since the runner began.
    pub rate: Option<f64>,
    /// How much longer it will take at this pace.
    pub left: Option<Duration>,
}

impl Progress {
    /// The progress of work that has `done` so many `unit`s. The runner adds the rate and time left.
    pub fn new(done: u64, unit: &'static str, share: Option<f64>) -> Self {
        Self { done, unit, share, best: None, rate: None, left: None }
    }

    /// With the pace that took the work from `first` to here.
    pub(super) fn paced(self, first: &Self, elapsed: Duration) -> Self {
        let seconds = elapsed.as_secs_f64();
        let left = |(now, first): (f64, f64)| {
            Duration::try_from_secs_f64(seconds * (1.0 - now) / (now - first)).ok()
        };
        Self {
            rate: Some(self.done.saturating_sub(first.done) as f64 / seconds),
            left: self.share.zip(first.share).and_then(left),
            ..self
        }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(best) = self.best {
            write!(f, "best {}, ", grouped(best))?;
        }
        write!(f, "{} {}", grouped(self.done), self.unit)?;
        match self.rate {
            Some(rate @ 1.0..) => write!(f, ", {} a second", grouped(rate as u64)),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pace_leaves_out_what_was_resumed() {
        let first = Progress::new(5000, "boards", Some(0.5));
        let now = Progress::new(7500, "boards", Some(0.75)).paced(&first, Duration::from_secs(2));
        assert_eq!(now.to_string(), "7,500 boards, 1,250 a second");
        assert_eq!(now.left, Some(Duration::from_secs(2)));
        assert_eq!(first.paced(&first, Duration::from_secs(2)).left, None);
    }
}
