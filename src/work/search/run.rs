//! Handing restarts to the workers, until it is time to stop.

use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::guide::Guide;
use super::leaders::Leaders;
use super::records::{Config, Run, Seeded, Stored};
use super::restart::{self, Climber};
use super::space::{Cells, Space};
use super::{Records, Search, layout};
use crate::Result;
use crate::base::error::{invalid, limit};
use crate::base::random::Random;
use crate::model::tileset::TileSet;
use crate::solver::{Outcome, Problem, Strategy, Tally};

const MAX_TOP: usize = 10_000;

type Watch<'a> = dyn Fn(&Progress) -> ControlFlow<()> + Sync + 'a;

/// A search that is under way.
pub struct Progress<'a> {
    search: &'a Search,
    space: &'a Space,
    strategy: Strategy,
    /// When the solver's tables were ready: building them spends none of the time.
    started: Instant,
    time: Option<Duration>,
    /// The number of this sitting's first restart.
    first_restart: u64,
    state: Mutex<State>,
}

struct State {
    leaders: Leaders,
    restarts: u64,
    /// The sum of the lengths of those restarts.
    granted: u64,
    evaluated: u64,
    is_over: bool,
}

pub(super) fn search(search: &Search, watch: &Watch) -> Result<Records> {
    let Search { dictionary, settings, earlier, .. } = search;
    match (search.top, search.evaluations) {
        (0, _) => return Err(invalid!("a search must keep at least 1 board")),
        (_, Some(0)) => return Err(invalid!("a search must evaluate at least 1 board")),
        (top, _) if top > MAX_TOP => {
            return Err(limit!(top, MAX_TOP, "{top} best boards are over the limit of 10,000")
                .with_remedy("lower --top"));
        }
        _ => {}
    }
    let space = &Space::new(settings)?;
    let (rules, size) = (settings.rules.clone(), settings.size);
    let mut problem =
        Problem { dictionary: dictionary.clone(), rules, size, tiles: space.tiles.clone() };
    let guide = &Guide::new(space, &problem, settings.objective);
    let fallback = layout::first_board(space, guide)?;
    let starts: Vec<_> =
        search.starts.iter().map(|board| space.adopt(board)).collect::<Result<_>>()?;

    let mut leaders = Leaders::new(&problem, settings.objective, search.top)?;
    let mut first_restart = 0;
    if let Some(Records(earlier)) = earlier {
        earlier
            .config
            .settings
            .require(settings)
            .map_err(|error| error.at("the result to resume"))?;
        for entry in &earlier.top {
            leaders.add(space.adopt(&entry.board)?, entry.score, entry.words, entry.found_by);
        }
        leaders.entries(space)?;
        let seeded = earlier.config.seeds.iter().find(|seeded| seeded.seed == search.seed);
        first_restart = seeded.map_or(0, |seeded| seeded.restarts.min(u64::MAX / 2));
    }

    // The solver is tuned to the tiles that the search will favour.
    problem.tiles = TileSet::new(
        (0..=u8::MAX).zip(space.tiles.tiles()).map(|(code, &tile)| (tile, guide.weight(code))),
    )?;
    let (strategy, solver) = Strategy::fastest(&problem, search.evaluations.unwrap_or(u64::MAX));
    let progress = Progress {
        search,
        space,
        strategy,
        started: Instant::now(),
        time: search.time.or(search.evaluations.is_none().then_some(Search::DEFAULT_TIME)),
        first_restart,
        state: Mutex::new(State { leaders, restarts: 0, granted: 0, evaluated: 0, is_over: false }),
    };
    (0..rayon::current_num_threads()).into_par_iter().with_max_len(1).for_each(|_| {
        let outcome = Outcome::new(&settings.rules);
        let mut climber = Climber::new(space, guide, settings.objective, solver.fork(), outcome);
        while let Some((index, length)) = progress.next_restart() {
            let (random, mut reported) =
                (&mut Random::new(search.seed, index), FxHashSet::default());
            let start = match starts.len() as u64 {
                0 => layout::random_board(space, guide, random).unwrap_or(fallback),
                count => starts[(index % count) as usize],
            };
            let report = |boards: &[_], tallies: &[_]| {
                progress.record(boards, tallies, &mut reported);
                progress.pulse(watch)
            };
            if climber.climb(start, length, random, report).is_break() {
                break;
            }
        }
    });
    progress.records()
}

impl Progress<'_> {
    /// How many boards have been solved in this sitting.
    pub fn evaluated(&self) -> u64 {
        self.state().evaluated
    }

    /// The points of the best board, or its words if they are the objective.
    pub fn best(&self) -> u64 {
        self.state().leaders.best()
    }

    /// How long this sitting has searched.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// The share of the time or the evaluations that is spent, from 0 to 1.
    pub fn spent(&self) -> f64 {
        let evaluations =
            self.search.evaluations.map_or(0.0, |most| self.evaluated() as f64 / most as f64);
        self.time
            .map_or(0.0, |time| self.started.elapsed().div_duration_f64(time))
            .max(evaluations)
            .min(1.0)
    }

    /// The result so far, from which a later search can resume.
    pub fn records(&self) -> Result<Records> {
        let Search { settings, top, seed, earlier, starts, .. } = self.search;
        let (mut state, earlier) = (self.state(), earlier.as_ref().map(|earlier| &earlier.0));
        let mut seeds = earlier.map_or_else(Vec::new, |earlier| earlier.config.seeds.clone());
        let at = seeds.binary_search_by_key(seed, |seeded| seeded.seed).unwrap_or_else(|at| {
            seeds.insert(at, Seeded { seed: *seed, restarts: 0, from_boards: false });
            at
        });
        seeds[at].restarts = self.first_restart + state.restarts;
        seeds[at].from_boards |= !starts.is_empty();
        Ok(Records(Stored {
            top: state.leaders.entries(self.space)?,
            evaluated: state
                .evaluated
                .saturating_add(earlier.map_or(0, |earlier| earlier.evaluated)),
            restarts: seeds.iter().fold(0, |sum, seeded| seeded.restarts.saturating_add(sum)),
            config: Config { settings: settings.clone(), top: *top, seeds },
            run: Run {
                seconds: self.started.elapsed().as_secs_f64()
                    + earlier.map_or(0.0, |earlier| earlier.run.seconds),
                threads: rayon::current_num_threads(),
                strategy: self.strategy.name().into(),
                gridlex: env!("CARGO_PKG_VERSION").into(),
            },
        }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no worker panics")
    }

    /// The number and length of the next restart. A budget is shared out in advance, so that no
    /// restart depends on how far the others have come.
    fn next_restart(&self) -> Option<(u64, u64)> {
        let mut state = self.state();
        let index = self.first_restart + state.restarts;
        let left = self.search.evaluations.unwrap_or(u64::MAX) - state.granted;
        let length = restart::length(self.space, index).min(left);
        let has_one_board = self.space.open.is_empty() && state.restarts > 0;
        if state.is_over || length == 0 || has_one_board {
            return None;
        }
        state.restarts += 1;
        state.granted += length;
        Some((index, length))
    }

    /// Takes a step's boards from a restart, which has `reported` some leaders before.
    fn record(&self, boards: &[Cells], tallies: &[Tally], reported: &mut FxHashSet<Cells>) {
        let mut state = self.state();
        state.evaluated += boards.len() as u64;
        let bar = state.leaders.bar();
        for (cells, &Tally { score, words, .. }) in boards.iter().zip(tallies) {
            if self.search.settings.objective.rank(score, words) >= bar
                && let Some(cells) = self.space.orient(cells)
                && reported.insert(cells)
            {
                state.leaders.add(cells, score, words, 1);
            }
        }
    }

    fn pulse(&self, watch: &Watch) -> ControlFlow<()> {
        let is_late = self.time.is_some_and(|time| self.started.elapsed() >= time);
        let is_stopped = watch(self).is_break();
        let mut state = self.state();
        let is_reached = self.search.target.is_some_and(|target| state.leaders.best() >= target);
        state.is_over |= is_late || is_stopped || is_reached;
        if state.is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
