//! Spending the budget: the pilot, then replicates on every worker.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use super::climber::{Climber, Effort};
use super::ladder::Ladder;
use super::moves::Moves;
use super::options::{DEFAULT_POPULATION, DEFAULT_TIME};
use super::replicates::{Best, Replicate, Replicates};
use super::{Estimate, Tail};
use crate::base::error::{difference, invalid, require_same};
use crate::base::random::Random;
use crate::solver::{Problem, Solver, Strategy};
use crate::work::job::{Clock, ListedResult, Progress, Run, Seeding, Stop, Work, on_each_thread};
use crate::{Generator, Options, Recorded, Result, Settings};

const PILOT: Effort = Effort { population: 256, steps: 16 };
const PILOT_STREAM: u64 = u64::MAX;

/// The share of the time after which the pilot settles for the level that it has reached.
const PILOT_TIME: f64 = 0.4;

pub(super) struct TailWork {
    tail: Tail,
    at: u64,
    problem: Problem,
    generator: Generator,
    recorded: Recorded,
    solver: Box<dyn Solver>,
    run: Run,
    clock: Clock,
    /// The resumed replicates of other seeds, and how many of them count towards the budget.
    others: (Vec<Replicates>, u64),
    /// The replicates of this seed and the others at which the work ends.
    budget: u64,
    state: Mutex<State>,
    /// How many of those are finished.
    finished: AtomicU64,
}

struct State {
    own: Replicates,
    /// Those that finished ahead of their turn.
    early: BTreeMap<u64, Replicate>,
    /// Resumed replicates of a lower ladder, which stand until one has climbed the new.
    outgrown: Option<Replicates>,
    is_spent: bool,
}

impl TailWork {
    pub fn new(mut tail: Tail, earlier: Option<Estimate>) -> Result<Self> {
        tail.best_of.extend(earlier.iter().flat_map(|earlier| &earlier.config.best_of));
        let no_score = || invalid!("there is no score to reach").with_remedy("give ⟨at⟩");
        let (at, settings) = (tail.at.ok_or_else(no_score)?, Settings::new(&tail.common)?);
        let (generator, dictionary) = settings.for_drawing()?;
        let problem = Problem::of_generator(dictionary, settings.rules(), &generator);
        let recorded = Recorded::new(dictionary, settings.rules(), &generator);
        let seeded =
            earlier.as_ref().map(|earlier| (earlier.config.seed, earlier.run.plan.as_ref()));
        let seeding = Seeding::choose(&tail.common, (tail.seed, tail.shard), seeded)?;
        let (seed, plan) = seeding.own()?;
        let wanted = Estimate::settings_of(&recorded, at);
        earlier.iter().try_for_each(|earlier| earlier.settings().require::<Tail>(&wanted))?;
        let mut words = Options { dictionary: Some(dictionary.clone()), ..tail.common.clone() };
        let earlier =
            earlier.map(|earlier| earlier.restored(&"the result", &mut words)).transpose()?;
        let (earlier_run, mut others) = match earlier {
            Some(earlier) => (Some(earlier.run), earlier.seeds),
            None => (None, Vec::new()),
        };
        let own =
            others.extract_if(.., |other| other.seed == seed).next().filter(|own| own.count > 0);
        let populations = own.as_ref().map(|own| own.population).zip(tail.population);
        require_same([difference("⟨population⟩", populations)])?;
        let own = own.unwrap_or_else(|| {
            Replicates::new(seed, tail.population.unwrap_or(0), Ladder::unsurveyed(at))
        });

        let counted = others.iter().filter(|other| other.goal() == at);
        let counted = counted.fold(0, |count, other| other.count.saturating_add(count));
        let budget = seeding.part_of(tail.replicates, "replicates")?;
        let (strategy, solver) = Strategy::choose(tail.common.strategy, &problem, u64::MAX)?;
        let plan = plan.or(earlier_run.as_ref().and_then(|run| run.plan.clone()));
        Ok(Self {
            solver,
            run: Run::here(strategy.name(), plan).resuming(earlier_run.as_ref()),
            clock: Clock::start(tail.time.or(budget.is_none().then_some(DEFAULT_TIME))),
            // Every board scores at least 0, and no effort will add to that.
            budget: budget.unwrap_or(if at == 0 { 2 } else { u64::MAX }),
            finished: AtomicU64::new(
                if own.goal() == at { own.count } else { 0 }.saturating_add(counted),
            ),
            others: (others, counted),
            state: Mutex::new(State {
                own,
                early: BTreeMap::new(),
                outgrown: None,
                is_spent: false,
            }),
            tail,
            at,
            problem,
            generator,
            recorded,
        })
    }

    fn climb(&self, stop: &Stop) -> Result<()> {
        let pulse = || {
            let is_over = stop.is_requested() || self.clock.is_up();
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let (generator, rules) = (&self.generator, self.problem.rules());
        let new_climber = || Ok(Climber::new(generator, rules, self.solver.try_fork()?, &pulse));
        if self.survey(new_climber()?).is_continue() {
            let own = self.state().own.clone();
            let next = AtomicU64::new(own.count);
            on_each_thread(usize::MAX, stop, &|| {
                new_climber().map(|climber| self.replicate(climber, &own, &next))
            })?;
        }
        self.state().is_spent = !stop.is_requested();
        Ok(())
    }

    /// Runs the pilot, unless replicates are resumed whose ladder reaches the goal.
    fn survey(&self, mut pilot: Climber) -> ControlFlow<()> {
        let (at, earlier) = (self.at, self.state().own.clone());
        if earlier.count > 0 && earlier.goal() == at {
            return ControlFlow::Continue(());
        }
        pilot.restart(Random::new(earlier.seed, PILOT_STREAM));
        let stride = self.problem.points().least().into();
        let ladder =
            Ladder::survey(&mut pilot, PILOT, at, stride, || self.clock.spent() > PILOT_TIME);

        let found = ladder.clone().continue_value();
        if earlier.count == 0 || found.as_ref().is_some_and(|found| found.goal > earlier.goal()) {
            let ladder = found.unwrap_or(Ladder::unsurveyed(at));
            let mut own = Replicates::new(earlier.seed, self.population(), ladder);
            (own.best, own.evaluated) = (self.best_of(&mut pilot), pilot.solved);
            let mut state = self.state();
            (state.own, state.outgrown) = (own, Some(earlier).filter(|earlier| earlier.count > 0));
        }
        ladder.map_continue(drop)
    }

    /// What was asked for, or else the population that fills the time left, judging by the pilot,
    /// which has just ended. A few large replicates err less than many small ones, and solve faster,
    /// but an interval needs some.
    fn population(&self) -> usize {
        let Tail { population, replicates, .. } = self.tail;
        if let Some(population) = population.or(replicates.and(Some(DEFAULT_POPULATION))) {
            return population;
        }
        let rounds = 10_usize.div_ceil(rayon::current_num_threads()).max(5);
        let pilots_left = 1.0 / self.clock.spent() - 1.0;
        let scale = pilots_left / rounds as f64 * f64::from(PILOT.steps) / f64::from(self.steps());
        // A solver that wants larger blocks than the pilot's gains on larger and loses on smaller.
        let scale =
            if self.solver.block_size() > PILOT.population { scale.powf(1.2) } else { scale };
        ((scale * PILOT.population as f64) as usize).clamp(4, 1 << 14)
    }

    /// Climbs the ladder of `own` again and again. Replicate `i` draws from stream `i`, whichever
    /// worker takes that number from `next`.
    fn replicate(&self, mut climber: Climber, own: &Replicates, next: &AtomicU64) {
        let effort = Effort { population: own.population, steps: self.steps() };
        let (_, others) = self.others;
        let is_wanted = |index: &u64| index.saturating_add(others) < self.budget;
        while let Some(index) = Some(next.fetch_add(1, Relaxed)).filter(is_wanted) {
            climber.restart(Random::new(own.seed, index));
            let ControlFlow::Continue(ascent) = own.ladder.climb(&mut climber, effort) else {
                return;
            };
            let replicate =
                Replicate { ascent, best: self.best_of(&mut climber), solved: climber.solved };
            let State { own, early, .. } = &mut *self.state();
            early.insert(index, replicate);
            while let Some(replicate) = early.remove(&own.count) {
                own.add(replicate);
            }
            self.finished.store(own.count.saturating_add(others), Relaxed);
        }
    }

    fn best_of(&self, climber: &mut Climber) -> Option<Best> {
        climber.peak.take().map(|(score, tiles)| Best { board: self.problem.board(&tiles), score })
    }

    fn steps(&self) -> u32 {
        Moves::new(&self.generator).sweep()
    }

    fn spent(&self) -> f64 {
        (self.finished.load(Relaxed) as f64 / self.budget as f64).max(self.clock.spent()).min(1.0)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no worker panics")
    }
}

impl Work<Estimate> for TailWork {
    fn run(&self, stop: &Stop) -> Result<()> {
        self.climb(stop)
    }

    fn progress(&self) -> Progress {
        Progress::new(self.finished.load(Relaxed), "replicates", Some(self.spent()))
    }

    fn is_out_of_time(&self) -> bool {
        self.clock.is_up()
    }

    fn result(&self) -> Result<Estimate> {
        let state = self.state();
        let own = state.outgrown.as_ref().filter(|_| state.own.count == 0).unwrap_or(&state.own);
        let seeds = self.others.0.iter().chain([own]).cloned().collect();
        let run = self.run.after(
            self.clock.elapsed().as_secs_f64(),
            0,
            !state.is_spent && !self.clock.is_up(),
        );
        drop(state);
        Estimate::new(self.at, self.recorded.clone(), seeds, run)?
            .with_best_of(self.tail.best_of.iter().copied())
    }
}
