//! Solving runs of boards, whose sizes and tiles are not known in advance.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use rayon::prelude::*;

use super::boards::Boards;
use crate::model::tileset::TileSet;
use crate::solver::{Outcome, Problem, Solver, Strategy, Tally, solve_into};
use crate::work::batch::worker::{Chunks, Worker};
use crate::{Board, Dictionary, Notes, Options, Result, Rules, Size, Tile};

/// The most sizes whose solvers are kept.
const MAX_SIZES: usize = 16;

pub(crate) struct Scorer {
    dictionary: Dictionary,
    rules: Rules,
    strategy: Option<Strategy>,
    notes: Notes,
    keeps_words: bool,
    /// The tiles met so far, less those that no word can use.
    seen: BTreeSet<Tile>,
    /// The boards of each size met so far.
    counts: BTreeMap<Size, u64>,
    kept: BTreeMap<Size, Solvers>,
    /// The strategy that solved the latest boards.
    pub(super) used: &'static str,
}

/// The solvers for one size.
struct Solvers {
    problem: Problem,
    strategy: Strategy,
    solver: Box<dyn Solver>,
    workers: Vec<Worker>,
    /// The boards that had been met when the strategy was chosen.
    chosen_at: u64,
}

impl Scorer {
    pub fn new(dictionary: &Dictionary, rules: &Rules, options: &Options) -> Self {
        let strategy = options.strategy;
        Self {
            dictionary: dictionary.clone(),
            rules: rules.clone(),
            strategy,
            notes: options.notes.clone(),
            keeps_words: false,
            seen: BTreeSet::new(),
            counts: BTreeMap::new(),
            kept: BTreeMap::new(),
            used: strategy.map_or("general", |strategy| strategy.name()),
        }
    }

    pub(super) fn keeping_words(self, keeps_words: bool) -> Self {
        Self { keeps_words, ..self }
    }

    /// The tallies of the boards, in order. `on_block` sees each block's outcome, in no order.
    pub fn solve(
        &mut self,
        listed: &Boards,
        mut on_block: impl FnMut(&Outcome) + Send,
    ) -> Result<Vec<Tally>> {
        let is_usable = |tile: &Tile| {
            let is_known = |letter| self.dictionary.label(letter).is_some();
            *tile == Tile::WILDCARD || tile.options().any(|it| it.as_str().chars().all(is_known))
        };
        self.seen.extend(listed.tiles().filter(is_usable));
        let tiles = match Problem::steady_tiles(&self.seen, &self.dictionary, &self.rules) {
            Err(error) if self.strategy.is_some() => return Err(error),
            tiles => tiles.ok(),
        };
        let mut by_size: BTreeMap<Size, Vec<usize>> = BTreeMap::new();
        listed
            .sizes()
            .enumerate()
            .for_each(|(board, size)| by_size.entry(size).or_default().push(board));

        let mut tallies = vec![Tally::default(); listed.len()];
        let results = Mutex::new((&mut tallies, &mut on_block));
        let report = |boards: &[usize], outcome: &Outcome| {
            let (tallies, on_block) = &mut *results.lock().expect("no worker panics");
            boards
                .iter()
                .zip(outcome.tallies())
                .for_each(|(&board, &tally)| tallies[board] = tally);
            on_block(outcome);
        };
        for (size, boards) in by_size {
            let keeps_words = self.keeps_words;
            let is_general = self.strategy.is_none_or(|it| it.name() == "general");
            let alone = |&board: &usize| {
                self.solve_alone(&listed.board(board)).map(|it| report(&[board], &it))
            };
            match &tiles {
                // One large board keeps all the threads busy.
                _ if size.is_large() && is_general => boards.iter().try_for_each(alone)?,
                // They have more different tiles between them than a block has codes for.
                None => boards.par_iter().try_for_each(alone)?,
                Some(tiles) => self.solvers(size, tiles, boards.len())?.solve(
                    listed,
                    &boards,
                    keeps_words,
                    report,
                )?,
            }
        }
        Ok(tallies)
    }

    /// The solvers for `boards` more boards of `size`. It is prepared anew when the tiles change, and
    /// each time the boards double while they have been too few to tune for.
    fn solvers(&mut self, size: Size, tiles: &TileSet, boards: usize) -> Result<&mut Solvers> {
        let count = self.counts.entry(size).or_default();
        *count += boards as u64;
        let is_current = |solvers: &Solvers| {
            let may_improve = self.strategy.is_none() && solvers.strategy.name() == "general";
            solvers.problem.tiles == *tiles && !(may_improve && *count >= 2 * solvers.chosen_at)
        };
        let solvers = match self.kept.remove(&size).filter(is_current) {
            Some(solvers) => solvers,
            None => {
                let (dictionary, rules) = (self.dictionary.clone(), self.rules.clone());
                let problem = Problem { dictionary, rules, size, tiles: tiles.clone() };
                let (strategy, solver) = Strategy::choose(self.strategy, &problem, *count)?;
                Solvers { problem, strategy, solver, workers: Vec::new(), chosen_at: *count }
            }
        };
        if self.kept.len() == MAX_SIZES {
            self.kept.pop_last();
        }
        self.used = solvers.strategy.name();
        Ok(self.kept.entry(size).or_insert(solvers))
    }

    fn solve_alone(&self, board: &Board) -> Result<Outcome> {
        let outcome = Outcome::new(&self.rules);
        let mut outcome = if self.keeps_words { outcome.keeping_words() } else { outcome };
        outcome.reset(1);
        solve_into(board, (&self.dictionary, &self.rules), &self.notes, &mut outcome)?;
        Ok(outcome)
    }
}

impl Solvers {
    /// Solves these `boards` of `listed`, and reports each block's boards with their outcome.
    fn solve(
        &mut self,
        listed: &Boards,
        boards: &[usize],
        keeps_words: bool,
        report: impl Fn(&[usize], &Outcome) + Sync,
    ) -> Result<()> {
        let Self { problem, solver, workers, .. } = self;
        let chunks = Chunks::new(&(0..boards.len() as u64).into(), solver.block_size());
        while workers.len() < chunks.threads() {
            workers.push(Worker::new(&**solver, problem, keeps_words)?);
        }
        workers.par_iter_mut().with_max_len(1).for_each(|worker| {
            while let Some(chunk) = chunks.take() {
                let boards = &boards[chunk.start as usize..chunk.end as usize];
                worker.solve(&chunk, |block| {
                    for (codes, &board) in block.chunks_exact_mut(problem.size.cells()).zip(boards)
                    {
                        listed.encode(board, &problem.tiles, codes);
                    }
                });
                report(boards, &worker.outcome);
            }
        });
        Ok(())
    }
}
