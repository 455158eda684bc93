//! Timing strategies in turns, so that a slow spell of the machine falls on all of them.

use rayon::prelude::*;

use super::trial::{RUN_TIME, Trial};
use super::{Row, Table, Timing, Verdict, Workload};
use crate::Result;
use crate::base::host::clock::Clock;
use crate::base::order::Order;
use crate::solver::Strategy;

/// A strategy that is still in the running.
struct Entrant<'a> {
    /// One for each thread.
    trials: Vec<Trial<'a>>,
    rates: Vec<f64>,
    speedups: Vec<f64>,
}

impl Workload {
    /// Times each of `strategies` `repeats` times, in turns, on one thread. Every other turn it also
    /// times them on all the threads of rayon's current pool.
    pub fn measure(&self, strategies: &[Strategy], repeats: usize) -> Table {
        let enter = |strategy: &Strategy| {
            Entrant::new(self, strategy.prepare(&self.problem).map_err(unfit)?)
        };
        let mut entrants: Vec<_> = strategies.iter().map(enter).collect();
        for turn in 0..repeats.max(1) {
            for entrant in &mut entrants {
                if let Ok(Err(error)) =
                    entrant.as_mut().map(|entrant| entrant.take_turn(turn % 2 == 0))
                {
                    *entrant = Err(wrong(error));
                }
            }
        }
        let row = |(strategy, entrant): (&Strategy, Result<Entrant, Verdict>)| Row {
            strategy: strategy.name().into(),
            verdict: entrant
                .map_or_else(|verdict| verdict, |entrant| Verdict::Timed(entrant.timing())),
        };
        Table {
            workload: self.name.clone(),
            fingerprint: self.fingerprint(),
            size: self.problem.size,
            dictionary: self.problem.dictionary.fingerprint(),
            rows: strategies.iter().zip(entrants).map(row).collect(),
        }
    }
}

fn unfit(error: crate::Error) -> Verdict {
    Verdict::Unfit(error.to_string())
}

fn wrong(error: crate::Error) -> Verdict {
    Verdict::Wrong(error.to_string())
}

impl<'a> Entrant<'a> {
    fn new(
        workload: &'a Workload,
        solver: Box<dyn crate::solver::Solver>,
    ) -> Result<Self, Verdict> {
        let first = Trial::new(workload, solver).map_err(wrong)?;
        let trials = (1..rayon::current_num_threads()).map(|_| first.fork());
        let mut trials = trials.collect::<Result<Vec<_>>>().map_err(unfit)?;
        // A first run pays for memory that later ones reuse.
        trials.par_iter_mut().try_for_each(Trial::run).map_err(wrong)?;
        trials.insert(0, first);
        Ok(Self { trials, rates: Vec::new(), speedups: Vec::new() })
    }

    fn take_turn(&mut self, with_threads: bool) -> Result<()> {
        let alone = rate(&mut self.trials[..1])?;
        self.rates.push(alone);
        if with_threads && self.trials.len() > 1 {
            self.speedups.push(rate(&mut self.trials)? / alone);
        }
        Ok(())
    }

    fn timing(mut self) -> Timing {
        let trial = &self.trials[0];
        Timing {
            boards: trial.boards(),
            visits_per_board: trial.visits_per_board(),
            table_bytes: trial.table_bytes(),
            speedup: median(&mut self.speedups),
            boards_per_second: rounded(median(&mut self.rates).expect("there was a turn")),
            samples: self.rates.into_iter().map(rounded).collect(),
        }
    }
}

/// The boards a second of `trials` running side by side.
fn rate(trials: &mut [Trial]) -> Result<f64> {
    let started = Clock::start(None);
    let repeat = |trial: &mut Trial| {
        let mut boards = 0;
        while boards == 0 || started.elapsed() < RUN_TIME * 2 / 3 {
            trial.run()?;
            boards += trial.boards();
        }
        Ok(boards)
    };
    let boards: usize = trials.par_iter_mut().with_max_len(1).map(repeat).sum::<Result<_>>()?;
    Ok(boards as f64 / started.elapsed().as_secs_f64())
}

/// To a whole number, unless that would lose most of a slow `rate`.
fn rounded(rate: f64) -> f64 {
    if rate < 100.0 { (100.0 * rate).round() / 100.0 } else { rate.round() }
}

fn median(values: &mut [f64]) -> Option<f64> {
    values.order_by(f64::total_cmp);
    Some((values.get(values.len() / 2)? + values[(values.len() - 1) / 2]) / 2.0)
}
