//! Handing classes to the workers, and keeping account of those that are done.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::branch::{Brancher, Halt};
use super::class::Class;
use super::judge::{Found, Judge};
use super::native::Native;
use super::plan;
use super::pool::Memory;
use super::proof::{Classes, Stored};
use super::space::Space;
use super::survivors::Sieve;
use super::vector::Portable;
use super::{Goal, Proof, Prover};
use crate::base::error::invalid;
use crate::search::Search;
use crate::work::job::{Clock, ListedResult, Plan, Progress, Run, Stop, Work, on_each_thread};
use crate::{Dictionary, Result};

/// Past this many boards, rescoring waits until the end, so that it cannot delay a refusal.
const RESCORED_AT_ONCE: usize = 10_000;
/// A run that has finished no class goes this far past its time, so that short runs add up.
const GRACE: Duration = Duration::from_millis(500);

pub(super) struct ProofWork {
    pub brancher: Brancher,
    pub classes: Vec<Class>,
    /// The numbers of the classes that this run is to search.
    pub wanted: Vec<u64>,
    pub time: Option<Duration>,
    pub clock: Clock,
    judge: Judge,
    state: Mutex<State>,
}

struct State {
    /// Its boards are in no order, and may repeat.
    proof: Stored,
    /// How many of the wanted classes have been handed out, and how many searched to their end.
    begun: usize,
    searched: usize,
    /// Classes that are not done until their boards are rescored.
    waiting: Vec<(u64, Found)>,
}

impl ProofWork {
    pub fn new(
        prover: &Prover,
        dictionary: &Dictionary,
        goal: &Goal,
        earlier: Option<Proof>,
    ) -> Result<Self> {
        goal.check()?;
        let searching = Clock::start(None);
        let at = match prover.at {
            Some(at) => at,
            None if prover.shard.is_some() => {
                return Err(invalid!("⟨shard⟩ needs ⟨at⟩, so that all shards prove one thing")
                    .with_remedy("give the best score that search finds"));
            }
            None => best_found(dictionary, goal, prover.time)?,
        };
        let time = prover.time.map(|time| time.saturating_sub(searching.elapsed()));
        if let Some(earlier) = &earlier {
            earlier.settings().require::<Prover>(&goal.settings(at))?;
            Plan::require_shard(Some(&earlier.0.plan()), prover.shard)?;
        }
        let earlier = earlier.map(|earlier| earlier.0);

        let problem = goal.problem(dictionary)?;
        let brancher = Brancher::new(Space::new(&problem, goal, at)?);
        let classes = brancher.forecast.classes(&brancher.space);
        let spellings = brancher.space.lexicon.counts().sum();
        let judge = Judge::new(problem, spellings, goal, at, prover.common.strategy)?;

        let (total, fingerprint) =
            (classes.len() as u64, plan::fingerprint(&brancher.space, &classes));
        let plan = earlier.as_ref().map_or(Plan::new(0..total, prover.shard), Stored::plan);
        let mut proof = Stored {
            config: goal.clone(),
            at,
            complete: false,
            top: Vec::new(),
            count: 0,
            classes: Classes { total, fingerprint, done: Default::default() },
            estimate: None,
            run: Run::here("", Some(plan.clone()))
                .resuming(earlier.as_ref().map(|earlier| &earlier.run)),
        };
        if let Some(earlier) = earlier {
            // One with nothing left to do needs no classes.
            if earlier.classes.done != plan.target() && !earlier.has_classes_of(&proof) {
                return Err(invalid!(
                    Mismatch,
                    "the saved proof must start again: the release that began it parts the boards into other classes"
                )
                .with_remedy("give another ⟨out⟩ without ⟨resume⟩, or finish it with that release"));
            }
            judge.count(earlier.top.iter().map(|entry| judge.listed(&entry.board)))?;
            (proof.top, proof.classes) = (earlier.top, earlier.classes);
        }
        let wanted = plan.target().without(&proof.classes.done);
        Ok(Self {
            wanted: wanted.as_slice().iter().cloned().flatten().collect(),
            state: Mutex::new(State { proof, begun: 0, searched: 0, waiting: Vec::new() }),
            time,
            clock: Clock::start(time),
            brancher,
            classes,
            judge,
        })
    }

    /// Calls `work` on all threads with each of the first `count` wanted classes, until it fails or
    /// gives `false`.
    pub fn each_class(
        &self,
        count: usize,
        stop: &Stop,
        work: &(dyn Fn(u64, &mut Memory) -> Result<bool> + Sync),
    ) -> Result<()> {
        let next = || {
            let mut state = self.state();
            state.begun += 1;
            self.wanted[..count].get(state.begun - 1).copied()
        };
        on_each_thread(count, stop, &|| {
            let mut memory = Memory::new(self.brancher.forecast.memory(&self.classes))?;
            while let Some(class) = next()
                && work(class, &mut memory)?
            {}
            Ok(())
        })
    }

    /// The boards of a class that reach the threshold. `None` if it could not go on to the end.
    pub fn search(
        &self,
        class: u64,
        memory: &mut Memory,
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Option<Found>> {
        let mut sieve = Sieve::new(&self.judge, &self.brancher.space, goes_on);
        let (brancher, class) = (&self.brancher, &self.classes[class as usize]);
        let searched = match Native::found() {
            Some(zero) => brancher.search(zero, class, memory, goes_on, &mut sieve),
            None => brancher.search(Portable::default(), class, memory, goes_on, &mut sieve),
        };
        match searched {
            Ok(()) => sieve.finish().map(Some),
            Err(Halt::Failed(error)) => Err(error),
            Err(_) => Ok(None),
        }
    }

    /// Lists the boards of a class, which is then done, unless `stop` comes first.
    fn list(&self, class: u64, found: Found, stop: &Stop) -> Result<()> {
        if let Some(entries) = self.judge.rescore(found, &|| !stop.is_requested())? {
            let proof = &mut self.state().proof;
            proof.top.extend(entries);
            proof.classes.done.insert(class..class + 1);
        }
        Ok(())
    }

    fn has_time(&self) -> bool {
        let is_in_grace = |time: Duration| self.clock.elapsed() < time.saturating_add(GRACE);
        !self.clock.is_up() || self.time.is_some_and(is_in_grace) && self.state().searched == 0
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no worker panics")
    }
}

/// The best that a short search finds. Its seed and budget are fixed, so that a proof repeats.
fn best_found(dictionary: &Dictionary, goal: &Goal, time: Option<Duration>) -> Result<u64> {
    let choices = Vec::from_iter(goal.choices().iter().map(|tiles| tiles.len() as u64));
    let open = choices.iter().filter(|&&tiles| tiles > 1).count() as u64;
    // A search takes many times as long over a board as solving them all does.
    let most = 2000 + choices.into_iter().fold(1, u64::saturating_mul) / 256;
    let search = Search::new(dictionary, &goal.recorded.rules, &goal.recorded.generator()?);
    let search = Search {
        objective: Some(goal.objective),
        pattern: goal.pattern.as_ref().map(ToString::to_string),
        top: Some(1),
        time,
        ..search
    };
    Ok(search.seed(1).evaluations(most.min(100 + 8 * open.pow(4))).run()?.best().unwrap_or(0))
}

impl Work<Proof> for ProofWork {
    fn run(&self, stop: &Stop) -> Result<()> {
        let goes_on = || !stop.is_requested() && self.has_time();
        self.each_class(self.wanted.len(), stop, &|class, memory| {
            let Some(found) = self.search(class, memory, &goes_on)? else { return Ok(false) };
            self.state().searched += 1;
            if found.is_empty() || self.judge.count(std::iter::empty())? <= RESCORED_AT_ONCE {
                self.list(class, found, stop)?;
            } else {
                self.state().waiting.push((class, found));
            }
            Ok(goes_on())
        })?;
        let next = || self.state().waiting.pop();
        on_each_thread(usize::MAX, stop, &|| {
            std::iter::from_fn(next).try_for_each(|(class, found)| self.list(class, found, stop))
        })
    }

    fn progress(&self) -> Progress {
        let State { proof, searched, .. } = &*self.state();
        let total = proof.plan().count();
        let done = total - (self.wanted.len() - searched) as u64;
        let share = (done as f64 / total.max(1) as f64).max(self.clock.spent());
        let mut progress = Progress::new(done, "classes", Some(share));
        let value = |entry: &super::Entry| proof.config.objective.rank(entry.score, entry.words).0;
        progress.best = proof.top.iter().map(value).max();
        progress
    }

    fn is_out_of_time(&self) -> bool {
        self.clock.is_up()
    }

    fn result(&self) -> Result<Proof> {
        let mut proof = self.state().proof.clone();
        proof.run.seconds += self.clock.elapsed().as_secs_f64();
        proof.run.interrupted = proof.classes.done != proof.plan().target();
        proof.run.strategy = self.judge.strategy().name().into();
        Ok(Proof(proof.summed_up()))
    }
}
