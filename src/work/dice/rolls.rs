//! Comparing sets of dice on the same rolls, so that luck cancels out.

use std::ops::Range;

use rayon::prelude::*;

use super::set::{Die, FACES};
use crate::Result;
use crate::base::random::Random;
use crate::solver::{Outcome, Problem, Solver, Tally};

/// Counts words on every thread.
pub(super) struct Roller {
    workers: Vec<(Box<dyn Solver>, Outcome)>,
    seed: u64,
}

impl Roller {
    pub fn new(solver: &dyn Solver, problem: &Problem, seed: u64) -> Result<Self> {
        let worker = |_| Ok((solver.try_fork()?, Outcome::new(problem.rules())));
        Ok(Self {
            workers: (0..rayon::current_num_threads()).map(worker).collect::<Result<_>>()?,
            seed,
        })
    }

    /// The totals of the boards of `block`.
    pub fn tallies(&mut self, block: &[u8], cells: usize) -> Vec<Tally> {
        let share = (block.len() / cells).div_ceil(self.workers.len()) * cells;
        let part = |((solver, outcome), part): (&mut (Box<dyn Solver>, Outcome), &[u8])| {
            outcome.reset(part.len() / cells);
            solver.solve(part, outcome);
            outcome.tallies().to_vec()
        };
        self.workers.par_iter_mut().zip(block.par_chunks(share)).flat_map_iter(part).collect()
    }

    /// The words that each of `sets` gives on these numbered `rolls`. A roll says which die falls on
    /// each cell, and which of its faces is up.
    pub fn words(&mut self, sets: &[Vec<Die>], rolls: Range<u64>) -> Vec<u64> {
        let (seed, threads) = (self.seed, self.workers.len());
        let cells = sets[0].len();
        let part = |(thread, (solver, outcome)): (usize, &mut (Box<dyn Solver>, Outcome))| {
            let own: Vec<_> = rolls.clone().skip(thread).step_by(threads).collect();
            let (mut words, mut block) = (vec![0; sets.len()], Vec::new());
            for rolls in own.chunks(solver.block_size().div_ceil(sets.len())) {
                block.clear();
                for &roll in rolls {
                    let fallen = fall(cells, &mut Random::new(seed, roll));
                    for set in sets {
                        block.extend(fallen.iter().map(|&(die, face)| set[die][face]));
                    }
                }
                outcome.reset(block.len() / cells);
                solver.solve(&block, outcome);
                for (board, tally) in outcome.tallies().iter().enumerate() {
                    words[board % sets.len()] += u64::from(tally.words);
                }
            }
            words
        };
        let parts: Vec<_> = self.workers.par_iter_mut().enumerate().map(part).collect();
        (0..sets.len()).map(|set| parts.iter().map(|words| words[set]).sum()).collect()
    }
}

/// The die on each cell, and its face.
fn fall(dice: usize, random: &mut Random) -> Vec<(usize, usize)> {
    let mut fallen: Vec<_> = (0..dice).map(|die| (die, random.below(FACES))).collect();
    random.shuffle(&mut fallen);
    fallen
}
