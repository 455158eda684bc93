//! Solving the boards that no bound ruled out.

use std::collections::BTreeMap;
use std::sync::Mutex;

use rustc_hash::FxHashSet;

use super::goal::Images;
use super::space::Space;
use super::{Entry, Goal, Objective};
use crate::base::error::{invalid, limit};
use crate::base::text::grouped;
use crate::solver::{Problem, Scorer, Solver, Strategy, Tally};
use crate::{Board, Result};

const MAX_LISTED: usize = 1_000_000;
/// Survivors are solved this many at a time. Until there are so many in all, no table is worth
/// building.
const BLOCK: usize = 8192;

/// A whole board, as the problem's codes.
type Codes = Box<[u8]>;

/// Boards that reach the threshold, each in the orientation that is listed.
pub(super) type Found = BTreeMap<Codes, Tally>;

/// Refuses a threshold that too many distinct boards reach.
pub(super) fn check_listed(boards: usize, at: u64) -> Result<()> {
    if boards <= MAX_LISTED {
        return Ok(());
    }
    Err(limit!(boards, MAX_LISTED, "more than 1,000,000 distinct boards reach {}", grouped(at))
        .with_remedy("raise ⟨at⟩"))
}

/// What all workers share, to tell which survivors reach the threshold.
pub(super) struct Judge {
    pub problem: Problem,
    objective: Objective,
    at: u64,
    images: Images,
    wanted: Option<Strategy>,
    reference: Box<dyn Solver>,
    /// The strategy in use, and how many boards it has been forked for.
    solver: Mutex<(Strategy, Box<dyn Solver>, usize)>,
    /// Every board that has reached the threshold.
    seen: Mutex<FxHashSet<Codes>>,
}

impl Judge {
    pub fn new(problem: Problem, goal: &Goal, at: u64, wanted: Option<Strategy>) -> Result<Self> {
        let (strategy, solver) = Strategy::choose(wanted, &problem, 1)?;
        Ok(Self {
            reference: Strategy::named("reference")?.prepare(&problem)?,
            solver: Mutex::new((strategy, solver, 0)),
            objective: goal.objective,
            images: goal.images(),
            seen: Mutex::default(),
            problem,
            at,
            wanted,
        })
    }

    pub fn strategy(&self) -> Strategy {
        self.solver.lock().expect("no worker panics").0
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

    /// The entries for boards with which the reference solver agrees. `None` if it may not go on.
    pub fn rescore(&self, found: Found, goes_on: &dyn Fn() -> bool) -> Result<Option<Vec<Entry>>> {
        let mut reference = Scorer::new(self.reference.try_fork()?, &self.problem);
        let entries = found.into_iter().map(|(ref codes, tally)| {
            let (board, Tally { score, words, .. }) =
                (self.problem.board(codes), reference.tallies(codes)[0]);
            if (score, words) != (tally.score, tally.words) {
                return Err(invalid!("the solvers disagree on {board}, so nothing is proved"));
            }
            Ok(goes_on().then_some(Entry { board, score, words }))
        });
        entries.collect()
    }

    /// A solver for a class, whose first block has this many `boards`.
    fn fork(&self, boards: usize) -> Result<Scorer> {
        let (strategy, solver, total) = &mut *self.solver.lock().expect("no worker panics");
        if *total < BLOCK && *total + boards >= BLOCK && self.wanted.is_none() {
            (*strategy, *solver) = Strategy::choose(None, &self.problem, u64::MAX)?;
        }
        *total += boards;
        Ok(Scorer::new(solver.try_fork()?, &self.problem))
    }
}

/// Takes the survivors of one class.
pub(super) struct Sieve<'a> {
    judge: &'a Judge,
    space: &'a Space,
    block: Vec<u8>,
    /// Made when the first block is solved.
    scorer: Option<Scorer>,
    found: Found,
}

impl<'a> Sieve<'a> {
    pub fn new(judge: &'a Judge, space: &'a Space) -> Self {
        Self { judge, space, block: Vec::new(), scorer: None, found: Found::new() }
    }

    /// Takes a board as the prover numbers its cells and tiles.
    pub fn add(&mut self, tiles: &[u8]) -> Result<()> {
        let (start, cells) = (self.block.len(), self.judge.problem.size().cells());
        self.block.resize(start + cells, 0);
        for (&place, &tile) in self.space.layout.places.iter().zip(tiles) {
            self.block[start + place] = self.space.codes[usize::from(tile)];
        }
        if self.block.len() == BLOCK * cells { self.solve() } else { Ok(()) }
    }

    pub fn finish(mut self) -> Result<Found> {
        if !self.block.is_empty() {
            self.solve()?;
        }
        Ok(self.found)
    }

    fn solve(&mut self) -> Result<()> {
        let judge = self.judge;
        let boards = self.block.chunks(judge.problem.size().cells());
        let scorer = match &mut self.scorer {
            Some(scorer) => scorer,
            none => none.insert(judge.fork(boards.len())?),
        };
        let reaching: Vec<_> = (boards.zip(scorer.tallies(&self.block)))
            .filter(|(_, tally)| judge.objective.rank(tally.score, tally.words).0 >= judge.at)
            .map(|(codes, &tally)| (judge.listed(&judge.problem.board(codes)), tally))
            .collect();
        judge.count(reaching.iter().map(|(codes, _)| codes.clone()))?;
        self.found.extend(reaching);
        self.block.clear();
        Ok(())
    }
}
