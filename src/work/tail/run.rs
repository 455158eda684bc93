//! Spending the budget: the pilot, then replicates on every worker.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::climber::{Climber, Effort};
use super::estimate::{Best, Config, Record, Run};
use super::ladder::Ladder;
use super::moves::Moves;
use super::pool::{Pool, Replicate};
use super::{Estimate, Progress, Tail};
use crate::base::random::Random;
use crate::solver::{Solver, Strategy};

const PILOT: Effort = Effort { population: 256, steps: 16 };
const PILOT_STREAM: u64 = u64::MAX;

/// The share of the time after which the pilot settles for the level that it has reached.
const PILOT_TIME: f64 = 0.4;

type Watch<'a> = dyn Fn(Progress) -> ControlFlow<()> + Sync + 'a;

/// When to stop.
struct Budget<'a> {
    started: Instant,
    time: Option<Duration>,
    replicates: u64,
    watch: &'a Watch<'a>,
    finished: AtomicU64,
    interrupted: AtomicBool,
}

impl Budget<'_> {
    fn time_spent(&self) -> f64 {
        self.time.map_or(0.0, |time| self.started.elapsed().div_duration_f64(time).min(1.0))
    }

    fn pulse(&self, level: u64) -> ControlFlow<()> {
        let replicates = self.finished.load(Relaxed);
        let spent = self.time_spent().max(replicates as f64 / self.replicates as f64);
        if (self.watch)(Progress { replicates, level, spent }).is_break() {
            self.interrupted.store(true, Relaxed);
        }
        let is_over = spent >= 1.0 || self.interrupted.load(Relaxed);
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// The population that fills the time left, judging by the pilot, which has just ended. A few
    /// large replicates err less than many small ones, and solve faster, but an interval needs some.
    fn population(&self, steps: u32, solver: &dyn Solver) -> usize {
        let rounds = 10_usize.div_ceil(rayon::current_num_threads()).max(5);
        let pilots_left = 1.0 / self.time_spent() - 1.0;
        let scale = pilots_left / rounds as f64 * f64::from(PILOT.steps) / f64::from(steps);
        // A solver that wants larger blocks than the pilot's gains on larger and loses on smaller.
        let scale = if solver.block_size() > PILOT.population { scale.powf(1.2) } else { scale };
        ((scale * PILOT.population as f64) as usize).clamp(4, 1 << 14)
    }
}

pub(super) fn estimate(tail: &Tail, watch: &Watch) -> Estimate {
    let Tail { problem, generator, at, seed, .. } = tail;
    let rules = problem.rules();
    let (strategy, solver) = Strategy::fastest(problem, u64::MAX);
    let budget = Budget {
        started: Instant::now(),
        time: tail.time.or(tail.replicates.is_none().then_some(Tail::DEFAULT_TIME)),
        // Every board scores at least 0, and no effort will add to that.
        replicates: tail.replicates.unwrap_or(if *at == 0 { 2 } else { u64::MAX }),
        watch,
        finished: AtomicU64::new(0),
        interrupted: AtomicBool::new(false),
    };
    let pulse = |level| budget.pulse(level);
    let new_climber = || Climber::new(generator, rules, solver.fork(), &pulse);

    let mut pilot = new_climber();
    pilot.restart(Random::new(*seed, PILOT_STREAM));
    let points = rules.lengths().map(|length| u64::from(rules.points(length)));
    let stride = points.filter(|&points| points > 0).min().unwrap_or(1);
    let is_late = || budget.time_spent() > PILOT_TIME;
    let ladder = Ladder::survey(&mut pilot, PILOT, *at, stride, is_late).continue_value();

    let steps = Moves::new(generator).sweep();
    let population = tail.population.unwrap_or_else(|| match tail.replicates {
        Some(_) => Tail::DEFAULT_POPULATION,
        None => budget.population(steps, &*solver),
    });
    let effort = Effort { population, steps };
    let pool = ladder.as_ref().map_or_else(Pool::default, |ladder| {
        replicate(ladder, effort, *seed, &budget, new_climber)
    });

    Estimate(Record {
        at: *at,
        curve: pool.curve(population as u64 * u64::from(steps)),
        effective_replicates: pool.effective(*at),
        evaluated: pilot.solved + pool.solved,
        best: (if pool.count > 0 { pool.peak } else { pilot.peak })
            .map(|(score, tiles)| Best { board: problem.board(&tiles), score }),
        config: Config {
            seed: *seed,
            size: generator.size(),
            letters: generator.letters().clone(),
            rules: rules.clone(),
            dictionary: problem.dictionary().fingerprint(),
            goal: ladder.map_or(*at, |ladder| ladder.goal),
            population,
            replicates: pool.count,
        },
        run: Run {
            seconds: budget.started.elapsed().as_secs_f64(),
            threads: rayon::current_num_threads(),
            strategy: strategy.name().to_owned(),
            interrupted: budget.interrupted.load(Relaxed),
        },
    })
}

/// Climbs `ladder` again and again. Replicate `i` draws from stream `i`, whichever worker runs it.
fn replicate<'a>(
    ladder: &Ladder,
    effort: Effort,
    seed: u64,
    budget: &Budget,
    new_climber: impl Fn() -> Climber<'a> + Sync,
) -> Pool {
    let (pool, started) = (Mutex::new(Pool::default()), AtomicU64::new(0));
    let claim = || Some(started.fetch_add(1, Relaxed)).filter(|&index| index < budget.replicates);
    (0..rayon::current_num_threads()).into_par_iter().for_each(|_| {
        let mut climber = new_climber();
        while let Some(index) = claim() {
            climber.restart(Random::new(seed, index));
            let ControlFlow::Continue(ascent) = ladder.climb(&mut climber, effort) else { return };
            let replicate = Replicate { ascent, peak: climber.peak.take(), solved: climber.solved };
            let mut pool = pool.lock().expect("no worker panics");
            pool.add(index, replicate);
            budget.finished.store(pool.count, Relaxed);
        }
    });
    pool.into_inner().expect("no worker panics")
}
