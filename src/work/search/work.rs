//! Handing restarts to the workers, until it is time to stop.

use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard};

use rustc_hash::FxHashSet;

use super::guide::Guide;
use super::leaders::Leaders;
use super::records::{Config, Seeded, Stored};
use super::restart::{self, Climber};
use super::space::{Cells, Space};
use super::{Records, Search, layout};
use crate::base::error::{invalid, limit};
use crate::base::random::Random;
use crate::model::tileset::TileSet;
use crate::solver::{Outcome, Problem, Solver, Strategy, Tally};
use crate::work::job::{Clock, Progress, Run, Stop, Work, on_each_thread};
use crate::{Recorded, Result};

const MAX_TOP: usize = 10_000;

pub(super) struct SearchWork {
    search: Search,
    seed: u64,
    /// This shard's part of the evaluations.
    budget: Option<u64>,
    space: Space,
    guide: Guide,
    starts: Vec<Cells>,
    /// A board that meets the constraints, for when no random one is found.
    fallback: Cells,
    solver: Box<dyn Solver>,
    run: Run,
    /// Started when the solver's tables were ready: building them spends none of the time.
    pub clock: Clock,
    /// The number of the first restart that a resumed result lacks.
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
    /// Whether it came to its end unasked.
    is_spent: bool,
}

impl SearchWork {
    pub fn new(search: Search) -> Result<Self> {
        let Search { dictionary, goal, earlier, seeding, .. } = &search;
        match (search.top, search.evaluations) {
            (0, _) => return Err(invalid!("a search must keep at least 1 board")),
            (_, Some(0)) => return Err(invalid!("a search must evaluate at least 1 board")),
            (top, _) if top > MAX_TOP => {
                return Err(limit!(top, MAX_TOP, "{top} best boards are over the limit of 10,000")
                    .with_remedy("lower --top"));
            }
            _ => {}
        }
        let earlier = earlier.as_ref().map(|earlier| &earlier.0);
        earlier.iter().try_for_each(|earlier| earlier.config.goal.require(goal))?;
        let (seed, plan) = seeding.own()?;
        let budget = seeding.part_of(search.evaluations, "evaluations")?;

        let space = Space::new(goal)?;
        let Recorded { size, rules, .. } = goal.recorded.clone();
        let mut problem =
            Problem { dictionary: dictionary.clone(), rules, size, tiles: space.tiles.clone() };
        let guide = Guide::new(&space, &problem, goal.objective)?;
        let fallback = layout::first_board(&space, &guide)?;
        let starts = search.starts.iter().map(|board| space.adopt(board)).collect::<Result<_>>()?;

        let mut leaders = Leaders::new(&problem, goal.objective, search.top)?;
        for entry in earlier.iter().flat_map(|earlier| &earlier.top) {
            leaders.add(space.adopt(&entry.board)?, entry.score, entry.words, entry.found_by);
        }
        leaders.entries(&space)?;
        let mut seeds = earlier.iter().flat_map(|earlier| &earlier.config.seeds);
        let seeded = seeds.find(|seeded| seeded.seed == seed);

        // The solver is tuned to the tiles that the search will favour.
        problem.tiles = TileSet::new(
            (0..=u8::MAX).zip(space.tiles.tiles()).map(|(code, &tile)| (tile, guide.weight(code))),
        )?;
        let (strategy, solver) =
            Strategy::choose(search.strategy, &problem, budget.unwrap_or(u64::MAX))?;
        let earlier_run = earlier.map(|earlier| &earlier.run);
        let plan = plan.or(earlier_run.and_then(|run| run.plan.clone()));
        let state = State {
            leaders,
            restarts: 0,
            granted: 0,
            evaluated: 0,
            is_over: false,
            is_spent: false,
        };
        Ok(Self {
            run: Run::here(strategy.name(), plan).resuming(earlier_run),
            clock: Clock::start(search.time.or(budget.is_none().then_some(Search::DEFAULT_TIME))),
            first_restart: seeded.map_or(0, |seeded| seeded.restarts.min(u64::MAX / 2)),
            state: Mutex::new(state),
            seed,
            budget,
            space,
            guide,
            starts,
            fallback,
            solver,
            search,
        })
    }

    /// As [`Work::run`], but every worker calls `watch` after each step.
    pub fn run_with(&self, stop: &Stop, watch: &(dyn Fn() + Sync)) -> Result<()> {
        on_each_thread(usize::MAX, stop, &|| self.work(stop, watch))?;
        self.state().is_spent = !stop.is_requested();
        Ok(())
    }

    fn work(&self, stop: &Stop, watch: &dyn Fn()) -> Result<()> {
        let Self { space, guide, starts, search: Search { goal, .. }, .. } = self;
        let (solver, outcome) = (self.solver.try_fork()?, Outcome::new(&goal.recorded.rules));
        let mut climber = Climber::new(space, guide, goal.objective, solver, outcome);
        while let Some((index, length)) = self.next_restart() {
            let (random, mut reported) = (&mut Random::new(self.seed, index), FxHashSet::default());
            let start = match starts.len() as u64 {
                0 => layout::random_board(space, guide, random).unwrap_or(self.fallback),
                count => starts[(index % count) as usize],
            };
            let report = |boards: &[_], tallies: &[_]| {
                self.record(boards, tallies, &mut reported);
                watch();
                self.goes_on(stop)
            };
            if climber.climb(start, length, random, report).is_break() {
                break;
            }
        }
        Ok(())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no worker panics")
    }

    /// The number and length of the next restart. A budget is shared out in advance, so that no
    /// restart depends on how far the others have come.
    fn next_restart(&self) -> Option<(u64, u64)> {
        let mut state = self.state();
        let index = self.first_restart + state.restarts;
        let left = self.budget.unwrap_or(u64::MAX) - state.granted;
        let length = restart::length(&self.space, index).min(left);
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
        let threshold = state.leaders.threshold();
        for (cells, &Tally { score, words, .. }) in boards.iter().zip(tallies) {
            if self.search.goal.objective.rank(score, words) >= threshold
                && let Some(cells) = self.space.orient(cells)
                && reported.insert(cells)
            {
                state.leaders.add(cells, score, words, 1);
            }
        }
    }

    fn goes_on(&self, stop: &Stop) -> ControlFlow<()> {
        let is_ended = self.clock.is_up() || stop.is_requested();
        let mut state = self.state();
        let is_reached = self.search.target.is_some_and(|target| state.leaders.best() >= target);
        state.is_over |= is_ended || is_reached;
        if state.is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Work<Records> for SearchWork {
    fn run(&self, stop: &Stop) -> Result<()> {
        self.run_with(stop, &|| ())
    }

    fn progress(&self) -> Progress {
        let state = self.state();
        let spent = self.budget.map_or(0.0, |most| state.evaluated as f64 / most as f64);
        let mut progress =
            Progress::new(state.evaluated, "boards", Some(spent.max(self.clock.spent()).min(1.0)));
        progress.best = Some(state.leaders.best());
        progress
    }

    fn result(&self) -> Result<Records> {
        let Search { goal, top, earlier, .. } = &self.search;
        let (mut state, earlier) = (self.state(), earlier.as_ref().map(|earlier| &earlier.0));
        let mut seeds = earlier.map_or_else(Vec::new, |earlier| earlier.config.seeds.clone());
        let at =
            seeds.binary_search_by_key(&self.seed, |seeded| seeded.seed).unwrap_or_else(|at| {
                seeds.insert(at, Seeded { seed: self.seed, restarts: 0, from_boards: false });
                at
            });
        seeds[at].restarts = self.first_restart + state.restarts;
        seeds[at].from_boards |= !self.starts.is_empty();
        let evaluated =
            state.evaluated.saturating_add(earlier.map_or(0, |earlier| earlier.evaluated));
        Ok(Records(Stored {
            top: state.leaders.entries(&self.space)?,
            evaluated,
            restarts: seeds.iter().fold(0, |sum, seeded| seeded.restarts.saturating_add(sum)),
            config: Config { goal: goal.clone(), top: *top, seeds },
            run: self.run.after(self.clock.elapsed().as_secs_f64(), evaluated, !state.is_spent),
        }))
    }

    /// It has no board yet.
    fn saves_at_start(&self) -> bool {
        false
    }
}
