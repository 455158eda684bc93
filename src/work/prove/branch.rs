//! Branch and bound: finding the boards of a class that no bound rules out.

use super::Cells;
use super::buckets::Buckets;
use super::class::Class;
use super::digits::Digits;
use super::list::List;
use super::meter::{Meter, spreads};
use super::node::{Node, Place};
use super::plan::Forecast;
use super::pool::Memory;
use super::space::Space;
use super::terms;
use super::tree::Tree;
use super::vector::Vector;
use crate::Error;
use crate::base::host::clock::Clock;

/// The seconds that it takes to put a term in the tree, or a little less.
const TERM_TIME: f64 = 25e-9;

/// Why a class was left unfinished.
#[derive(Debug)]
pub(super) enum Halt {
    Stopped,
    TooLarge,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Solves the boards that are not ruled out.
pub(super) trait Survivors {
    /// Takes a board, as the problem's codes.
    fn add(&mut self, board: &[u8]) -> Result<(), Halt>;

    /// The seconds that it takes over a board of `class`.
    fn pace(&mut self, class: &Class) -> Result<f64, Halt>;
}

/// All that the search of any class needs, but memory.
pub(super) struct Brancher {
    pub space: Space,
    pub forecast: Forecast,
    /// See [`Tree::longest_run`].
    pub longest_run: usize,
}

impl Brancher {
    pub fn new(space: Space) -> Self {
        Self { forecast: Forecast::new(&space), space, longest_run: 104 }
    }

    /// Passes to `survivors` every board of `class` that reaches the threshold and keeps the layout's
    /// order. Others come too, and some twice. A class that is too large for `memory` is cut.
    pub fn search<V: Vector>(
        &self,
        zero: V,
        class: &Class,
        memory: &mut Memory,
        goes_on: &dyn Fn() -> bool,
        survivors: &mut dyn Survivors,
    ) -> Result<(), Halt> {
        match self.search_whole(zero, class, memory, goes_on, survivors) {
            Err(Halt::TooLarge) if !goes_on() => Err(Halt::Stopped),
            Err(Halt::TooLarge) => (self.forecast.halves(class, &self.space))
                .try_for_each(|half| self.search(zero, &half, memory, goes_on, survivors)),
            outcome => outcome,
        }
    }

    fn search_whole<V: Vector>(
        &self,
        zero: V,
        class: &Class,
        memory: &mut Memory,
        goes_on: &dyn Fn() -> bool,
        survivors: &mut dyn Survivors,
    ) -> Result<(), Halt> {
        let (space, terms) = (&self.space, self.forecast.terms(class));
        if space.is_out_of_reach {
            return Ok(());
        }
        let digits = &Digits::new(class, space.lexicon.spellings.len());
        let pace = if digits.cells.is_empty() { 0.0 } else { survivors.pace(class)? };
        let allowance = Allowance { clock: Clock::start(None), pace, boards: class.boards() / 2.0 };
        let (spreads, may_plant) = (&spreads(zero, digits), &|| goes_on() && allowance.lasts(0.0));
        let (meter, pool) = (Meter::new(zero, digits, spreads), memory.pool(may_plant));
        let mut tree = Tree { zero, digits, meter, pool, longest_run: self.longest_run };
        let mut plant = || {
            let mut buckets = Buckets::new(digits, &space.lexicon.points, terms)?;
            terms::make(space, class, digits, &mut buckets, &mut tree.pool)?;
            tree.plant(&mut buckets)
        };
        let root = match allowance.lasts(terms * TERM_TIME).then(&mut plant) {
            Some(None) if allowance.lasts(0.0) => return Err(Halt::TooLarge),
            root => root.flatten(),
        };
        tree.pool.goes_on = goes_on;

        let indices = std::array::from_fn(|cell| class.0.get(cell).map_or(0, |tiles| tiles.start));
        let board = space.board(&indices);
        Descent { space, class, tree, indices, board, allowance, survivors }.descend(root, 0)
    }
}

/// The time that may go on bounds, so that a class never takes much longer than solving its boards.
///
/// It starts at half of what that would take, and each board that is ruled out earns half of what it
/// would have cost. A branch that finds it spent is solved. That changes the time, and no result.
#[derive(Clone, Copy)]
struct Allowance {
    clock: Clock,
    /// The seconds that it takes to solve a board.
    pace: f64,
    /// The allowance so far, in boards, with those that have been solved.
    boards: f64,
}

impl Allowance {
    fn lasts(&self, seconds: f64) -> bool {
        self.clock.elapsed().as_secs_f64() + seconds < self.pace * self.boards
    }
}

/// The search of one class, which fixes the cell of each level in turn.
struct Descent<'a, V> {
    space: &'a Space,
    class: &'a Class,
    tree: Tree<'a, V>,
    /// For each cell that is fixed so far, which of its tiles it has.
    indices: Cells,
    /// The same, as the problem's codes.
    board: Vec<u8>,
    allowance: Allowance,
    survivors: &'a mut dyn Survivors,
}

impl<'a, V: Vector> Descent<'a, V> {
    /// Searches on from `level`. The terms that agree with the levels before it are under `sum`,
    /// if there is a tree.
    fn descend(&mut self, sum: Option<Node>, level: usize) -> Result<(), Halt> {
        let (floor, cells) =
            (i32::from(self.space.threshold) - 1, &self.tree.digits.cells[level..]);
        if sum.is_some_and(|sum| sum.bound() <= floor) {
            let tiles = cells.iter().map(|&cell| self.class.0[cell].len() as f64);
            self.allowance.boards += tiles.product::<f64>() / 2.0;
            return Ok(());
        }
        let Some(&cell) = cells.first() else {
            self.allowance.boards += 1.0;
            return self.survivors.add(&self.board);
        };
        let sum = sum.filter(|_| self.allowance.lasts(0.0));
        if sum.is_some() && !(self.tree.pool.goes_on)() {
            return Err(Halt::Stopped);
        }
        let parts = sum.map(|sum| self.part(sum, level).ok_or(Halt::TooLarge)).transpose()?;
        let earlier = self.space.layout.ordered.iter().filter(|pair| pair.1 == cell);
        let least = earlier.map(|pair| self.indices[pair.0]).fold(0, u8::max);
        let indices = self.class.0[cell].clone();
        for index in indices.start.max(least)..indices.end {
            self.indices[cell] = index;
            self.space.put(&mut self.board, cell, index);
            let digit = usize::from(index - indices.start) + 1;
            let fix = |(choice, rest)| self.fix(choice, rest, digit, level, floor);
            let sum = parts.map(fix).map(|sum| sum.ok_or(Halt::TooLarge)).transpose()?;
            self.descend(sum, level + 1)?;
        }
        Ok(())
    }

    /// The list of the terms under `sum` that use the cell of `level`, if any do, and the rest.
    fn part(&mut self, sum: Node, level: usize) -> Option<(Option<List<'a>>, Node)> {
        let (tree, place) = (&mut self.tree, Place::Choice(level));
        if sum.bound() == 0 {
            return Some((None, sum));
        }
        let sum = tree.as_list(sum, Place::Sum(level), level)?;
        let choice = match tree.refine(sum, tree.digits.last_slot(Place::Sum(level)), place, 0)? {
            choice if choice.bound() > 0 => Some(tree.as_list(choice, place, level)?),
            _ => None,
        };
        Some((choice, tree.node(sum, Place::Sum(level + 1))))
    }

    /// The terms that are left once `level` has `digit`: settled, or with a bound of at most `floor`.
    fn fix(
        &mut self,
        choice: Option<List<'a>>,
        rest: Node,
        digit: usize,
        level: usize,
        floor: i32,
    ) -> Option<Node> {
        let (tree, place) = (&mut self.tree, Place::Sum(level + 1));
        tree.pool.clear(level + 1);
        let Some(choice) = choice else { return Some(rest) };
        tree.zero.enable(
            #[inline(always)]
            move || {
                let chosen = tree.refine(choice, digit, place, floor - rest.bound())?;
                if rest.bound() + chosen.bound() <= floor {
                    return Some(Node::NONE);
                }
                let sum = tree.add(rest, chosen, place, level + 1)?;
                tree.settle(sum, place, level + 1, floor)
            },
        )
    }
}
