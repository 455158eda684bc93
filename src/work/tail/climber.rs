//! One worker's chains, which all move at once so that the solver gets whole blocks.

use std::ops::ControlFlow;

use super::moves::{Move, Moves};
use super::sample::{Crowd, Sample};
use crate::base::random::Random;
use crate::solver::{Outcome, Solver};
use crate::{Generator, Rules};

/// Told the level before each block is solved. It breaks to end the run.
pub(super) type Pulse<'a> = dyn Fn() -> ControlFlow<()> + Sync + 'a;

/// The highest score met, and the tiles of the first board that had it.
pub(super) type Peak = Option<(u64, Vec<u8>)>;

/// How many chains explore a level, and how many steps each takes there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    pub population: usize,
    pub steps: u32,
}

/// The steps that a chain has taken, from which follows how long it stayed in each state.
#[derive(Clone, Copy)]
struct Clock {
    step: u32,
    /// The step at which the chain entered its present state.
    arrived: u32,
}

impl Clock {
    /// Leaves the present state at this step, and says how many steps had ended in it.
    fn leave(&mut self) -> u32 {
        self.step - std::mem::replace(&mut self.arrived, self.step)
    }
}

pub(super) struct Climber<'a> {
    moves: Moves<'a>,
    solver: Box<dyn Solver>,
    outcome: Outcome,
    pulse: &'a Pulse<'a>,
    block: Vec<u8>,
    scores: Vec<u64>,
    pub random: Random,
    pub peak: Peak,
    pub solved: u64,
}

impl<'a> Climber<'a> {
    pub fn new(
        generator: &'a Generator,
        rules: &Rules,
        solver: Box<dyn Solver>,
        pulse: &'a Pulse<'a>,
    ) -> Self {
        Self {
            moves: Moves::new(generator),
            solver,
            outcome: Outcome::new(rules),
            pulse,
            block: Vec::new(),
            scores: Vec::new(),
            random: Random::new(0, 0),
            peak: None,
            solved: 0,
        }
    }

    /// Starts a climb that is independent of the last one.
    pub fn restart(&mut self, random: Random) {
        (self.random, self.peak, self.solved) = (random, None, 0);
    }

    /// Adds to `sample` the boards of one level: new ones at the foot of the ladder, where there is
    /// no `crowd` yet, and above it those that the crowd walks through.
    pub fn explore(
        &mut self,
        crowd: Option<&mut Crowd>,
        level: u64,
        effort: Effort,
        sample: &mut Sample,
    ) -> ControlFlow<()> {
        match crowd {
            None => (0..effort.steps).try_for_each(|_| self.draw(effort.population, sample)),
            Some(crowd) => self.walk(crowd, level, effort.steps, sample),
        }
    }

    fn draw(&mut self, boards: usize, sample: &mut Sample) -> ControlFlow<()> {
        let width = self.moves.width();
        let mut states = vec![0; boards * width];
        self.block.clear();
        for state in states.chunks_exact_mut(width) {
            self.moves.deal(state, &mut self.random);
            self.block.extend_from_slice(&state[..self.moves.cells()]);
        }
        self.solve()?;
        for (state, &score) in states.chunks_exact(width).zip(&self.scores) {
            sample.add(state, score, 1, &mut self.random);
        }
        ControlFlow::Continue(())
    }

    /// Moves each member `steps` times without falling below `level`. Every step's state counts, not
    /// only the last. A chain runs on until it has a board to solve, so the blocks stay full.
    fn walk(
        &mut self,
        crowd: &mut Crowd,
        level: u64,
        steps: u32,
        sample: &mut Sample,
    ) -> ControlFlow<()> {
        let width = self.moves.width();
        let mut clocks = vec![Clock { step: 0, arrived: 1 }; crowd.scores.len()];
        let mut walking: Vec<usize> = (0..clocks.len()).collect();
        let mut proposals = Vec::with_capacity(clocks.len());
        while !walking.is_empty() {
            self.block.clear();
            proposals.clear();
            walking.retain(|&chain| {
                let state = &mut crowd.states[chain * width..][..width];
                let proposal =
                    self.advance(state, crowd.scores[chain], &mut clocks[chain], steps, sample);
                proposals.extend(proposal);
                proposal.is_some()
            });
            self.solve()?;
            for ((&chain, &change), &score) in walking.iter().zip(&proposals).zip(&self.scores) {
                if score >= level {
                    let state = &mut crowd.states[chain * width..][..width];
                    sample.add(state, crowd.scores[chain], clocks[chain].leave(), &mut self.random);
                    self.moves.apply(change, state);
                    crowd.scores[chain] = score;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Steps one chain until a move changes its board, which joins the block, or its walk is over.
    fn advance(
        &mut self,
        state: &mut [u8],
        score: u64,
        clock: &mut Clock,
        steps: u32,
        sample: &mut Sample,
    ) -> Option<Move> {
        while clock.step < steps {
            clock.step += 1;
            let Some(change) = self.moves.propose(state, &mut self.random) else { continue };
            if change.changes(state) {
                let start = self.block.len();
                self.block.extend_from_slice(&state[..self.moves.cells()]);
                change.move_tiles(&mut self.block[start..]);
                return Some(change);
            }
            sample.add(state, score, clock.leave(), &mut self.random);
            self.moves.apply(change, state);
        }
        clock.step += 1;
        sample.add(state, score, clock.leave(), &mut self.random);
        None
    }

    /// Fills `scores` for the boards of `block`.
    fn solve(&mut self) -> ControlFlow<()> {
        let (cells, mut boards) = (self.moves.cells(), Vec::new());
        self.scores.clear();
        for part in self.block.chunks(self.solver.block_size() * cells) {
            (self.pulse)()?;
            self.outcome.reset(part.len() / cells);
            boards.clear();
            self.moves.spread(part, &mut boards);
            self.solver.solve(&boards, &mut self.outcome);
            self.scores.extend(self.outcome.tallies().iter().map(|tally| tally.score));
        }
        for (tiles, &score) in self.block.chunks_exact(cells).zip(&self.scores) {
            if self.peak.as_ref().is_none_or(|&(peak, _)| score > peak) {
                self.moves.spread(tiles, &mut self.peak.insert((score, Vec::new())).1);
            }
        }
        self.solved += self.scores.len() as u64;
        ControlFlow::Continue(())
    }
}
