//! What a proof will cost, from a sample of its classes.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use statrs::distribution::{ContinuousCDF, StudentsT};

use super::Proof;
use super::work::ProofWork;
use crate::Result;
use crate::base::error::invalid;
use crate::base::host::clock::cpu_timed;
use crate::work::job::{Progress, Stop, Work};

/// The size of the sample, unless a time is given.
const SAMPLE: usize = 8;
/// After this long, half of that will do.
const PATIENCE: Duration = Duration::from_secs(60);

/// The processor time that work will take on this machine, in seconds over all threads.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cost {
    /// The estimate.
    pub seconds: f64,
    /// The low end of its 95% interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
    /// How many classes were timed.
    pub sampled: u64,
}

impl Cost {
    /// The cost of `classes` that have `all_terms`, from the terms and seconds of those `timed`.
    ///
    /// It is a ratio estimate: all the terms, at the sample's time for a term. Costs are skewed, so
    /// the interval is taken on their logarithm.
    fn of_sample(timed: &[(f64, f64)], classes: usize, all_terms: f64) -> Option<Self> {
        let (count, all) = (timed.len() as f64, classes as f64);
        let (terms, spent) =
            timed.iter().fold((0.0, 0.0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        let sampled = timed.len() as u64;
        if count == all {
            return Some(Self { seconds: spent, low: spent, high: spent, sampled });
        }
        let student = StudentsT::new(0.0, 1.0, count - 1.0).ok()?;
        let pace = spent / terms;
        let seconds = pace * all_terms;
        let squares: f64 = timed.iter().map(|(terms, spent)| (spent - pace * terms).powi(2)).sum();
        let error =
            (squares / (count - 1.0) * count * (1.0 - count / all)).sqrt() / spent.max(1e-9);
        let factor = (student.inverse_cdf(0.975) * error).exp();
        Some(Self { seconds, low: spent.max(seconds / factor), high: seconds * factor, sampled })
    }
}

/// Times the first classes of a proof, and keeps none of their boards.
pub(super) struct Sampling {
    work: ProofWork,
    size: usize,
    /// Each class's terms, as they were forecast, and its seconds.
    timed: Mutex<Vec<(f64, f64)>>,
}

impl Sampling {
    pub fn new(work: ProofWork) -> Self {
        let size = work.wanted.len().min(if work.time.is_some() { usize::MAX } else { SAMPLE });
        Self { work, size, timed: Mutex::default() }
    }

    fn terms(&self, class: u64) -> f64 {
        self.work.brancher.forecast.terms(&self.work.classes[class as usize])
    }

    fn timed(&self) -> MutexGuard<'_, Vec<(f64, f64)>> {
        self.timed.lock().expect("no worker panics")
    }

    fn cost(&self) -> Option<Cost> {
        let terms = self.work.wanted.iter().map(|&class| self.terms(class)).sum();
        Cost::of_sample(&self.timed(), self.work.wanted.len(), terms)
    }
}

impl Work<Proof> for Sampling {
    fn run(&self, stop: &Stop) -> Result<()> {
        let goes_on = || !stop.is_requested() && !self.work.clock.is_up();
        self.work.each_class(self.size, stop, &|class, memory| {
            let (found, spent) = cpu_timed(|| self.work.search(class, memory, &goes_on));
            if found?.is_some() {
                self.timed().push((self.terms(class), spent.as_secs_f64()));
            }
            let is_slow = self.work.time.is_none() && self.work.clock.elapsed() > PATIENCE;
            Ok(goes_on() && !(is_slow && self.timed().len() >= SAMPLE / 2))
        })
    }

    fn progress(&self) -> Progress {
        let done = self.timed().len();
        let share = (done as f64 / self.size.max(1) as f64).max(self.work.clock.spent());
        Progress::new(done as u64, "classes", Some(share))
    }

    fn is_out_of_time(&self) -> bool {
        self.work.clock.is_up()
    }

    fn result(&self) -> Result<Proof> {
        let mut proof = self.work.result()?;
        proof.0.estimate = self.cost();
        Ok(proof)
    }

    fn conclude(&self) -> Result<()> {
        if self.cost().is_some() || !self.work.clock.is_up() {
            return Ok(());
        }
        Err(invalid!(Incomplete, "too few classes were timed for an estimate")
            .with_remedy("raise ⟨time⟩"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cost_is_the_ratio_estimate_with_students_interval() {
        // A term takes 0.1 s, and the residuals are 0.1, -0.1 and 0 s. So the relative error is
        // √(0.01 × 3 × (1 - 3/12)) / 6 = 0.025, and t for 2 degrees of freedom is 4.3027.
        let timed = [(10.0, 1.1), (20.0, 1.9), (30.0, 3.0)];
        let Cost { seconds, low, high, .. } = Cost::of_sample(&timed, 12, 500.0).unwrap();
        for (found, expected) in [(seconds, 50.0), (low, 44.901), (high, 55.678)] {
            assert!((found - expected).abs() < 0.001, "{found}");
        }
        let whole = Cost::of_sample(&timed, 3, 60.0).unwrap();
        assert_eq!([whole.low, whole.seconds, whole.high], [6.0; 3]);
        assert_eq!(Cost::of_sample(&timed[..1], 12, 500.0), None);
    }
}
