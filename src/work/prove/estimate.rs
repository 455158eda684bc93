//! What a proof will cost, from a sample of its classes.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use statrs::distribution::{ContinuousCDF, StudentsT};

use super::Proof;
use super::work::ProofWork;
use crate::base::error::invalid;
use crate::base::host::clock::cpu_timed;
use crate::work::job::{Progress, Stop, Work};
use crate::{Error, Result};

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

    /// A ratio estimate: the terms of all classes, at the sample's time for a term. Costs are
    /// skewed, so the interval is taken on their logarithm.
    fn cost(&self) -> Option<Cost> {
        let timed = self.timed();
        let (count, all) = (timed.len() as f64, self.work.wanted.len() as f64);
        let (terms, spent) =
            timed.iter().fold((0.0, 0.0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        let sampled = timed.len() as u64;
        if count == all {
            return Some(Cost { seconds: spent, low: spent, high: spent, sampled });
        }
        let student = StudentsT::new(0.0, 1.0, count - 1.0).ok()?;
        let pace = spent / terms;
        let seconds = pace * self.work.wanted.iter().map(|&class| self.terms(class)).sum::<f64>();
        let squares: f64 = timed.iter().map(|(terms, spent)| (spent - pace * terms).powi(2)).sum();
        let error =
            (squares / (count - 1.0) * count * (1.0 - count / all)).sqrt() / spent.max(1e-9);
        let factor = (student.inverse_cdf(0.975) * error).exp();
        Some(Cost { seconds, low: spent.max(seconds / factor), high: seconds * factor, sampled })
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

    fn result(&self) -> Result<Proof> {
        let mut proof = self.work.result()?;
        proof.0.estimate = self.cost();
        Ok(proof)
    }

    fn failure(&self) -> Option<Error> {
        let error = || invalid!(Incomplete, "too few classes were timed for an estimate");
        (self.cost().is_none() && self.work.clock.is_up())
            .then(|| error().with_remedy("raise ⟨time⟩"))
    }
}
