//! Which boards reach the threshold, by two solvers that must agree.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::goal::Images;
use super::{Entry, Goal, Objective};
use crate::base::error::{invalid, limit};
use crate::base::host::clock::Clock;
use crate::base::text::grouped;
use crate::solver::{Problem, Scorer, Solver, Strategy, Tally};
use crate::{Board, Result};

const MAX_LISTED: usize = 1_000_000;
/// Until there are so many boards to solve, no table is worth building.
const MANY: u64 = 4096;
/// The time that `reference` may take over the boards that are listed, and its share of the proof's
/// time besides. A faster solver checks the rest.
const REFERENCE: (Duration, f64) = (Duration::from_millis(100), 0.05);

/// So few spellings are quicker to look for one by one than to find by a search of the board.
const FEW_SPELLINGS: usize = 256;

/// A whole board, as the problem's codes.
type Codes = Box<[u8]>;

/// Boards that reach the threshold, each in the orientation that is listed, and what solved each.
pub(super) type Found = BTreeMap<Codes, (Tally, Strategy)>;

/// Refuses a threshold that too many distinct boards reach.
pub(super) fn check_listed(boards: usize, at: u64) -> Result<()> {
    if boards <= MAX_LISTED {
        return Ok(());
    }
    Err(limit!(boards, MAX_LISTED, "more than 1,000,000 distinct boards reach {}", grouped(at))
        .with_remedy("raise ⟨at⟩"))
}

/// What all workers share.
pub(super) struct Judge {
    pub problem: Problem,
    objective: Objective,
    at: u64,
    images: Images,
    wanted: Option<Strategy>,
    /// The strategy in use, and how many boards it has been forked for.
    solver: Mutex<(Strategy, Box<dyn Solver>, u64)>,
    /// The second solvers that have been asked for, by name. A solver that does not fit is `None`.
    checkers: Mutex<BTreeMap<&'static str, Option<Box<dyn Solver>>>>,
    has_few_spellings: bool,
    clock: Clock,
    /// The time that has gone on checking.
    checking: Mutex<Duration>,
    /// Every board that has reached the threshold.
    seen: Mutex<FxHashSet<Codes>>,
}

impl Judge {
    pub fn new(
        problem: Problem,
        spellings: usize,
        goal: &Goal,
        at: u64,
        wanted: Option<Strategy>,
    ) -> Result<Self> {
        let (strategy, solver) = Strategy::choose(wanted, &problem, 1)?;
        Ok(Self {
            solver: Mutex::new((strategy, solver, 0)),
            objective: goal.objective,
            images: goal.images(),
            checkers: Mutex::default(),
            has_few_spellings: spellings <= FEW_SPELLINGS,
            clock: Clock::start(None),
            checking: Mutex::default(),
            seen: Mutex::default(),
            problem,
            at,
            wanted,
        })
    }

    pub fn strategy(&self) -> Strategy {
        self.solver.lock().expect("no worker panics").0
    }

    /// A solver for about this many `boards`.
    pub fn fork(&self, boards: u64) -> Result<(Strategy, Scorer)> {
        let (strategy, solver, total) = &mut *self.solver.lock().expect("no worker panics");
        if *total < MANY && *total + boards >= MANY && self.wanted.is_none() {
            (*strategy, *solver) = Strategy::choose(None, &self.problem, u64::MAX)?;
        }
        *total += boards;
        Ok((*strategy, Scorer::new(solver.try_fork()?, &self.problem)))
    }

    pub fn reaches(&self, tally: &Tally) -> bool {
        self.objective.rank(tally.score, tally.words).0 >= self.at
    }

    /// Counts `boards` towards the limit on what is listed, and says how many there now are.
    pub fn count(&self, boards: impl Iterator<Item = Codes>) -> Result<usize> {
        let mut seen = self.seen.lock().expect("no worker panics");
        seen.extend(boards);
        check_listed(seen.len(), self.at).map(|()| seen.len())
    }

    /// The codes of the orientation of `board` that is listed.
    pub fn listed(&self, board: &Board) -> Codes {
        let images = self.images.of(board.tiles());
        let first = images.first().expect("the board itself fits");
        let code = |tile: &_| self.problem.tiles.code(*tile).expect("the problem has every tile");
        first.iter().map(code).collect()
    }

    /// The entries for boards with which a second solver agrees. `None` if it may not go on.
    pub fn rescore(&self, found: Found, goes_on: &dyn Fn() -> bool) -> Result<Option<Vec<Entry>>> {
        let (mut scorers, mut entries) = (BTreeMap::new(), Vec::new());
        for (codes, (tally, first)) in found {
            let second = self.second(first);
            if !scorers.contains_key(second) {
                scorers.insert(second, self.checker(second)?);
            }
            let scorer = scorers.get_mut(second).expect("it has just been made");
            let (board, clock) = (self.problem.board(&codes), Clock::start(None));
            let Tally { score, words, .. } = scorer.tallies(&codes)[0];
            *self.checking.lock().expect("no worker panics") += clock.elapsed();
            if (score, words) != (tally.score, tally.words) {
                return Err(invalid!("the solvers disagree on {board}, so nothing is proved"));
            } else if !goes_on() {
                return Ok(None);
            }
            entries.push(Entry { board, score, words });
        }
        Ok(Some(entries))
    }

    /// The strategy that checks a board which the `first` has solved. Both hand a board
    /// with too many paths to `general`, so only other boards get two searches.
    fn second(&self, first: Strategy) -> &'static str {
        let allowed = REFERENCE.0 + self.clock.elapsed().mul_f64(REFERENCE.1);
        let has_time = *self.checking.lock().expect("no worker panics") < allowed;
        match first.name() {
            "reference" => "general",
            _ if has_time => "reference",
            name if name != "wordwise" && self.has_few_spellings => "wordwise",
            "general" => "lockstep",
            _ => "general",
        }
    }

    /// A solver of the strategy called `name`, or of `reference` if that does not fit.
    fn checker(&self, name: &'static str) -> Result<Scorer> {
        let prepare = |name| Strategy::named(name)?.prepare(&self.problem);
        let mut checkers = self.checkers.lock().expect("no worker panics");
        let solver = match checkers.entry(name).or_insert_with(|| prepare(name).ok()) {
            Some(solver) => solver.try_fork()?,
            None => prepare("reference")?,
        };
        Ok(Scorer::new(solver, &self.problem))
    }
}
