//! The tasks of a search, in the order in which they are handed to the workers.
//!
//! A task is a restart, or a part of the [census](super::census). Each gets its share of the budget
//! of boards when it is handed out, whatever the others have used so far. That is why a seed and a
//! budget give the same result on any number of threads.

use super::census::Census;
use super::coverage::Coverage;
use super::restart;
use super::space::Space;
use crate::work::job::Shard;

/// Time may run out before a census ends, so a few restarts run first to find good boards early.
/// The two complement each other: restarts are good at finding where a word should lie, and the
/// order of the census's parts at finding which word is best. So there is one restart for every
/// this many boards that the census has for each spelling.
const BOARDS_A_RESTART: u64 = 1 << 22;
const MAX_OPENING_RESTARTS: u64 = 24;

#[derive(Clone, Copy)]
pub(super) enum Task {
    /// The restart of this number, which may solve `length` boards.
    Restart { index: u64, length: u64 },
    /// A part of the census.
    Part(u64),
}

pub(super) struct Agenda {
    /// The number of the next restart. Those below it have been begun.
    pub next_restart: u64,
    /// What is done of the census, here and in the result that is resumed.
    pub coverage: Option<Coverage>,
    /// The number of the first restart that is not wanted.
    end: u64,
    /// The boards that further restarts may solve.
    budget: u64,
    /// The parts of the census that are yet to be handed out. They are taken from the end.
    parts: Vec<u64>,
    /// How many parts this run took on, and how many of them it has finished.
    planned: usize,
    finished: usize,
}

impl Agenda {
    /// Restarts from number `first` on, until the `budget` is spent.
    pub fn new(first: u64, budget: Option<u64>) -> Self {
        let (budget, parts) = (budget.unwrap_or(u64::MAX), Vec::new());
        Self {
            next_restart: first,
            coverage: None,
            end: u64::MAX,
            budget,
            parts,
            planned: 0,
            finished: 0,
        }
    }

    /// Takes on the parts of `census` that belong to `shard` and are not yet done, and cuts the
    /// restarts down to the few that open a census. If the budget cannot pay for all those parts,
    /// it takes none, and the search stays one of restarts. Returns the parts, for the caller to
    /// sort.
    pub fn plan(&mut self, census: &Census, shard: Option<Shard>) -> &mut [u64] {
        let mut coverage = census.coverage();
        self.coverage.iter().for_each(|earlier| coverage.absorb(earlier));
        let own = shard.map_or(0..coverage.parts, |shard| shard.of(&(0..coverage.parts)));
        let parts: Vec<_> = own.filter(|&part| !coverage.done.contains(part)).collect();
        let boards: u64 = parts.iter().map(|&part| census.boards_of(part)).sum();
        if boards < self.budget {
            self.end =
                (boards / census.spellings() / BOARDS_A_RESTART).clamp(1, MAX_OPENING_RESTARTS);
            self.budget -= boards;
            (self.coverage, self.planned, self.parts) = (Some(coverage), parts.len(), parts);
        }
        &mut self.parts
    }

    pub fn next(&mut self, space: &Space) -> Option<Task> {
        let index = self.next_restart;
        if index >= self.end || self.budget == 0 {
            return self.parts.pop().map(Task::Part);
        }
        let length = restart::length(space, index).min(self.budget);
        // With no open cell there is one board, which one restart finds.
        self.budget = if space.open.is_empty() { 0 } else { self.budget - length };
        self.next_restart += 1;
        Some(Task::Restart { index, length })
    }

    pub fn finish(&mut self, part: u64) {
        self.finished += 1;
        self.coverage.iter_mut().for_each(|coverage| coverage.done.insert(part..part + 1));
    }

    /// The share of its parts that are done, from 0 to 1.
    pub fn share_done(&self) -> f64 {
        self.finished as f64 / self.planned.max(1) as f64
    }
}
