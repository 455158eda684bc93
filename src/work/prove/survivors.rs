//! Solving the boards of one class that no bound ruled out.

use super::branch::{Halt, Survivors};
use super::class::Class;
use super::judge::{Found, Judge};
use super::space::Space;
use crate::Result;
use crate::base::host::clock::Clock;
use crate::base::random::Random;
use crate::solver::{Scorer, Strategy};

/// Survivors are solved this many at a time, until their solver has a block of its own.
const FIRST_BLOCK: usize = 8192;
/// A class of fewer boards is solved outright, and one of more could not be.
const TIMED: [f64; 2] = [256.0, 1e10];
/// The boards that are timed, for each of those in a class.
const SAMPLE: f64 = 1.0 / 64.0;
/// No board is solved in fewer seconds, though a coarse clock may say so.
const FASTEST: f64 = 1e-8;

pub(super) struct Sieve<'a> {
    judge: &'a Judge,
    space: &'a Space,
    goes_on: &'a dyn Fn() -> bool,
    block: Vec<u8>,
    /// The codes in a full block.
    full: usize,
    /// Made when it is first needed.
    scorer: Option<(Strategy, Scorer)>,
    found: Found,
}

impl<'a> Sieve<'a> {
    pub fn new(judge: &'a Judge, space: &'a Space, goes_on: &'a dyn Fn() -> bool) -> Self {
        let full = FIRST_BLOCK * judge.problem.size().cells();
        Self { judge, space, goes_on, block: Vec::new(), full, scorer: None, found: Found::new() }
    }

    pub fn finish(mut self) -> Result<Found> {
        if !self.block.is_empty() {
            self.solve()?;
        }
        Ok(self.found)
    }

    fn solve(&mut self) -> Result<()> {
        let (judge, cells) = (self.judge, self.judge.problem.size().cells());
        let (strategy, scorer) = match &mut self.scorer {
            Some(scorer) => scorer,
            none => none.insert(judge.fork((self.block.len() / cells) as u64)?),
        };
        self.full = scorer.solver.block_size() * cells;
        let reaching: Vec<_> = (self.block.chunks(cells).zip(scorer.tallies(&self.block)))
            .filter(|(_, tally)| judge.reaches(tally))
            .map(|(codes, &tally)| (judge.listed(&judge.problem.board(codes)), (tally, *strategy)))
            .collect();
        judge.count(reaching.iter().map(|(codes, _)| codes.clone()))?;
        self.found.extend(reaching);
        self.block.clear();
        Ok(())
    }
}

impl Survivors for Sieve<'_> {
    fn add(&mut self, board: &[u8]) -> Result<(), Halt> {
        self.block.extend_from_slice(board);
        if self.block.len() >= self.full {
            (self.goes_on)().then_some(()).ok_or(Halt::Stopped)?;
            self.solve()?;
        }
        Ok(())
    }

    fn pace(&mut self, class: &Class) -> Result<f64, Halt> {
        let boards = class.boards();
        if !(TIMED[0]..TIMED[1]).contains(&boards) {
            return Ok(if boards < TIMED[0] { 0.0 } else { f64::INFINITY });
        }
        let (_, scorer) = self.scorer.insert(self.judge.fork(boards as u64)?);
        let count = ((boards * SAMPLE) as usize).min(scorer.solver.block_size());
        let mut random = Random::new(0, 0);
        let mut sample = Vec::new();
        for _ in 0..count {
            let mut indices = [0; _];
            for (index, tiles) in indices.iter_mut().zip(&class.0) {
                *index = tiles.start + random.below(tiles.len()) as u8;
            }
            sample.extend(self.space.board(&indices));
        }
        // A solver is slow until it has touched its memory.
        scorer.tallies(&sample);
        let clock = Clock::start(None);
        scorer.tallies(&sample);
        Ok(FASTEST.max(clock.elapsed().as_secs_f64() / count as f64))
    }
}
