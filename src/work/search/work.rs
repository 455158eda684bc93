//! Running a search's tasks on the workers, until it is time to stop.

use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::agenda::{Agenda, Task};
use super::census::Census;
use super::chooser::Chooser;
use super::guide::Guide;
use super::leaders::{Leaders, confirm};
use super::options::{DEFAULT_TIME, DEFAULT_TOP};
use super::records::{Config, Seeded, Stored};
use super::restart::Restart;
use super::space::{Cells, Space};
use super::{Goal, Records, Search, layout};
use crate::base::error::{invalid, limit};
use crate::base::random::Random;
use crate::base::text::grouped;
use crate::model::tileset::TileSet;
use crate::settings::SavedSettings;
use crate::solver::{Problem, Scorer, Solver, Strategy, Tally};
use crate::work::job::{Clock, ListedResult, Progress, Run, Seeding, Stop, Work, on_each_thread};
use crate::{Board, Dictionary, Result};

const MAX_TOP: usize = 10_000;
/// How long the reference solver may go on checking the best boards of a search that must end.
const CHECKING: Duration = Duration::from_millis(300);

/// The least and the most time that is given to fitting the words on a first board.
const FITTING: [Duration; 2] = [Duration::from_secs(5), Duration::from_secs(30)];

pub(super) struct SearchWork {
    search: Search,
    goal: Goal,
    top: usize,
    earlier: Option<Records>,
    seed: u64,
    /// This shard's part of the evaluations.
    budget: Option<u64>,
    space: Space,
    problem: Problem,
    guide: Guide,
    starts: Vec<Cells>,
    /// A board that meets the constraints, for when no random one is found.
    fallback: Cells,
    census: Option<Census>,
    solver: Box<dyn Solver>,
    reference: Box<dyn Solver>,
    run: Run,
    /// Started when the solver's tables were ready: building them spends none of the time.
    clock: Clock,
    state: Mutex<State>,
}

struct State {
    leaders: Leaders,
    agenda: Agenda,
    evaluated: u64,
    is_over: bool,
    /// Whether it came to its end unasked.
    is_spent: bool,
}

impl SearchWork {
    pub fn new(
        search: Search,
        (dictionary, avoided): (&Dictionary, Option<Dictionary>),
        goal: Goal,
        starts: &[Board],
        resumed: Option<Records>,
    ) -> Result<Self> {
        let top = search.top.unwrap_or(DEFAULT_TOP);
        match (top, search.evaluations) {
            (0, _) => return Err(invalid!("a search must keep at least 1 board")),
            (_, Some(0)) => return Err(invalid!("a search must evaluate at least 1 board")),
            (top, _) if top > MAX_TOP => {
                return Err(limit!(top, MAX_TOP, "{top} best boards are over the limit of 10,000")
                    .with_remedy("lower ⟨top⟩"));
            }
            _ => {}
        }
        let earlier = resumed.as_ref().map(|earlier| &earlier.0);
        let seeded = earlier.map(|saved| (saved.config.seeds[0].seed, saved.run.plan.as_ref()));
        let seeding = Seeding::choose(&search.common, (search.seed, search.shard), seeded)?;
        let wanted = SavedSettings::new(&goal.recorded, &goal);
        resumed.iter().try_for_each(|earlier| earlier.settings().require::<Search>(&wanted))?;
        let (seed, plan) = seeding.own()?;
        let budget = seeding.part_of(search.evaluations, "evaluations")?;

        let space = Space::new(&goal, dictionary, avoided)?;
        let mut problem = space.problem(&goal, dictionary);
        let guide = Guide::new(&space, &problem, goal.objective)?;
        let fallback = layout::first_board(
            &space,
            &guide,
            search.time.unwrap_or(FITTING[1]).clamp(FITTING[0], FITTING[1]),
        )?;
        let starts = starts.iter().map(|board| space.adopt(board)).collect::<Result<_>>()?;

        let mut leaders = Leaders::new(goal.objective, top);
        let reference = Strategy::named("reference")?.prepare(&problem)?;
        let mut judge = Scorer::new(reference.try_fork()?, &problem);
        for entry in earlier.iter().flat_map(|earlier| &earlier.top) {
            confirm(entry, &space, &mut judge)?;
            leaders.add(space.adopt(&entry.board)?, entry.score, entry.words, entry.found_by);
        }

        let mut seeds = earlier.iter().flat_map(|earlier| &earlier.config.seeds);
        let seeded = seeds.find(|seeded| seeded.seed == seed);

        // The solver is tuned to the tiles that the search will favour.
        problem.tiles = TileSet::new(
            (0..=u8::MAX).zip(space.tiles.tiles()).map(|(code, &tile)| (tile, guide.weight(code))),
        )?;
        let (strategy, solver) =
            Strategy::choose(search.common.strategy, &problem, budget.unwrap_or(u64::MAX))?;
        let first_restart = seeded.map_or(0, |seeded| seeded.restarts.min(u64::MAX / 2));
        let mut agenda = Agenda::new(first_restart, budget);
        // A census vouches for no more boards than its result kept.
        let covered = earlier.filter(|earlier| earlier.config.top >= top);
        agenda.coverage = covered.and_then(|earlier| earlier.census.clone());
        let census = Census::new(&space);
        if let Some(census) = &census {
            let mut scorer = Scorer::new(solver.try_fork()?, &problem);
            let parts = agenda.plan(census, plan.as_ref().and_then(|plan| plan.shard()));
            census.sort(parts, &space, goal.objective, &mut scorer);
        }
        let earlier_run = earlier.map(|earlier| &earlier.run);
        let plan = plan.or(earlier_run.and_then(|run| run.plan.clone()));
        let state = State { leaders, agenda, evaluated: 0, is_over: false, is_spent: false };
        Ok(Self {
            run: Run::here(strategy.name(), plan).resuming(earlier_run),
            clock: Clock::start(search.time.or(budget.is_none().then_some(DEFAULT_TIME))),
            state: Mutex::new(state),
            seed,
            budget,
            space,
            guide,
            starts,
            fallback,
            census,
            solver,
            reference,
            problem,
            search,
            goal,
            top,
            earlier: resumed,
        })
    }

    fn work(&self, stop: &Stop) -> Result<()> {
        let Self { space, guide, starts, goal, search: Search { tactics, .. }, .. } = self;
        let mut scorer = Scorer::new(self.solver.try_fork()?, &self.problem);
        while let Some(task) = self.next_task() {
            let (found_by, mut reported) =
                (matches!(task, Task::Restart { .. }).into(), FxHashSet::default());
            let report = &mut |block: &[_], tallies: &[_]| {
                self.record(block, tallies, found_by, &mut reported);
                self.goes_on(stop)
            };
            match (task, &self.census) {
                (Task::Restart { index, length }, _) => {
                    let (tactics, fallback) = (*tactics, self.fallback);
                    let chooser = Chooser::new(space, guide, Random::new(self.seed, index));
                    let restart = Restart { goal, tactics, index, length, starts, fallback };
                    _ = restart.run(chooser, &mut scorer, report);
                }
                (Task::Part(part), Some(census)) => {
                    if census.solve(part, space, &mut scorer, report).is_continue() {
                        self.state().agenda.finish(part);
                    }
                }
                (Task::Part(_), None) => unreachable!("only a census has parts"),
            }
        }
        Ok(())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no worker panics")
    }

    fn next_task(&self) -> Option<Task> {
        let mut state = self.state();
        (!state.is_over).then(|| state.agenda.next(&self.space))?
    }

    /// Takes a block from a task, which counts as `found_by` restarts and has `reported` some leaders.
    fn record(
        &self,
        block: &[u8],
        tallies: &[Tally],
        found_by: u64,
        reported: &mut FxHashSet<Cells>,
    ) {
        let (mut state, goal) = (self.state(), &self.goal);
        state.evaluated += tallies.len() as u64;
        let mut threshold = state.leaders.threshold();
        for (codes, tally) in block.chunks_exact(self.space.size.cells()).zip(tallies) {
            if goal.objective.rank(tally.score, tally.words) >= threshold
                && goal.counts(tally)
                && let Some(cells) = self.space.orient(codes)
                && reported.insert(cells)
            {
                state.leaders.add(cells, tally.score, tally.words, found_by);
                threshold = state.leaders.threshold();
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
        on_each_thread(usize::MAX, stop, &|| self.work(stop))?;
        self.state().is_spent = !stop.is_requested();
        let entries = self.state().leaders.entries(&self.space);
        // Once the time is up, only the best few are checked.
        let (mut judge, checking) =
            (Scorer::new(self.reference.try_fork()?, &self.problem), Clock::start(Some(CHECKING)));
        let has_time = |_: &_| !(checking.is_up() && (stop.is_requested() || self.clock.is_up()));
        entries
            .iter()
            .take_while(has_time)
            .try_for_each(|entry| confirm(entry, &self.space, &mut judge))
    }

    fn progress(&self) -> Progress {
        let state = self.state();
        let spent = self.budget.map_or(0.0, |most| state.evaluated as f64 / most as f64);
        let spent = spent.max(state.agenda.share_done());
        let mut progress =
            Progress::new(state.evaluated, "boards", Some(spent.max(self.clock.spent()).min(1.0)));
        progress.best = Some(state.leaders.best());
        progress
    }

    fn is_out_of_time(&self) -> bool {
        self.clock.is_up()
    }

    fn result(&self) -> Result<Records> {
        let Self { goal, top, earlier, .. } = self;
        let (state, earlier) = (self.state(), earlier.as_ref().map(|earlier| &earlier.0));
        let mut seeds = earlier.map_or_else(Vec::new, |earlier| earlier.config.seeds.clone());
        let at =
            seeds.binary_search_by_key(&self.seed, |seeded| seeded.seed).unwrap_or_else(|at| {
                seeds.insert(at, Seeded { seed: self.seed, restarts: 0, from_boards: false });
                at
            });
        seeds[at].restarts = state.agenda.next_restart;
        seeds[at].from_boards |= !self.starts.is_empty();
        let evaluated =
            state.evaluated.saturating_add(earlier.map_or(0, |earlier| earlier.evaluated));
        let stored = Stored {
            top: state.leaders.entries(&self.space),
            evaluated,
            restarts: seeds.iter().fold(0, |sum, seeded| seeded.restarts.saturating_add(sum)),
            exact: false,
            census: state.agenda.coverage.clone(),
            config: Config { goal: goal.clone(), top: *top, seeds },
            run: self.run.after(
                self.clock.elapsed().as_secs_f64(),
                evaluated,
                !state.is_spent && !self.clock.is_up(),
            ),
        };
        Ok(Records(stored.with_exact()))
    }

    fn conclude(&self) -> Result<()> {
        if let Some(target) =
            self.search.target.filter(|&target| self.state().leaders.best() < target)
        {
            self.search
                .common
                .notes
                .add(format_args!("the target of {} was not reached", grouped(target)));
        }
        Ok(())
    }

    /// It has no board yet.
    fn saves_at_start(&self) -> bool {
        false
    }
}
