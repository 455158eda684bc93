//! Branch and bound: finding the boards of a class that no bound rules out.

use super::Cells;
use super::class::Class;
use super::node::{Node, Place};
use super::plan::{Forecast, TERMS_A_BOARD};
use super::pool::Memory;
use super::run::Digits;
use super::space::Space;
use super::terms::Buckets;
use super::tree::Tree;
use crate::{Error, Result};

/// Why a class was left unfinished.
#[derive(Debug)]
pub(super) enum Halt {
    Stopped,
    TooLarge,
    Failed(Error),
}

/// Takes a board, a tile for each cell, that may reach the threshold.
type Survivor<'a> = dyn FnMut(&[u8]) -> Result<()> + 'a;

/// All that the search of any class needs, but memory.
pub(super) struct Brancher {
    pub space: Space,
    pub forecast: Forecast,
    /// See [`Tree::longest_run`].
    pub longest_run: usize,
    /// A class gets no tree if it has more terms than this for each of its boards.
    pub terms_a_board: f64,
}

impl Brancher {
    pub fn new(space: Space) -> Self {
        let forecast = Forecast::new(&space);
        Self { space, forecast, longest_run: 32, terms_a_board: TERMS_A_BOARD }
    }

    /// Passes to `survivor` every board of `class` that reaches the threshold and keeps the layout's
    /// order. Others come too, and some twice. A class that is too large for `memory` is cut.
    pub fn search(
        &self,
        class: &Class,
        memory: &mut Memory,
        goes_on: &dyn Fn() -> bool,
        survivor: &mut Survivor,
    ) -> Result<(), Halt> {
        match self.search_whole(class, memory, goes_on, survivor) {
            Err(Halt::TooLarge) if !goes_on() => Err(Halt::Stopped),
            Err(Halt::TooLarge) => (self.forecast.halves(class, &self.space))
                .try_for_each(|half| self.search(&half, memory, goes_on, survivor)),
            outcome => outcome,
        }
    }

    fn search_whole(
        &self,
        class: &Class,
        memory: &mut Memory,
        goes_on: &dyn Fn() -> bool,
        survivor: &mut Survivor,
    ) -> Result<(), Halt> {
        let (space, terms) = (&self.space, self.forecast.terms(class));
        if space.is_out_of_reach {
            return Ok(());
        }
        let digits = Digits::new(class, space.lexicon.spellings.len());
        let mut tree = Tree::new(&digits, memory.pool(goes_on), self.longest_run);
        let root = if class.boards() <= (terms / self.terms_a_board).max(1.0) {
            None
        } else {
            let buckets = Buckets::fill(space, class, &digits, terms, &mut tree.pool);
            Some(buckets.and_then(|mut buckets| tree.plant(&mut buckets)).ok_or(Halt::TooLarge)?)
        };
        let tiles = std::array::from_fn(|cell| class.0.get(cell).map_or(0, |tiles| tiles.start));
        Descent { space, class, tree, tiles, goes_on, survivor }.descend(root, 0)
    }
}

/// The search of one class, which fixes the cell of each level in turn.
struct Descent<'a, 'b> {
    space: &'a Space,
    class: &'a Class,
    tree: Tree<'a>,
    /// The tiles of the cells that are fixed so far.
    tiles: Cells,
    goes_on: &'a dyn Fn() -> bool,
    survivor: &'a mut Survivor<'b>,
}

impl Descent<'_, '_> {
    /// Searches on from `level`. The terms that agree with the levels before it are under `sum`,
    /// if there is a tree.
    fn descend(&mut self, sum: Option<Node>, level: usize) -> Result<(), Halt> {
        let floor = i32::from(self.space.threshold) - 1;
        if sum.is_some_and(|sum| sum.bound() <= floor) {
            return Ok(());
        }
        let Some(&cell) = self.tree.digits.cells.get(level) else {
            return (self.survivor)(&self.tiles[..self.class.0.len()]).map_err(Halt::Failed);
        };
        if !(self.goes_on)() {
            return Err(Halt::Stopped);
        }
        let parts = sum.map(|sum| self.part(sum, level).ok_or(Halt::TooLarge)).transpose()?;
        let earlier = self.space.layout.ordered.iter().filter(|pair| pair.1 == cell);
        let least = earlier.map(|pair| self.tiles[pair.0]).fold(0, u8::max);
        let tiles = self.class.0[cell].clone();
        for tile in tiles.start.max(least)..tiles.end {
            self.tiles[cell] = tile;
            let digit = tile - tiles.start + 1;
            let fix = |(choice, rest)| self.fix(choice, rest, digit, level, floor);
            let sum = parts.map(fix).map(|sum| sum.ok_or(Halt::TooLarge)).transpose()?;
            self.descend(sum, level + 1)?;
        }
        Ok(())
    }

    /// The list of the terms under `sum` that use the cell of `level`, and that of the rest.
    fn part(&mut self, sum: Node, level: usize) -> Option<(Node, Node)> {
        let sum = self.tree.as_list(sum, Place::Sum(level), level)?;
        let mut children = self.tree.children(sum);
        let Some(choice) = children.next().filter(|first| usize::from(first.label()) == level)
        else {
            return Some((Node::NONE, sum));
        };
        let rest = Node::list(sum.at() + 1, sum.len() - 1).settled();
        let rest = rest.with_bound(children.map(Node::bound).sum());
        Some((self.tree.as_list(choice, Place::Choice(level), level)?, rest))
    }

    /// The terms that are left once `level` has `digit`: settled, or with a bound of at most `floor`.
    fn fix(
        &mut self,
        choice: Node,
        rest: Node,
        digit: u8,
        level: usize,
        floor: i32,
    ) -> Option<Node> {
        self.tree.pool.clear(level + 1);
        let Some(chosen) = self.tree.children(choice).find(|child| child.label() == digit) else {
            return Some(rest);
        };
        let pair = self.tree.pair(rest, chosen, level + 1)?;
        self.tree.refine(pair, Place::Sum(level + 1), floor)
    }
}
